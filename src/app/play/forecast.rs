//! For a cell out of reach under the mouse: when each could be there, beside when it is haunted.

use std::sync::Arc;

use bevy::prelude::*;

use super::game::Game;
use super::walks::{self, WalkPreview};
use crate::app::board::{Hovered, View, ink};
use crate::app::input::{BoardPointer, Egui};
use crate::app::platform::{Job, Length, Reporter, Work, Workers};
use crate::app::schedule::{FrameSet, PanelSet, Panels};
use crate::app::states::{PlayMode, Screen, StateScopedResources};
use crate::level::{Cell, Person, Tile};
use crate::rules::{Forecast, Position, Puzzle, Round};

pub fn plugin(app: &mut App) {
    app.init_resource_in::<Forecasts>(Screen::Play);
    app.add_systems(Update, update.after(walks::update_preview).in_set(FrameSet::React).run_if(in_state(Screen::Play)));
    app.add_systems(Panels, paint.after(PanelSet::Marks).before(PanelSet::Cards).run_if(in_state(Screen::Play)));
}

#[derive(Clone, Copy)]
pub struct CellForecast {
    pub cell: Cell,
    /// Of A and of B.
    pub arrivals: [Option<Round>; 2],
    pub haunted: Option<Round>,
}

#[derive(Resource, Default)]
pub struct Forecasts {
    work: Work<Count>,
    latest: Option<Forecast>,
    pub shown: Option<CellForecast>,
}

/// On the largest maps this takes longer than a frame.
struct Count(Arc<Puzzle>, Position);

impl Job for Count {
    type Report = ();
    type Output = Forecast;

    const LENGTH: Length<Self> = Length::SHORT;

    fn run(self, _: &Reporter<()>) -> Forecast {
        Forecast::new(&self.0, self.1)
    }
}

fn update(
    game: Res<Game>,
    hovered: Single<&Hovered>,
    preview: Res<WalkPreview>,
    mode: Res<State<PlayMode>>,
    mut forecasts: ResMut<Forecasts>,
    workers: Res<Workers>,
    mut asked_for: Local<Option<Position>>,
) {
    if forecasts.is_added() {
        *asked_for = None;
    }
    let now = game.position();
    let is_due = *mode == PlayMode::Playing && game.awaited().is_some() && preview.shown.is_none();
    let is_free =
        |cell| game.tile_at(cell).admits(Person::B) && game.tile_at(cell) != Tile::Sack && !now.cells.contains(&cell);
    let cell = hovered.0.filter(|&cell| is_due && is_free(cell));
    if cell.is_some() && !forecasts.work.is_pending() && asked_for.replace(now) != Some(now) {
        forecasts.work = Work::new(&workers, Count(game.puzzle.clone(), now));
        forecasts.work.wait_briefly();
    }
    if let Some(outcome) = forecasts.work.poll() {
        forecasts.latest = outcome.ok();
    }
    let current = forecasts.latest.as_ref().filter(|forecast| forecast.from == now);
    forecasts.shown = cell.zip(current).map(|(cell, forecast)| CellForecast {
        cell,
        arrivals: Person::BOTH.map(|who| forecast.arrival(who, cell)),
        haunted: game.puzzle.haunt(now.changes).arrival(cell),
    });
}

fn paint(forecasts: Res<Forecasts>, egui: Res<Egui>, pointer: Res<BoardPointer>, view: Single<&View>) {
    if let Some(CellForecast { cell, arrivals, haunted }) = forecasts.shown {
        ink::rounds_tag(&ink::painter(&egui, pointer.room), &view, cell, arrivals, haunted);
    }
}
