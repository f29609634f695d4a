//! The messages, and the words of the shipped levels, in every language.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use bevy_egui::egui::epaint::text::{FontDefinitions, Fonts, TextOptions};
use bevy_egui::egui::{FontData, FontFamily};

use crate::app::gui::fonts::{CHINESE, INTER};
use crate::app::input::Bindings;
use crate::app::library::Campaign;
use crate::design::{GeneratorOptions, Reason, translate_generated_name};
use crate::format::Cases;
use crate::level::{Cell, Details, InLanguage, Translation};
use crate::text::{LOCALES, Language, Translate, keys, sentence};

fn chinese() -> Language {
    Language::best_for(["zh-CN"])
}

fn word(text: &str) -> &str {
    text.split(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter)).next().unwrap()
}

/// The text of each message, by its key.
fn messages(language: Language) -> BTreeMap<&'static str, String> {
    let sources = &LOCALES.get().iter().find(|locale| locale.tag == language.tag()).unwrap().sources;
    let mut messages = Vec::new();
    for line in sources.iter().flat_map(|source| source.lines()).filter(|line| !line.starts_with('#')) {
        messages.extend(keys(line).map(|key| (key, String::new())));
        if let Some((_, text)) = messages.last_mut() {
            text.push_str(line);
        }
    }
    messages.into_iter().collect()
}

/// The other messages that one is made with.
fn references(text: &str) -> impl Iterator<Item = &str> {
    text.split("{ ").skip(1).map(word).filter(|key| !key.is_empty())
}

fn variables(messages: &BTreeMap<&str, String>, key: &str) -> BTreeSet<String> {
    let own = messages[key].split("{ $").skip(1).map(|rest| word(rest).to_owned());
    own.chain(references(&messages[key]).flat_map(|other| variables(messages, other))).collect()
}

fn code() -> String {
    let root = env!("CARGO_MANIFEST_DIR");
    let files = ["src", "web/src"].into_iter().flat_map(|folder| walkdir::WalkDir::new(format!("{root}/{folder}")));
    let is_test = |path: &Path| path.strip_prefix(root).unwrap().to_string_lossy().contains("tests");
    let files = files.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file() && !is_test(path));
    let text: String = files
        .chain([format!("{root}/web/index.html").into()])
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    text.lines().filter(|line| !line.trim().starts_with("//")).collect()
}

/// The key and the names of the arguments in each use of the macro.
fn calls(code: &str) -> Vec<(&str, BTreeSet<String>)> {
    let starts = code.match_indices("t!(").filter(|&(at, _)| !code[..at].ends_with(char::is_alphabetic));
    let texts = starts.filter_map(|(at, _)| code[at + 3..].trim_start().strip_prefix('"'));
    let mut calls = Vec::new();
    for text in texts {
        let (mut depth, mut names) = (0, BTreeSet::new());
        for (at, letter) in text.char_indices() {
            match letter {
                '(' | '[' | '{' => depth += 1,
                ')' if depth == 0 => break,
                ')' | ']' | '}' => depth -= 1,
                ',' if depth == 0 => drop(names.insert(word(text[at + 1..].trim_start()).to_owned())),
                _ => {}
            }
        }
        names.remove("");
        calls.push((word(text), names));
    }
    calls
}

#[test]
fn every_language_has_every_message_with_the_arguments_that_the_code_gives() {
    let (code, english) = (code(), messages(Language::ENGLISH));
    let calls = calls(&code);
    assert!(calls.len() > 500 && Language::all().count() > 1);
    for language in Language::all() {
        let messages = messages(language);
        assert_eq!(messages.keys().collect::<Vec<_>>(), english.keys().collect::<Vec<_>>(), "{}", language.tag());
        for (key, names) in &calls {
            assert!(messages.contains_key(key), "{key} is missing");
            assert_eq!(variables(&messages, key), *names, "{key} in {}", language.tag());
        }
        language.make_current();
        for row in Bindings::with(&BTreeMap::new()).rows() {
            assert_ne!(row.label(), row.id);
        }
    }
}

#[test]
fn no_message_is_left_unused() {
    let (code, english) = (code(), messages(Language::ENGLISH));
    let is_used = |key: &str| {
        code.contains(&format!("\"{key}\"")) || english.values().any(|text| references(text).any(|other| other == key))
    };
    assert_eq!(english.keys().filter(|key| !is_used(key)).collect::<Vec<_>>(), [&""; 0]);
}

fn shipped_words() -> Vec<([String; 3], [String; 3])> {
    fn both(details: &impl InLanguage) -> ([String; 3], [String; 3]) {
        (details.originals().map(Into::into), details.shown_words().map(Into::into))
    }
    let campaign = Campaign::built_in();
    let levels = campaign.packs().iter().flat_map(|pack| &pack.levels).map(|id| campaign.draft(id).unwrap());
    levels.map(|draft| both(&draft.details)).chain(campaign.packs().iter().map(|pack| both(&pack.details))).collect()
}

