//! The file that `play --record` keeps.

use std::fs::File;
use std::path::Path;

use super::outcome::{Failure, Outcome};
use crate::format::read_text;
use crate::rules::Line;

/// Refuses a file that recording would destroy: one that is neither empty nor a line of play.
pub fn check_replaceable(path: &Path) -> Outcome<()> {
    // A pipe or a device holds nothing to lose, and reading it could wait for ever.
    if !path.is_file() {
        return Ok(());
    }
    let file = File::open(path).map_err(|error| Failure::reading(path, &error.into()))?;
    if read_text(Box::new(file)).is_ok_and(|text| text.parse::<Line>().is_ok()) {
        return Ok(());
    }
    Err(Failure::new(format_args!(
        "`--record` would overwrite {}, which is not a line of play; name another file",
        path.display()
    )))
}
