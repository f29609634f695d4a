//! Keyboards, input methods and wheels as other systems have them.

use bevy::input::keyboard::Key as Label;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{self, ImeEvent};
use egui_kittest::kittest::Queryable;

use super::editing::{ROOM, edit};
use super::rig::Rig;
use crate::app::editor::Document;
use crate::app::input::Egui;

fn typing_a_name() -> Rig {
    let mut rig = edit(ROOM);
    let field = rig.interface().get_by_role_and_label(Role::TextInput, "Name").rect().center();
    rig.drag_points(&[field], MouseButton::Left);
    rig.pass(1.0);
    rig
}

#[test]
fn letters_made_with_alt_gr_or_option_are_typed_and_are_no_shortcuts() {
    let mut rig = typing_a_name();
    let (control, alt) = ((KeyCode::ControlLeft, Label::Control), (KeyCode::AltRight, Label::Alt));
    // Ctrl and each of these would select all, cut, save or undo.
    for (position, letter) in [(KeyCode::KeyA, "ą"), (KeyCode::KeyX, "ź"), (KeyCode::KeyS, "ś"), (KeyCode::KeyZ, "ż")]
    {
        rig.chord(&[control.clone(), alt.clone(), (position, Label::Character(letter.into()))]);
    }
    rig.chord(&[alt, (KeyCode::KeyL, Label::Character("@".into()))]);
    rig.pass(1.0);
    assert_eq!(rig.get::<Document>().title(), "Roomąźśż@");
}

#[test]
fn the_caret_of_a_composition_is_counted_in_characters() {
    let mut rig = typing_a_name();
    rig.send(Ime::Preedit { window: rig.window, value: "小李a".into(), cursor: Some((3, 7)) });
    rig.frame();
    let expected = ImeEvent::Preedit { text: "小李a".into(), active_range_chars: Some(1..3) };
    assert_eq!(rig.get::<Egui>().input(|input| input.raw.events.clone()), [egui::Event::Ime(expected)]);
}

#[test]
fn a_wheel_zooms_as_far_at_any_pixel_ratio() {
    let zooms = [1.0, 2.0].map(|ratio| {
        let mut rig = Rig::play("A............................B");
        rig.resize([1280.0, 720.0], ratio);
        rig.pass(1.0);
        let before = rig.view().side;
        rig.move_to(rig.point((0, 10)));
        let (unit, phase) = (MouseScrollUnit::Pixel, TouchPhase::Moved);
        rig.send(MouseWheel { unit, x: 0.0, y: 100.0 * ratio, window: rig.window, phase });
        rig.settle();
        rig.view().side / before
    });
    assert!(zooms.iter().all(|zoom| (1.55..1.75).contains(zoom)), "{zooms:?}");
}
