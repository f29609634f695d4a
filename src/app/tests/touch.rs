//! Fingers on the board.

use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy_egui::egui::vec2;

use super::rig::Rig;
use crate::testing::map;

#[test]
fn a_first_tap_shows_a_walk_and_only_a_second_on_that_cell_takes_it() {
    let mut rig = Rig::play("..:......./A........B");
    for cell in [(1, 2), (1, 3), (1, 7), (1, 3)] {
        rig.tap_point(rig.point(cell));
        assert_eq!(rig.line(), "");
        assert_eq!(rig.shows("A can be there in round 3"), cell == (1, 7));
    }
    rig.tap_point(rig.point((1, 3)));
    assert_eq!(rig.line(), "RRR/L");
    rig.tap("Undo");
    assert_eq!(rig.line(), "RR+");
}

fn pinch(rig: &mut Rig) {
    let (one, other) = (rig.point((1, 5)), rig.point((1, 7)));
    rig.finger(1, Started, one);
    rig.finger(2, Started, other);
    // A pixel at a time, as slow fingers do.
    for pixels in 1..60_u8 {
        rig.finger(1, Moved, one - vec2(pixels.into(), 0.0));
        rig.finger(2, Moved, other + vec2(pixels.into(), 0.0));
    }
    rig.finger(2, Ended, other);
    rig.finger(1, Moved, one);
    rig.finger(1, Ended, one);
    rig.pass(1.0);
}

const WIDE: &str = "A................../.................../..................B";

#[test]
fn two_fingers_zoom_and_one_then_drags_the_view() {
    let mut rig = Rig::play(WIDE);
    rig.pass(1.0);
    let side = rig.view().side;
    pinch(&mut rig);
    assert!(rig.view().side > 1.8 * side, "{side} to {}", rig.view().side);
    let (origin, from) = (rig.view().origin, rig.point((1, 6)));
    rig.finger(3, Started, from);
    rig.finger(3, Moved, from - vec2(90.0, 0.0));
    rig.finger(3, Ended, from - vec2(90.0, 0.0));
    rig.settle();
    assert_eq!((rig.view().origin.x, rig.line().as_str()), (origin.x - 90.0, ""));
}

#[test]
fn in_the_editor_a_finger_paints_and_a_pinch_does_not() {
    let mut rig = Rig::edit("wide.ron", &format!("(map: {:?})", WIDE.split('/').collect::<Vec<_>>()));
    rig.tap_point(rig.point((0, 2)));
    rig.finger(0, Started, rig.point((2, 0)));
    rig.finger(0, Moved, rig.point((2, 2)));
    rig.finger(0, Ended, rig.point((2, 2)));
    rig.tap("Fill");
    pinch(&mut rig);
    assert_eq!(*rig.map(), map("A.#................/.................../###...............B"));
}
