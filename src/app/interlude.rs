//! The moment after a chapter, as the night moves on. After the last come the dawn and the credits.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, ScrollArea, Sense, Ui, vec2};

use super::audio::Sound;
use super::board::Hour;
use super::dialogs::{OpenLevel, Purpose, list_credits};
use super::gui::{self, Controls, Device, theme};
use super::input::{Action, Egui};
use super::library::{Campaign, PackPlace, Progress, Settings};
use super::navigation::FinishChapter;
use super::platform::{Animation, Clock, Seconds};
use super::schedule::{FrameSet, PanelSet, Panels};
use super::states::{Screen, StateScopedResources};
use crate::level::InLanguage;
use crate::picture::Sprite as Art;
use crate::text::t;

const NIGHTFALL: Seconds = 2.5;
const SUNRISE: Seconds = 6.0;
const WIDTH: f32 = 440.0;

pub fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(go_on.run_if(in_state(Screen::Interlude)));
    app.remove_resource_on_exit::<Interlude>(Screen::Interlude);
    app.add_systems(Update, pass_time.in_set(FrameSet::React).run_if(in_state(Screen::Interlude)));
    app.add_systems(Panels, show.in_set(PanelSet::Cards).run_if(in_state(Screen::Interlude)));
}

#[derive(Resource)]
struct Interlude {
    caption: String,
    title: String,
    /// Each level's name and stars.
    levels: Vec<(String, u8)>,
    /// The first level of the next chapter.
    next: Option<PackPlace>,
    /// Of the whole campaign: those that are won, and those that there are.
    stars: (usize, usize),
    hours: [Hour; 2],
}

/// On the entity whose [`Animation`] moves the hour.
#[derive(Component)]
struct TimePassing;

fn begin(
    finished: On<FinishChapter>,
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    (clock, settings): (Res<Clock>, Res<Settings>),
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    let FinishChapter { number, pack } = &*finished;
    let next = pack.places().last().and_then(|last| campaign.after(&last).into_iter().next());
    let drafts = pack.levels.iter().filter_map(|id| campaign.draft(id));
    let all_stars: Vec<usize> = campaign.levels().map(|(_, draft)| progress.stars_in_campaign(draft).into()).collect();
    let length = if settings.reduced_motion {
        0.0
    } else if next.is_some() {
        NIGHTFALL
    } else {
        SUNRISE
    };
    sounds.write(if next.is_some() { Sound::Chapter } else { Sound::Dawn });
    commands.insert_resource(Interlude {
        caption: t!("chapter-done", number),
        title: pack.details.shown_name().into(),
        levels: drafts.map(|draft| (draft.details.shown_name().into(), progress.stars_in_campaign(draft))).collect(),
        next,
        stars: (all_stars.iter().sum(), 3 * all_stars.len()),
        hours: [number - 1, *number].map(|finished| Hour::after_chapters(finished, campaign.chapter_count())),
    });
    commands.spawn((
        Name::new("Time passing"),
        TimePassing,
        Animation::new(clock.now, length),
        DespawnOnExit(Screen::Interlude),
    ));
    commands.set_state(Screen::Interlude);
}

fn pass_time(
    interlude: Res<Interlude>,
    animation: Single<&Animation, With<TimePassing>>,
    clock: Res<Clock>,
    mut hour: ResMut<Hour>,
) {
    let [from, to] = interlude.hours;
    hour.set_if_neq(Hour(from.0.lerp(to.0, animation.progress(clock.now))));
}

fn go_on(action: On<Action>, interlude: Res<Interlude>, mut commands: Commands) {
    match (*action, &interlude.next) {
        (Action::NextLevel, Some(next)) => commands.trigger(OpenLevel::in_pack(next.clone(), Purpose::Play(None))),
        (Action::NextLevel | Action::Leave, _) => commands.set_state(Screen::Menu),
        _ => {}
    }
}

