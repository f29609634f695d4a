//! A page has only a copy of a file that it opens, so there is nothing to watch.
//!
//! Another tab's change to a level is found when saving, which reads the file again first.

use std::path::Path;

use crate::app::platform::waker::Waker;

pub struct FileWatch;

impl FileWatch {
    pub fn new(_: &Path, _: &Waker) -> Self {
        Self
    }

    pub fn was_touched(&self) -> bool {
        false
    }
}
