//! Writes at once, since the browser's storage is quick and a tab can close at any moment.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;

use wasm_bindgen::prelude::*;

use super::js;

thread_local! {
    static PUT_OFF: RefCell<BTreeMap<PathBuf, Box<dyn FnOnce()>>> = RefCell::default();
}

pub struct Writer;

impl Writer {
    pub fn new() -> Self {
        Self
    }

    /// Takes the place of any write to `path` that has been put off.
    pub fn write(&self, path: PathBuf, write: impl FnOnce() + 'static) {
        PUT_OFF.with_borrow_mut(|put_off| put_off.remove(&path));
        write();
    }

    /// For what changes many times a second: only the latest write to `path` is made.
    pub fn write_soon(&self, path: PathBuf, write: impl FnOnce() + 'static) {
        if PUT_OFF.with_borrow(BTreeMap::is_empty) {
            js::flush_soon(Closure::once_into_js(|| Self.flush()));
        }
        PUT_OFF.with_borrow_mut(|put_off| put_off.insert(path, Box::new(write)));
    }

    pub fn flush(&self) {
        for write in PUT_OFF.take().into_values() {
            write();
        }
    }
}
