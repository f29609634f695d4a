//! What is marked on the board in play. Stamps lie among the figures; routes, rings and numbers are painted over them.

mod stamps;

mod haunt;
mod help;
mod moments;
mod walks;

use bevy::prelude::*;

use self::stamps::Marks;
use super::advice::SolverAdvice;
use super::animation::Playback;
use super::foresight::Foresight;
use super::game::{Game, Session};
use super::pointing::{PlayersTurn, Pointing};
use super::walker::Location;
use super::walks::{Reach, WalkPreview};
use crate::app::board::{BoardMarks, BoardSet, Character, Layer, Piece, View, ink};
use crate::app::gui::{Announce, theme};
use crate::app::input::{Action, BoardPointer, Egui};
use crate::app::platform::Clock;
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::Screen;
use crate::level::Tile;
use crate::picture::scene::{self, emblem};
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShowsPlan>().add_observer(toggle_plan.run_if(in_state(Screen::Play)));
    let stamping = (stamp_marks, haunt::stamp_contours);
    app.add_systems(Update, stamping.in_set(BoardSet::Mark).run_if(in_state(Screen::Play)));
    let painting = (haunt::paint_ways, haunt::paint_rounds, walks::paint, help::paint, paint_pieces, haunt::paint_tag);
    app.add_systems(Panels, painting.chain().in_set(PanelSet::Marks).run_if(in_state(Screen::Play)));
}

/// Whether arrows show the partner's next move, once the player has said.
#[derive(Resource, Default)]
pub struct ShowsPlan(Option<bool>);

impl ShowsPlan {
    /// The arrows give much away, so only the first chapter has them unasked.
    pub fn is_on(&self, session: &Session) -> bool {
        self.0.unwrap_or(session.chapter() == Some(1))
    }
}

fn toggle_plan(action: On<Action>, session: Res<Session>, mut shows: ResMut<ShowsPlan>, mut commands: Commands) {
    if *action == Action::TogglePlan {
        let is_on = !shows.is_on(&session);
        shows.0 = Some(is_on);
        commands.trigger(Announce(if is_on { t!("reader-plan-on") } else { t!("reader-plan-off") }.into()));
    }
}

fn stamp_marks(
    game: Res<Game>,
    turn: PlayersTurn,
    (reach, preview, foresight): (Res<Reach>, Res<WalkPreview>, Res<Foresight>),
    (advice, shows_plan, session): (Res<SolverAdvice>, Res<ShowsPlan>, Res<Session>),
    (playback, clock): (Res<Playback>, Res<Clock>),
    mut layers: BoardMarks,
) {
    let mut marks = Marks::default();
    if let Some(who) = turn.walker() {
        marks.add_reach(&game, &reach, who, &foresight, preview.shown.as_ref());
        if let Some(walk) = &preview.shown {
            marks.under_figures.extend(walk.moved_sacks(game.level()).map(|sack| scene::sack(sack).faded(0.85)));
        }
        if let Some((partner, walk)) = advice.partner_plan(&game)
            && shows_plan.is_on(&session)
        {
            marks.add_plan(&game, partner, &walk);
        }
    }
    marks.add_changes(&game, &playback);
    marks.add_ending(&game, &playback, &clock);
    layers.set(Layer::Marks, marks.under_figures);
    layers.set(Layer::MarksOverFigures, marks.over_figures);
}

/// Rings the doors of a plate that is pointed at, or the plates of a door, and points to whoever is out of sight.
fn paint_pieces(
    egui: Res<Egui>,
    pointer: Res<BoardPointer>,
    view: Single<&View>,
    pieces: Query<&Piece>,
    walkers: Query<(&Character, &Location)>,
    game: Res<Game>,
    pointing: Res<Pointing>,
) {
    let painter = ink::painter(&egui, pointer.room);
    let counterpart = pointing.cell.and_then(|cell| game.level().map()[cell].counterpart());
    for piece in pieces.iter().filter(|piece| Some(piece.tile) == counterpart) {
        ink::ring(&painter, &view, piece.cell, theme::TEXT);
    }
    for (&Character(who), &Location(cell)) in &walkers {
        ink::pointer(&painter, &view, emblem(Tile::start_of(who)), theme::colour_of(who), cell);
    }
}
