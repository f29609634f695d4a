//! Any bytes give an error or levels, and those read back the same once written.

#![no_main]

use nightmaze::Level;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match Level::read_all(bytes) {
    Err(error) => assert!(!error.to_string().contains(char::is_control)),
    Ok(levels) => {
        for level in levels {
            assert_eq!(Level::read_all(level.to_ron().as_bytes()).expect("what was written can be read"), [level]);
        }
    }
});
