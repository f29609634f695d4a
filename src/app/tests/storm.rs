use bevy_egui::egui::{PointerButton, pos2};
use rand::prelude::*;

use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::play::Game;
use crate::app::screen::Screen;
use crate::level::Tile;

const KEYS: &str = "up down left right up down left right space enter enter esc tab del f1 f5 f5 . = \
    0 1 2 3 5 6 7 a b c d e e f h i l m p r s t w x y z \
    shift+e shift+t shift+s shift+up \
    ctrl+z ctrl+y ctrl+a ctrl+c ctrl+x ctrl+v ctrl+n ctrl+r ctrl+right ctrl+=";

#[test]
fn a_storm_of_keys_and_clicks_never_panics_or_breaks_a_rule() {
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let mut rng = rand_pcg::Pcg32::seed_from_u64(3085);
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    let mut frames_on = std::collections::HashMap::new();
    for event in 0..3000 {
        if event % 250 == 0 {
            rig.queue("esc");
            rig.world()
                .resource_mut::<bevy::prelude::NextState<Screen>>()
                .set([Screen::Menu, Screen::Editor][event / 250 % 2]);
        }
        // A file dialog is closed at once: a storm in there could write anywhere.
        if rig.shows("Save the level") || rig.shows("Open a level") || rig.shows("Export") {
            rig.queue("esc");
            rig.harness.run_steps(3);
        } else if rng.random_ratio(2, 3) {
            rig.queue(keys.choose(&mut rng).unwrap());
        } else {
            let points: Vec<_> = (0..rng.random_range(1..3))
                .map(|_| pos2(rng.random_range(0.0..1280.0), rng.random_range(0.0..720.0)))
                .collect();
            rig.drag_points(
                &points,
                *[PointerButton::Primary, PointerButton::Primary, PointerButton::Secondary].choose(&mut rng).unwrap(),
            );
        }
        rig.harness.run_steps(2);
        *frames_on.entry(rig.screen()).or_insert(0) += 1;
        if rig.screen() == Screen::Play {
            let Game { puzzle, history } = rig.get();
            let replayed = puzzle.positions(puzzle.start(), &history.moves()).nth(history.moves().len());
            assert_eq!(replayed, Some(puzzle.spread(history.position())));
        }
        assert!(
            [Tile::StartA, Tile::StartB].iter().all(|&start| rig.map().cells_where(|tile| tile == start).count() <= 1)
        );
    }
    assert!(
        [Screen::Menu, Screen::Play, Screen::Editor].iter().all(|screen| frames_on.get(screen) > Some(&20)),
        "{frames_on:?}"
    );
}
