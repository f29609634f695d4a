//! A gamepad, through Bevy's own events.

use std::collections::BTreeSet;

use bevy::input::gamepad::GamepadButton::*;
use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent};
use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};

use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::input::{Action, Egui};
use crate::app::library::{Catalog, Settings};
use crate::app::platform::{Clock, NextFrame};
use crate::app::states::{Dialog, Screen};

const LAWN: &str = "............../.A............/.............B";

impl Rig {
    fn focused(&self) -> String {
        let focused = self.interface().query_by(|node| node.is_focused() && node.role() != Role::Window);
        focused.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    }

    /// Goes through a dialog's controls with the bumper, and presses the one with this label.
    #[track_caller]
    pub fn choose(&mut self, pad: Entity, label: &str) {
        self.pass(1.0);
        for _ in 0..200 {
            if self.focused() == label {
                let rect = self.interface().get_by(|node| node.is_focused()).rect();
                assert!(self.get::<Egui>().content_rect().contains_rect(rect), "{label} is out of sight");
                return self.push(pad, &[South]);
            }
            self.push(pad, &[RightTrigger]);
        }
        panic!("the focus never came to {label}");
    }
}

#[test]
fn a_gamepad_alone_picks_a_level_wins_it_and_goes_on() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    let pad = rig.plug_in();
    rig.push(pad, &[RightTrigger, LeftTrigger, DPadRight, DPadLeft, South]);
    rig.push(pad, &[DPadRight, East]);
    assert_eq!((rig.screen(), rig.line().as_str()), (Screen::Play, ""));
    rig.push(pad, &[Start]);
    rig.choose(pad, "All levels");
    assert_eq!(rig.screen(), Screen::Menu);

    rig.start_campaign_level(0);
    let solution = rig.get::<crate::app::play::Game>().level().details().solution.clone();
    for round in solution.split(' ') {
        let steps = round.split('/').next().unwrap().trim_matches('-');
        for step in steps.chars() {
            rig.push(pad, &[[DPadUp, DPadDown, DPadLeft, DPadRight]["UDLR".find(step).unwrap()]]);
        }
        if steps.len() < 3 && !rig.line().starts_with(&solution) {
            rig.push(pad, &[South]);
        }
    }
    rig.expect("Together in");
    rig.push(pad, &[South]);
    rig.expect("LEVEL 2");
}

#[test]
fn the_stick_steps_once_for_each_push_and_never_for_a_tremble_or_a_diagonal() {
    let mut rig = Rig::play(LAWN);
    let pad = rig.plug_in();
    let mut sweep = |readings: &[[f32; 2]], expected: &str| {
        for &reading in readings {
            rig.tilt(pad, reading);
            rig.pass(1.0);
        }
        assert_eq!(rig.line(), expected);
    };
    sweep(&[[0.2, 0.1], [-0.4, 0.2], [0.0, 0.0]], "");
    sweep(&[[0.7, 0.7], [0.72, 0.66], [0.0, 0.0]], "");
    sweep(&[[0.5, 0.1], [0.9, 0.3], [0.5, 0.0], [1.0, 0.0], [0.7, 0.7], [0.0, 1.0], [0.1, 0.1]], "R+");
    sweep(&[[-0.2, 0.9], [0.0, 0.0]], "RU+");
}

#[test]
fn flicks_and_presses_within_one_slow_frame_all_count_in_order() {
    let mut rig = Rig::play(LAWN);
    let pad = rig.plug_in();
    for reading in [[1.0, 0.0], [0.0, 0.0], [0.0, -1.0], [0.0, 0.0]] {
        rig.tilt(pad, reading);
    }
    rig.queue_button(pad, East);
    rig.queue_button(pad, DPadUp);
    rig.settle();
    assert_eq!(rig.line(), "RU+");
}

#[test]
fn a_thumb_that_catches_a_second_arm_of_the_pad_takes_one_step() {
    let mut rig = Rig::play(LAWN);
    let pad = rig.plug_in();
    rig.set_button(pad, DPadRight, true);
    rig.push(pad, &[DPadDown]);
    rig.pass(5.0);
    assert_eq!(rig.line(), "R+");
    assert_eq!(rig.get::<NextFrame>().owed, 0, "a held button lets the game sleep");
}

