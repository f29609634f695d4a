//! Any bytes give an error or levels, and those read back the same once written: alone, as a pack and as a link.

#![no_main]

use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use nightmaze::Level;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Few changes to a link's letters leave it whole, so the bytes are also tried inside one.
    for text in [bytes, link_to(bytes).as_bytes()] {
        match Level::read_all(text) {
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
            Ok(levels) => read_back(&levels),
        }
    }
});

fn read_back(levels: &[Level]) {
    let read = |text: &str| Level::read_all(text.as_bytes()).expect("what was written can be read");
    let files: Vec<String> = levels.iter().map(Level::to_ron).collect();
    assert_eq!(files.iter().flat_map(|file| read(file)).collect::<Vec<_>>(), levels);
    if !levels.is_empty() {
        let pack = format!("(levels: [{}])", files.join(","));
        assert_eq!(read(&link_to(pack.as_bytes())), levels);
    }
}

fn link_to(text: &[u8]) -> String {
    let mut packed = Vec::new();
    let mut encoder = flate2::bufread::DeflateEncoder::new(text, flate2::Compression::none());
    encoder.read_to_end(&mut packed).expect("memory can be read");
    format!("#level={}", BASE64_URL_SAFE_NO_PAD.encode(packed))
}
