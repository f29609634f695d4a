use proptest::prelude::*;

use super::*;
use crate::level::{Details, Draft, Level, PlayAs, Tile};
use crate::solver::Solver;
use crate::testing::{any_level, level, seeded};

pub const CONTEST: &str = "2\n2 4\nZ..G\nZ..M\n2 6\nZZ..M.\n...GX.\n";

fn read_as(bytes: &[u8], format: Option<Format>) -> Vec<Result<Level, ReadError>> {
    match Cases::read(bytes, format) {
        Ok(cases) => cases.map(|case| case?.into_level()).collect(),
        Err(error) => vec![Err(error)],
    }
}

pub fn levels(bytes: impl AsRef<[u8]>) -> Vec<Level> {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    read_as(bytes.as_ref(), None)
        .into_iter()
        .map(|level| level.unwrap_or_else(|error| panic!("{shown:?}: {error}")))
        .collect()
}

pub fn first_error(bytes: impl AsRef<[u8]>) -> String {
    let error = read_as(bytes.as_ref(), None).into_iter().find_map(Result::err);
    error.unwrap_or_else(|| panic!("{:?} was read", String::from_utf8_lossy(bytes.as_ref()))).to_string()
}

/// `text` with `separator` between the cells of its rows and the numbers of its headers.
fn separated(text: &str, separator: &str) -> String {
    let line = |line: &str| match line.contains(' ') {
        true => line.replace(' ', separator),
        false => line.chars().map(String::from).collect::<Vec<_>>().join(separator),
    };
    text.lines().map(|text| line(text) + "\n").collect()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    for clean in [CONTEST, "A..#\n.~:B\n", &to_ron(level("A..#/.~:B").draft()).replace(",\n", ", // why\n")] {
        let marked = format!("\u{feff}{clean}");
        for saved in [
            clean.replace('\n', "\r\n").into_bytes(),
            clean.replace('\n', "\r").into_bytes(),
            clean.replacen('\n', "\r\n", 2).into_bytes(),
            clean.trim_end().into(),
            clean.replace('\n', "  \n").into_bytes(),
            clean.replace('\n', "\n\t").into_bytes(),
            format!("\n\n{clean}\n\n").into_bytes(),
            format!("{clean}\x1a").into_bytes(),
            format!("{}\x1a\r\n", clean.trim_end()).into_bytes(),
            marked.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ] {
            assert_eq!(levels(saved), levels(clean));
        }
    }
}

#[test]
fn utf_16_without_a_byte_order_mark_is_to_be_saved_as_utf_8() {
    for text in [CONTEST, "A.B", "(name: \"夜\", map: [\"A.B\"])"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert!(first_error(utf16(text, to_bytes)).ends_with("save it as UTF-8)"), "{text}");
        }
    }
}

#[test]
fn contest_files_read_the_same_however_they_are_laid_out() {
    for text in [
        CONTEST.to_lowercase(),
        CONTEST.replace("\n2 6", "\n\n2 6"),
        format!("Sample Input\n{CONTEST}"),
        format!("Input (sample)\n=====\n\n{CONTEST}"),
        CONTEST.replace('\n', "\n   "),
        separated(CONTEST, " "),
        separated(CONTEST, "\t"),
        separated(CONTEST, ","),
        separated(CONTEST, "; "),
        "2,,,,,\n2,4,,,,\nZ,,,G,,\nZ,,,M,,\n,,,,,\n2,6,,,,\nZ,Z,,,M,\n,,,G,X,\n".into(),
        "2,\n2,4\nZ..G,\nZ..M,\n2,6\n\"ZZ..M.\",\n...GX.,\n".into(),
    ] {
        assert_eq!(levels(text), levels(CONTEST));
    }
    assert_eq!(levels(b"\xd1\xf9\xc0\xfd\n2 4\nZ..G\nZ..M\n"), levels(CONTEST)[..1], "a title in GBK, and no count");
}

#[test]
fn the_mazes_that_trip_up_contest_solutions_have_the_right_par() {
    let par = |map: &str| Solver::new(&levels(map.replace('/', "\n"))[0]).par();
    assert_eq!(["Z..G/Z..M", "Z..../Z...G/...../...../M....", "ZZ..M./...GX."].map(par), [Some(1), Some(2), None]);
}

#[test]
fn the_empty_edges_of_a_sheet_that_writes_floor_are_no_part_of_it() {
    for (sheet, rows) in [
        ("B,#,A\n.,#,\n,,\n", "B#A/.#."),
        ("A,.,\n#,#,\nB,,\n", "A./##/B."),
        (",,,,\n,,,,\n,,A,,\n,,,,\n,,.,\"B\",\"\"\n,,,,\n", "A./../.B"),
        (",\n\nA,,.,,B\n\n,\n,,,,,,,\n", "A...B"),
        (",.,,\n,,A,\n,,B,\n", "../.A/.B"),
        (&format!("A,.,B\n{}", ",,\n".repeat(5000)), "A.B"),
        ("A,,\n,,\n,,B\n", "A../.../..B"),
    ] {
        for delimiter in [",", ";", "\t", ", "] {
            assert_eq!(levels(sheet.replace(',', delimiter)), [level(rows)], "{sheet}");
        }
    }
}