#[test]
fn unplugging_in_mid_push_and_an_unfocused_window_do_nothing() {
    let mut rig = Rig::play(LAWN);
    let pad = rig.plug_in();
    rig.set_button(pad, DPadRight, true);
    rig.settle();
    rig.send_from_gamepad(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected));
    rig.pass(1.0);
    let (pad, window) = (rig.plug_in(), rig.window);
    rig.world().get_mut::<Window>(window).unwrap().focused = false;
    rig.push(pad, &[DPadDown]);
    rig.world().get_mut::<Window>(window).unwrap().focused = true;
    rig.push(pad, &[DPadUp]);
    assert_eq!(rig.line(), "RU+");
}

#[test]
fn one_gamepad_that_shows_as_two_takes_one_step_for_each_press_and_push() {
    let mut rig = Rig::play(LAWN);
    let (pad, twin) = (rig.plug_in(), rig.plug_in());
    for either in [pad, pad, twin, twin] {
        rig.queue_button(either, DPadRight);
    }
    rig.pass(1.0);
    assert_eq!(rig.line(), "RR+", "two quick presses");

    rig.queue_button(twin, East);
    rig.frame();
    rig.world().resource_mut::<Clock>().now += 0.4;
    rig.queue_button(pad, East);
    rig.pass(1.0);
    assert_eq!(rig.line(), "R+", "the copy just misses a slow frame");

    for either in [pad, twin] {
        rig.tilt(either, [0.0, 1.0]);
        rig.pass(0.25);
    }
    assert_eq!(rig.line(), "RU+", "a slow push");
}

#[test]
fn two_people_take_turns_with_two_gamepads_even_if_one_keeps_a_button_down() {
    let mut rig = Rig::play(LAWN);
    let (one, other) = (rig.plug_in(), rig.plug_in());
    rig.queue_button(one, DPadRight);
    rig.pass(0.3);
    rig.set_button(other, DPadRight, true);
    rig.pass(0.7);
    rig.push(one, &[DPadRight]);
    assert!(rig.line().starts_with("RRR/"), "{}", rig.line());
}

#[test]
fn prompts_show_whichever_was_used_last() {
    let mut rig = Rig::play(LAWN);
    let pad = rig.plug_in();
    assert!(rig.shows("Pause (Esc)"));
    rig.push(pad, &[DPadRight]);
    assert!(rig.shows("Pause (Start)"));
    rig.press("x");
    assert!(rig.shows("Pause (Esc)"));
}

#[test]
fn a_gamepad_works_the_settings_and_organises_levels() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    let pad = rig.plug_in();
    rig.push(pad, &[Start, South]);
    rig.choose(pad, "Reduced motion");
    rig.push(pad, &[DPadDown, South, East]);
    assert!(rig.get::<Settings>().reduced_motion && rig.get::<Settings>().warn_when_lost);

    rig.push(pad, &[Start]);
    rig.choose(pad, "Duplicate");
    let own_levels = |rig: &Rig| rig.get::<Catalog>().packs.last().unwrap().levels.len();
    assert_eq!(own_levels(&rig), 1);
    for (label, left) in [("Delete", 0), ("Undo", 1)] {
        rig.push(pad, &[Start]);
        rig.choose(pad, label);
        assert_eq!(own_levels(&rig), left);
    }
    rig.push(pad, &[Start]);
    rig.choose(pad, "Editor");
    assert_eq!(rig.screen(), Screen::Editor);
    rig.push(pad, &[East]);
    assert_eq!(rig.screen(), Screen::Menu);
}

#[test]
fn the_focus_comes_to_every_button_of_every_dialog_and_the_east_button_closes_it() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.resize([800.0, 600.0], 1.0);
    let pad = rig.plug_in();
    rig.push(pad, &[DPadLeft]);
    let buttons = |rig: &Rig| -> BTreeSet<String> {
        let is_button = |role| matches!(role, Role::Button | Role::RadioButton | Role::CheckBox);
        let root = rig.interface();
        let all = root.query_all_by(move |node| is_button(node.role()) && !node.is_disabled());
        all.filter_map(|node| node.accesskit_node().label()).collect()
    };
    use Action::{Calendar, Controls, Credits, Help, More, NewPack, RandomLevel};
    for action in [More, Action::Settings, Controls, Credits, Help, RandomLevel, Calendar, NewPack] {
        let behind = buttons(&rig);
        rig.act(action);
        rig.pass(1.0);
        let mut unreached = &buttons(&rig) - &behind;
        assert!(!unreached.is_empty());
        for _ in 0..unreached.len() + 20 {
            unreached.remove(&rig.focused());
            rig.push(pad, &[RightTrigger]);
        }
        assert_eq!(unreached, BTreeSet::new(), "{action:?}");
        rig.push(pad, &[East, East]);
        assert_eq!(*rig.get::<State<Dialog>>(), Dialog::None, "{action:?}");
    }
}
