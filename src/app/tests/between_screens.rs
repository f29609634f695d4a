//! Input that is meant for one screen never lands on the next.

use std::time::Duration;

use bevy::prelude::*;
use egui_kittest::kittest::Queryable;

use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::input::PointerInput;
use crate::app::library::Campaign;
use crate::app::navigation::FinishChapter;
use crate::app::platform::{Clock, Seconds, Waker, Workers};
use crate::app::states::Screen;

fn menu() -> Rig {
    Rig::launch(new_home(), Launch::Menu)
}

fn win_card() -> Rig {
    let mut rig = menu();
    rig.press("enter");
    rig.win();
    rig.expect("Next level");
    rig.pass(1.0);
    rig
}

fn interlude() -> Rig {
    let mut rig = menu();
    rig.act(FinishChapter { number: 1, pack: rig.get::<Campaign>().packs()[0].clone() });
    rig.pass(1.0);
    rig
}

/// The screens on which Enter opens a level.
const BEFORE_A_LEVEL: [fn() -> Rig; 3] = [menu, win_card, interlude];

/// Lets time go by without waiting for any work.
fn wait(rig: &mut Rig, seconds: Seconds) {
    let end = rig.get::<Clock>().now + seconds;
    while rig.get::<Clock>().now < end {
        rig.frame();
    }
}

/// No job begins until `meanwhile` is over.
fn slowly(rig: &mut Rig, meanwhile: impl FnOnce(&mut Rig)) {
    let patience = std::mem::replace(&mut rig.world().resource_mut::<Waker>().patience, Duration::ZERO);
    let probe = rig.get::<Workers>().probe.clone();
    let gate = probe.gate.write().unwrap();
    meanwhile(rig);
    drop(gate);
    rig.world().resource_mut::<Waker>().patience = patience;
    rig.settle();
}

#[test]
fn what_is_pressed_while_a_level_is_slow_to_open_is_not_played() {
    for mut rig in BEFORE_A_LEVEL.map(|screen| screen()) {
        let pad = rig.plug_in();
        slowly(&mut rig, |rig| {
            rig.queue("enter");
            for _ in 0..4 {
                wait(rig, 0.3);
                rig.queue("right up enter space .");
                rig.queue_button(pad, GamepadButton::South);
                rig.drag_points(&[(640.0, 160.0).into()], MouseButton::Left);
            }
            wait(rig, 0.3);
            assert!(rig.shows("Opening…"));
        });
        assert!(rig.screen() == Screen::Play && rig.line().is_empty() && !rig.shows("Opening…"), "{}", rig.line());
        rig.press(".");
        assert!(rig.line().starts_with("-/"), "{}", rig.line());
    }
}

#[test]
fn an_opening_is_cancelled_by_key_button_or_gamepad() {
    let ways: [fn(&mut Rig, Entity); 4] = [
        |rig, _| rig.queue("esc"),
        |rig, _| {
            wait(rig, 1.0);
            rig.queue("esc");
        },
        |rig, pad| rig.queue_button(pad, GamepadButton::East),
        |rig, _| {
            wait(rig, 1.0);
            rig.drag_points(&[rig.interface().get_by_label("Cancel").rect().center()], MouseButton::Left);
        },
    ];
    for cancel in ways {
        let mut rig = menu();
        let pad = rig.plug_in();
        slowly(&mut rig, |rig| {
            rig.queue("enter");
            wait(rig, 0.1);
            cancel(rig, pad);
            wait(rig, 1.0);
        });
        assert!(rig.screen() == Screen::Menu && !rig.shows("Opening…"));
        rig.press("enter");
        assert_eq!(rig.screen(), Screen::Play);
    }
}

#[test]
fn a_slow_double_click_on_a_card_only_opens_it() {
    let mut rig = menu();
    let cards: Vec<_> = rig.interface().query_all_by_label_contains(", 0 stars").map(|card| card.rect()).collect();
    let card = cards.iter().find(|card| card.center().x > 640.0).unwrap().center();
    rig.drag_points(&[card], MouseButton::Left);
    rig.pass(0.5);
    assert_eq!(rig.screen(), Screen::Play);
    rig.app.init_resource::<BoardPresses>().add_observer(count_board_presses);
    for (later, presses) in [(0.0, 0), (1.0, 1)] {
        rig.pass(later);
        rig.drag_points(&[card], MouseButton::Left);
        rig.settle();
        assert_eq!(rig.get::<BoardPresses>().0, presses);
    }
}

#[derive(Resource, Default)]
struct BoardPresses(usize);

fn count_board_presses(input: On<PointerInput>, mut presses: ResMut<BoardPresses>) {
    presses.0 += usize::from(matches!(*input, PointerInput::Pressed { .. }));
}

#[test]
fn enter_twice_only_opens_the_level_and_the_next_key_counts_at_once() {
    for screen in BEFORE_A_LEVEL {
        for gap in [0.0, 0.3] {
            let mut rig = screen();
            rig.queue("enter");
            wait(&mut rig, gap);
            rig.queue("enter");
            rig.settle();
            assert_eq!((rig.screen(), rig.line().as_str()), (Screen::Play, ""));
            rig.queue(".");
            rig.settle();
            assert!(rig.line().starts_with("-/"), "{}", rig.line());
        }
    }
}

#[test]
fn keys_that_are_typed_ahead_do_not_answer_a_question_that_comes_instead() {
    let mut rig = menu();
    rig.copy("A#B");
    rig.queue("ctrl+v right enter");
    rig.pass(1.0);
    assert!(rig.screen() == Screen::Menu && rig.shows("Play anyway"));
}
