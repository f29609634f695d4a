//! A line of play on a scrubber: the player's own game, the solver's way to win, or a line that was shared.
//!
//! The player's own game waits meanwhile, untouched unless they take over.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::explanations::{ExplainLoss, ExplainedLoss};
use super::game::{Game, GameEvent, GameSetup, Session};
use crate::app::gui::Notice;
use crate::app::input::Action;
use crate::app::navigation::WatchLine;
use crate::app::platform::{Work, Workers};
use crate::app::schedule::{Resolve, ResolveSet};
use crate::app::states::{Pause, PlayMode, Screen, StateScopedResources};
use crate::design::edits::Reorientation;
use crate::rules::{History, Line, Move, Phase, Position};
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.add_observer(watch_line.run_if(in_state(Screen::Play))).add_observer(begin.run_if(in_state(Screen::Play)));
    app.add_observer(obey.run_if(resource_exists::<Replay>)).add_observer(scrub.run_if(resource_exists::<Replay>));
    let entering = (follow_turned_board.run_if(resource_exists::<Replay>), open_on_replay).chain();
    app.add_systems(OnEnter(Screen::Play), entering.after(GameSetup));
    app.add_systems(Resolve, receive_loss.in_set(ResolveSet::Receive).run_if(resource_exists::<Replay>));
    app.add_systems(OnExit(PlayMode::Replaying), give_game_back);
    app.remove_resource_on_exit::<Replay>(PlayMode::Replaying);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    Player,
    /// It goes on from the player's game.
    Solver,
    Other,
}

/// Trigger one to show these legal moves, which go from the start of the level.
#[derive(Event)]
pub struct BeginReplay(pub Author, pub Vec<Move>);

/// Goes to the moment with this index.
#[derive(Event)]
pub struct GoToMoment(pub usize);

/// A point that the scrubber can stand on: between two turns, or at either end.
#[derive(Clone, Copy)]
pub struct ReplayMoment {
    /// How many moves come before it.
    moves: usize,
    pub position: Position,
}

#[derive(Resource)]
pub struct Replay {
    pub author: Author,
    own: History,
    moves: Vec<Move>,
    pub moments: Vec<ReplayMoment>,
    /// The moment that the game has been brought to, and the one that it is to play on to.
    pub now: usize,
    until: usize,
    /// Whether the player has seen any of a win that is not theirs.
    has_helped: bool,
    loss_work: Work<ExplainLoss>,
    pub loss: Option<ExplainedLoss>,
    pub shows_reason: bool,
}

impl Replay {
    pub fn own(&self) -> &History {
        &self.own
    }

    pub fn last(&self) -> usize {
        self.moments.len() - 1
    }

    pub fn ending(&self) -> Position {
        self.moments[self.last()].position
    }

    pub fn line(&self) -> Line {
        if self.ending().phase == Phase::Met { Line::won(self.moves.clone()) } else { Line::open(self.moves.clone()) }
    }

    pub fn is_playing(&self) -> bool {
        self.now < self.until
    }

    /// Whether it is a win that is not the player's, and so counts as help.
    fn gives_win_away(&self) -> bool {
        self.author != Author::Player && self.ending().phase == Phase::Met
    }

    /// Whether going on would be the first help of the player's try.
    pub fn would_cost_stars(&self) -> bool {
        self.gives_win_away() && !self.has_helped && !self.own.is_helped()
    }

    /// The moment at which the turn that lost begins.
    pub fn lost_at(&self) -> Option<usize> {
        let loss = self.loss.as_ref()?;
        self.moments.iter().position(|moment| loss.is_its_turn(moment.position))
    }

    /// The moves up to the next moment, if it is to be played.
    pub fn next_turn(&mut self) -> &[Move] {
        if !self.is_playing() {
            return &[];
        }
        self.now += 1;
        &self.moves[self.moments[self.now - 1].moves..self.moments[self.now].moves]
    }

    fn count_as_help(&mut self) {
        self.has_helped = true;
        // A win that the player has already is theirs.
        if self.own.position().phase != Phase::Met {
            self.own.mark_helped();
        }
    }
}

fn open_on_replay(mut session: ResMut<Session>, mut commands: Commands) {
    if let Some(line) = session.start.replay.take() {
        commands.trigger(WatchLine(line));
    }
}

/// A replay outlasts its board only when that is laid out again, turned.
fn follow_turned_board(game: Res<Game>, mut replay: ResMut<Replay>, workers: Res<Workers>) {
    let turn = if game.is_turned { Reorientation::Clockwise } else { Reorientation::Anticlockwise };
    let (puzzle, replay) = (&game.puzzle, &mut *replay);
    replay.own = replay.own.turned(puzzle, |heading| turn.heading(heading));
    replay.moves = Line::open(replay.moves.clone()).turned(|heading| turn.heading(heading)).moves().to_vec();
    let positions: Vec<Position> = puzzle.positions(puzzle.start(), &replay.moves).collect();
    for moment in &mut replay.moments {
        moment.position = positions[moment.moves];
    }
    replay.loss_work = Work::new(&workers, ExplainLoss { puzzle: puzzle.clone(), moves: replay.moves.clone() });
    replay.loss = None;
}

