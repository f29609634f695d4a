//! Giving actions other keys and buttons.

use bevy::input::keyboard::Key as Label;
use bevy::prelude::*;

use super::rig::{Rig, new_home, opened};
use crate::app::Launch;
use crate::app::editor::Document;
use crate::app::input::{Action, Bindings, Shortcut};
use crate::app::library::Settings;
use crate::app::navigation::StartGame;
use crate::app::states::{Dialog, Screen};

const LANE: &str = "A..............B";

fn with_settings(text: &str) -> Rig {
    let home = new_home();
    std::fs::write(home.path().join("settings.ron"), text).unwrap();
    Rig::launch(home, Launch::Play { level: opened(LANE), play_as: None, record: None, replay: None })
}

impl Rig {
    /// Opens the list, and waits for a shortcut for the action with this label.
    fn begin_adding_to(&mut self, label: &str) {
        self.act(Action::Controls);
        let pad = self.plug_in();
        self.choose(pad, &format!("Add to {label}"));
    }

    fn close_dialog(&mut self) {
        self.act(Action::CloseDialog);
        self.pass(1.0);
    }
}

#[test]
fn a_new_key_works_at_once_goes_on_the_key_cap_and_outlives_a_restart() {
    let mut rig = Rig::play(LANE);
    rig.begin_adding_to("Pause");
    rig.press("j");
    rig.close_dialog();
    assert!(rig.shows("Pause (J)"));
    let mut rig = rig.restart();
    rig.act(StartGame::new(opened(LANE)));
    rig.press("j");
    assert!(rig.shows("Paused"));
}

#[test]
fn a_clash_is_shown_and_changes_nothing_until_it_is_settled() {
    let mut rig = Rig::play(LANE);
    rig.begin_adding_to("Step right");
    rig.press("h");
    rig.expect("H is already used for “Hint”, which has no other key or button.");
    rig.press("esc");
    assert!(rig.get::<Settings>().shortcuts.is_empty());
    // The focus is back on the same row.
    rig.press("enter h enter");
    assert!(rig.shows("Remove H from Step right") && !rig.shows("Remove H from Hint"));
    rig.close_dialog();
    rig.press("h");
    assert_eq!(rig.line(), "R+");

    rig.act(Action::Controls);
    rig.click("Restore the defaults");
    rig.close_dialog();
    rig.press("h");
    assert!(rig.line() == "R+" && rig.shows("You can still meet"));
}

#[test]
fn a_key_that_walks_by_its_position_clashes_under_any_label() {
    let mut rig = Rig::play(LANE);
    rig.begin_adding_to("Hint");
    rig.chord(&[(KeyCode::KeyA, Label::Character("q".into()))]);
    rig.expect("Q is already used for “Step left”.");
}

#[test]
fn the_ways_out_can_be_neither_removed_nor_given_away() {
    let mut rig = Rig::play(LANE);
    rig.begin_adding_to("Hint");
    rig.press("ctrl+q");
    assert!(rig.shows("Ctrl+Q is reserved for “Quit”") && !rig.has_exited());
    rig.press("esc");
    assert!(rig.get::<Settings>().shortcuts.is_empty() && *rig.get::<State<Dialog>>() == Dialog::Controls);

    let mut rig = with_settings(
        r#"(version: 3, shortcuts: {"play-pause": [], "play-hint": ["Escape", "Pad:Start"], "menu-settings": []})"#,
    );
    let pad = rig.plug_in();
    rig.push(pad, &[GamepadButton::Start]);
    assert!(rig.shows("Paused"));
    rig.press("esc esc");
    rig.click("All levels");
    rig.press("s");
    assert_eq!(*rig.get::<State<Dialog>>(), Dialog::Settings);
}

#[test]
fn a_button_is_rebound_with_the_gamepad_alone() {
    let mut rig = Rig::play(LANE);
    let pad = rig.plug_in();
    rig.push(pad, &[GamepadButton::Start]);
    for label in ["Settings", "Controls…", "Add to Step right"] {
        rig.choose(pad, label);
    }
    rig.push(pad, &[GamepadButton::East]);
    rig.choose(pad, "Use it for “Step right”");
    rig.choose(pad, "Remove → from Step right");
    rig.push(pad, &[GamepadButton::East; 4]);
    rig.push(pad, &[GamepadButton::DPadRight]);
    assert_eq!(rig.line(), "R+");
}

