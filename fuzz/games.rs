//! Any keys on any small level make a game that can be solved, explained, sent as a link and replayed.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    nightmaze::fuzzing::check_game(bytes);
});
