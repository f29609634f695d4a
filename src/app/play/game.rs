//! The game in hand, and what is said about it.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::board::HauntedArea;
use crate::app::library::{Campaign, Catalog, Fingerprint, Generated, Pack, PackPlace, Progress, scenery_of_daily};
use crate::app::navigation::{FinishChapter, StartGame};
use crate::app::schedule::{Pending, Resolve, ResolveSet};
use crate::app::states::{Dialog, Pause, Screen, StateScopedResources};
use crate::design::edits::Reorientation;
use crate::level::{Cell, Changes, Level, Person, PlayAs, Scenery, Tile, Usable};
use crate::rules::{History, Line, Move, Phase, Position, Puzzle, Refusal, Round};

pub fn plugin(app: &mut App) {
    app.add_message::<GameEvent>().remove_resource_on_exit::<Game>(Screen::Play);
    app.remove_resource_on_exit::<Session>(Screen::Play);
    app.add_systems(OnEnter(Screen::Play), |mut events: ResMut<Messages<GameEvent>>| events.clear());
    let is_running = in_state(Pause::Running).and_then(in_state(Dialog::None));
    app.configure_sets(Resolve, (ResolveSet::Orders, ResolveSet::Steps, ResolveSet::Round).run_if(is_running));
    let run_again = |mut pending: ResMut<Pending>| pending.add(Pending::AnotherRun);
    app.add_systems(Resolve, run_again.in_set(ResolveSet::Follow).run_if(on_message::<GameEvent>));
}

/// On entering play, the systems after these have the [`Game`] and the [`Session`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameSetup;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    /// A spread, a step or the end of a turn.
    Advanced {
        before: Position,
        after: Position,
    },
    Refused(Refusal),
    /// By undo, redo, restart or rewind.
    Jumped(Position),
    /// Into a replay, or back from one.
    Cut(Position),
    /// The player has gone on, so whatever was still to be shown is skipped.
    Hurried,
}

/// A round and whose turn it is in it.
pub type Turn = (Round, Option<Person>);

/// The position and its history. The entities only mirror it.
#[derive(Resource)]
pub struct Game {
    pub puzzle: Arc<Puzzle>,
    pub history: History,
    /// Whether both are those of the level turned a quarter clockwise, to fit a phone.
    pub is_turned: bool,
}

impl Game {
    pub fn new(level: Level, play_as: PlayAs) -> Self {
        let puzzle = Arc::new(Puzzle::new(level));
        Self { history: History::new(&puzzle, play_as), puzzle, is_turned: false }
    }

    /// The same game turned a quarter, or turned back.
    pub fn turned(&self) -> Self {
        let turn = if self.is_turned { Reorientation::Anticlockwise } else { Reorientation::Clockwise };
        let draft = turn.draft(self.level().draft());
        let puzzle = Arc::new(Puzzle::new(Level::new(draft).expect("a level breaks no limit by being turned")));
        Self {
            history: self.history.turned(&puzzle, |heading| turn.heading(heading)),
            puzzle,
            is_turned: !self.is_turned,
        }
    }

    /// A line of this game, as it goes on the level's own map.
    pub fn line_on_level(&self, line: Line) -> Line {
        if self.is_turned { line.turned(|heading| Reorientation::Anticlockwise.heading(heading)) } else { line }
    }

    /// The inverse of [`Self::line_on_level`].
    pub fn line_on_board(&self, line: &Line) -> Line {
        if self.is_turned { line.turned(|heading| Reorientation::Clockwise.heading(heading)) } else { line.clone() }
    }

    pub fn level(&self) -> &Level {
        self.puzzle.level()
    }

    pub fn position(&self) -> Position {
        self.history.position()
    }

    /// What is on `cell` now.
    pub fn tile_at(&self, cell: Cell) -> Tile {
        self.level().tile_after(cell, self.position().changes)
    }

