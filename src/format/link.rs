//! Links, which carry a level or a pack in an address: `#level=`, and then its RON as raw DEFLATE in base64url.

use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use percent_encoding::percent_decode;
use serde::de::IgnoredAny;

use super::cause::Cause;
use super::decode::Text;
use super::detect::opens_like_ron;
use super::error::ReadError;
use super::ron_text::RonText;
use crate::level::MAX_WINDOW_SIDE;

const MARK: &str = "#level=";
/// The mark as it is looked for, since a parameter may have been put between it and the `#`.
pub(super) const KEY: &str = "level=";
/// Each redirect that a link is sent through encodes it once more.
pub(super) const MOST_ENCODINGS: usize = 3;
/// How many mentions of the key are tried. Each may unpack to a megabyte.
const MOST_TRIES: usize = 16;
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

/// Whether `text` may have a link in it.
pub(super) fn is_in(text: &[u8]) -> bool {
    // A plain map has neither of these bytes, and is spared being copied.
    memchr::memchr2(b'=', b'%', text).is_some() && letters(text).contains(KEY)
}

/// The RON of the link in `text`. `None` if its `level=` was only a word after all.
pub(super) fn read(text: &[u8]) -> Result<Option<RonText>, ReadError> {
    let (letters, mut found) = (letters(text), None::<RonText>);
    // A link may stand twice, and be cut short the first time, as its own label.
    for code in letters.split(KEY).skip(1).take(MOST_TRIES) {
        match (&found, unpack(code)?) {
            (Some(first), Some(ron)) if first.as_str() != ron.as_str() => return Err(Cause::SeveralLinks.into()),
            (_, ron) => found = found.or(ron),
        }
    }
    if found.is_none() && letters.contains(MARK) { Err(Cause::DamagedLink.into()) } else { Ok(found) }
}

fn is_in_code(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"-_".contains(&byte)
}

/// `text` without percent-encoding, and without any character that a link's mark and code cannot have.
fn letters(text: &[u8]) -> String {
    let kept = |byte: &u8| is_in_code(*byte) || b"#=%".contains(byte);
    let mut letters: Vec<u8> = text.iter().copied().filter(kept).collect();
    for _ in 0..MOST_ENCODINGS {
        letters = percent_decode(&letters).filter(kept).collect();
    }
    letters.into_iter().map(char::from).collect()
}

/// The RON that `code` begins with, if that is whole. What follows its DEFLATE stream is never looked at.
fn unpack(code: &str) -> Result<Option<RonText>, ReadError> {
    let mut code: Vec<u8> = code.bytes().filter(|&byte| is_in_code(byte)).collect();
    // The words after a link may leave any number of letters, and base64 takes them in fours.
    code.resize(code.len().next_multiple_of(4), b'A');
    let (packed, mut ron) = (BASE64_URL_SAFE_NO_PAD.decode(code).map_err(|_| Cause::DamagedLink)?, Vec::new());
    match DeflateDecoder::new(packed.as_slice()).take(LONGEST_TEXT as u64 + 1).read_to_end(&mut ron) {
        Ok(length) if length > LONGEST_TEXT => Err(Cause::LinkTooLarge.into()),
        // DEFLATE has no checksum, so damage often shows only in what comes out.
        Ok(_) => Ok(Text::open(Box::new(ron.as_slice())).and_then(RonText::read).ok().filter(is_whole)),
        Err(_) => Ok(None),
    }
}

fn is_whole(ron: &RonText) -> bool {
    opens_like_ron(ron.as_str().as_bytes()) && ron.parse::<IgnoredAny>().is_ok()
}

#[cfg(test)]
pub(super) mod tests {
    use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

    use super::*;
    use crate::format::{Cases, to_pack, to_ron};
    use crate::level::{Draft, Grid, PackDetails, Size, Tile};
    use crate::testing::map;

    pub const SITE: &str = "https://example.org/games/nightmaze/";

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

    /// Ways in which chat programs, mail and people pass on `link`.
    pub fn passed_on(link: &str) -> Vec<String> {
        let encoded = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
        let broken = |text: &str, width: usize, mark: &str| {
            text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(mark)
        };
        let (code, label) = (&link[SITE.len() + MARK.len()..], &link[..SITE.len() + MARK.len() + 20]);
        vec![
            link.into(),
            link["https://".len()..].into(),
            link["https:".len()..].into(),
            link[SITE.len()..].into(),
            format!("Try my level: {link}"),
            format!("{link} what do you think?"),
            format!("{link}."),
            format!("{link}=="),
            format!("试试这个：{link}。很难！"),
            format!("Mei\n12 30\n100% fair, level=hard\n\n{link}\n\n2\nMe."),
            format!("A..\n..B\n{link}\n"),
            format!("> Got one?\n{link}"),
            format!("On Monday, Mei wrote:\n> {}\n> Bye\n", broken(link, 60, "\n> ")),
            format!("```\n{link}\n```"),
            format!("`{link}`"),
            format!("\"{link}\""),
            format!("“{link}”"),
            format!("(\"{link}\")"),
            format!("(my map: {link})"),
            format!(" <{link}>\n"),
            format!("**{link}**"),
            format!("_{link}_"),
            format!("||{link}||"),
            format!("My map: [Night]({link})"),
            format!("[{label}…]({link})"),
            format!("<{link}|{label}>"),
            format!("[url={link}]Night[/url]"),
            format!("<a href=\"{link}\">{link}</a>"),
            format!("{{\"text\": \"{}\"}}", link.replace('/', "\\/")),
            format!("[InternetShortcut]\r\nURL={link}\r\n"),
            format!("{link}&utm_source=chat"),
            format!("{link}?from=timeline&x=1"),
            format!("{link}#:~:text=night"),
            format!("{SITE}?fbclid=a1&level=3{MARK}{code}"),
            format!("{SITE}#from=chat&level={code}"),
            link.replace('#', "%23"),
            link.replace('=', "%3d"),
            link.replace('_', "%5F").replace('-', "%2D"),
            format!("https://example.com/out?url={}&data=05", encoded(link)),
            format!("https://example.net/?to={}", encoded(&format!("https://example.com/?url={}", encoded(link)))),
            broken(link, 72, "\r\n"),
            broken(link, 1, "\n"),
            broken(link, 30, " "),
            broken(link, 75, "=\r\n"),
            broken(&encoded(link), 7, "\n  "),
            link.replace('_', "\\_").replace('-', "\\-").replace('#', "\\#").replace('=', "\\="),
            broken(link, 9, "\u{200b}"),
            broken(link, 20, "\u{ad}"),
            broken(link, 20, "%E2%80%8B"),
            format!("\u{202a}{}\u{202c}", broken(link, 40, "\u{2060}")),
        ]
    }

