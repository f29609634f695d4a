use bevy::input::keyboard::Key as Label;
use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor};
use egui_kittest::kittest::Queryable;

use super::rig::{CHASE, Rig, new_home};
use crate::app::Launch;
use crate::app::input::Egui;
use crate::app::platform::{Interrupt, NextFrame, Waker, window};
use crate::app::states::Screen;

const CORRIDOR: &str = "A..................B";

#[test]
fn keys_in_one_frame_or_during_motion_give_the_same_game_as_slow_ones() {
    let keys = "right d right right left . right z right";
    let (mut slow, mut at_once, mut quick) = (Rig::play(CORRIDOR), Rig::play(CORRIDOR), Rig::play(CORRIDOR));
    slow.press(keys);
    at_once.queue(keys);
    for key in keys.split(' ') {
        quick.queue(key);
        quick.frame();
    }
    at_once.settle();
    quick.settle();
    assert_eq!([slow.line(), at_once.line(), quick.line()], ["RRR/L RL/L R+"; 3]);
}

#[test]
fn space_out_of_habit_does_not_throw_a_turn_away() {
    let mut rig = Rig::play(CORRIDOR);
    rig.queue("right right right space");
    rig.settle();
    assert_eq!(rig.line(), "RRR/L");
    rig.click("Wait");
    rig.press("right right right space");
    assert_eq!(rig.line(), "RRR/L -/L RRR/L -/L");
}

#[test]
fn held_undo_repeats_but_held_restart_and_a_key_held_through_a_win_do_not() {
    let hold = |rig: &mut Rig, code, label: Label, is_new: bool| {
        for repeat in [!is_new, true, true] {
            rig.key(code, label.clone(), true, repeat);
            rig.settle();
        }
    };
    let mut rig = Rig::play(CORRIDOR);
    rig.press("right right right right");
    hold(&mut rig, KeyCode::KeyZ, Label::Character("z".into()), true);
    assert_eq!(rig.line(), "R+");
    hold(&mut rig, KeyCode::KeyR, Label::Character("r".into()), false);
    assert_eq!(rig.line(), "R+");

    rig.press("right");
    rig.start_campaign_level(1);
    hold(&mut rig, KeyCode::ArrowRight, Label::ArrowRight, false);
    hold(&mut rig, KeyCode::Enter, Label::Enter, false);
    assert_eq!(rig.line(), "");
}

#[test]
fn a_modifier_whose_coming_up_the_system_has_swallowed_does_not_stick() {
    let mut rig = Rig::play(CORRIDOR);
    // Cmd+Shift+4, which takes a screenshot on a Mac.
    rig.key(KeyCode::SuperLeft, Label::Super, true, false);
    rig.key(KeyCode::ShiftLeft, Label::Shift, true, false);
    rig.queue("right");
    rig.set_modifiers(default());
    rig.press("right");
    assert_eq!(rig.line(), "R+");
}

#[test]
fn wasd_goes_by_position_and_shortcuts_by_label() {
    let mut rig = Rig::play("........../A........B");
    let mut press = |code, label: &str| {
        rig.key(code, Label::Character(label.into()), true, false);
        rig.settle();
        rig.line()
    };
    assert_eq!(press(KeyCode::KeyW, "z"), "U+", "French: the key at W walks, and does not undo");
    assert_eq!(press(KeyCode::KeyD, "в"), "UR+", "Russian");
    assert_eq!(press(KeyCode::KeyY, "z"), "U+", "German: the key labelled Z undoes");
    assert_eq!(press(KeyCode::KeyZ, "y"), "UR+", "German: the key labelled Y redoes");
    assert_eq!(press(KeyCode::KeyZ, "я"), "U+", "Russian: with no Latin label, position decides");
}

#[test]
fn tab_gives_no_button_the_arrows_or_space() {
    let mut rig = Rig::play(CORRIDOR);
    rig.press("right tab tab right space");
    assert_eq!((rig.line().as_str(), rig.screen()), ("RR/L", Screen::Play));
    assert_eq!(rig.get::<Egui>().memory(|memory| memory.focused()), None);
}

#[test]
fn a_click_walks_and_ends_the_turn_in_any_window() {
    for (size, scale) in [([1280.0, 720.0], 1.0), ([800.0, 600.0], 1.0), ([800.0, 600.0], 2.0)] {
        let mut rig = Rig::play("........../A........B");
        rig.resize(size, scale);
        rig.pass(1.0);
        rig.drag(&[(0, 1)]);
        rig.drag(&[(0, 1)]);
        assert!(["UR/L", "RU/L"].contains(&rig.line().as_str()), "a double click is one move: {}", rig.line());
        for label in ["Undo", "Hint", "Wait", "Pause (Esc)"] {
            assert!(
                rig.get::<Egui>().content_rect().contains_rect(rig.interface().get_by_label(label).rect()),
                "{label}"
            );
        }
    }
}

