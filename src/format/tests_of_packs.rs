use std::fs;
use std::path::Path;

use proptest::prelude::*;

use super::*;
use crate::level::{Details, Draft, MustUse, PackDetails, Scenery, Tile, Translation, Translations, Waiver};
use crate::testing::{any_level, map, seeded};

const COMMENTED: &str = include_str!("../../tests/data/two-keys.ron");

fn draft(text: &str) -> Draft {
    Cases::read(text.as_bytes(), None).and_then(|mut cases| cases.pick(1)).unwrap().draft
}

fn error(text: &str) -> String {
    Cases::read(text.as_bytes(), None).and_then(|mut cases| cases.pick(1)).unwrap_err().to_string()
}

fn folder(files: &[(&str, &str)]) -> (Vec<String>, Option<PackDetails>, Option<String>) {
    let root = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(root.path().join(name), text).unwrap();
    }
    let Folder { levels, details, fault, .. } = Folder::read(root.path()).unwrap();
    let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    (levels.iter().map(|path| name(path)).collect(), details, fault.map(|fault| fault.to_string()))
}

#[test]
fn each_optional_field_is_read_whatever_the_version_and_written_as_version_3() {
    let fields = [
        r#"hint: "Wait.""#,
        r#"solution: "RR/-""#,
        r#"must_use: ["d", ":"]"#,
        r#"must_use: ["r1c2", "R1 C3"]"#,
        r#"allow: ["idle"]"#,
        r#"allow: ["needless-water", "Unpaired-2"]"#,
        r#"translations: {"zh-CN": (name: "夜")}"#,
    ];
    for field in fields {
        let read = draft(&format!("(version: 1, {field}, map: [\"A.B\"])"));
        assert_ne!(read.details, Details::default());
        assert!(to_ron(&read).contains("version: 3") && draft(&to_ron(&read)) == read, "{field}");
    }
    assert!(to_ron(&draft("(version: 1, map: [\"A.B\"])")).contains("version: 3"));
}

#[test]
fn a_wrong_word_in_a_list_is_named() {
    assert!(error("(must_use: [\"1\"], map: [\"A.B\"])").contains("`must_use` takes any of \":\", \"=\""));
    assert!(error("(allow: [\"ghost\"], map: [\"A.B\"])").contains("not \"ghost\""));
    for cell in ["r0c1", "r2c1", "r1c4"] {
        let expected =
            format!("column 13: \"{cell}\" in `must_use` is not on the map, whose cells go from \"r1c1\" to \"r1c3\"");
        assert!(error(&format!("(must_use: [{cell:?}], map: [\"A.B\"])")).contains(&expected), "{cell}");
    }
    for word in ["r1", "rc", "r1c", "r-1c1", "r1c1c1", "r99999999999999999999c1", ""] {
        assert!(error(&format!("(must_use: [{word:?}], map: [\"A.B\"])")).contains("a cell such as"), "{word}");
    }
}

#[test]
fn a_broken_level_of_a_pack_is_placed_in_the_file_and_hides_no_other() {
    let pack = "(name: \"P\", levels: [\n(map: [\"A.B\"]),\n(map: [\"A?B\"]),\n  (mop: 1), 7,\n(map: [\"A.\"]), (map: [\"B.A\"])])";
    let outcomes: Vec<String> = Cases::read(pack.as_bytes(), None)
        .unwrap()
        .map(|case| case.and_then(Case::into_level).map_or_else(|error| error.to_string(), |_| "fine".into()))
        .collect();
    let beginnings = [
        "fine",
        "line 3, column 10: case 2: '?'",
        "line 4, column 4: case 3: there is no field `mop`",
        "line 4, column 1",
        "line 5, column 9: case 5: the map has no B",
        "fine",
    ];
    assert_eq!(outcomes.len(), beginnings.len());
    for (outcome, beginning) in outcomes.iter().zip(beginnings) {
        assert!(outcome.starts_with(beginning), "{outcome}");
    }
}

#[test]
fn a_pack_that_is_wrong_as_a_whole_says_why() {
    for (text, part) in [
        ("(levels: [])", "1 to 1000 levels, not 0"),
        ("(order: [\"a.ron\"])", "`order` belongs in a file named pack.ron"),
        ("(version: 4, levels: [(map: [\"A.B\"])], stars: 1)", "version 4, which is newer"),
        ("(levels: [(map: [\"A.B\"])], map: [])", "no field `map`"),
    ] {
        assert!(error(text).contains(part), "{}", error(text));
    }
}