#[test]
fn a_letter_that_saves_in_the_editor_is_still_typed_in_a_field() {
    let mut rig = Rig::edit("a.ron", r#"(name: "X", map: ["A.B"])"#);
    rig.begin_adding_to("Save");
    rig.press("j");
    rig.close_dialog();
    rig.click("Author");
    rig.press("j enter");
    assert!(rig.get::<Document>().is_unsaved());
    rig.press("j");
    assert!(rig.read("a.ron").contains(r#"author: "j""#));
    rig.click("File");
    rig.expect("Save J");
}

#[test]
fn a_clash_in_the_file_is_told_and_an_unknown_key_is_named() {
    with_settings(r#"(version: 3, shortcuts: {"play-hint": ["Z"], "unheard-of": ["X"]})"#).expect("“Hint” and “Undo”");
    with_settings(r#"(version: 3, shortcuts: {"play-hint": ["Hat"]})"#).expect("“play-hint: Hat”");
}

#[test]
fn a_key_that_the_player_had_taken_before_sacks_came_stays_theirs() {
    let mut rig = with_settings(r#"(version: 3, shortcuts: {"editor-trim": ["G"]})"#);
    rig.settle();
    let bindings = rig.get::<Bindings>();
    let keys = |action| bindings.shortcuts(action, Screen::Editor, false).count();
    assert!(bindings.first_clash().is_none());
    assert_eq!((keys(Action::Trim), keys(Action::Paint(crate::level::Tile::Sack))), (1, 0));
}

#[test]
fn every_default_shortcut_is_stored_and_read_back() {
    let bindings = Bindings::with(&default());
    for &shortcut in bindings.rows().flat_map(|row| &row.shortcuts) {
        assert_eq!(Shortcut::try_from(String::from(shortcut)), Ok(shortcut));
    }
}

#[test]
fn older_settings_give_the_music_their_one_volume_and_keep_the_keys_that_new_actions_would_take() {
    let rig = with_settings(r#"(version: 3, volume: 0, shortcuts: {"play-hint": ["F8", "I"]})"#);
    let keys = |action| rig.get::<Bindings>().shortcuts(action, Screen::Play, false).count();
    assert_eq!([Action::Hint, Action::ToggleMute, Action::Describe, Action::ReadRow].map(keys), [2, 0, 0, 1]);
    assert_eq!(rig.get::<Settings>().music, 0);
}

#[test]
fn stored_settings_of_version_4_open_whole() {
    let rig = with_settings(include_str!("../../../tests/fixtures/v3/settings-4.ron"));
    let settings = rig.get::<Settings>();
    assert_eq!((settings.volume, settings.music, settings.muted, settings.shortcuts.len()), (20, 80, true, 6));
}

#[test]
fn stored_settings_of_versions_2_and_3_open_whole() {
    let rig = with_settings(include_str!("../../../tests/fixtures/v2/settings-2.ron"));
    assert_eq!((rig.get::<Settings>().volume, rig.get::<Settings>().site.as_str()), (20, "https://example.org/"));

    // It has every action that can be changed, so that none can lose its id.
    let rig = with_settings(include_str!("../../../tests/fixtures/v2/settings-3.ron"));
    let (settings, bindings) = (rig.get::<Settings>(), rig.get::<Bindings>());
    assert!(settings.language == "zh-CN" && settings.shortcuts.len() > 100);
    for (id, shortcuts) in &settings.shortcuts {
        let can_change =
            |row: &&crate::app::input::Binding| row.can_change_on(Screen::Play) || row.can_change_on(Screen::Editor);
        let row = bindings.rows().filter(can_change).find(|row| row.id == id);
        assert!(row.is_some_and(|row| row.shortcuts.starts_with(shortcuts)), "{id}");
    }
}
