//! Opening a level from a file, from pasted text or from the library, to play it or to edit it.

use bevy::prelude::*;

use super::reading::{LinkNews, OpenFrom, OpenLevel, Purpose, ReadLevel, ReadResult};
use crate::app::gui::{self, Button, Controls, Notice, theme};
use crate::app::input::{Action, CancelWait, Egui, FileDropped, Handover, LinkFollowed};
use crate::app::library::{Change, LinksChange, Progress, Sources};
use crate::app::navigation::{StartEditing, WatchLine};
use crate::app::platform::{Clipboard, Clock, Countdown, Seconds, Work, Workers};
use crate::app::schedule::{PanelSet, Panels, Pending, Resolve, ResolveSet};
use crate::app::states::{Dialog, Screen};
use crate::rules::Line;
use crate::text::t;

/// What opens within this time keeps the keys that were typed ahead, and needs no dialog.
const AT_ONCE: Seconds = 0.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Opening>().add_observer(begin).add_observer(open_dropped_file).add_observer(follow_link);
    app.add_observer(paste.run_if(not(in_state(Screen::Editor))));
    app.add_observer(cancel).add_systems(Resolve, (receive, hold_input).chain().in_set(ResolveSet::Receive));
    app.add_systems(
        Panels,
        show_wait.in_set(PanelSet::Dialogs).run_if(|handover: Res<Handover>| handover.is_waiting()),
    );
}

#[derive(Resource, Default)]
struct Opening {
    work: Work<ReadLevel>,
}

/// On the entity whose [`Countdown`] ends when the player is to be asked to wait.
#[derive(Component)]
struct Patience;

fn begin(
    open: On<OpenLevel>,
    (sources, progress): (Res<Sources>, Res<Progress>),
    workers: Res<Workers>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let job =
        ReadLevel { open: open.clone(), sources: sources.clone(), progress: progress.clone(), today: clock.today() };
    commands.insert_resource(Opening { work: Work::new(&workers, job) });
    commands.spawn((Name::new("Opening"), Patience, Countdown::new(clock.now, AT_ONCE)));
    if open.page.is_none() {
        commands.set_state_if_neq(Dialog::None);
    }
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
    let Some(text) = clipboard.text() else { return };
    match Line::pasted(&text) {
        Some(Err(problem)) => commands.trigger(Notice::problem(t!("cannot-paste", problem))),
        Some(Ok(line)) if *screen == Screen::Play => commands.trigger(WatchLine(line)),
        Some(_) => commands.trigger(Notice::lasting(t!("line-needs-level"))),
        None => commands.trigger(OpenLevel::new(OpenFrom::Text(text), Purpose::Play(None))),
    }
}

fn receive(mut opening: ResMut<Opening>, mut handover: ResMut<Handover>, clock: Res<Clock>, mut commands: Commands) {
    let outcome = opening.work.poll_with(|news| match news {
        LinkNews::New(linked) => commands.trigger(Change::Links(LinksChange::Add(linked))),
        LinkNews::Kept => commands.trigger(Notice::news(t!("kept-already"))),
        LinkNews::BadLine(fault) => commands.trigger(Notice::problem(fault)),
    });
    let Some(outcome) = outcome else { return };
    let has_opened = matches!(outcome, Ok(ReadResult::Play(_) | ReadResult::Edit(_)));
    if handover.is_waiting() || !has_opened {
        handover.end_wait(clock.now);
    }
    match outcome {
        Ok(ReadResult::Play(start)) => commands.trigger(start),
        Ok(ReadResult::Edit(level)) => commands.trigger(StartEditing::Open(level.into())),
        Ok(ReadResult::Ask(question)) => {
            commands.insert_resource(question);
            commands.set_state_if_neq(Dialog::OpeningQuestion);
        }
        Ok(ReadResult::NoMore) => commands.set_state_if_neq(Screen::Menu),
        Ok(ReadResult::Failed(problem)) => commands.trigger(Notice::problem(problem)),
        Err(failure) => commands.trigger(Notice::problem(t!("cannot-open-level", failure))),
    }
}

/// At first input waits for the level. If that is slow to come, the player is told so, and can cancel.
fn hold_input(
    opening: Res<Opening>,
    patience: Query<(Entity, &Countdown), With<Patience>>,
    clock: Res<Clock>,
    mut handover: ResMut<Handover>,
    mut pending: ResMut<Pending>,
    mut commands: Commands,
) {
    if !opening.work.is_pending() || handover.is_waiting() {
        patience.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    } else if patience.iter().any(|(_, countdown)| countdown.is_finished(clock.now)) {
        handover.begin_wait(clock.now);
    } else {
        pending.add(Pending::Work);
    }
}

fn cancel(_: On<CancelWait>, mut opening: ResMut<Opening>, mut handover: ResMut<Handover>, clock: Res<Clock>) {
    opening.work.cancel();
    handover.end_wait(clock.now);
}

fn show_wait(egui: Res<Egui>, mut controls: Controls) {
    // A click beside it is impatience, so only its button dismisses it.
    gui::dialog(&egui, t!("opening-title"), 360.0, |ui| {
        ui.label(gui::text(t!("opening-text"), 14.0, theme::MUTED));
        if Button::new(t!("cancel")).key(controls.key(Action::CloseDialog)).height(40.0).clicked(ui) {
            controls.write(CancelWait);
        }
    });
}
