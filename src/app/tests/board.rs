use bevy::prelude::*;

use super::rig::{CHASE, Rig};
use crate::app::board::{Board, Mechanism, Piece, Stamps};
use crate::app::states::Screen;
use crate::picture::Sprite;

/// The cells, as row and column, on which `sprite` is drawn.
pub fn cells_with(rig: &Rig, sprite: Sprite) -> Vec<(usize, usize)> {
    let stamps =
        rig.all::<Stamps>().into_iter().flat_map(|(_, stamps)| &stamps.0).filter(|stamp| stamp.sprite == sprite);
    stamps.map(|stamp| (stamp.centre[1] as usize, stamp.centre[0] as usize)).collect()
}

/// The entity under the board's root that has this name.
#[track_caller]
fn part(rig: &Rig, name: &str) -> Entity {
    let is_named = |entity: &Entity| rig.app.world().get::<Name>(*entity).is_some_and(|found| found.as_str() == name);
    rig.app.world().get::<Children>(rig.all::<Board>()[0].0).unwrap().iter().find(is_named).unwrap()
}

#[test]
fn the_level_is_named_entities_that_change_in_place() {
    let entities = |rig: &Rig| ["A", "B", "Ghost", "Plate 1", "Door 1", "Haunt"].map(|name| part(rig, name));
    let mut rig = Rig::edit("gate.ron", "(map: [\"Z......A1..D..B\", \"...............\"])");
    let before = entities(&rig);
    rig.drag(&[(0, 7), (1, 8)]);
    rig.drag(&[(1, 2), (1, 4)]);
    assert_eq!(entities(&rig), before);
    assert_eq!(rig.app.world().get::<Transform>(before[0]).unwrap().translation.x.floor(), 8.0);

    rig.press("f5");
    let before = entities(&rig);
    for (key, openness) in [("up", 1.0), ("z", 0.0)] {
        rig.press(key);
        assert_eq!((entities(&rig), rig.app.world().get::<Mechanism>(before[4]).unwrap().change), (before, openness));
    }
}

#[test]
fn a_screen_takes_its_entities_with_it() {
    let mut rig = Rig::play(CHASE);
    rig.press("right esc right enter");
    assert_eq!(rig.screen(), Screen::Menu);
    let mut names: Vec<&str> = rig.all::<Name>().into_iter().map(|(_, name)| name.as_str()).collect();
    names.sort_unstable();
    assert_eq!(names, ["Camera", "Midnight"], "only what the level select has of its own");
}

#[test]
fn the_camera_zooms_and_pans_over_a_board_that_stays_put() {
    let mut rig = Rig::play("A..................B");
    let camera = |rig: &Rig| {
        let (entity, Projection::Orthographic(projection)) = rig.all::<Projection>()[0] else { panic!() };
        let bevy::camera::ScalingMode::Fixed { width, .. } = projection.scaling_mode else { panic!() };
        (rig.app.world().get::<Transform>(entity).unwrap().translation.x, width)
    };
    let (middle, whole) = camera(&rig);
    assert_eq!(middle, 10.0);
    rig.press("= = =");
    let (near_a, part) = camera(&rig);
    rig.press("shift+right");
    assert!(near_a < middle && part < whole / 2.0 && camera(&rig).0 > near_a);
    assert_eq!(rig.app.world().get::<Transform>(rig.all::<Board>()[0].0), Some(&Transform::IDENTITY));
}

#[test]
fn a_crowd_has_entities_only_where_it_is_in_view() {
    let crowd = format!("/{}", "Z".repeat(200)).repeat(200);
    let rig = Rig::play(&format!("A{}B/{}{crowd}", ".".repeat(198), "~".repeat(200)));
    assert!((100..2000).contains(&rig.all::<Piece>().len()), "{}", rig.all::<Piece>().len());
}

#[test]
fn the_board_marks_what_is_fatal_and_a_meeting_instead_where_there_is_one() {
    let mut rig = Rig::play(CHASE);
    rig.press("v");
    rig.pass(2.0);
    assert_eq!((cells_with(&rig, Sprite::Passable), cells_with(&rig, Sprite::Fatal)), (vec![(0, 3)], vec![]));
    assert_eq!(cells_with(&rig, Sprite::Threat), [(0, 3), (0, 4)]);
    assert_eq!(cells_with(&rig, Sprite::PlanArrow), [(0, 11)]);

    rig.press("right left");
    assert_eq!(cells_with(&rig, Sprite::Fatal), [(0, 3)]);

    let mut rig = Rig::play("Z..AB");
    rig.pass(2.0);
    assert_eq!((cells_with(&rig, Sprite::Fatal), cells_with(&rig, Sprite::Meeting)), (vec![], vec![(0, 3), (0, 4)]));
}

#[test]
fn a_frame_holds_only_what_is_in_view() {
    let stamps = |side: usize| {
        let open = format!("/{}", ".".repeat(side)).repeat(side - 2);
        let rig = Rig::play(&format!("A{0}{open}/{0}B", ".".repeat(side - 1)));
        rig.all::<Stamps>().iter().map(|(_, stamps)| stamps.0.len()).sum::<usize>()
    };
    assert_eq!(stamps(100), stamps(1024));
}

#[test]
fn states_and_mechanisms_differ_without_colour() {
    use Sprite::*;
    // Each is laid on the floor, in grey, and brought to the same mean brightness, so that only its shape is left.
    let shape = |sprite: Sprite| {
        let mut pixmap = Floor1.rasterise(32);
        pixmap.draw_pixmap(0, 0, sprite.rasterise(32).as_ref(), &default(), default(), None);
        let grey: Vec<f32> = pixmap
            .pixels()
            .iter()
            .map(|pixel| {
                0.3 * f32::from(pixel.red()) + 0.59 * f32::from(pixel.green()) + 0.11 * f32::from(pixel.blue())
            })
            .collect();
        let mean = grey.iter().sum::<f32>() / grey.len() as f32;
        grey.into_iter().map(|value| value / mean).collect::<Vec<_>>()
    };
    let sprites = [
        Floor1,
        Haunt,
        Threat,
        Reachable,
        Fatal,
        RunnerA,
        WalkerB,
        Plate1,
        Plate2,
        Plate3,
        Door1Closed,
        Door2Closed,
        Door3Closed,
        Door1Open,
        Lamp,
        LampLit,
        Plank,
        PlankFallen,
    ];
    for (index, &one) in sprites.iter().enumerate() {
        for &other in &sprites[..index] {
            let differing =
                shape(one).iter().zip(shape(other)).filter(|(one, other)| (**one - other).abs() > 0.2).count();
            assert!(differing >= 20, "{one:?} and {other:?} differ in {differing} pixels");
        }
    }
}