fn watch_line(watched: On<WatchLine>, game: Res<Game>, mut commands: Commands) {
    let (WatchLine(line), unturned) = (&*watched, game.is_turned.then(|| game.turned()));
    if let Err(error) = unturned.as_ref().unwrap_or(&game).puzzle.check_steps(line) {
        return commands.trigger(Notice::problem(t!("line-does-not-fit", error)));
    }
    let moves = History::replay(&game.puzzle, game.history.play_as(), &game.line_on_board(line)).moves();
    commands.trigger(BeginReplay(Author::Other, moves));
}

fn begin(
    begun: On<BeginReplay>,
    mut commands: Commands,
    mut game: ResMut<Game>,
    before: Option<Res<Replay>>,
    workers: Res<Workers>,
    mut events: MessageWriter<GameEvent>,
) {
    let BeginReplay(author, moves) = &*begun;
    let own = before.map_or_else(|| game.history.clone(), |before| before.own.clone());
    let author = if own.moves() == *moves { Author::Player } else { *author };
    let first = if author == Author::Solver { own.moves().len() } else { 0 };
    let is_moment =
        |played: usize| played == 0 || played == first || played == moves.len() || moves[played - 1] == Move::EndTurn;
    let positions = game.puzzle.positions(game.puzzle.start(), moves).enumerate();
    let moments: Vec<ReplayMoment> = positions
        .filter(|&(played, _)| is_moment(played))
        .map(|(moves, position)| ReplayMoment { moves, position })
        .collect();
    let now = moments.partition_point(|moment| moment.moves < first);
    let mut replay = Replay {
        author,
        own,
        moves: moves.clone(),
        moments,
        now,
        until: now,
        has_helped: false,
        loss_work: Work::new(&workers, ExplainLoss { puzzle: game.puzzle.clone(), moves: moves.clone() }),
        loss: None,
        shows_reason: false,
    };
    if author != Author::Other {
        replay.until = replay.last();
    }
    show_moment(&mut game, &replay);
    events.write(GameEvent::Cut(game.position()));
    commands.insert_resource(replay);
    commands.set_state_if_neq(PlayMode::Replaying);
    commands.set_state_if_neq(Pause::Running);
}

fn show_moment(game: &mut Game, replay: &Replay) {
    let line = Line::open(replay.moves[..replay.moments[replay.now].moves].to_vec());
    game.history = History::replay(&game.puzzle, replay.own.play_as(), &line);
    game.spread();
    if replay.own.is_helped() {
        game.history.mark_helped();
    }
}

fn receive_loss(mut replay: ResMut<Replay>) {
    if let Some(outcome) = replay.loss_work.poll() {
        replay.loss = outcome.ok().flatten();
    }
}

#[derive(SystemParam)]
struct Projector<'w> {
    game: ResMut<'w, Game>,
    replay: ResMut<'w, Replay>,
    events: MessageWriter<'w, GameEvent>,
}

impl Projector<'_> {
    /// Jumps to the moment `now`, and plays on from there to `until`.
    fn go(&mut self, now: usize, until: usize) {
        let last = self.replay.last();
        let (now, until) = (now.min(last), until.min(last));
        if until > 0 && self.replay.gives_win_away() {
            self.replay.count_as_help();
        }
        let has_moved = now != self.replay.now;
        (self.replay.now, self.replay.until) = (now, until);
        show_moment(&mut self.game, &self.replay);
        self.events.write(if has_moved { GameEvent::Jumped(self.game.position()) } else { GameEvent::Hurried });
    }

    /// Makes the moves so far the player's own. Undo leads back through them to the game that they had.
    fn take_over(&mut self) {
        let replay = &mut *self.replay;
        let is_helped = replay.has_helped || replay.own.is_helped();
        replay.own.branch(&self.game.puzzle, &replay.moves[..replay.moments[replay.now].moves]);
        if is_helped {
            replay.own.mark_helped();
        }
    }
}

fn obey(action: On<Action>, mut projector: Projector, mut commands: Commands) {
    let (now, last) = (projector.replay.now, projector.replay.last());
    match *action {
        Action::EarlierTurn | Action::Undo => projector.go(now.saturating_sub(1), now.saturating_sub(1)),
        Action::LaterTurn | Action::Redo => projector.go(now, now + 1),
        Action::Restart => projector.go(0, 0),
        Action::PlayTurns if projector.replay.is_playing() => projector.replay.until = now,
        Action::PlayTurns => projector.go(if now == last { 0 } else { now }, last),
        Action::AskWhy if let Some(lost_at) = projector.replay.lost_at() => {
            projector.replay.count_as_help();
            projector.replay.shows_reason = true;
            projector.go(lost_at, lost_at);
        }
        Action::TakeOver if !projector.game.is_over() => {
            projector.take_over();
            commands.set_state(PlayMode::Playing);
        }
        Action::CloseReplay => commands.set_state(PlayMode::Playing),
        _ => {}
    }
}

fn scrub(moment: On<GoToMoment>, mut projector: Projector) {
    projector.go(moment.0, moment.0);
}

fn give_game_back(replay: Res<Replay>, mut game: ResMut<Game>, mut events: MessageWriter<GameEvent>) {
    game.history = replay.own.clone();
    events.write(GameEvent::Cut(game.position()));
}
