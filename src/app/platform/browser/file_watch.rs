//! Noticing that another tab has changed a file.

use std::path::Path;

use wasm_bindgen::prelude::*;

use super::js;
use crate::app::platform::waker::Waker;

/// A page has only a copy of a file that it opens, so there is nothing to watch.
pub struct FileWatch;

impl FileWatch {
    pub fn new(_: &Path, _: &Waker) -> Self {
        Self
    }

    pub fn was_touched(&self) -> bool {
        false
    }
}

pub struct FolderWatch;

impl FolderWatch {
    /// A page hears of every stored file, whatever its folder.
    pub fn new(_flat: &[&Path], _deep: &Path, on_change: impl Fn(&Path) + 'static) -> Self {
        js::on_stored(Closure::<dyn Fn(String)>::new(move |path: String| on_change(path.as_ref())).into_js_value());
        Self
    }
}
