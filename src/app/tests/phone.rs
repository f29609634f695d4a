//! The layouts of a phone.

use bevy::input::touch::TouchPhase;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Shape, pos2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::input::{Action, Egui};
use crate::app::library::Bookmark;
use crate::app::platform::Folders;
use crate::app::play::Game;
use crate::app::states::Screen;
use crate::text::{Language, t};

pub const UPRIGHT: [f32; 2] = [390.0, 844.0];
const SIDEWAYS: [f32; 2] = [844.0, 390.0];
pub const SMALL: [f32; 2] = [320.0, 568.0];
/// Each with its pixel ratio.
pub const PHONES: [([f32; 2], f32); 4] = [(UPRIGHT, 3.0), (SIDEWAYS, 3.0), (SMALL, 2.0), ([568.0, 320.0], 2.0)];

#[track_caller]
pub fn assert_fit_for_fingers(rig: &mut Rig) {
    rig.pass(1.0);
    let (window, zoom) = (rig.get::<Egui>().content_rect(), rig.get::<Egui>().zoom_factor());
    let is_control = |role| {
        matches!(
            role,
            Role::Button
                | Role::ListBoxOption
                | Role::RadioButton
                | Role::CheckBox
                | Role::TextInput
                | Role::SpinButton
        )
    };
    let root = rig.interface();
    let controls: Vec<_> = root.query_all_by(move |node| is_control(node.role())).collect();
    assert!(controls.len() > 1);
    for control in controls {
        let (rect, label) = (control.rect(), control.accesskit_node().label().unwrap_or_default());
        assert!(rect.size().min_elem() * zoom >= 43.9, "{label} is {}", rect.size());
        assert!(rect.left() >= 0.0 && rect.right() <= window.right(), "{label} is at {rect}");
        assert!(!label.contains("(Esc)"), "{label}");
    }
}

#[test]
fn every_control_is_large_enough_and_within_the_window() {
    for (size, ratio) in PHONES {
        let mut rig = Rig::launch(new_home(), Launch::Menu);
        rig.resize(size, ratio);
        assert_fit_for_fingers(&mut rig);
        for action in [
            Action::Settings,
            Action::Controls,
            Action::Credits,
            Action::Help,
            Action::RandomLevel,
            Action::Calendar,
            Action::NewPack,
        ] {
            rig.act(action);
            assert_fit_for_fingers(&mut rig);
            rig.act(Action::CloseDialog);
        }
        rig.tap("Menu");
        assert_fit_for_fingers(&mut rig);
        if rig.shows("Close") {
            rig.tap("Close")
        } else {
            rig.tap_point(pos2(20.0, 20.0))
        }
        assert!(!rig.shows("Paste a level"));
        rig.start_campaign_level(7);
        assert_fit_for_fingers(&mut rig);
        let viewport = rig.view().viewport;
        assert!(size[0] + size[1] < 1000.0 || viewport.area() > 0.55 * size[0] * size[1], "{viewport}");
        for action in [Action::Pause, Action::ShowMe] {
            rig.act(action);
            assert_fit_for_fingers(&mut rig);
        }
    }
}

#[test]
fn a_long_dialog_opens_at_its_top_each_time_and_has_a_cross() {
    for (size, ratio) in [(SIDEWAYS, 3.0), (SMALL, 2.0)] {
        for (action, first) in [(Action::Help, t!("rule-goal")), (Action::RandomLevel, t!("random-difficulty"))] {
            let mut rig = Rig::launch(new_home(), Launch::Menu);
            rig.resize(size, ratio);
            for _ in 0..2 {
                rig.act(action);
                rig.pass(1.0);
                let top = |rig: &Rig| rig.interface().get_by_label(first).rect().top();
                assert!((40.0..90.0).contains(&top(&rig)), "{first} is at {}", top(&rig));
                let left = rig.interface().get_by_label(first).rect().left() + 2.0;
                rig.swipe(pos2(left, 250.0), pos2(left, 100.0));
                assert!(top(&rig) < 40.0);
                rig.tap("Close");
                assert!(!rig.shows(first));
            }
        }
    }
}

#[test]
fn no_words_on_the_cards_run_into_the_stars() {
    for (size, ratio) in PHONES {
        for language in Language::all() {
            let home = new_home();
            let mut rig = Rig::on_system(language, Folders::under(home.path()), home, Launch::Menu);
            rig.resize(size, ratio);
            rig.act(Action::SelectLast);
            rig.pass(3.0);
            // The last of the game's levels are played as both, and have the longest pars.
            rig.swipe(pos2(6.0, 80.0), pos2(6.0, 280.0));
            let (mut pars, mut pictures) = (Vec::new(), Vec::new());
            for clipped in &rig.shapes {
                match &clipped.shape {
                    Shape::Text(text) if text.galley.text().ends_with(&t!("par", par = 12_u8)) => {
                        pars.push(text.visual_bounding_rect())
                    }
                    Shape::Mesh(picture) => pictures.push(picture.calc_bounds()),
                    _ => {}
                }
            }
            pictures.retain(|picture| picture.width() < 15.0);
            assert!(!pars.is_empty() && !pictures.is_empty(), "{size:?}");
            assert!(!pars.iter().any(|par| pictures.iter().any(|star| star.intersects(*par))), "{size:?}");
        }
    }
}

#[test]
fn a_wide_level_turns_with_the_phone_and_is_saved_the_right_way_round() {
    let mut rig = Rig::play("A.........B/.#.........");
    rig.press("right right");
    rig.press("z");
    rig.resize(UPRIGHT, 1.0);
    assert_eq!((rig.view().size.rows, rig.line().as_str()), (11, "D+"));
    rig.press("y down");
    assert!(rig.read("progress.ron").contains("RRR/L") && rig.read("last-level.ron").contains("A.........B"));
    rig.resize(SIDEWAYS, 1.0);
    assert_eq!((rig.get::<Game>().is_turned, rig.line().as_str()), (false, "RRR/L"));
    rig.resize(UPRIGHT, 1.0);
    rig.press("down down down down down");
    rig.expect("Together in 3 rounds");
    assert_fit_for_fingers(&mut rig);
    assert!(rig.read("progress.ron").contains("RRR/L RRR/L RR/-"));
}

#[test]
fn a_finger_that_slides_over_the_cards_scrolls_and_one_that_slips_plays() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.resize(UPRIGHT, 1.0);
    let path = [
        (TouchPhase::Started, 700.0),
        (TouchPhase::Moved, 600.0),
        (TouchPhase::Moved, 400.0),
        (TouchPhase::Ended, 400.0),
    ];
    for (phase, y) in path {
        rig.finger(0, phase, pos2(100.0, y));
        rig.pass(0.3);
    }
    rig.pass(3.0);
    assert!(rig.get::<Bookmark>().scroll >= 200.0 && rig.screen() == Screen::Menu, "{}", rig.get::<Bookmark>().scroll);

    let card = rig.interface().get_by_label("Still Water, 0 stars").rect().center();
    for (phase, slip) in [(TouchPhase::Started, 0.0), (TouchPhase::Moved, 10.0), (TouchPhase::Ended, 10.0)] {
        rig.finger(0, phase, pos2(card.x + slip, card.y));
        rig.pass(0.05);
    }
    rig.expect("CHAPTER 2 · LEVEL 1");
}
