//! The bar above the board: the level, the phase, the steps left and the round.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Margin, Panel, Rect, Sense, Stroke, Ui, pos2, vec2};

use crate::app::gui::{self, Button, Controls, RootUi, fonts, theme};
use crate::app::input::Action;
use crate::app::library::{Generated, stars};
use crate::app::play::advice::SolverAdvice;
use crate::app::play::animation::Playback;
use crate::app::play::game::{Game, Session};
use crate::level::{InLanguage, Person, PlayAs, Tile};
use crate::picture::Sprite;
use crate::picture::scene::emblem;
use crate::rules::{Phase, Position, Round};
use crate::text::{Translate, t};

/// The bar's width from which it has room for all its words, and for large stars too.
const WIDE: f32 = 1040.0;
const WIDE_FOR_STARS: f32 = 1200.0;

pub fn show(
    mut ui: ResMut<RootUi>,
    game: Res<Game>,
    session: Res<Session>,
    advice: Res<SolverAdvice>,
    playback: Res<Playback>,
    mut controls: Controls,
) {
    gui::bar(&mut ui, Panel::top("play top"), theme::BAR_HEIGHT, Margin::symmetric(16, 0), |ui| {
        let bar = ui.max_rect();
        let is_wide = bar.width() > WIDE;
        let pill = Rect::from_center_size(
            bar.center() - vec2(if is_wide { 0.0 } else { 60.0 }, 0.0),
            vec2(if is_wide { 340.0 } else { 250.0 }, 40.0),
        );
        let position = position_on_show(&game, &playback);

        let mut left = gui::row(ui, bar.with_max_x(pill.left() - 8.0));
        let back = back_button(&session, &controls);
        controls.add(&mut left, back);
        let title = left.available_rect_before_wrap();
        let mut title = gui::column(ui, title.with_min_x(title.left() + 4.0).with_min_y(bar.top() + 10.0));
        show_title(&mut title, &game, &session, &controls);

        paint_phases(ui, pill, position, game.history.play_as(), is_wide);
        let mut steps = gui::row(ui, bar.with_min_x(pill.right() + 16.0));
        if let Some(who) = position.walker() {
            steps_left(&mut steps, who, position.steps_left(), game.level().speeds().of(who), is_wide);
        }

        let mut right = gui::row_from_right(ui, bar);
        controls.add(&mut right, controls.symbol(Sprite::IconPause, Action::Pause));
        right.label(gui::text(advice.par().map_or(String::new(), |par| t!("of-par", par)), 14.0, theme::MUTED));
        right.label(gui::bold(t!("round", round = position.round), 18.0, theme::TEXT));
        if let Some(par) = advice.par() {
            show_stars(&mut right, &game, position.round, par, if bar.width() > WIDE_FOR_STARS { 19.0 } else { 14.0 });
        }
    });
}

/// What this try can still earn, and under that the reason if it is not all three.
pub fn show_stars(ui: &mut Ui, game: &Game, round: Round, par: Round, side: f32) {
    let earned = stars(round, par, game.history.is_helped());
    let reason = match earned {
        3 => None,
        2 => Some(t!("stars-over-par")),
        _ => Some(t!("stars-helped")),
    };
    let (rect, response) = ui.allocate_exact_size(vec2(3.3 * side + 4.0, side + 12.0), Sense::hover());
    let lift = if reason.is_some() { 6.0 } else { 0.0 };
    gui::paint_stars(ui.painter(), rect.left_center() - vec2(0.0, lift), side, earned);
    let under = rect.center_bottom() + vec2(-2.0, 1.0);
    ui.painter().text(under, Align2::CENTER_BOTTOM, reason.unwrap_or_default(), fonts::regular(11.0), theme::MUTED);
    gui::name_picture(&response, &t!("stars-within-reach", earned, reason = reason.unwrap_or_default()));
    gui::explain(ui, response, t!("stars-text"));
}

/// The phases follow the picture, so that a player sees the ghosts take their turn. A step counts at once.
pub fn position_on_show(game: &Game, playback: &Playback) -> Position {
    if playback.shown().walker() == game.position().walker() { game.position() } else { playback.shown() }
}

pub fn back_button(session: &Session, controls: &Controls) -> Button {
    controls.symbol(Sprite::IconBack, if session.start.is_playtest { Action::EndPlaytest } else { Action::Leave })
}