#[test]
fn the_empty_edges_of_a_sheet_that_never_writes_floor_are_refused() {
    for (sheet, expected) in [
        (",,\nA,#,B\n", "line 1, column 1: this row at the edge"),
        ("A,#,B\n,,\n#,,\n,,\n,,\n", "line 4, column 1: this row at the edge"),
        (",A,#\n,,B\n", "line 1, column 1: column 1 at the edge"),
        ("A,#,\n,B,\n", "line 1, column 5: column 3 at the edge"),
    ] {
        let found = first_error(sheet);
        assert!(found.starts_with(expected) && found.contains("put a `.` in"), "{sheet:?}: {found}");
    }
    assert!(first_error(",,\n,,\n").contains("no level here"));
    assert!(first_error("A,.,.\n,\n.,.,B\n").starts_with("line 2, column 2: this row has 2 cells"));
}

#[test]
fn the_cells_of_a_sheet_may_be_quoted_in_any_way() {
    for sheet in ["\"A\",\"\",\"B\"", "\"A\", \".\", \"B\"", "\"A,,B\"", "sep=;\nA;\" \";B"] {
        assert_eq!(levels(sheet), [level("A.B")]);
    }
}

#[test]
fn a_space_that_may_be_floor_is_refused_and_an_indent_is_not() {
    for text in [
        "#####\n#A  #\n# #B#\n",
        "#A # #\n#   B#\n",
        "# # #\n#A B#\n",
        "A# \n #B\n   \n",
        "A# \n #B\n",
        "   \nA#B\n",
        "A#\u{a0}\n\u{a0}#B\n",
        "1\n2 3\nM G\n...\n",
        "(map: [\"A B\"])",
    ] {
        assert!(first_error(text).contains("`.`"), "{text:?}: {}", first_error(text));
    }
    for text in ["  A#\n  #B\n", "A# \n#B \n", " A# \n\n #B \n ", "A#\n    #B\n", "A#\u{200b}\n#B\n"] {
        assert_eq!(levels(text), [level("A#/#B")]);
    }
}

#[test]
fn a_row_of_plates_in_a_sheet_is_not_taken_for_a_header() {
    for rows in ["A.B/.1.", "A.B/12./..#", "A.B/32./..#", "12./.../..A/B..", ".1./A.B"] {
        let sheet = separated(&rows.replace('/', "\n"), ",").replace('.', "");
        assert_eq!(levels(sheet), [level(rows)]);
    }
}

#[test]
fn ron_may_have_comments_a_struct_name_and_any_script() {
    let found = levels("// a level\nLevel(name: \"噩梦\", /* wide */ rules: (b_steps: 2), map: [\"m.g\"])");
    assert_eq!(found[0].details().name, "噩梦");
    assert_eq!((found[0].speeds().a, found[0].speeds().b), (3, 2));
}

#[test]
fn a_role_is_read_in_either_letter_case() {
    let role = |word| levels(format!("(play_as: {word}, map: [\"AB\"])"))[0].details().play_as;
    assert_eq!(["a", "b", "both", "BOTH"].map(role), [PlayAs::A, PlayAs::B, PlayAs::Both, PlayAs::Both]);
}

#[test]
fn a_map_in_one_string_is_shown_the_list_of_rows() {
    for map in ["\"\nA.\n.B\n\"", "\"A.B\"", "r#\"A#B\"#", "(\"A.\", \".B\")", "A.B"] {
        assert!(first_error(format!("(map: {map})")).contains("`map: [\"A.#\", \"..B\"]`"), "{map}");
    }
}

#[test]
fn a_legacy_encoding_is_refused_with_the_mend() {
    let (bytes, ..) = encoding_rs::GBK.encode("(name: \"我们在迷宫里的噩梦\", map: [\"A.B\"])");
    assert!(first_error(&bytes).starts_with("line 1, column 9: this is not UTF-8 text (save it as UTF-8)"));
}