    #[test]
    fn a_level_and_a_pack_come_through_as_people_pass_links_on() {
        let link = to_link(&format!("{SITE}#level=old"), &to_ron(&sample())).unwrap();
        assert_eq!(link.matches('#').count(), 1);
        let mut escapable = String::new();
        // Codes of many lengths, since base64 has three ways to end.
        for count in 1..8 {
            let levels: Vec<Draft> = (0..count).map(|walls| map(&format!("A{}B", "#.".repeat(walls))).into()).collect();
            let pack = to_link(SITE, &to_pack(&PackDetails::default(), &levels)).unwrap();
            for (link, expected) in [(&link, vec![sample()]), (&pack, levels)] {
                for text in
                    passed_on(link).into_iter().chain([format!("{link}Thanks"), format!("{link}&line=R/-.U%2B")])
                {
                    assert_eq!(drafts(&text).unwrap_or_else(|error| panic!("{text}: {error}")), expected, "{text}");
                }
            }
            escapable += &pack;
        }
        assert!(escapable.contains('_') && escapable.contains('-'));
    }

    #[test]
    fn a_link_that_is_cut_short_anywhere_is_called_damaged() {
        let link = to_link(SITE, &to_ron(&sample())).unwrap();
        // The last letters may hold only the mark that ends the stream.
        for end in SITE.len() + MARK.len()..link.len() - 4 {
            for after in ["", "… what do you think of it?"] {
                let error = drafts(&format!("{}{after}", &link[..end])).unwrap_err();
                assert!(matches!(*error.cause, Cause::DamagedLink), "{end}: {error}");
            }
        }
    }

    #[test]
    fn a_whole_link_to_a_faulty_level_says_what_is_wrong_with_the_level() {
        let error = |ron| drafts(&to_link(SITE, ron).unwrap()).unwrap_err().cause;
        assert!(matches!(*error("(version: 99, stars: {1: [2]})"), Cause::NewerVersion(99)));
        assert!(matches!(*error("Level(map: [\"A?B\"])"), Cause::UnknownGlyph('?')));
    }

    #[test]
    fn links_to_two_levels_are_refused() {
        let [one, other] = ["(map: [\"AB\"])", "(map: [\"BA\"])"].map(|ron| to_link(SITE, ron).unwrap());
        assert!(matches!(*drafts(&format!("{one} or {other}")).unwrap_err().cause, Cause::SeveralLinks));
    }

    #[test]
    fn a_level_is_itself_whatever_address_its_words_hold() {
        let (link, long) = (to_link(SITE, &to_ron(&sample())).unwrap(), "so ".repeat(30_000));
        for text in [
            format!("(note: \"after {link}\", map: [\"A.B\"])"),
            format!("(note: \"after {link} {long}\", map /* mine */ : [\"A.B\"])"),
            format!("// {link}\n(levels: [(map: [\"A.B\"])])"),
            format!("Mine:\n```\n(note: \"{link}\", map: [\"A.B\"])\n```"),
            format!("```\nA.B\n```\nafter {link}"),
            format!("{link}\n1\n1 3\nM.G\n"),
            format!("1 1 3\nM.G\nSource: {link}\n"),
            format!("> 1 3\n> M.G\n{link}\n"),
        ] {
            let mut cases = Cases::read(text.as_bytes(), None).unwrap();
            assert!(!cases.is_link() && cases.pick(1).unwrap().draft.map == map("A.B"), "{text}");
            // A mistake in it must not open the other level in its place.
            if !text.starts_with("```") && !text.contains(&long) {
                assert!(drafts(&text.replace("A.B", "A?B").replace("M.G", "M..G")).is_err(), "{text}");
            }
        }
        assert!(drafts(&format!("(note: \"{link}\", mop: [\"A.B\"])")).is_err());
        assert!(matches!(*drafts("level=3\nA.B").unwrap_err().cause, Cause::UnknownGlyph('v')));
    }

    #[test]
    fn a_contest_file_with_a_link_in_its_title_is_still_read_as_it_is_needed() {
        let start = format!("{}\n2\n1 3\nM.G\n1 2\nMG\n", to_link(SITE, &to_ron(&sample())).unwrap());
        let endless = start.as_bytes().chain(std::io::repeat(b'\n'));
        assert_eq!(Cases::read(endless, None).unwrap().pick(1).unwrap().draft.map, map("A.B"));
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
