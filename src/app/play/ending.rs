//! The cards over the board: after a win, after a loss, and before the very first move.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, Rect, Sense, Stroke, Ui, vec2};

use super::counsel::Counsel;
use super::demo::Demo;
use super::game::{Game, Session};
use super::input::is_pressed;
use super::motion::Motion;
use super::orders::{Order, Orders};
use crate::app::board::Scenery;
use crate::app::frame::{Pace, Seconds};
use crate::app::gui::{self, Button, Clipboard, theme};
use crate::app::keys::Keys;
use crate::app::notices::Notices;
use crate::app::screen::{Booking, Occasion, Screen};
use crate::app::store::stars;
use crate::level::Person;
use crate::picture::Sprite;
use crate::rules::{Phase, Round};
use crate::solver::companion::Outlook;
use crate::words::count;

/// A card waits this long, so that the moment on the board is seen and a last key does not dismiss it.
const PAUSE: Seconds = 0.45;

#[derive(Clone, Copy)]
enum Choice {
    Order(Order),
    Onward,
    CopyLine,
}

pub fn show(
    InMut(ui): InMut<Ui>,
    game: Res<Game>,
    session: Res<Session>,
    counsel: Res<Counsel>,
    motion: Res<Motion>,
    demo: Option<Res<Demo>>,
    scenery: Res<Scenery>,
    keys: Res<Keys>,
    mut orders: ResMut<Orders>,
    mut pace: ResMut<Pace>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
    mut bookings: MessageWriter<Booking>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let (position, advice) = (game.position(), counsel.advice(&game));
    let Some(view) = scenery.view.filter(|_| demo.is_none()) else { return };
    // A card keeps to the half of the window in which nothing is happening.
    let focus = position.cell(game.puzzle.caught(position).unwrap_or(Person::A));
    let is_high = view.cell_rect(focus).center().y < view.viewport.center().y;
    let place =
        Place { ui, room: view.viewport, side: if is_high { Align2::CENTER_BOTTOM } else { Align2::CENTER_TOP } };
    let next = match session.booking.occasion {
        Occasion::Campaign(index) => Booking::campaign(index + 1),
        _ => None,
    };

    let choice = match (position.phase, advice) {
        _ if game.is_over() && motion.rest(pace.now) < PAUSE => None,
        (Phase::Met, _) => counsel.par().and_then(|par| {
            let earned = stars(position.round, par, session.is_hinted);
            let landed = (0..earned).filter(|&star| {
                motion.ending(Phase::Met, pace.now, PAUSE + 0.12 * Seconds::from(star + 1), 0.01) > 0.0
            });
            let onward = match (&next, session.way_back()) {
                (Some(_), _) => "Next level",
                (None, Screen::Editor) => "Back to the editor",
                (None, _) => "All levels",
            };
            let win = Win {
                rounds: position.round,
                par,
                stars: landed.count() as u8,
                is_hinted: session.is_hinted,
                line: game.history.line().to_string(),
                onward,
            };
            let keyed =
                [(Key::Enter, Choice::Onward), (Key::P, Choice::Order(Order::Replay)), (Key::C, Choice::CopyLine)];
            place
                .card(theme::AMBER, |ui| win.show(ui))
                .or(keyed.into_iter().find(|&(key, _)| is_pressed(&keys, key)).map(|(_, choice)| choice))
        }),
        (Phase::Caught, Some(advice)) => {
            let title = game.puzzle.caught(position).map_or(String::new(), |who| format!("The ghosts caught {who}"));
            place.card(theme::DANGER, |ui| loss(ui, &title, &advice.outlook))
        }
        (_, Some(advice)) if advice.is_dead_end && game.history.has_begun() => {
            place.card(theme::DANGER, |ui| loss(ui, "Safe, but apart for good", &advice.outlook))
        }
        _ if session.booking.occasion == Occasion::Campaign(0) && !game.history.can_undo() => {
            Place { side: Align2::CENTER_TOP, ..place }.card(theme::LINE, welcome)
        }
        _ => None,
    };
    match choice {
        None => return,
        Some(Choice::Order(order)) => orders.give(order, &mut pace),
        Some(Choice::Onward) => match next {
            Some(next) => _ = bookings.write(next),
            None => screen.set(session.way_back()),
        },
        Some(Choice::CopyLine) => {
            clipboard.copy(game.history.line().to_string());
            notices.say("the line is copied");
        }
    }
    pace.keep_going();
}

struct Place<'a> {
    ui: &'a Ui,
    room: Rect,
    side: Align2,
}

impl Place<'_> {
    fn card(&self, outline: egui::Color32, content: impl FnOnce(&mut Ui) -> Option<Choice>) -> Option<Choice> {
        let area = egui::Area::new(egui::Id::new(("card", outline)))
            .pivot(self.side)
            .fixed_pos(self.side.pos_in_rect(&self.room));
        let frame =
            gui::card().inner_margin(14).stroke(Stroke::new(1.5, outline)).shadow(self.ui.visuals().window_shadow);
        area.sense(Sense::CLICK).default_width(620.0).show(self.ui.ctx(), |ui| frame.show(ui, content).inner).inner
    }
}

struct Win {
    rounds: Round,
    par: Round,
    stars: u8,
    is_hinted: bool,
    line: String,
    onward: &'static str,
}

impl Win {
    fn show(&self, ui: &mut Ui) -> Option<Choice> {
        ui.set_width(510.0);
        let remark = match self.rounds - self.par {
            _ if self.is_hinted => format!("Par is {}. Play it again without hints for more stars.", self.par),
            0 => "That is par: it cannot be done sooner.".to_owned(),
            over => format!("Par is {}: find a way {} sooner for the third star.", self.par, count(over, "round")),
        };
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(122.0, 48.0), Sense::hover());
            gui::paint_stars(ui.painter(), rect.left_center(), 36.0, self.stars);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(gui::bold(format!("Together in {}", count(self.rounds, "round")), 21.0, theme::TEXT));
                ui.label(gui::text(remark, 13.0, theme::MUTED));
            });
        });
        gui::truncated(ui, gui::text(self.line.chars().take(400).collect::<String>(), 12.0, theme::DISABLED));
        let options = [
            (Button::main(self.onward).key("Enter"), Choice::Onward),
            (Button::new("Replay").key("P"), Choice::Order(Order::Replay)),
            (Button::new("Copy line").key("C"), Choice::CopyLine),
        ];
        gui::answers(ui, options)
    }
}

fn loss(ui: &mut Ui, title: &str, outlook: &Outlook) -> Option<Choice> {
    ui.label(gui::bold(title, 21.0, theme::TEXT));
    let (remark, rewind) = match outlook {
        Outlook::Lost { round, .. } => {
            (format!("The last chance to meet went in round {round}."), Some(format!("Rewind to round {round}")))
        }
        _ => ("This level cannot be won.".into(), None),
    };
    ui.label(gui::text(remark, 14.0, theme::MUTED));
    let rewind = rewind.map(|label| (Button::main(label).key("B"), Choice::Order(Order::Rewind)));
    gui::answers(ui, rewind.into_iter().chain([(Button::new("Restart").key("R"), Choice::Order(Order::Restart))]))
}

fn welcome(ui: &mut Ui) -> Option<Choice> {
    ui.horizontal(|ui| {
        gui::icon(ui, Sprite::Meeting, 36.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(gui::bold("Reach your partner before the ghosts reach either of you.", 16.0, theme::TEXT));
            ui.label(gui::text(
                "Walk with the arrow keys, or click a marked cell. Never stop on stripes.",
                14.0,
                theme::MUTED,
            ));
        });
    });
    None
}
