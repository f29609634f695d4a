//! The console that Windows opens for a double click.
//!
//! The program is a console program, so that a shell waits for its commands and shows what they print.

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};

/// Closes the console if no shell is in it, which means that it was opened for the game alone.
#[expect(unsafe_code, reason = "the standard library has no word for a console")]
pub fn close_if_unshared() {
    let mut first_process = 0;
    // SAFETY: the list has room for the one entry that it is said to have. The other calls take no pointer, and the
    // standard library treats a null handle as a closed stream.
    unsafe {
        if GetConsoleProcessList(&mut first_process, 1) == 1 && FreeConsole() != 0 {
            // The old numbers may be given to files, and a message must not end up in one of those.
            for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
                SetStdHandle(stream, std::ptr::null_mut());
            }
        }
    }
}
