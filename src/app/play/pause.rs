//! The pause menu, which reaches everything that the window may be too narrow to show.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use super::demo::Demo;
use super::field::Sight;
use super::game::{Game, Session};
use super::input::is_pressed;
use super::orders::{Order, Orders};
use crate::app::dialogs::{Dialog, OpenLevel};
use crate::app::frame::Pace;
use crate::app::gui::{self, Button, Clipboard, theme};
use crate::app::keys::{Chord, Keys};
use crate::app::screen::{Booking, Occasion, QuitRequested, Screen, StartEditing};
use crate::level::PlayAs;

const WIDTH: f32 = 280.0;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Order(Order),
    HauntRounds,
    PlayAs(PlayAs),
    Edit,
    Open(Dialog),
    Leave,
    Quit,
}

pub fn show(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    game: Res<Game>,
    demo: Option<Res<Demo>>,
    keys: Res<Keys>,
    mut session: ResMut<Session>,
    mut sight: ResMut<Sight>,
    mut orders: ResMut<Orders>,
    mut dialog: ResMut<Dialog>,
    mut clipboard: Clipboard,
    mut screen: ResMut<NextState<Screen>>,
    mut pace: ResMut<Pace>,
) {
    let is_playtest = session.booking.occasion == Occasion::Playtest;
    let mut choice = None;
    if is_pressed(&keys, Key::Escape) && demo.is_some() {
        choice = Some(Choice::Order(Order::Wait));
    } else if is_pressed(&keys, Key::F5) && is_playtest {
        choice = Some(Choice::Leave);
    } else if keys.pressed(Chord::ctrl(Key::Q)) {
        choice = Some(Choice::Quit);
    } else if keys.pressed(Chord::ctrl(Key::V)) {
        commands.write_message(OpenLevel::Text(clipboard.text().unwrap_or_default()));
    } else if session.is_paused || is_pressed(&keys, Key::Escape) {
        session.is_paused = true;
        let dismissed =
            gui::dialog(ui.ctx(), "Paused", WIDTH + 8.0, |ui| choice = menu(ui, game.history.play_as(), is_playtest));
        choice = choice.or(dismissed.then_some(Choice::Resume));
    }
    let Some(choice) = choice else { return };
    session.is_paused = false;
    pace.keep_going();
    match choice {
        Choice::Resume => {}
        Choice::Order(order) => orders.give(order, &mut pace),
        Choice::HauntRounds => sight.shows_rounds ^= true,
        Choice::PlayAs(role) => {
            _ = commands.write_message(Booking {
                play_as: Some(role),
                resumes: !is_playtest,
                ..session.booking.clone()
            })
        }
        Choice::Edit => _ = commands.write_message(StartEditing::Open(session.booking.opened.clone())),
        Choice::Open(which) => *dialog = which,
        Choice::Leave => screen.set(session.way_back()),
        Choice::Quit => _ = commands.write_message(QuitRequested),
    }
}

fn menu(ui: &mut Ui, mut play_as: PlayAs, is_playtest: bool) -> Option<Choice> {
    let wide = |(button, choice): (Button, Choice)| (button.width(WIDTH), choice);
    let mut buttons = vec![
        (Button::main("Resume").key("Esc"), Choice::Resume),
        (Button::new(if is_playtest { "Back to the editor" } else { "All levels" }), Choice::Leave),
        (Button::new("Show me"), Choice::Order(Order::ShowMe)),
        (Button::new("Haunt rounds"), Choice::HauntRounds),
    ];
    buttons.extend((!is_playtest).then(|| (Button::new("Open in the editor"), Choice::Edit)));
    buttons.extend([
        (Button::new("How to play"), Choice::Open(Dialog::Help)),
        (Button::new("Settings"), Choice::Open(Dialog::Settings)),
        (Button::new("Quit"), Choice::Quit),
    ]);
    let choice = gui::clicked_among(ui, buttons.into_iter().map(wide));
    ui.label(gui::text("Play this level as", 13.0, theme::MUTED));
    choice.or(gui::choice(ui, WIDTH, &mut play_as, &gui::ROLES).then_some(Choice::PlayAs(play_as)))
}
