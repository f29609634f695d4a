//! What is marked on the board in play: the cells in reach, the partner's plan, hints, and the end of a game.

use bevy::ecs::system::SystemParam;
use bevy::math::curve::{Curve, EaseFunction};
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Painter};

use super::advice::{Hint, SolverAdvice, next_walk};
use super::animation::Playback;
use super::game::{Game, Session};
use super::walker::Location;
use super::walks::{Reach, WalkPreview};
use crate::app::board::ink::RouteStyle;
use crate::app::board::{BoardMarks, BoardSet, Character, HauntLook, HauntedArea, Hovered, Layer, Piece, View, ink};
use crate::app::gui::theme;
use crate::app::input::{Action, BoardPointer, Egui};
use crate::app::platform::Clock;
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{PlayMode, Screen, StateScopedResources};
use crate::level::{Cell, Heading, Person, Tile, Usable};
use crate::picture::Sprite;
use crate::picture::scene::{self, Shade, Stamp, centre_of, emblem};
use crate::rules::{Move, Phase, Prospect, Stop};
use crate::solver::Solution;

pub fn plugin(app: &mut App) {
    app.init_resource_in::<ShowsHauntRounds>(Screen::Play).add_observer(toggle_rounds.run_if(in_state(Screen::Play)));
    app.init_resource::<ShowsPlan>().add_observer(toggle_plan.run_if(in_state(Screen::Play)));
    app.add_systems(Update, stamp_marks.in_set(BoardSet::Mark).run_if(in_state(Screen::Play)));
    app.add_systems(Panels, (paint_turn, paint_board).chain().in_set(PanelSet::Marks).run_if(in_state(Screen::Play)));
}

/// Whether each cell shows the round in which it becomes haunted.
#[derive(Resource, Default)]
pub struct ShowsHauntRounds(pub bool);

fn toggle_rounds(action: On<Action>, mut shows: ResMut<ShowsHauntRounds>) {
    if *action == Action::ToggleHauntRounds {
        shows.0 = !shows.0;
    }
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

fn toggle_plan(action: On<Action>, session: Res<Session>, mut shows: ResMut<ShowsPlan>) {
    if *action == Action::TogglePlan {
        shows.0 = Some(!shows.is_on(&session));
    }
}

/// What the marks of the player's turn are made from.
#[derive(SystemParam)]
struct PlayersTurn<'w> {
    game: Res<'w, Game>,
    advice: Res<'w, SolverAdvice>,
    playback: Res<'w, Playback>,
    reach: Res<'w, Reach>,
    preview: Res<'w, WalkPreview>,
    mode: Res<'w, State<PlayMode>>,
}

impl PlayersTurn<'_> {
    /// Whom the player is to move, once that is on show.
    fn walker(&self) -> Option<Person> {
        let is_on_show = *self.mode == PlayMode::Playing && self.playback.shows_turn_of_player(&self.game);
        if is_on_show { self.game.awaited() } else { None }
    }

    /// The cells that `walk` passes from where `who` stands, that one first.
    fn cells(&self, who: Person, walk: &[Heading]) -> Vec<Cell> {
        let mut steps = walk.iter();
        let next = |&cell: &Cell| self.game.level().size().step(cell, *steps.next()?);
        std::iter::successors(Some(self.game.position().cell(who)), next).collect()
    }

    /// The way to the stop under the mouse, and the way that a hint gives.
    fn paths(&self) -> Vec<Vec<Heading>> {
        let hovered = self.preview.shown.as_ref().map(|walk| walk.headings.clone());
        let hinted = self.hinted(Hint::How).map(next_walk);
        hovered.into_iter().chain(hinted).collect()
    }

    fn hinted_meeting(&self) -> Option<Cell> {
        self.hinted(Hint::Where).map(|solution| solution.meeting)
    }

    /// The solver's way to win, if the hints have got as far as `stage`.
    fn hinted(&self, stage: Hint) -> Option<&Solution> {
        if self.advice.hint(&self.game) >= stage { self.advice.solution(&self.game) } else { None }
    }
}

#[derive(Default)]
struct Marks {
    under_figures: Vec<Stamp>,
    over_figures: Vec<Stamp>,
}

