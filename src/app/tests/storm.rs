use bevy::prelude::*;
use bevy_egui::egui::pos2;
use rand::prelude::*;

use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::input::{Action, ActionQueue, DeviceQueue};
use crate::app::play::Game;
use crate::app::states::{Dialog, Screen};
use crate::level::Tile;

const KEYS: &str = "up down left right up down left right space enter enter esc tab del f1 f5 f5 . = \
    0 1 2 3 5 6 7 a b c d e e f g h i k l m o p r s t w x y z \
    shift+e shift+l shift+t shift+s shift+up \
    ctrl+z ctrl+y ctrl+a ctrl+c ctrl+x ctrl+v ctrl+n ctrl+r ctrl+right ctrl+=";

#[test]
fn a_storm_of_keys_and_clicks_never_panics_or_breaks_a_rule() {
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let mut rng = rand_pcg::Pcg32::seed_from_u64(3085);
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    let mut pad = rig.plug_in();
    let mut events_on = std::collections::HashMap::new();
    for event in 0..3000 {
        // A file dialog is closed at once: a storm in there could write anywhere.
        if matches!(rig.get::<State<Dialog>>().get(), Dialog::SaveFile | Dialog::OpenFile | Dialog::ExportFile) {
            rig.act(Action::CloseDialog);
        } else if event % 250 == 0 {
            rig.act(Action::CloseDialog);
            rig.world().resource_mut::<NextState<Screen>>().set([Screen::Menu, Screen::Editor][event / 250 % 2]);
        } else if rng.random_ratio(1, 8) {
            rig.queue_button(pad, *GamepadButton::all().choose(&mut rng).unwrap());
        } else if rng.random_ratio(2, 3) {
            rig.queue(keys.choose(&mut rng).unwrap());
        } else {
            let count = rng.random_range(1..3);
            let points: Vec<_> =
                (0..count).map(|_| pos2(rng.random_range(0.0..1280.0), rng.random_range(0.0..720.0))).collect();
            rig.drag_points(
                &points,
                *[MouseButton::Left, MouseButton::Left, MouseButton::Right].choose(&mut rng).unwrap(),
            );
        }
        for frame in 0.. {
            assert!(frame < 10_000, "event {event} was never handled");
            rig.frame();
            if frame > 0 && rig.get::<DeviceQueue>().is_empty() && rig.get::<ActionQueue>().is_empty() {
                break;
            }
        }
        if rig.has_exited() {
            rig = rig.restart();
            pad = rig.plug_in();
        }
        *events_on.entry(rig.screen()).or_insert(0) += 1;
        if rig.screen() == Screen::Play {
            let Game { puzzle, history, .. } = rig.get();
            let replayed = puzzle.positions(puzzle.start(), &history.moves()).nth(history.moves().len());
            assert_eq!(replayed, Some(puzzle.spread(history.position())));
        }
        for start in [Tile::StartA, Tile::StartB] {
            assert!(rig.map().cells_where(|tile| tile == start).count() <= 1);
        }
    }
    for screen in [Screen::Menu, Screen::Play, Screen::Editor] {
        assert!(events_on.get(&screen) > Some(&20), "{events_on:?}");
    }
}
