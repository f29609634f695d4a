use bevy::prelude::*;
use bevy_egui::egui::Shape;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::editor::Document;
use crate::app::library::{Catalog, Settings, Thumbnails};
use crate::app::states::Screen;
use crate::format::to_ron;
use crate::level::{Details, Draft};
use crate::testing::map;

fn menu_with(names: impl IntoIterator<Item = String>) -> Rig {
    let home = new_home();
    std::fs::create_dir(home.path().join("levels")).unwrap();
    for (index, name) in names.into_iter().enumerate() {
        let draft = Draft { details: Details { name, ..default() }, map: map("Z...A.......B") };
        std::fs::write(home.path().join(format!("levels/{index:03}.ron")), to_ron(&draft)).unwrap();
    }
    Rig::launch(home, Launch::Menu)
}

#[test]
fn the_list_and_the_window_are_where_they_were() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.resize([1000.0, 640.0], 1.0);
    rig.press("down down down down down down down down enter");
    rig.win();
    rig.click("Back to the levels");
    rig.pass(2.0);
    let card = |rig: &Rig| rig.interface().get_by_label_contains(", 3 stars").rect();
    let before = card(&rig);
    assert!(before.top() > 0.0 && before.bottom() < 640.0, "{before}");
    rig.press("q");

    let mut rig = rig.restart();
    rig.pass(2.0);
    assert_eq!((card(&rig), rig.all::<Window>()[0].1.size()), (before, Vec2::new(1000.0, 640.0)));
    rig.press("enter");
    assert!(rig.shows("CHAPTER 5 · LEVEL 2"));
}

#[test]
fn the_chosen_level_stays_in_view_when_the_window_narrows() {
    let mut rig = menu_with(["Mine".into()]);
    rig.resize([1280.0, 720.0], 1.0);
    rig.press("end");
    rig.resize([800.0, 600.0], 1.0);
    rig.pass(2.0);
    let card = rig.interface().get_by_label("Mine, 0 stars").rect();
    assert!(card.top() > 0.0 && card.bottom() < 600.0, "{card}");
}

#[test]
fn only_the_levels_in_view_have_pictures() {
    let mut rig = menu_with((0..300).map(|number| format!("Level {number}")));
    let has_picture = |rig: &Rig| -> Vec<bool> {
        rig.get::<Catalog>()
            .packs
            .last()
            .unwrap()
            .levels
            .iter()
            .map(|id| rig.get::<Thumbnails>().get(id).is_some())
            .collect()
    };
    assert_eq!(has_picture(&rig), [false; 300]);
    rig.press("end");
    assert!(has_picture(&rig)[299] && has_picture(&rig).iter().filter(|&&has| has).count() < 100);
}

#[cfg(unix)]
#[test]
fn a_pipe_among_ones_own_levels_is_passed_over() {
    let rig = menu_with(["Mine".into()]);
    assert!(std::process::Command::new("mkfifo").arg(rig.path("levels/0.ron")).status().unwrap().success());
    let mut rig = rig.restart();
    rig.expect("Mine, 0 stars");
    assert_eq!(rig.get::<Catalog>().packs.last().unwrap().levels.len(), 1);
}

#[test]
fn a_name_of_stacked_accents_stays_in_its_box() {
    let mut rig = menu_with([format!("Za{}", "\u{301}\u{316}".repeat(60))]);
    // The card and the bar below; the title in play; and the title and the field in the editor.
    for (keys, places) in [("end", 2), ("enter", 1), ("esc down down down right enter", 2)] {
        rig.press(keys);
        let is_name = |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text().starts_with("Za"));
        let boxes: Vec<_> =
            rig.shapes.iter().filter(|drawn| is_name(&drawn.shape)).map(|drawn| drawn.clip_rect).collect();
        assert!(boxes.len() == places && boxes.iter().all(|room| room.height() < 40.0), "{keys}: {boxes:?}");
    }
}

#[test]
fn a_line_break_that_is_pasted_into_a_name_or_a_seed_becomes_a_space() {
    let mut rig = Rig::launch(new_home(), Launch::Edit(None));
    rig.copy("two\nlines\r\n");
    rig.click("Name");
    rig.press("ctrl+v");
    assert_eq!(rig.get::<Document>().title(), "two lines");

    rig.press("ctrl+g");
    let seed = |rig: &Rig| {
        let field = rig.interface().get_all_by_role(Role::TextInput).last().unwrap();
        (field.rect().center(), field.value())
    };
    rig.drag_points(&[seed(&rig).0], MouseButton::Left);
    rig.press("ctrl+v");
    assert_eq!(seed(&rig).1.as_deref(), Some("two lines"));
}

#[test]
fn each_control_changes_its_setting() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.press("s");
    rig.click_volume("Off");
    for label in ["150%", "Fullscreen (F11)", "Reduced motion", "Warn me as soon as I cannot win"] {
        rig.click(label);
    }
    let rig = rig.restart();
    let found = rig.get::<Settings>();
    assert_eq!((found.volume, found.scale), (0, 150));
    assert!(found.fullscreen && found.reduced_motion && found.warn_when_lost);
}

#[test]
fn help_has_the_keys_of_the_screen_that_it_is_opened_on() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.press("f1");
    assert!(rig.shows("End the turn") && !rig.shows("eyedropper"));
    rig.press("esc e f1");
    assert!(rig.screen() == Screen::Editor && rig.shows("eyedropper") && !rig.shows("End the turn"));
}

#[test]
fn the_helps_button_is_in_sight_in_the_smallest_window() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.resize([800.0, 600.0], 1.0);
    rig.press("f1");
    rig.pass(1.0);
    let done = rig.interface().query_all_by_label_contains("Done").next().unwrap().rect();
    assert!(done.bottom() < 580.0, "{done}");
}
