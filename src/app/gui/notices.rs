//! Short messages that appear over any screen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Order, Sense, Stroke};

use super::controls::Controls;
use super::layout::card;
use super::reader::Announce;
use super::theme;
use crate::app::input::{Egui, Mode};
use crate::app::platform::{Clock, Countdown, Seconds};
use crate::app::schedule::{FrameSet, PanelSet, Panels};
use crate::text::{Translate, capitalised, one_line};

const MOST_SHOWN: usize = 4;
const NEWS_SHOWN: Seconds = 2.5;
const LASTING_SHOWN: Seconds = 7.0;
const PROBLEM_SHOWN: Seconds = 15.0;
const WIDTH: f32 = 560.0;
/// From the top of the window, which leaves the bar there free.
const TOP: f32 = 64.0;

pub fn plugin(app: &mut App) {
    app.add_observer(post).add_observer(dismiss).add_observer(withdraw);
    app.add_systems(Update, take_down.in_set(FrameSet::React));
    app.add_systems(Panels, show.after(PanelSet::Dialogs));
}

/// Trigger one to show it.
#[derive(Event, Clone)]
pub struct Notice {
    text: String,
    is_problem: bool,
    shown_for: Seconds,
}

impl Notice {
    pub fn news(text: impl Translate) -> Self {
        Self { text: one_line(&capitalised(text.translated())), is_problem: false, shown_for: NEWS_SHOWN }
    }

    /// News that takes longer to read.
    pub fn lasting(text: impl Translate) -> Self {
        Self { shown_for: LASTING_SHOWN, ..Self::news(text) }
    }

    /// A problem stays for longer.
    pub fn problem(text: impl Translate) -> Self {
        Self { is_problem: true, shown_for: PROBLEM_SHOWN, ..Self::news(text) }
    }
}

/// Takes a notice down early, if it is up.
#[derive(Event)]
pub struct Withdraw(pub Notice);

#[derive(Component)]
struct Posted {
    notice: Notice,
    number: u64,
}

#[derive(EntityEvent)]
struct Dismiss(Entity);

fn post(
    notice: On<Notice>,
    mut commands: Commands,
    posted: Query<(Entity, &Posted)>,
    clock: Res<Clock>,
    mut count: Local<u64>,
) {
    *count += 1;
    commands.trigger(Announce(notice.text.clone()));
    let mut kept = 1;
    for (entity, old) in posted.iter().sort_by_key::<&Posted, _>(|old| old.number).rev() {
        if old.notice.is_problem && old.notice.text != notice.text && kept < MOST_SHOWN {
            kept += 1;
        } else {
            commands.entity(entity).try_despawn();
        }
    }
    let countdown = Countdown::new(clock.now, notice.shown_for);
    commands.spawn((Name::new("Notice"), Posted { notice: notice.clone(), number: *count }, countdown));
}

fn dismiss(dismissed: On<Dismiss>, mut commands: Commands) {
    commands.entity(dismissed.0).try_despawn();
}

fn withdraw(withdrawn: On<Withdraw>, mut commands: Commands, posted: Query<(Entity, &Posted)>) {
    for (entity, _) in posted.iter().filter(|(_, posted)| posted.notice.text == withdrawn.0.text) {
        commands.entity(entity).try_despawn();
    }
}

fn take_down(mut commands: Commands, posted: Query<(Entity, &Countdown), With<Posted>>, clock: Res<Clock>) {
    for (entity, _) in posted.iter().filter(|(_, countdown)| countdown.is_finished(clock.now)) {
        commands.entity(entity).try_despawn();
    }
}

fn show(egui: Res<Egui>, posted: Populated<(Entity, &Posted)>, mode: Mode, mut controls: Controls) {
    // They stay behind a dialog, whose buttons they would otherwise cover.
    let order = if mode.has_dialog() { Order::Middle } else { Order::Tooltip };
    let area = egui::Area::new("notices".into()).order(order).anchor(Align2::CENTER_TOP, [0.0, TOP]).fade_in(false);
    area.sense(Sense::CLICK).show(&egui, |ui| {
        ui.set_max_width(WIDTH.min(egui.content_rect().width() - 24.0).max(40.0));
        for (entity, Posted { notice, .. }) in posted.iter().sort_by_key::<&Posted, _>(|posted| posted.number) {
            let (fill, outline) =
                if notice.is_problem { (theme::DANGER_CARD, theme::DANGER) } else { (theme::RAISED, theme::DISABLED) };
            let shown = card().fill(fill).stroke(Stroke::new(1.0, outline)).show(ui, |ui| {
                ui.set_clip_rect(ui.clip_rect().with_min_y(ui.cursor().top() - 4.0));
                ui.label(&notice.text)
            });
            if shown.response.interact(Sense::CLICK).clicked() {
                controls.write(Dismiss(entity));
            }
        }
    });
}