pub fn show_title(ui: &mut Ui, game: &Game, session: &Session, controls: &Controls) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let caption = caption(game, session, controls);
    // A seed is only the same seed in its own letter case.
    if let Some(Generated::Random(_)) = session.start.level.generated {
        gui::truncated(ui, gui::bold(caption, 11.0, theme::MUTED));
    } else {
        gui::section(ui, &caption);
    }
    let name = game.level().details().shown_name();
    let font = gui::fitting(ui, name, ui.available_width(), [18.0, 14.0].map(fonts::bold));
    gui::heading(ui, gui::bold(name, font.size, theme::TEXT));
}

fn caption(game: &Game, session: &Session, controls: &Controls) -> String {
    let author = &game.level().details().author;
    match &session.start.level.generated {
        Some(Generated::Daily(date)) => return t!("caption-daily", date),
        Some(Generated::Random(options)) => return t!("caption-random", seed = options.seed),
        None => {}
    }
    match &session.place {
        Some(place) => place.caption(),
        None if session.start.is_playtest => controls
            .key(Action::EndPlaytest)
            .map_or(t!("caption-playtest").into(), |key| t!("caption-playtest-key", key)),
        None if author.is_empty() => t!("caption-role", role = game.history.play_as()),
        None => t!("caption-author", author),
    }
}

/// Ghosts, A, B: with the one whose turn it is lit up.
fn paint_phases(ui: &Ui, pill: Rect, position: Position, play_as: PlayAs, is_wide: bool) {
    let painter = ui.painter();
    painter.rect_filled(pill, 20, theme::NIGHT);
    for (index, who) in [None, Some(Person::A), Some(Person::B)].into_iter().enumerate() {
        let slot = Rect::from_min_size(
            pill.min + vec2(pill.width() / 3.0 * index as f32, 0.0),
            vec2(pill.width() / 3.0, pill.height()),
        );
        let is_due = who.map_or(position.phase == Phase::Ghosts, |_| position.walker() == who);
        let label = match who {
            None => t!("ghosts").to_owned(),
            Some(who) if play_as.controls(who) && (is_wide || is_due) => t!("who-is-you", who),
            Some(who) => who.translated(),
        };
        let ink = if is_due { theme::INK } else { theme::MUTED };
        let galley = painter.layout_no_wrap(label, if is_due { fonts::bold(14.0) } else { fonts::regular(14.0) }, ink);
        let has_face = is_wide || who.is_some();
        let face = if has_face { 32.0 } else { 0.0 };
        let left = slot.center().x - (face + galley.size().x) / 2.0 - if has_face { 3.0 } else { 0.0 };
        if is_due {
            painter.rect_filled(
                slot.shrink2(vec2(if is_wide { 6.0 } else { 2.0 }, 3.0)),
                17,
                who.map_or(theme::VIOLET, theme::colour_of),
            );
        }
        if has_face {
            let centre = pos2(left + 13.0, slot.center().y);
            painter.circle_filled(centre, 14.0, theme::NIGHT);
            let sprite = emblem(who.map_or(Tile::Ghost, Tile::start_of));
            gui::paint_icon(painter, sprite, Rect::from_center_size(centre, egui::Vec2::splat(25.0)), Color32::WHITE);
        }
        painter.galley(pos2(left + face, slot.center().y - galley.size().y / 2.0), galley, ink);
        if index > 0 && is_wide {
            painter.text(
                slot.left_center() - vec2(0.0, 1.0),
                Align2::CENTER_CENTER,
                "›",
                fonts::regular(16.0),
                theme::DISABLED,
            );
        }
    }
}

pub fn steps_left(ui: &mut Ui, who: Person, left: u8, speed: u8, is_wide: bool) {
    if is_wide {
        ui.label(gui::text(t!("steps-left"), 14.0, theme::MUTED));
    }
    if speed > 4 || speed == 0 {
        ui.label(gui::bold(t!("steps-left-of", left, speed), 14.0, theme::colour_of(who)));
        return;
    }
    ui.spacing_mut().item_spacing.x = 5.0;
    for pip in 0..speed {
        let centre = ui.allocate_exact_size(vec2(14.0, 14.0), Sense::hover()).0.center();
        let fill = if pip < left { theme::colour_of(who) } else { Color32::TRANSPARENT };
        ui.painter().circle(centre, 6.0, fill, Stroke::new(1.5, if pip < left { fill } else { theme::DISABLED }));
    }
}