#[test]
fn a_folder_follows_its_order_and_then_counts_as_people_do() {
    let manifest = "(version: 2, name: \"Walk\", order: [\"z.ron\", \"./2.ron\"])";
    let files = ["10.ron", "2.ron", "9.IN", "z.ron", "._z.ron", "notes.txt", "1.ron"].map(|name| (name, ""));
    let (levels, details, fault) = folder(&[&files[..], &[("pack.ron", manifest)]].concat());
    assert_eq!(levels, ["z.ron", "2.ron", "1.ron", "9.IN", "10.ron"]);
    assert_eq!((details.unwrap().name.as_str(), fault), ("Walk", None));
}

#[test]
fn a_folder_knows_the_files_that_it_passes_over() {
    let root = tempfile::tempdir().unwrap();
    for name in ["10.csv", "2.csv", "Notes", "art.png", "a.ron", "b.in", ".hidden.txt"] {
        fs::write(root.path().join(name), "").unwrap();
    }
    fs::write(root.path().join(MANIFEST), "(name: \"Walk\")").unwrap();
    fs::create_dir(root.path().join("more")).unwrap();
    let expected = ["2.csv", "10.csv", "art.png", "Notes"].map(|name| root.path().join(name));
    assert_eq!(Folder::read(root.path()).unwrap().passed_over, expected);
}

#[test]
fn a_faulty_manifest_is_reported_and_hides_no_level() {
    for (manifest, part) in [
        ("(order: [\"gone.ron\"])", "line 1, column 11: `order` names \"gone.ron\""),
        ("(order: [\"../a.ron\"])", "not a level file in this folder"),
        ("(name: \"Walk\"", "line 1"),
        ("name: \"Walk\"", "line 1"),
        ("(version: 4)", "newer"),
    ] {
        let (levels, _, fault) = folder(&[("a.ron", ""), ("pack.ron", manifest)]);
        assert!(levels == ["a.ron"] && fault.as_ref().is_some_and(|fault| fault.contains(part)), "{fault:?}");
    }
}

#[test]
fn a_level_may_be_called_pack() {
    for text in ["(name: \"Pack\", map: [\"A.B\"])", "A.B", "(levels: [(map: [\"A.B\"])])"] {
        assert_eq!(folder(&[("pack.ron", text)]), (vec!["pack.ron".into()], None, None));
    }
}

#[cfg(unix)]
#[test]
fn folders_that_link_to_each_other_are_visited_once() {
    let root = tempfile::tempdir().unwrap();
    for one in 0..7 {
        fs::create_dir(root.path().join(one.to_string())).unwrap();
        for other in 0..7 {
            std::os::unix::fs::symlink(format!("../{other}"), root.path().join(format!("{one}/to{other}"))).unwrap();
        }
    }
    let paths: Vec<_> = Folder::walk(root.path()).into_iter().map(|folder| folder.unwrap().path).skip(1).collect();
    assert_eq!(paths, (0..7).map(|number| root.path().join(number.to_string())).collect::<Vec<_>>());
}

#[test]
fn comments_stay_beside_what_they_are_about() {
    let mut edited = draft(COMMENTED);
    edited.map[crate::level::Cell::new(1, 0)] = Tile::Water;
    let saved = with_comments(&to_ron(&edited), COMMENTED);
    assert!(saved.starts_with("// A level that can be won without its first door.\n(\n"), "{saved}");
    assert!(
        saved.contains("play_as: Both, // each holds a door\n")
            && saved.contains("\"~....#.....#.....\", // a way round\n")
    );
    assert_eq!(with_comments(&to_ron(&edited), &saved), saved);

    let size = edited.map.size();
    let taller = crate::design::edits::resized(&edited, crate::level::Size { rows: size.rows + 1, ..size }, (1, 0));
    assert!(with_comments(&to_ron(&taller), &saved).contains("\"~....#.....#.....\", // a way round\n"));
    let other = Draft { map: map("A.B"), ..edited };
    assert!(with_comments(&to_ron(&other), &saved).contains("    // a way round\n    map: ["));
}

#[test]
fn no_comment_is_lost_wherever_it_stands() {
    let tokens = r##"( name : "a // \" \\" , note : r#"/* "b" "# , rules : ( a_steps : 2 ) , hint : "" , map : [ "A." , ".B" ] )"##;
    let tokens: Vec<&str> = tokens.split_inclusive([',', ':', '(', ')', '[', ']']).collect();
    for at in 0..=tokens.len() {
        for comments in [
            "// one\r\n// two\n",
            "/* one /* in */\n */ /* two */",
            "\n/* one */ // two\n",
            "/* one /* two */*/",
            "/*/* one */ two */",
        ] {
            let old = format!("{}{comments}{}", tokens[..at].concat(), tokens[at..].concat());
            let new = with_comments(&to_ron(&draft(&old)), &old);
            assert!(draft(&new) == draft(&old) && new.contains(" one") && new.contains(" two"), "{new}");
        }
    }
}

