//! Opening a level from a file, from pasted text or from the library, to play it or to edit it.

use bevy::prelude::*;

use super::reading::{LinkNews, OpenFrom, OpenLevel, Purpose, ReadLevel, ReadResult};
use crate::app::gui::{Notice, Withdraw};
use crate::app::input::{Action, FileDropped, LinkFollowed};
use crate::app::library::{Change, LinksChange, Sources};
use crate::app::navigation::{StartEditing, WatchLine};
use crate::app::platform::{Clipboard, Work, Workers};
use crate::app::schedule::{Pending, Resolve, ResolveSet};
use crate::app::states::{Dialog, Screen};
use crate::rules::Line;
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.init_resource::<Opening>().add_observer(begin).add_observer(open_dropped_file).add_observer(follow_link);
    app.add_observer(paste.run_if(not(in_state(Screen::Editor))));
    app.add_systems(Resolve, receive.in_set(ResolveSet::Receive));
}

#[derive(Resource, Default)]
struct Opening(Work<ReadLevel>);

fn begin(open: On<OpenLevel>, mut commands: Commands, sources: Res<Sources>, workers: Res<Workers>) {
    commands.insert_resource(Opening(Work::new(&workers, ReadLevel(open.clone(), sources.clone()))));
    if let OpenFrom::Library(id) = &open.source
        && id.date().is_some_and(|date| !sources.dailies.is_made(date))
    {
        commands.trigger(wait_for_daily());
    }
    if open.page.is_none() {
        commands.set_state_if_neq(Dialog::None);
    }
}

fn wait_for_daily() -> Notice {
    Notice::lasting(t!("making-daily"))
}

fn open_dropped_file(dropped: On<FileDropped>, screen: Res<State<Screen>>, mut commands: Commands) {
    commands.trigger(OpenLevel::new(OpenFrom::File(dropped.0.clone()), Purpose::on(*screen.get())));
}

fn follow_link(link: On<LinkFollowed>, mut commands: Commands) {
    commands.trigger(OpenLevel::new(OpenFrom::Link(link.0.clone()), Purpose::Play(None)));
}

fn paste(action: On<Action>, screen: Res<State<Screen>>, mut clipboard: Clipboard, mut commands: Commands) {
    if *action != Action::Paste {
        return;
    }
    let text = clipboard.text();
    // A line that is copied from a message often brings its quotes or a full stop along.
    let line = text.trim().trim_matches(['`', '"', '“', '”', '.']).parse::<Line>().ok();
    match line.filter(|line| !line.moves().is_empty()) {
        Some(line) if *screen == Screen::Play => commands.trigger(WatchLine(line)),
        Some(_) => commands.trigger(Notice::lasting(t!("line-needs-level"))),
        None => commands.trigger(OpenLevel::new(OpenFrom::Text(text), Purpose::Play(None))),
    }
}

fn receive(mut opening: ResMut<Opening>, mut pending: ResMut<Pending>, mut commands: Commands) {
    let outcome = opening.0.poll_with(|news| match news {
        LinkNews::New(linked) => commands.trigger(Change::Links(LinksChange::Add(linked))),
        LinkNews::Kept => commands.trigger(Notice::news(t!("kept-already"))),
        LinkNews::BadLine(fault) => commands.trigger(Notice::problem(fault)),
    });
    if outcome.is_some() {
        commands.trigger(Withdraw(wait_for_daily()));
    }
    match outcome {
        // Keys that follow are meant for the level.
        None if opening.0.is_pending() => pending.add(Pending::Work),
        None => {}
        Some(Ok(ReadResult::Play(start))) => commands.trigger(start),
        Some(Ok(ReadResult::Edit(level))) => commands.trigger(StartEditing::Open(level.into())),
        Some(Ok(ReadResult::Ask(question))) => {
            commands.insert_resource(question);
            commands.set_state_if_neq(Dialog::OpeningQuestion);
        }
        Some(Ok(ReadResult::NoMore)) => commands.set_state_if_neq(Screen::Menu),
        Some(Ok(ReadResult::Failed(problem))) => commands.trigger(Notice::problem(problem)),
        Some(Err(failure)) => commands.trigger(Notice::problem(t!("cannot-open-level", failure))),
    }
}