fn stamp_marks(
    turn: PlayersTurn,
    shows_plan: Res<ShowsPlan>,
    session: Res<Session>,
    clock: Res<Clock>,
    mut layers: BoardMarks,
) {
    let mut marks = Marks::default();
    if let Some(who) = turn.walker() {
        marks.add_reach(&turn.game, &turn.reach, who);
        if let Some(walk) = &turn.preview.shown {
            marks.under_figures.extend(walk.moved_sacks(turn.game.level()).map(|sack| scene::sack(sack).faded(0.85)));
        }
        let ends = turn.paths().into_iter().filter_map(|path| turn.cells(who, &path).last().copied());
        marks.under_figures.extend(ends.map(|end| Stamp::at(Sprite::Cursor, centre_of(end), 1.08)));
        if let Some((partner, walk)) = turn.advice.partner_plan(&turn.game)
            && shows_plan.is_on(&session)
        {
            for (cell, &heading) in turn.cells(partner, walk).into_iter().skip(1).zip(walk) {
                marks.add_arrow(&turn.game, partner, cell, heading);
            }
        }
        if let Some(cell) = turn.hinted_meeting() {
            marks.add_sign(&turn.game, Sprite::Meeting, cell, 0.62);
        }
    }
    marks.add_changes(&turn.game, &turn.playback);
    marks.add_ending(&turn.game, &turn.playback, &clock);
    layers.set(Layer::Marks, marks.under_figures);
    layers.set(Layer::MarksOverFigures, marks.over_figures);
}

/// Whether a mark in the middle of a cell would hide nothing.
fn is_clear(game: &Game, cell: Cell) -> bool {
    let tile = game.tile_at(cell);
    (ink::is_plain(tile) || tile.person().is_some()) && !game.position().cells.contains(&cell)
}

impl Marks {
    /// Where the player can stop, and what would come of the walk that a click there makes.
    fn add_reach(&mut self, game: &Game, reach: &Reach, who: Person) {
        let (puzzle, position) = (&game.puzzle, game.position());
        for (walk, prospect) in &reach.walks {
            let cell = walk.stop.cell;
            let prospect = match *prospect {
                // Standing still is fatal even if a walk out and back is not, and Space would stand still.
                Prospect::Safe if cell == position.cell(who) => puzzle.prospect(position, &reach.stops[0]),
                prospect => prospect,
            };
            let own = |sprite| Stamp { tint: theme::colour_of(who).to_array(), ..Stamp::on(sprite, cell) };
            match (prospect, is_clear(game, cell)) {
                (Prospect::Meeting, _) => {
                    self.under_figures.push(own(Sprite::ReachableRim));
                    self.add_sign(game, Sprite::Meeting, cell, 0.62);
                }
                (Prospect::Safe, true) => self.under_figures.push(own(Sprite::Reachable)),
                (Prospect::Safe, false) => self.under_figures.push(own(Sprite::ReachableRim)),
                (Prospect::Fatal, true) => self.under_figures.push(Stamp::on(Sprite::Fatal, cell)),
                (Prospect::Fatal, false) => {
                    self.under_figures.push(Stamp::on(Sprite::FatalRim, cell));
                    self.add_sign(game, Sprite::Fatal, cell, 1.0);
                }
            }
        }
    }

    /// In the middle of its cell; or small and in a lower corner, where that would hide a face or a mechanism.
    fn add_sign(&mut self, game: &Game, sprite: Sprite, cell: Cell, span: f32) {
        let [x, y] = centre_of(cell);
        if is_clear(game, cell) {
            self.under_figures.push(Stamp::at(sprite, [x, y], span));
        } else {
            self.over_figures.push(Stamp::at(sprite, [x + 0.28, y + 0.28], 0.46));
        }
    }

    /// One step of the partner's plan. On a mechanism it is small, and at the edge by which it enters.
    fn add_arrow(&mut self, game: &Game, who: Person, cell: Cell, facing: Heading) {
        let ([x, y], (down, right)) = (centre_of(cell), facing.offset());
        let (back, span) = if is_clear(game, cell) { (0.0, 0.8) } else { (0.42, 0.48) };
        let arrow = Stamp::at(Sprite::PlanArrow, [x - back * right as f32, y - back * down as f32], span);
        self.under_figures.push(Stamp { facing, tint: theme::colour_of(who).to_array(), ..arrow });
    }

    /// What is seen of a change while it happens, besides the thing itself.
    fn add_changes(&mut self, game: &Game, playback: &Playback) {
        let (level, before, after) = (game.level(), playback.shown().changes, playback.target().changes);
        let spread = playback.blend(|position| f32::from(position.changes == after));
        let mut splash = |cell| {
            let splash = Stamp::at(Sprite::Splash, centre_of(cell), 0.5 + spread);
            self.under_figures.push(splash.faded(1.0 - spread * spread));
        };
        for (cell, kind) in level.used_things(after.used - before.used) {
            match kind {
                Usable::Lamp => {}
                Usable::Plank => splash(cell),
            }
        }
        level.moved_sacks(before, after).filter(|sack| sack.is_sunk).for_each(|sack| splash(sack.cell));
    }

