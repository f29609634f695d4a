//! For a cell that is out of reach in this turn: the quickest safe walk there, and when the other could be there.

use std::sync::Arc;

use bevy::prelude::*;

use super::game::Game;
use super::pointing::{PlayersTurn, Pointing};
use super::walks::Reach;
use crate::app::platform::{Job, Length, Reporter, Work, Workers};
use crate::app::schedule::{Resolve, ResolveSet};
use crate::app::states::{Screen, StateScopedResources};
use crate::level::{Cell, Person};
use crate::rules::{Position, Puzzle, Round, Route, Routes};

pub fn plugin(app: &mut App) {
    app.init_resource_in::<FarWalks>(Screen::Play);
    let receive = |mut walks: ResMut<FarWalks>| walks.receive();
    app.add_systems(Resolve, receive.in_set(ResolveSet::Receive).run_if(in_state(Screen::Play)));
}

pub struct FarWalk {
    pub from: Position,
    pub cell: Cell,
    /// That of whoever's turn it is, if there is any way.
    pub route: Option<Route>,
    /// The first round in which A and B could each be there safely.
    pub arrivals: [Option<Round>; 2],
}

#[derive(Resource, Default)]
pub struct FarWalks {
    work: Work<FindRoutes>,
    asked: Option<Position>,
    /// Those of A and of B, from the position that was asked about.
    routes: Option<[Routes; 2]>,
    /// What the board showed in the last frame.
    pub shown: Option<FarWalk>,
    /// A cell that has been tapped once, or clicked before its walk had been shown, and when.
    pub held: Option<(Cell, Position)>,
}

impl FarWalks {
    /// Has the routes from the present position worked out, and says whether that is over.
    pub fn prepare(&mut self, game: &Game, workers: &Workers) -> bool {
        let now = game.position();
        if !self.work.is_pending() && self.asked.replace(now) != Some(now) {
            (self.work, self.routes) = (Work::new(workers, FindRoutes(game.puzzle.clone(), now)), None);
            self.work.wait_briefly();
            self.receive();
        }
        !self.work.is_pending()
    }

    fn receive(&mut self) {
        if let Some(outcome) = self.work.poll() {
            self.routes = outcome.ok();
        }
    }

    /// The walk to `cell`, once the routes have been prepared.
    pub fn to(&self, game: &Game, cell: Cell) -> Option<FarWalk> {
        let (from, who) = (self.asked?, game.position().walker()?);
        let mut routes = self.routes.as_ref()?.each_ref().map(|routes| routes.to(&game.puzzle, cell));
        let arrivals = routes.each_ref().map(|route| route.as_ref()?.arrival());
        Some(FarWalk { from, cell, route: routes[who as usize].take(), arrivals })
    }
}

/// On the largest maps this takes longer than a frame.
struct FindRoutes(Arc<Puzzle>, Position);

impl Job for FindRoutes {
    type Report = ();
    type Output = [Routes; 2];

    const LENGTH: Length<Self> = Length::SHORT;

    fn run(self, _: &Reporter<()>) -> [Routes; 2] {
        Person::BOTH.map(|who| Routes::new(&self.0, self.1, who))
    }
}

pub fn update_far_walk(
    game: Res<Game>,
    turn: PlayersTurn,
    pointing: Res<Pointing>,
    reach: Res<Reach>,
    workers: Res<Workers>,
    mut walks: ResMut<FarWalks>,
) {
    let now = game.position();
    let cell = pointing.cell.filter(|&cell| turn.walker().is_some() && reach.walk_to(cell).is_none());
    walks.held.take_if(|&mut (held, from)| from != now || pointing.cell.is_some_and(|cell| cell != held));
    walks.shown.take_if(|shown| shown.from != now || Some(shown.cell) != cell);
    if let (Some(cell), None) = (cell, &walks.shown)
        && walks.prepare(&game, &workers)
    {
        walks.shown = walks.to(&game, cell);
    }
}