#[test]
fn what_only_looks_like_ron_is_named_wherever_it_stands() {
    for (text, expected) in [
        ("(map: [“AB”])", "line 1, column 8: “ is a curly quote"),
        ("(\n    name: “Mine”,\n    map: [“AB”],\n)", "line 2, column 11: “ is a curly quote"),
        ("(name: ‘Mine’, map: [\"AB\"])", "line 1, column 8: ‘ is a curly quote"),
        ("(name: \"Mine”,\n map: [\"AB\"])", "line 1, column 13: ” is a curly quote"),
        ("(map: [\"AB”])", "line 1, column 11: ” is a curly quote"),
        ("(levels: [\n (name: „Mein“, map: [\"AB\"])])", "line 2, column 9: „ is a curly quote"),
        ("(map:\u{a0}[\"AB\"])", "line 1, column 6: this is a no-break space"),
        ("(\n\u{a0} \u{a0} map: [\"AB\"])", "line 2, column 1: this is a no-break space"),
        ("(map: [\n \u{a0}\"AB\"])", "line 2, column 2: this is a no-break space"),
        ("\u{a0}// Mine\n\u{a0}(map: [\"AB\"])", "line 1, column 1: this is a no-break space"),
        (
            "(map\u{200b}: [\"AB\"])",
            "line 1, column 5: this is a no-break space or another invisible character, U+200B",
        ),
        ("(map: [\"AB\"])\u{3000}", "line 1, column 14: this is a no-break space"),
        ("(name: \"夜\"，map: [\"AB\"])", "line 1, column 11: '，' is not one of RON's marks"),
        ("(name: \"5” “a”\u{a0}\", /* “ */ nmae: “b”)", "line 1, column 27: there is no field `nmae`"),
    ] {
        let found = first_error(text);
        assert!(found.starts_with(expected), "{text:?}: {found}");
    }
    assert_eq!(levels("(name: \"“a”\u{a0}\", map: [\"AB\"]) // “")[0].details().name, "“a”\u{a0}");
}

#[test]
fn an_archive_is_to_be_unpacked() {
    for start in [&b"PK\x03\x04\x14\0"[..], b"PK\x05\x06\0", b"\x1f\x8b\x08\0", b"7z\xbc\xaf\x27\x1c", b"Rar!\x1a\x07"]
    {
        assert!(first_error(start).contains("unpack it"), "{start:?}");
    }
}

#[test]
fn errors_name_their_cause_and_place() {
    for (text, expected) in [
        ("", "there is no level here"),
        ("A.\0B", "line 1, column 3: this is binary"),
        ("A..\n.B\n", "line 2, column 3: this row has 2 cells, but the map is 3 wide"),
        ("A..\n.B..\n", "line 2, column 4: this row has 4 cells"),
        ("A..\n.?B\n", "line 2, column 2: '?' is not a glyph"),
        ("...\n..B\n", "line 1, column 1: the map has no A"),
        ("A.B\n..g\n", "line 2, column 3: this is a second B"),
        ("Ex 1\nA..\n..B\n", "line 1, column 2: a space here"),
        ("Ex 1\nA...\n...B\n", "line 1, column 2: a space here"),
        ("A #   B\n", "line 1, column 5: a space here"),
        ("A,\"#,#\",B\n", "line 1, column 3: \"#,#\" is not one cell"),
        ("A,\n\n,B\n", "line 2, column 1: an empty line"),
        ("1\n3 4\nZ..G\nZ..M\n", "line 2, column 1: case 1: the header promises 3 rows, but the case has 2"),
        ("3 2\nA.\n.B\n", "line 1, column 1: case 1: the header promises 3 rows"),
        ("1\n1 4\nZG.M\nZ...\n", "line 4, column 1: case 1: the header promises 1 row, but here is one more"),
        ("2\n1 2\nMG\n", "line 1, column 1: case 2: the file promises 2 cases, but holds 1"),
        ("1 2\nMG\n1 2\nMG\n", "line 3, column 1: case 2: the file goes on"),
        ("2\n1 x3\nM.G\n1 2\nMG\n", "line 2, column 1: expected the size of a case"),
        ("1\n4000 4000\n", "line 2, column 1: case 1: the header promises 4000 rows, but the case has 0"),
        ("1\n99999999999999999999999 5\nM...G\n", "line 2, column 1: case 1: a map has from 1 to 4096"),
        ("2 2\nA .\n. B\n", "line 1, column 1: this reads both as a contest file and as a bare map"),
        ("3 2\nA .\n. B\n", "line 1, column 1: this reads both"),
        ("(\n  nmae: \"x\",\n  map: [\"AB\"])", "line 2, column 3: there is no field `nmae`"),
        ("(doors: [1], version: 4, map: [\"AB\"])", "line 1, column 14: this file is of version 4"),
        ("(name: \"噩梦\", map: [\"A?B\"])", "line 1, column 22: '?' is not a glyph"),
        ("(rules: (a_steps: 10), map: [\"AB\"])", "line 1, column 10: a speed is from 0 to 9, not 10"),
        ("(map: [])", "line 1, column 2: a map has from 1"),
        ("(version: 0, map: [\"AB\"])", "line 1, column 2: versions count from 1"),
    ] {
        let found = first_error(text);
        assert!(found.starts_with(expected), "{text:?}: {found}");
    }
}