#[test]
fn every_shipped_level_and_pack_has_its_words_in_chinese() {
    chinese().make_current();
    assert!(shipped_words().len() > 100);
    for (originals, shown) in shipped_words() {
        for (original, shown) in originals.iter().zip(&shown) {
            assert_eq!(original.is_empty(), shown == original, "{original}");
        }
    }
}

#[test]
fn the_embedded_fonts_have_every_character_of_the_shipped_texts() {
    let mut definitions = FontDefinitions::empty();
    for (name, bytes) in [("Inter", INTER), ("Chinese", CHINESE)] {
        definitions.font_data.insert(name.into(), FontData::from_static(bytes).into());
        definitions.families.entry(FontFamily::Proportional).or_default().push(name.into());
    }
    let mut fonts = Fonts::new(TextOptions::default(), definitions);
    let known = fonts.fonts.font(&FontFamily::Proportional).characters().clone();
    let lacking = |text: &str| -> BTreeSet<char> {
        text.chars().filter(|letter| !letter.is_control() && !known.contains_key(letter)).collect()
    };
    let mut text: String = LOCALES.get().iter().flat_map(|locale| locale.sources.clone()).collect();
    for language in Language::all() {
        language.make_current();
        text.extend(shipped_words().into_iter().flat_map(|(_, shown)| shown));
        let bindings = Bindings::with(&BTreeMap::new());
        text.extend(bindings.rows().flat_map(|row| &row.shortcuts).map(Translate::translated));
    }
    assert_eq!(lacking(&(text + "✓▼★☆›‹")), BTreeSet::new(), "run scripts/fonts");
    assert_eq!(lacking("陈刘赵吴 迷宮裡的門 龘"), ['龘'].into());
    let gb_2312 = (0xb0..=0xf7).flat_map(|row| (0xa1..=0xfe).flat_map(move |cell| [row, cell])).collect::<Vec<u8>>();
    // The five places that it leaves empty come out as private characters.
    let hanzi: String = encoding_rs::GBK.decode(&gb_2312).0.chars().filter(|letter| letter.is_alphabetic()).collect();
    assert_eq!((hanzi.chars().count(), lacking(&hanzi)), (6763, BTreeSet::new()));
}

#[test]
fn the_language_is_the_first_that_the_player_reads_in_any_region() {
    let best = |tags: &[&str]| Language::best_for(tags).tag();
    assert_eq!([best(&["zh-Hans-SG"]), best(&["fr", "zh_CN", "en"]), best(&["", "ZH"])], ["zh-CN"; 3]);
    assert_eq!([best(&["en-GB", "zh-CN"]), best(&["C"]), best(&[])], ["en"; 3]);
}

#[test]
fn plurals_and_types_are_put_into_words() {
    let reason = |delay| sentence(Reason::CutOff { cell: Cell::new(0, 2), delay });
    assert_eq!(reason(1), "The ghosts cut the way off at row 1, column 3; they would have to be 1 step later.");
    assert!(reason(2).ends_with("2 steps later."));
    let date = chrono::NaiveDate::from_ymd_opt(2026, 12, 21).unwrap();
    assert_eq!(date.translated(), "Monday 21 December");
    chinese().make_current();
    assert_eq!(reason(2), "幽灵在第 1 行第 3 列截断了去路，它们得再晚到 2 步才行。");
    assert_eq!(date.translated(), "12月21日 星期一");
}

#[test]
fn a_word_without_a_translation_is_shown_as_its_designer_wrote_it() {
    let translations = [("zh".into(), Translation { name: "夜".into(), ..Default::default() })].into();
    let details = Details { name: "Night".into(), note: "Run".into(), translations, ..Default::default() };
    assert_eq!(details.shown_words(), ["Night", "Run", ""]);
    chinese().make_current();
    assert_eq!(details.shown_words(), ["夜", "Run", ""]);
}

#[test]
fn a_generated_level_is_named_in_the_players_language() {
    let level = GeneratorOptions { seed: "moon".into(), ..Default::default() }.generate(|| true).unwrap();
    let mut details = level.details().clone();
    translate_generated_name(&mut details);
    assert_eq!(details, *level.details());
    chinese().make_current();
    translate_generated_name(&mut details);
    assert!(details.name == level.details().name && !details.shown_name().contains(|letter: char| letter.is_ascii()));
}

#[test]
fn why_a_level_cannot_be_read_is_put_into_words() {
    let why = |text: &str| match Cases::read(text.as_bytes(), None).and_then(|mut cases| cases.pick(1)) {
        Ok(_) => panic!("{text} was read"),
        Err(error) => error.translated(),
    };
    assert!(why("A.B\n..\n").starts_with("line 2, column 3: this row has 2 cells, but the map is 3 wide (give"));
    chinese().make_current();
    assert!(why("1\n2 3\nM.G\n").starts_with("第 2 行第 1 列：第 1 组：开头写的是 2 行，实际只有 1 行"));
    assert!(why("A?B").starts_with("第 1 行第 2 列：'?' 不是地图符号"));
    assert!(why("(version: 9, map: [])").contains("版本是 9"));
}
