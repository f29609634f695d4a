//! The browser's Back.

use bevy::ecs::system::RunSystemOnce;

use super::editing::{ROOM, edit};
use super::phone::UPRIGHT;
use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::back::StepsBack;
use crate::app::input::Action;
use crate::app::platform::Arrival;
use crate::app::states::Screen;

/// Goes back as often as the game says that it can, which must take just one step each time.
#[track_caller]
fn assert_steps_back(rig: &mut Rig, expected: usize) {
    rig.pass(1.0);
    for left in (0..=expected).rev() {
        assert_eq!(rig.world().run_system_once(|steps: StepsBack| steps.count()).unwrap(), left);
        rig.arrive(Arrival::Back);
    }
    assert_eq!(rig.screen(), Screen::Menu);
}

#[test]
fn back_leads_out_of_dialogs_and_a_level_one_step_at_a_time() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.press("enter right esc");
    for label in ["Settings", "Controls…", "Add to Step right"] {
        rig.click(label);
    }
    assert_steps_back(&mut rig, 5);
    rig.press("c");
    assert_eq!(rig.line(), "R+");
    rig.act(Action::Replay);
    assert_steps_back(&mut rig, 2);
    rig.press("ctrl+n a");
    assert_steps_back(&mut rig, 1);
}

#[test]
fn back_leads_from_a_playtest_through_the_editor_and_keeps_the_draft() {
    let mut rig = edit(ROOM);
    rig.resize(UPRIGHT, 3.0);
    rig.tap_point(rig.point((1, 1)));
    let painted = rig.map().clone();
    rig.tap("Room");
    rig.tap("Playtest");
    assert_steps_back(&mut rig, 3);
    rig.press("e");
    rig.tap("Tool: Brush");
    assert_steps_back(&mut rig, 2);
    assert_eq!(*rig.map(), painted);
}