#[test]
fn the_format_can_be_named_where_two_fit() {
    let rows = |format| read_as(b"2 2\nA .\n. B\n", Some(format))[0].as_ref().unwrap().size().rows;
    assert_eq!([Format::Contest, Format::Map].map(rows), [2, 3]);
}

#[test]
fn rows_of_any_width_are_read_whole_all_through_a_long_file() {
    let rows = |cols: usize| format!("M{0}/{1}Z/#{0}/{0}g", ".".repeat(cols - 1), "X".repeat(cols - 1));
    let widths = (2..100).cycle().take(2000);
    let cases: String = widths.clone().map(|cols| format!("4 {cols}\n{}\n", rows(cols).replace('/', "\n"))).collect();
    let expected: Vec<Level> = widths.map(|cols| level(&rows(cols))).collect();
    for ending in ["\n", "\r\n"] {
        assert!(levels(format!("2000\n{cases}").replace('\n', ending)) == expected);
    }
}

#[test]
fn two_short_rows_are_not_taken_for_one() {
    let error = first_error("1\n3 5\nM...G\n..\n..\n.....\n");
    assert!(error.contains("line 4"), "{error}");
}

#[test]
fn a_faulty_case_does_not_hide_the_next() {
    let found = read_as(b"4\n1 2\nMG\n2 2\nM?\n.G\n2 3\nM.G\n1 2\nGM\n", None);
    assert_eq!(found.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, false, true]);
}

#[test]
fn input_past_a_limit_is_refused_without_being_read_to_its_end() {
    use std::io::{Read, repeat};
    for (opening, filler) in [("", b'.'), ("(map: [\"", b'.'), ("(x: ", b'['), ("", b'(')] {
        let endless = opening.as_bytes().chain(repeat(filler));
        assert!(Cases::read(endless, None).is_err(), "{opening}");
    }
    assert!(first_error(format!("(x: {}", "([".repeat(100_000))).contains("no field `x`"));
    assert!(first_error(".\n".repeat(4097)).starts_with("line 4097, column 1: a map has from 1 to 4096"));
    assert!(first_error(format!("(map: [{}])", "\".\",".repeat(5000))).contains("a map has from 1 to 4096"));
    assert!(first_error(format!("AB{}", ".".repeat(4095))).contains("a map has from 1 to 4096"));
    assert!(first_error(format!("ABD{}", ".".repeat(62))).contains("at most 64"));
}

#[test]
fn a_report_quotes_the_line_and_offers_the_mend() {
    let error = read_as(b"A..\n.\x1bB\n", None).remove(0).unwrap_err();
    let report = anstream::adapter::strip_str(&error.report("maze.txt")).to_string();
    let expected = ["error: '\\u{1b}' is not a glyph", "--> maze.txt:2:2", "2 | .\u{fffd}B", "help: the glyphs are"];
    assert!(expected.iter().all(|part| report.contains(part)), "{report}");
}

#[test]
fn a_failed_save_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.ron");
    save_atomically(&path, b"old").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    assert!(save_atomically(&path, b"new").is_err());
    assert_eq!(std::fs::read(&path).unwrap(), b"old");
}

fn near_misses() -> impl Strategy<Value = Vec<u8>> {
    let samples =
        vec![CONTEST.to_owned(), separated(CONTEST, ","), "A . 1\nD . B\n".into(), to_ron(level("A1/DB").draft())];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), prop::option::of(any::<u8>())), 1..5);
    (prop::sample::select(samples), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.into_bytes();
        for (index, byte) in edits {
            let index = index.index(bytes.len());
            bytes.splice(index..=index, byte);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_bytes_give_levels_or_a_report(bytes in prop_oneof![near_misses(), any::<Vec<u8>>()]) {
        for outcome in read_as(&bytes, None) {
            match outcome {
                Ok(level) => prop_assert_eq!(levels(to_ron(level.draft())), [level]),
                Err(error) => prop_assert!(error.report("file").contains("file")),
            }
        }
    }

    #[test]
    fn what_is_written_reads_back_the_same(level in any_level(), [name, author, note] in any::<[String; 3]>()) {
        let details = Details { name: name + "\"\\'\n\0", author, note, ..level.details().clone() };
        let draft = Draft { details, map: level.map().clone() };
        let name_line = format!("\n    name: {:?},\n", draft.details.name);
        prop_assert!(to_ron(&draft).contains(&name_line));
        prop_assert_eq!(levels(to_ron(&draft))[0].draft().clone(), draft);

        let walled = level.replacing(|tile| !tile.is_piece() && tile != Tile::Floor, Tile::Wall);
        let plain = Level::new(walled.map().clone().into()).unwrap();
        prop_assert_eq!(levels(to_contest(&plain).unwrap()), [plain]);
    }
}