    /// The heart that pops over a meeting, or the ghost that rises on whoever is caught.
    fn add_ending(&mut self, game: &Game, playback: &Playback, clock: &Clock) {
        let (shown, part) = (playback.shown(), |phase, start| playback.ending(phase, clock.now, start, 0.3));
        let [x, y] = centre_of(shown.cell(Person::A));
        let (merged, popped) = (part(Phase::Met, 0.0), EaseFunction::BackOut.sample_clamped(part(Phase::Met, 0.15)));
        if merged > 0.0 {
            let glow = Stamp::at(Sprite::Glow, [x, y], 6.0 * merged);
            self.under_figures.push(Stamp { tint: [0xff, 0xe2, 0xb0, 150], ..glow });
            self.over_figures.push(Stamp::at(Sprite::Meeting, [x, y - 0.95], 0.75 * popped));
        }
        let risen = part(Phase::Caught, 0.25);
        for cell in shown
            .cells
            .into_iter()
            .filter(|&cell| risen > 0.0 && game.puzzle.haunt(shown.changes).covers(cell, shown.round))
        {
            let [x, y] = centre_of(cell);
            self.over_figures.push(Stamp::at(Sprite::Ghost, [x, y - 0.55 * risen], 1.3).faded(risen));
        }
    }
}

fn paint_turn(turn: PlayersTurn, egui: Res<Egui>, pointer: Res<BoardPointer>, view: Single<&View>) {
    let (Some(who), painter) = (turn.walker(), ink::painter(&egui, pointer.room)) else { return };
    for path in turn.paths() {
        paint_path(&painter, &view, &turn, who, &path);
    }
    if let Some(meeting) = turn.hinted_meeting() {
        ink::ring(&painter, &view, meeting, theme::TEXT);
        ink::pointer(&painter, &view, Sprite::Meeting, theme::TEXT, meeting);
    }
}

fn paint_path(painter: &Painter, view: &View, turn: &PlayersTurn, who: Person, walk: &[Heading]) {
    let (puzzle, position, cells) = (&turn.game.puzzle, turn.game.position(), turn.cells(who, walk));
    let tile_at = |cell| {
        if is_clear(&turn.game, cell) {
            Tile::Floor
        } else if position.cells.contains(&cell) {
            Tile::start_of(who)
        } else {
            turn.game.tile_at(cell)
        }
    };
    ink::route(painter, view, tile_at, who, &cells, RouteStyle::Best);
    let end = walk
        .iter()
        .try_fold(position, |position, &heading| puzzle.apply(position, Move::Step(heading)))
        .unwrap_or(position);
    let is_end = |stop: &&Stop| (stop.cell, stop.changes) == (end.cell(who), end.changes);
    let prospect = turn.reach.stops.iter().find(is_end).map(|stop| puzzle.prospect(position, stop));
    for (number, &cell) in cells.iter().enumerate().skip(1) {
        // The last number would hide a heart or a cross, which say more.
        let is_last = number == walk.len();
        if !is_last || prospect == Some(Prospect::Safe) {
            let emphasis = if is_last { 1.25 } else { 0.9 };
            ink::stop(painter, view, who, (cell, tile_at(cell)), &number.to_string(), emphasis);
        }
    }
}

/// What is painted whoever's turn it is.
fn paint_board(
    egui: Res<Egui>,
    pointer: Res<BoardPointer>,
    board: Single<(&View, &Hovered)>,
    haunt: Single<(&HauntedArea, &HauntLook)>,
    pieces: Query<&Piece>,
    walkers: Query<(&Character, &Location)>,
    game: Res<Game>,
    (playback, clock): (Res<Playback>, Res<Clock>),
    shows_rounds: Res<ShowsHauntRounds>,
) {
    let ((view, hovered), map, painter) = (*board, game.level().map(), ink::painter(&egui, pointer.room));
    // The doors of the plate under the mouse, or the plates of the door.
    let counterpart = hovered.0.and_then(|cell| map[cell].counterpart());
    for piece in pieces.iter().filter(|piece| Some(piece.tile) == counterpart) {
        ink::ring(&painter, view, piece.cell, theme::TEXT);
    }
    let dimmed = playback.ending(Phase::Caught, clock.now, 0.55, 0.15);
    painter.rect_filled(view.rect(view.size.area()), 0, Color32::from_black_alpha((dimmed * 110.0) as u8));
    if shows_rounds.0 {
        // They go by the haunt on show, which may be that of a previewed walk.
        let (area, look) = *haunt;
        let is_to_come = |cell| look.shade(cell) != Shade::Haunted && !look.haunt.covers(cell, area.round);
        ink::haunt_rounds(&painter, view, &look.haunt, |cell| game.tile_at(cell).admits(Person::B) && is_to_come(cell));
    }
    for (&Character(who), &Location(cell)) in &walkers {
        ink::pointer(&painter, view, emblem(Tile::start_of(who)), theme::colour_of(who), cell);
    }
}
