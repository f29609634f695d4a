//! Keeping files in step with the game: progress, the recorded line, and the level itself.

use bevy::prelude::*;

use super::demo::Demo;
use super::game::{Game, Session};
use super::round::Happened;
use crate::app::frame::{Pace, Stage};
use crate::app::job::Job;
use crate::app::level_file::{LevelFile, Opened};
use crate::app::notices::Notices;
use crate::app::screen::{Booking, Occasion, Screen};
use crate::app::store::{Attempt, Progress, Store};
use crate::format::to_ron;
use crate::rules::{Line, Phase};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (keep_line, reload).in_set(Stage::React).run_if(in_state(Screen::Play)));
    app.add_systems(OnExit(Screen::Play), |mut commands: Commands| commands.remove_resource::<Keeper>());
}

#[derive(Resource)]
pub struct Keeper {
    /// The line that was last written, and whether it was hinted; `None` before the first frame.
    written: Option<(Line, bool)>,
    has_kept_level: bool,
    watch: Option<Job<Result<Opened, String>>>,
}

impl Keeper {
    pub fn new(booking: &Booking) -> Self {
        Self { written: None, has_kept_level: false, watch: booking.opened.file.as_ref().map(LevelFile::watch) }
    }
}

fn keep_line(
    game: Res<Game>,
    session: Res<Session>,
    demo: Option<Res<Demo>>,
    mut happened: MessageReader<Happened>,
    mut keeper: ResMut<Keeper>,
    mut progress: ResMut<Progress>,
    store: Res<Store>,
) {
    // Only a meeting that has just been walked into is a win to record, not one that undo or redo came back to.
    let is_win = |event: &&Happened| matches!(event, Happened::Transition { after, .. } if after.phase == Phase::Met);
    let has_won = happened.read().filter(is_win).count() > 0;
    let now = (game.history.line(), session.is_hinted);
    if demo.is_some() || keeper.written.as_ref() == Some(&now) {
        return;
    }
    let line = now.0.to_string();
    let is_first_frame = keeper.written.replace(now).is_none();
    if let Some(record) = &session.booking.record {
        let text = if line.is_empty() { String::new() } else { format!("{line}\n") };
        store.write(record.clone(), || text);
    }
    // Merely opening a level leaves its saved game alone.
    let is_untouched = !(game.history.can_undo() || session.is_hinted) || (is_first_frame && session.booking.resumes);
    if session.booking.occasion == Occasion::Playtest || (is_untouched && !keeper.has_kept_level) {
        return;
    }
    if !std::mem::replace(&mut keeper.has_kept_level, true) {
        let puzzle = game.puzzle.clone();
        store.write(store.last_level(), move || to_ron(puzzle.level().draft()));
    }
    let counts = has_won || game.position().phase != Phase::Met;
    let line = if has_won || (counts && game.history.has_begun()) { line } else { String::new() };
    let attempt = Attempt {
        level: session.fingerprint.clone(),
        play_as: game.history.play_as(),
        hinted: counts && session.is_hinted,
        line,
    };
    store.update(
        &mut *progress,
        move |progress| if has_won { progress.record_win(&attempt) } else { progress.record_game(&attempt) },
    );
}

fn reload(
    mut keeper: ResMut<Keeper>,
    session: Res<Session>,
    mut bookings: MessageWriter<Booking>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    match keeper.watch.as_mut().and_then(Job::poll) {
        Some(Ok(opened)) if opened.draft != session.booking.opened.draft => {
            notices.say("the file changed, and the level was reloaded");
            bookings.write(Booking { opened, resumes: false, ..session.booking.clone() });
            pace.keep_going();
        }
        Some(Err(problem)) => notices.warn(problem),
        _ => {}
    }
}