fn show(
    egui: Res<Egui>,
    interlude: Res<Interlude>,
    animation: Single<&Animation, With<TimePassing>>,
    clock: Res<Clock>,
    mut controls: Controls,
) {
    let (room, progress) = (egui.content_rect(), animation.progress(clock.now));
    paint_pair(&egui.layer_painter(egui::LayerId::background()), room);
    // On a phone held sideways the card needs the whole height, and hides the two.
    let stage = if Device::of(&egui).is_phone && !Device::of(&egui).is_upright {
        room
    } else {
        room.with_max_y(room.bottom() - 110.0)
    };
    gui::floating("interlude", Align2::CENTER_CENTER, stage).show(&egui, |ui| {
        gui::card().inner_margin(22).show(ui, |ui| {
            gui::announce_contents(ui);
            ui.set_width(WIDTH.min(room.width() - 64.0).max(40.0));
            ui.spacing_mut().item_spacing.y = 5.0;
            let height = (stage.height() - 120.0).max(40.0);
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                match &interlude.next {
                    Some(next) => chapter(ui, &interlude, next, progress),
                    None => dawn(ui, &interlude),
                }
            });
            ui.add_space(10.0);
            let onward = interlude.next.as_ref().map(|_| controls.button(Action::NextLevel).main());
            let back = controls.button(Action::Leave);
            let back = if onward.is_some() { back.height(40.0) } else { back.main() };
            ui.horizontal(|ui| controls.add_all(ui, onward.into_iter().chain([back])));
        });
    });
}

/// The stars land one level after another.
fn chapter(ui: &mut Ui, interlude: &Interlude, next: &PackPlace, progress: f32) {
    gui::section(ui, &interlude.caption);
    ui.label(gui::bold(&interlude.title, 30.0, theme::TEXT));
    for (index, (name, stars)) in interlude.levels.iter().enumerate() {
        let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
        let has_landed = progress * 2.0 * interlude.levels.len() as f32 > index as f32;
        let label = gui::row(ui, row).label(gui::text(name, 15.0, theme::TEXT));
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_value(t!("with-stars", name, stars)));
        gui::paint_stars(ui.painter(), row.right_center() - vec2(66.0, 0.0), 20.0, if has_landed { *stars } else { 0 });
    }
    ui.separator();
    let details = &next.pack().details;
    ui.label(gui::bold(t!("next-chapter", name = details.shown_name()), 16.0, theme::AMBER));
    ui.label(gui::text(details.shown_note(), 14.0, theme::MUTED));
}

fn dawn(ui: &mut Ui, interlude: &Interlude) {
    let (won, all) = interlude.stars;
    gui::section(ui, t!("night-is-over"));
    ui.label(gui::bold(t!("dawn"), 38.0, theme::AMBER));
    ui.label(gui::text(t!("dawn-text"), 14.0, theme::TEXT));
    ui.horizontal(|ui| {
        gui::icon(ui, Art::Star, 20.0);
        ui.label(gui::bold(t!("stars-won", won, all), 15.0, theme::TEXT));
    });
    ui.separator();
    list_credits(ui);
    ui.label(gui::text(t!("thanks"), 14.0, theme::TEXT));
}

fn paint_pair(painter: &egui::Painter, room: Rect) {
    let put = |art, offset, side, tint| {
        gui::paint_icon(
            painter,
            art,
            Rect::from_center_size(room.center_bottom() + offset, egui::Vec2::splat(side)),
            tint,
        );
    };
    put(Art::Glow, vec2(0.0, -50.0), 300.0, theme::AMBER.gamma_multiply(0.3));
    put(Art::RunnerA, vec2(-30.0, -62.0), 104.0, Color32::WHITE);
    put(Art::WalkerB, vec2(34.0, -62.0), 104.0, Color32::WHITE);
    put(Art::Meeting, vec2(30.0, -108.0), 34.0, Color32::WHITE);
}