/// Words that could be taken for RON, a fence, a quotation or a contest file.
fn any_words() -> impl Strategy<Value = String> {
    let awkward = ["", "'", "\\'", "\"", "\r", "\n```\n", "\n> ", "//", "/*", "\n1 2\n", "\u{1a}", "\u{301}", "夜"];
    let part = prop_oneof![prop::sample::select(awkward.to_vec()).prop_map(String::from), any::<String>()];
    prop::collection::vec(part, 0..3).prop_map(|parts| parts.concat())
}

fn any_translations() -> impl Strategy<Value = Translations> {
    let words = [any_words(), any_words(), any_words()];
    prop::collection::btree_map(
        any_words(),
        words.prop_map(|[name, note, hint]| Translation { name, note, hint }),
        0..3,
    )
}

fn any_draft() -> impl Strategy<Value = Draft> {
    let mechanisms: Vec<Tile> = Tile::ALL.into_iter().filter(|tile| tile.closed().is_some()).collect();
    let lists = (prop::sample::subsequence(mechanisms, 0..3), prop::sample::subsequence(Waiver::all(), 0..3));
    let words = [any_words(), any_words(), any_words()];
    (any_level(), words, lists, any_translations()).prop_map(|(level, [name, hint, solution], lists, translations)| {
        let pins = level.starts().map(MustUse::Cell);
        let must_use = lists.0.into_iter().map(MustUse::Kind).chain(pins).collect();
        let allow = lists.1.into_iter().collect();
        let details = Details { name, hint, solution, must_use, allow, translations, ..level.details().clone() };
        Draft { details, map: level.map().clone() }
    })
}

fn any_pack() -> impl Strategy<Value = (PackDetails, Vec<Draft>)> {
    let scenery = prop::sample::select(vec![Scenery::Hedge, Scenery::Stone, Scenery::Reeds]);
    let details = ([any_words(), any_words(), any_words()], scenery, any_translations()).prop_map(
        |([name, author, note], scenery, translations)| PackDetails { name, author, note, scenery, translations },
    );
    (details, prop::collection::vec(any_draft(), 1..4))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_field_reads_back_from_a_file_and_a_link(written in any_draft()) {
        let text = to_ron(&written);
        prop_assert_eq!(&draft(&text), &written);
        prop_assert_eq!(&draft(&to_link("", &text).unwrap()), &written);
        prop_assert_eq!(draft(&with_comments(&text, &format!("// mine\n{text}"))), written);
    }

    #[test]
    fn a_pack_reads_back_as_it_was_written((pack, drafts) in any_pack()) {
        let text = to_pack(&pack, &drafts);
        for text in [to_link("", &text).unwrap(), text] {
            let cases = Cases::read(text.as_bytes(), None).unwrap();
            prop_assert_eq!(&cases.pack().unwrap().details, &pack);
            prop_assert_eq!(&cases.map(|case| case.unwrap().draft).collect::<Vec<_>>(), &drafts);
        }
        let manifest = to_manifest(&pack, &["b.ron".into()]);
        let manifest = Manifest::read(Box::new(manifest.as_bytes())).unwrap().unwrap();
        prop_assert_eq!(manifest.arrange(vec!["a.ron".into(), "b.ron".into()]).0, ["b.ron", "a.ron"]);
        prop_assert_eq!(manifest.details, pack);
    }

    #[test]
    fn a_damaged_pack_or_link_gives_levels_or_a_report(
        (pack, drafts) in any_pack(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::option::of(0..128_u8)), 1..4),
    ) {
        let text = to_pack(&pack, &drafts);
        for text in [to_link("", &text).unwrap(), to_manifest(&pack, &["a.ron".into()]), text] {
            let mut bytes = text.into_bytes();
            for (index, byte) in &edits {
                let index = index.index(bytes.len());
                bytes.splice(index..=index, *byte);
            }
            let cases = Cases::read(bytes.as_slice(), None).map_or_else(|error| vec![Err(error)], Iterator::collect);
            for case in cases.into_iter().chain(Manifest::read(Box::new(bytes.as_slice())).err().map(Err)) {
                match case {
                    Ok(case) => prop_assert_eq!(draft(&to_ron(&case.draft)), case.draft),
                    Err(error) => prop_assert!(error.report("file").contains("file")),
                }
            }
        }
    }
}