#[test]
fn no_window_is_too_small_to_survive() {
    for size in [[100.0, 100.0], [1.0, 1.0]] {
        let mut rig = Rig::play(CHASE);
        rig.resize(size, 1.0);
        rig.press("right esc esc f1 esc");
        assert_eq!(rig.line(), "R+");
        rig.world().resource_mut::<NextState<Screen>>().set(Screen::Menu);
        rig.press("s esc e");
        assert_eq!(rig.screen(), Screen::Editor);
    }
}

#[test]
fn the_keyboard_alone_works_the_pause_menu() {
    let mut rig = Rig::play(CHASE);
    rig.press("esc right");
    assert!(rig.shows("Paused") && rig.line().is_empty());
    rig.press("esc esc right enter");
    assert_eq!(rig.screen(), Screen::Menu);
}

#[test]
fn thirty_steps_take_one_frame() {
    let mut rig = Rig::play(&format!("A{}B", ".".repeat(60)));
    rig.queue(&["right"; 30].join(" "));
    rig.frame();
    assert_eq!(rig.line().matches('R').count(), 30);
}

#[test]
fn a_click_after_a_long_rest_counts() {
    let mut rig = Rig::play(CORRIDOR);
    for (point, line) in [(rig.point((0, 2)), "RR/L"), (rig.hover("Wait"), "RR/L -/L")] {
        rig.move_to(point);
        rig.pass(12.0);
        assert_eq!(rig.get::<NextFrame>().due, None, "the game sleeps");
        rig.button(MouseButton::Left, true);
        rig.pass(0.1);
        rig.button(MouseButton::Left, false);
        rig.settle();
        assert_eq!(rig.line(), line);
    }
}

#[test]
fn what_was_pressed_before_quitting_counts() {
    let ways: [fn(&mut Rig); 3] = [
        |rig| rig.queue("ctrl+q"),
        |rig| rig.queue("cmd+q"),
        |rig| _ = rig.get::<Interrupt>().raise(rig.get::<Waker>()),
    ];
    for quit in ways {
        let mut rig = Rig::launch(new_home(), Launch::Menu);
        rig.queue("enter up right right right right");
        quit(&mut rig);
        rig.settle();
        assert!(rig.has_exited() && rig.restart().shows("Hello, You, 3 stars"));
    }
}

#[test]
fn an_interrupt_asks_nothing_and_keeps_the_draft() {
    let mut rig = Rig::launch(new_home(), Launch::Edit(None));
    rig.queue("y");
    rig.get::<Interrupt>().raise(rig.get::<Waker>());
    rig.settle();
    assert!(rig.has_exited() && rig.restart().shows("Recover your draft?"));
}

#[test]
fn a_double_click_on_rewind_only_rewinds() {
    for label in ["Rewind", "Rewind to round 1"] {
        let mut rig = Rig::play(CHASE);
        rig.press("left right left");
        let point = rig.hover(label);
        for _ in 0..2 {
            rig.drag_points(&[point], MouseButton::Left);
            rig.settle();
        }
        assert_eq!(rig.line(), "", "{label}");
    }
}

#[test]
fn modifiers_and_the_keypad_go_by_meaning() {
    let letter = |code, label: &str| (code, Label::Character(label.into()));
    let mut rig = Rig::play("........../A........B");
    rig.chord(&[(KeyCode::Numpad8, Label::ArrowUp)]);
    rig.chord(&[letter(KeyCode::Numpad6, "6")]);
    rig.settle();
    assert_eq!(rig.line(), "UR+");

    let mut rig = Rig::edit("room.ron", "(map: [\"A....B\"])");
    rig.press("x");
    rig.chord(&[(KeyCode::CapsLock, Label::Control), letter(KeyCode::KeyX, "x")]);
    rig.chord(&[(KeyCode::CapsLock, Label::Control), letter(KeyCode::KeyS, "s")]);
    rig.settle();
    assert!(rig.read("room.ron").contains("B....A"));

    let fitted = rig.view().side;
    // Czech has its plus on the 1 key, and French its minus on the 6.
    for (key, is_zoomed) in [(letter(KeyCode::Digit1, "+"), true), (letter(KeyCode::Digit6, "-"), false)] {
        rig.chord(&[(KeyCode::ControlLeft, Label::Control), key]);
        rig.settle();
        assert_eq!(rig.view().side > fitted, is_zoomed);
    }
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut world = World::new();
    world.add_observer(window::outlive_monitor);
    let monitor = Monitor {
        name: None,
        physical_height: 720,
        physical_width: 1280,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    };
    let monitor = world.spawn(monitor).id();
    let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
    world.flush();
    world.despawn(monitor);
    assert!(world.get::<Window>(window).is_some());
}

#[test]
fn a_lost_audio_device_is_not_logged() {
    use bevy::log::tracing_subscriber::prelude::*;
    use bevy::log::tracing_subscriber::{EnvFilter, registry};
    use bevy::log::{Level, tracing};
    let subscriber = registry().with(EnvFilter::new(format!("error,{}", window::LOG_FILTER)));
    tracing::subscriber::with_default(subscriber, || {
        assert!(!tracing::enabled!(target: "rodio::stream", Level::ERROR));
        assert!(tracing::enabled!(target: "bevy_render", Level::ERROR));
    });
}
