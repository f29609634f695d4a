//! The list of actions with their keys or buttons, and the questions on the way to changing one.

use bevy::prelude::*;
use bevy_egui::egui::{Context, Sense, Ui, vec2};

use super::rebinding::{Rebind, Rebinding};
use crate::app::gui::{self, Button, Controls, Device, Tone, theme};
use crate::app::input::{Action, Binding, Bindings, Egui, PadButton, Scope, Shortcut};
use crate::app::library::Settings;
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, Screen, StateScopedResources};
use crate::picture::Sprite as Art;
use crate::text::{Translate, listed, t};

const WIDTH: f32 = 620.0;
const ROW_HEIGHT: f32 = 26.0;
/// The part of a row that the action's name takes.
const NAME_SHARE: f32 = 0.34;
/// In points: what the dialog needs besides the list, and the least that is of any use as a list.
const FRAME_HEIGHT: f32 = 240.0;
const LEAST_LIST_HEIGHT: f32 = 120.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Controls), open).remove_resource_on_exit::<List>(Dialog::Controls);
    app.add_systems(Panels, (show_list, ask).chain().in_set(PanelSet::Dialogs).run_if(in_state(Dialog::Controls)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Page {
    Play,
    Editor,
    Gamepad,
}

#[derive(Resource)]
struct List {
    page: Page,
    /// The row that was last worked on, until the focus is back there.
    returns_to: Option<&'static str>,
}

fn open(egui: Res<Egui>, screen: Res<State<Screen>>, mut commands: Commands) {
    let page = match screen.get() {
        Screen::Editor => Page::Editor,
        _ if Device::of(&egui).is_gamepad => Page::Gamepad,
        _ => Page::Play,
    };
    commands.insert_resource(List { page, returns_to: None });
}

fn show_list(
    egui: Res<Egui>,
    mut list: ResMut<List>,
    rebinding: Res<Rebinding>,
    (bindings, settings): (Res<Bindings>, Res<Settings>),
    mut controls: Controls,
) {
    let pages =
        [(Page::Play, t!("controls-play")), (Page::Editor, t!("controls-editor")), (Page::Gamepad, t!("gamepad"))];
    let is_dismissed = gui::dialog(&egui, t!("controls-title"), WIDTH, |ui| {
        gui::choice(ui, ui.available_width(), &mut list.page, &pages);
        ui.horizontal(|ui| {
            controls.add(ui, controls.button(Action::CloseDialog).action(Action::Settings).label(t!("done")).main());
            if Button::new(t!("controls-restore")).height(40.0).enabled(!settings.shortcuts.is_empty()).clicked(ui) {
                controls.write(Rebind::RestoreDefaults);
            }
        });
        ui.label(gui::text(t!("controls-text"), 12.0, theme::MUTED));
        let screen = if list.page == Page::Editor { Screen::Editor } else { Screen::Play };
        let (won, others): (Vec<_>, Vec<_>) =
            bindings.rows().filter(|row| row.can_change_on(screen)).partition(|row| row.scope == Scope::Won);
        let mut rows = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for (index, row) in others.iter().chain(&won).enumerate() {
                if index == others.len() {
                    gui::section(ui, t!("controls-after-win"));
                }
                ui.push_id(row.id, |ui| list.row(ui, row, matches!(*rebinding, Rebinding::Idle), &mut controls));
            }
        };
        // In a low window the whole dialog scrolls instead.
        match egui.content_rect().height() - FRAME_HEIGHT - Device::of(ui).target(0.0) {
            height if height < LEAST_LIST_HEIGHT => rows(ui),
            height => drop(ui.push_id(screen, |ui| gui::scrolling(ui, height, rows))),
        }
    });
    if is_dismissed {
        controls.write(Action::Settings);
    }
}

impl List {
    fn row(&mut self, ui: &mut Ui, row: &Binding, is_idle: bool, controls: &mut Controls) {
        let (on_gamepad, action) = (self.page == Page::Gamepad, row.label());
        ui.horizontal_top(|ui| {
            let size = vec2(ui.available_width() * NAME_SHARE, Device::of(ui).target(ROW_HEIGHT));
            let (name, _) = ui.allocate_exact_size(size, Sense::hover());
            gui::truncated(&mut gui::row(ui, name), gui::text(action, 13.0, theme::TEXT));
            // It comes first, so that the keys and the pad go straight down a column of them.
            let add =
                ui.add(Button::symbol(Art::IconPlus, t!("controls-add", action)).tone(Tone::Quiet).height(ROW_HEIGHT));
            if is_idle && self.returns_to == Some(row.id) {
                self.returns_to.take_if(|_| add.has_focus());
                add.request_focus();
            }
            if add.clicked() {
                controls.write(Rebind::Listen { row: row.clone(), on_gamepad });
                self.returns_to = Some(row.id);
            }
            ui.horizontal_wrapped(|ui| {
                for key in row.shortcuts_on(on_gamepad) {
                    let cap = Button::new(key.translated()).height(ROW_HEIGHT).width(ROW_HEIGHT);
                    if cap.described(t!("controls-remove", key, action)).enabled(!row.keeps(key)).clicked(ui) {
                        controls.write(Rebind::Remove(row.clone(), key));
                        self.returns_to = Some(row.id);
                    }
                }
                ui.allocate_space(vec2(ui.available_size_before_wrap().x.max(0.0), 0.0));
            });
        });
    }
}

fn ask(egui: Res<Egui>, rebinding: Res<Rebinding>, mut controls: Controls) {
    let answer = match &*rebinding {
        Rebinding::Idle => None,
        Rebinding::Listening { row, on_gamepad, refusal } => prompt(&egui, row, *on_gamepad, refusal.as_deref()),
        Rebinding::Clash { row, wanted, rivals } => ask_about_clash(&egui, row, *wanted, rivals),
    };
    if let Some(answer) = answer {
        controls.write(answer);
    }
}

fn prompt(ctx: &Context, row: &Binding, on_gamepad: bool, refusal: Option<&str>) -> Option<Rebind> {
    let cancel = if Device::of(ctx).is_gamepad { PadButton::Start.symbol() } else { "Esc" };
    let words = if on_gamepad { t!("controls-press-button", cancel) } else { t!("controls-press-key", cancel) };
    let mut answer = None;
    let is_dismissed = gui::dialog(ctx, &t!("controls-add", action = row.label()), 440.0, |ui| {
        ui.label(gui::text(words, 14.0, theme::MUTED));
        if let Some(refusal) = refusal {
            gui::complaint(ui, refusal);
        }
        answer = gui::answers(ui, [(Button::new(t!("cancel")), Rebind::Cancel)]);
    });
    answer.or(is_dismissed.then_some(Rebind::Cancel))
}

fn ask_about_clash(ctx: &Context, row: &Binding, key: Shortcut, rivals: &[(Binding, Shortcut)]) -> Option<Rebind> {
    let other = listed(rivals.iter().map(|(rival, _)| rival.label()));
    let is_last = rivals.iter().any(|(rival, _)| rival.shortcuts_on(key.is_on_gamepad()).count() == 1);
    let words = if is_last { t!("controls-clash-last", key, other) } else { t!("controls-clash", key, other) };
    let answers = [
        (Button::new(t!("controls-take", action = row.label())).main(), Rebind::Take),
        (Button::new(t!("cancel")), Rebind::Cancel),
    ];
    gui::question(ctx, t!("controls-clash-title"), &words, answers, Rebind::Cancel)
}
