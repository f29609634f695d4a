//! Lets a test make the writes under a folder fail, as on a full disk, or stop, as when the game is killed.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

struct FaultPlan {
    /// How many changes still work, and how many then fail.
    works: usize,
    fails: usize,
    /// On a full disk, things can still be renamed and removed.
    only_those_that_need_room: bool,
}

static PLANS: Mutex<BTreeMap<PathBuf, FaultPlan>> = Mutex::new(BTreeMap::new());

/// Everything works again once this is dropped.
pub struct Faults(PathBuf);

impl Faults {
    /// After `works` more changes of any kind, so many fail.
    pub fn failing(folder: &Path, works: usize, fails: usize) -> Self {
        Self::plan(folder, FaultPlan { works, fails, only_those_that_need_room: false })
    }

    /// There is room for `works` more files.
    pub fn filling(folder: &Path, works: usize) -> Self {
        Self::plan(folder, FaultPlan { works, fails: usize::MAX, only_those_that_need_room: true })
    }

    fn plan(folder: &Path, plan: FaultPlan) -> Self {
        PLANS.lock().unwrap().insert(folder.into(), plan);
        Self(folder.into())
    }
}

impl Drop for Faults {
    fn drop(&mut self) {
        PLANS.lock().unwrap().remove(&self.0);
    }
}

pub(super) fn before_change(path: &Path, needs_room: bool) -> io::Result<()> {
    let mut plans = PLANS.lock().unwrap();
    match plans.iter_mut().find(|(folder, _)| path.starts_with(folder)).map(|(_, plan)| plan) {
        Some(plan) if plan.only_those_that_need_room && !needs_room => {}
        Some(plan) if plan.works > 0 => plan.works -= 1,
        Some(plan) if plan.fails > 0 => {
            plan.fails -= 1;
            // A library may put the path in its error, and no message may pass that on.
            return Err(io::Error::new(ErrorKind::StorageFull, path.display().to_string()));
        }
        _ => {}
    }
    Ok(())
}
