//! Reading and writing levels and packs: RON, contest files, bare maps and folders.
//!
//! The commands, the game and the editor all read through [`Cases`], which tells the formats apart by content.

mod answers;
mod bare;
mod case;
mod cases;
mod cause;
mod comments;
mod contest;
mod decode;
mod detect;
mod error;
mod file;
mod file_system;
mod folder;
mod html;
mod lines;
mod link;
mod link_line;
mod map_builder;
mod ron_idea;
mod ron_level;
mod ron_pack;
mod ron_style;
mod ron_text;
mod ron_tokens;
mod row;
mod sheet;
mod wrapping;
mod write;

pub use answers::read_answers;
pub use case::{Case, Format};
pub use cases::Cases;
pub use cause::Cause;
pub use comments::{has_comments, pack_with_comments, with_comments};
pub use decode::read_text;
pub use error::{ReadError, printable};
pub use file::save_atomically;
pub use file_system::{Disk, FileSystem};
pub use folder::{Folder, FolderOn};
pub use link::to_link;
pub use link_line::{LineFault, with_line};
pub use ron_pack::{MANIFEST, MOST_LEVELS_IN_A_FILE, Manifest, PackText};
pub use write::{keeps_contest_promise, to_contest, to_manifest, to_pack, to_ron};

#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_of_packs;
#[cfg(test)]
mod tests_of_pages;
