//! The game in a page. What needs the browser's own interfaces is done by the scripts in `web/src/`.

mod accessibility;
pub mod alarm;
pub mod claim;
pub mod clipboard;
pub mod file_picker;
pub mod file_watch;
mod fonts;
pub mod fs;
pub mod host;
mod js;
mod page;
pub mod speaker;
pub mod window;
pub mod workers;
pub mod writer;