    /// The kind of thing that changed from `before` to `after`, as messages select on it.
    pub fn word_for_change(&self, before: Changes, after: Changes) -> &'static str {
        match self.level().used_things(after.used - before.used).next() {
            Some((_, Usable::Lamp)) => "lamp",
            Some((_, Usable::Plank)) => "plank",
            None => "sack",
        }
    }

    /// Those who stand in the haunt in `position`.
    pub fn caught(&self, position: Position) -> Vec<Person> {
        let haunt = self.puzzle.haunt(position.changes);
        Person::BOTH.into_iter().filter(|&who| haunt.covers(position.cell(who), position.haunted_round())).collect()
    }

    pub fn haunted_area(&self) -> HauntedArea {
        HauntedArea {
            haunt: self.puzzle.haunt(self.position().changes).clone(),
            round: self.position().haunted_round(),
        }
    }

    pub fn spread(&mut self) {
        self.history.spread(&self.puzzle);
    }

    pub fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        self.history.play(&self.puzzle, chosen)
    }

    pub fn turn_ends_by_itself(&self) -> bool {
        self.history.turn_ends_by_itself(&self.puzzle)
    }

    /// Whom the game is waiting for the player to move.
    pub fn awaited(&self) -> Option<Person> {
        self.position().walker().filter(|&who| self.history.play_as().controls(who) && !self.turn_ends_by_itself())
    }

    /// Whom the player moves; as both, whoever is due.
    pub fn player(&self) -> Person {
        self.history.play_as().partner().map(Person::other).or(self.awaited()).unwrap_or(Person::A)
    }

    /// The present turn; before a spread, the one that follows it.
    pub fn turn(&self) -> Turn {
        let position = self.puzzle.spread(self.position());
        (position.round, position.walker())
    }

    /// Whether whoever's turn it is has yet to take a step.
    pub fn is_turn_untouched(&self) -> bool {
        let position = self.position();
        position.walker().is_some_and(|who| self.puzzle.turn_of(who, position) == position)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.position().phase, Phase::Met | Phase::Caught)
    }
}

/// What is being played and why.
#[derive(Resource, Clone)]
pub struct Session {
    pub start: StartGame,
    pub fingerprint: Fingerprint,
    /// Where it is in its pack. One of the game's own levels has its place wherever it was opened from.
    pub place: Option<PackPlace>,
    pub was_won_before: bool,
}

impl Session {
    /// Where leaving this game leads.
    pub fn way_back(&self) -> Screen {
        if self.start.is_playtest { Screen::Editor } else { Screen::Menu }
    }

    /// Whether the campaign's very first move is still to come.
    pub fn welcomes(&self, campaign: &Campaign, game: &Game) -> bool {
        let first = campaign.levels().next().map(|(first, _)| first.id());
        self.place.as_ref().map(PackPlace::id) == first && !game.history.can_undo()
    }

    /// The pack that this level came in as a link, until that is kept or dismissed.
    pub fn waiting_link(&self, catalog: &Catalog) -> Option<&Arc<Pack>> {
        self.place.as_ref().map(PackPlace::pack).filter(|pack| catalog.has_link(pack))
    }

    pub fn chapter(&self) -> Option<usize> {
        self.place.as_ref()?.pack().chapter()
    }

    pub fn scenery(&self) -> Scenery {
        let of_level = match self.start.level.generated {
            Some(Generated::Daily(date)) => Some(scenery_of_daily(date)),
            _ => self.place.as_ref().map(|place| place.pack().details.scenery),
        };
        self.start.scenery.or(of_level).unwrap_or_default()
    }

    /// The chapter that a win finishes: all of it is won, and this level was the last to be, or is its last.
    pub fn finished_chapter(&self, campaign: &Campaign, progress: &Progress) -> Option<FinishChapter> {
        let (place, number) = (self.place.as_ref()?, self.chapter()?);
        let pack = place.pack().clone();
        let is_won = |id| campaign.draft(id).is_some_and(|draft| progress.has_won(draft));
        let is_last = !self.was_won_before || place.index() + 1 == pack.levels.len();
        (is_last && pack.levels.iter().all(is_won)).then(|| FinishChapter { number, pack: pack.clone() })
    }

    pub fn levels_to_come(&self, campaign: &Campaign) -> Vec<PackPlace> {
        self.place.as_ref().map_or(Vec::new(), |place| campaign.after(place))
    }
}
