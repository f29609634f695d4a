//! The window in Chinese.

use bevy_egui::egui::Shape;

use super::rig::{Rig, new_home, opened};
use crate::app::Launch;
use crate::app::dialogs::{OpenFrom, OpenLevel, Purpose};
use crate::app::editor::Document;
use crate::app::input::Action;
use crate::app::navigation::StartGame;
use crate::app::platform::Folders;
use crate::text::Language;

fn on_chinese_system() -> Rig {
    let home = new_home();
    Rig::on_system(Language::best_for(["zh-CN"]), Folders::under(home.path()), home, Launch::Menu)
}

/// Every word of three or more Latin letters that is painted, but for the names of keys and of other things.
fn english_on_screen(rig: &Rig) -> Vec<String> {
    const NAMES: &str = "Ctrl Shift Enter Esc Del Backspace PgUp PgDn End English https Nightmare HDU Rust Bevy egui Inter \
        Noto Sans CJK Hack Ubuntu Emoji emoji icon font PNG GIF";
    fn texts(shape: &Shape) -> Vec<String> {
        match shape {
            Shape::Text(text) => vec![text.galley.text().into()],
            Shape::Vec(shapes) => shapes.iter().flat_map(texts).collect(),
            _ => Vec::new(),
        }
    }
    let text = rig.shapes.iter().flat_map(|clipped| texts(&clipped.shape)).collect::<Vec<_>>().join(" ");
    assert!(!text.is_ascii());
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    let is_notation = |word: &str| word.chars().all(|letter| "UDLR".contains(letter));
    words
        .filter(|word| word.len() > 2 && !is_notation(word) && !NAMES.split(' ').any(|name| name == *word))
        .map(Into::into)
        .collect()
}

#[test]
fn no_screen_or_dialog_has_english_left() {
    use Action::*;
    let mut rig = on_chinese_system();
    let check = |rig: &mut Rig, actions: &[Action]| {
        for &action in actions {
            rig.act(action);
            rig.pass(1.0);
            assert_eq!(english_on_screen(rig), [""; 0], "{action:?}");
        }
    };
    check(
        &mut rig,
        &[More, Settings, Controls, Credits, Help, RandomLevel, Calendar, NewPack, CloseDialog, SelectLast],
    );
    check(&mut rig, &[PlayDaily, Hint]);
    rig.start_campaign_level(26);
    check(&mut rig, &[Hint, Hint, Hint, Pause, Resume, Wait, Wait, Wait, Wait, Wait, Wait, Wait, Wait]);
    check(&mut rig, &[EditLevel, Suggest, FindStarts, Resize, Help, Controls, CloseDialog]);
    for menu in ["文件", "编辑", "工具", "视图", "帮助"] {
        rig.click(menu);
        assert_eq!(english_on_screen(&rig), [""; 0], "{menu}");
        rig.press("esc");
    }
}

#[test]
fn refusals_reasons_and_the_errors_of_background_work_are_in_chinese() {
    let mut rig = on_chinese_system();
    for (text, words) in [("A#B", "即使没有幽灵"), ("A.B\n.?.", "第 2 行第 2 列")] {
        rig.act(OpenLevel::new(OpenFrom::Text(text.into()), Purpose::Play(None)));
        rig.expect(words);
        rig.act(Action::CloseDialog);
    }
    rig.act(StartGame::new(opened("A#B/...")));
    rig.queue("right");
    rig.expect("有墙挡着。");
}

#[test]
fn settings_change_the_language_at_once_and_for_good() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.press("s");
    rig.click("简体中文");
    rig.expect("音效");
    rig.press("esc");
    assert_eq!(english_on_screen(&rig), [""; 0]);
    let mut rig = rig.restart();
    rig.press("s");
    rig.click("跟随系统");
    rig.expect("Effects");
}

#[test]
fn the_editor_changes_the_words_that_are_shown_and_keeps_the_others() {
    let text = r#"(name: "Night", translations: {"de": (name: "Nacht"), "zh-CN": (name: "夜")}, map: ["A.B"])"#;
    let mut rig = Rig::edit("a.ron", text);
    rig.click("Name");
    rig.press("s enter");
    rig.act(Action::Settings);
    rig.click("简体中文");
    rig.press("esc");
    rig.click("名称");
    rig.press("2 ctrl+s");
    assert_eq!(rig.get::<Document>().title(), "夜2");
    let saved = rig.read("a.ron");
    assert!(["\"Nights\"", "\"Nacht\"", "\"夜2\""].iter().all(|name| saved.contains(name)), "{saved}");
}

#[test]
fn emptying_a_translation_does_not_turn_the_typing_on_the_original() {
    let mut rig = Rig::edit("a.ron", r#"(name: "Night", translations: {"zh-CN": (name: "夜")}, map: ["A.B"])"#);
    rig.act(Action::Settings);
    rig.click("简体中文");
    rig.press("esc");
    rig.click("名称");
    rig.press("left del x");
    let document = rig.get::<Document>();
    assert_eq!((document.draft().details.name.as_str(), document.title()), ("Night", "x"));
}

#[test]
fn the_credits_name_each_font_and_show_its_licence() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.press("s");
    rig.click("Credits…");
    rig.click("Noto Sans CJK");
    rig.expect("SIL OPEN FONT LICENSE Version 1.1");
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts")).unwrap();
    let licences = folder.flatten().filter(|file| file.file_name().to_string_lossy().starts_with("LICENSE"));
    assert_eq!(licences.count(), crate::app::gui::fonts::LICENCES.len());
}
