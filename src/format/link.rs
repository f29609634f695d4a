//! Links, which carry a level or a pack in an address: `#level=`, and then its RON as raw DEFLATE in base64url.

use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};

use super::cause::Cause;
use super::decode::{Input, read_text};
use super::error::ReadError;
use crate::level::MAX_WINDOW_SIDE;

const MARK: &str = "#level=";
/// In bytes: the largest map that the window takes, with each row indented and quoted, and 64 KiB of words.
const LONGEST_TEXT: usize = MAX_WINDOW_SIDE * (MAX_WINDOW_SIDE + 12) + (64 << 10);

/// The link to `ron` on the site at `address`.
pub fn to_link(address: &str, ron: &str) -> Result<String, ReadError> {
    if ron.len() > LONGEST_TEXT {
        return Err(Cause::LinkTooLarge.into());
    }
    let mut packed = Vec::new();
    DeflateEncoder::new(ron.as_bytes(), Compression::best()).read_to_end(&mut packed)?;
    let page = address.trim().split('#').next().unwrap_or_default();
    Ok(format!("{page}{MARK}{}", BASE64_URL_SAFE_NO_PAD.encode(packed)))
}

/// Whether the first word of a text is an address with a level in it.
pub(super) fn is_link(head: &[u8]) -> bool {
    let word = head.trim_ascii_start().split(u8::is_ascii_whitespace).next().unwrap_or_default();
    let word = word.strip_prefix(b"<").unwrap_or(word);
    let is_address = ["http://", "https://", MARK].iter().any(|start| word.starts_with(start.as_bytes()));
    is_address && memchr::memmem::find(word, MARK.as_bytes()).is_some()
}

/// The RON in a link. Mail may have wrapped the link, and a sentence may have ended on it.
pub(super) fn read(input: Input) -> Result<Vec<u8>, ReadError> {
    let link: String = read_text(input)?.split_whitespace().collect();
    let code = link.split_once(MARK).unwrap_or_default().1.trim_end_matches(['=', '.', ',', ')', '>']);
    let packed = BASE64_URL_SAFE_NO_PAD.decode(code).map_err(|_| Cause::DamagedLink)?;
    let mut ron = Vec::new();
    match DeflateDecoder::new(packed.as_slice()).take(LONGEST_TEXT as u64 + 1).read_to_end(&mut ron) {
        Ok(length) if length > LONGEST_TEXT => Err(Cause::LinkTooLarge.into()),
        Ok(1..) if std::str::from_utf8(&ron).is_ok() => Ok(ron),
        _ => Err(Cause::DamagedLink.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{Cases, to_pack, to_ron};
    use crate::level::{Draft, Grid, PackDetails, Size, Tile};
    use crate::testing::map;

    const SITE: &str = "https://example.org/games/nightmaze/";

    fn drafts(link: &str) -> Result<Vec<Draft>, ReadError> {
        Cases::read(link.as_bytes(), None)?.map(|case| Ok(case?.draft)).collect()
    }

    fn sample() -> Draft {
        let mut draft = Draft::from(map("A.L#/~P.B/Z..."));
        draft.details.name = "<b>夜</b> & \"#level=\"".into();
        draft
    }

    /// Python's zlib made this one, so it holds the format and not only this file's agreement with itself.
    #[test]
    fn a_link_of_the_first_release_that_had_them_opens() {
        let found = drafts("https://example.org/#level=08hLzE21UlDySM3JyVfSUchNLLBSiFZy1NPTcwJylaLqgEApVhMA").unwrap();
        assert_eq!((found[0].details.name.as_str(), &found[0].map), ("Hello", &map("A...B/Z~~~~")));
    }

    #[test]
    fn a_level_and_a_pack_come_through_as_people_pass_links_on() {
        let link = to_link(&format!("{SITE}#level=old"), &to_ron(&sample())).unwrap();
        assert_eq!(link.matches('#').count(), 1);
        let wrapped = format!("{}\r\n{}\r\n", &link[..72], &link[72..]);
        for text in [&link, &format!(" <{link}>\n"), &format!("{link}."), &wrapped, &link[SITE.len()..]] {
            assert_eq!(drafts(text).unwrap(), [sample()], "{text}");
        }
        let pack = to_link(SITE, &to_pack(&PackDetails::default(), &[sample(), sample()])).unwrap();
        assert_eq!(drafts(&pack).unwrap(), [sample(), sample()]);
    }

    #[test]
    fn a_link_that_is_cut_short_anywhere_is_called_damaged() {
        let link = to_link(SITE, &to_ron(&sample())).unwrap();
        // The last letters may hold only the mark that ends the stream.
        for end in SITE.len() + MARK.len()..link.len() - 3 {
            assert!(matches!(*drafts(&link[..end]).unwrap_err().cause, Cause::DamagedLink), "{end}");
        }
    }

    #[test]
    fn the_largest_level_of_the_window_fits_and_a_bomb_does_not() {
        let largest = Draft::from(Grid::filled(Size { rows: MAX_WINDOW_SIDE, cols: MAX_WINDOW_SIDE }, Tile::Floor));
        assert_eq!(drafts(&to_link(SITE, &to_ron(&largest)).unwrap()).unwrap(), [largest]);

        let (blanks, mut packed) = (" ".repeat(LONGEST_TEXT + 1), Vec::new());
        DeflateEncoder::new(blanks.as_bytes(), Compression::best()).read_to_end(&mut packed).unwrap();
        let bomb = format!("{SITE}{MARK}{}", BASE64_URL_SAFE_NO_PAD.encode(packed));
        assert!(matches!(*drafts(&bomb).unwrap_err().cause, Cause::LinkTooLarge));
        assert!(to_link(SITE, &blanks).is_err());
    }
}
