//! The bars above and below the board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Margin, Panel, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::counsel::Counsel;
use super::demo::Demo;
use super::field::Sight;
use super::game::{Game, Session};
use super::motion::Motion;
use super::orders::{Order, Orders};
use super::status::Status;
use crate::app::campaign;
use crate::app::frame::{Pace, Seconds};
use crate::app::gui::{self, Button, Tone, fonts, theme};
use crate::app::screen::{Occasion, Screen};
use crate::app::store::stars;
use crate::level::{Person, PlayAs, Tile};
use crate::picture::Sprite;
use crate::picture::scene::emblem;
use crate::rules::{Phase, Position};
use crate::words::capitalised;

const BAR: f32 = 56.0;
/// A narrower window has its line of text above the buttons instead of between them.
const WIDE: f32 = 1200.0;
const REFUSAL_SHOWN: Seconds = 2.0;

pub fn show_top(
    InMut(ui): InMut<Ui>,
    game: Res<Game>,
    mut session: ResMut<Session>,
    counsel: Res<Counsel>,
    motion: Res<Motion>,
    mut screen: ResMut<NextState<Screen>>,
) {
    gui::bar(ui, Panel::top("play top"), BAR, Margin::symmetric(16, 0), |ui| {
        let bar = ui.max_rect();
        let is_wide = bar.width() > 1040.0;
        let pill = Rect::from_center_size(
            bar.center() - vec2(if is_wide { 0.0 } else { 50.0 }, 0.0),
            vec2(if is_wide { 340.0 } else { 250.0 }, 40.0),
        );
        // The phases follow the picture, so that a player sees the ghosts take their turn. A step counts at once.
        let position =
            if motion.shown().walker() == game.position().walker() { game.position() } else { motion.shown() };

        let mut left = gui::row(ui, bar.with_max_x(pill.left() - 8.0));
        let back = if session.way_back() == Screen::Editor { "Back to the editor" } else { "Back to the levels" };
        if Button::symbol(Sprite::IconBack, back).clicked(&mut left) {
            screen.set(session.way_back());
        }
        let title = left.available_rect_before_wrap();
        let mut title = gui::column(ui, title.with_min_x(title.left() + 4.0).with_min_y(bar.top() + 10.0));
        title.spacing_mut().item_spacing.y = 1.0;
        gui::section(
            &mut title,
            &match session.booking.occasion {
                Occasion::Campaign(index) => campaign::LEVELS[index].caption(),
                Occasion::Playtest => "Playtest · F5 to edit".into(),
                Occasion::Other if game.level().details().author.is_empty() => {
                    format!("Play as {}", game.history.play_as())
                }
                Occasion::Other => format!("By {}", game.level().details().author),
            },
        );
        gui::truncated(&mut title, gui::bold(&game.level().details().name, 18.0, theme::TEXT));

        paint_phases(ui, pill, position, game.history.play_as(), is_wide);
        let mut steps = gui::row(ui, bar.with_min_x(pill.right() + 16.0));
        if let Some(who) = position.walker() {
            steps_left(&mut steps, who, position.steps_left(), game.level().speeds().of(who), is_wide);
        }

        let mut right = gui::row_from_right(ui, bar);
        session.is_paused |= Button::symbol(Sprite::IconPause, "Pause (Esc)").clicked(&mut right);
        right.label(gui::text(counsel.par().map_or(String::new(), |par| format!("/ par {par}")), 14.0, theme::MUTED));
        right.label(gui::bold(format!("Round {}", position.round), 18.0, theme::TEXT));
        if let Some(par) = counsel.par().filter(|_| bar.width() > 1200.0) {
            let (rect, response) = right.allocate_exact_size(vec2(70.0, 20.0), Sense::hover());
            gui::paint_stars(right.painter(), rect.left_center(), 19.0, stars(position.round, par, session.is_hinted));
            response.on_hover_text("One star for meeting, two without hints, three without hints at par");
        }
    });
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
            None => "Ghosts".to_owned(),
            Some(who) if play_as.controls(who) && (is_wide || is_due) => format!("{who}  You"),
            Some(who) => who.to_string(),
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

fn steps_left(ui: &mut Ui, who: Person, left: u8, speed: u8, is_wide: bool) {
    if is_wide {
        ui.label(gui::text("Steps left", 14.0, theme::MUTED));
    }
    if speed > 4 || speed == 0 {
        ui.label(gui::bold(format!("{left} of {speed}"), 14.0, theme::colour_of(who)));
        return;
    }
    ui.spacing_mut().item_spacing.x = 5.0;
    for pip in 0..speed {
        let centre = ui.allocate_exact_size(vec2(14.0, 14.0), Sense::hover()).0.center();
        let fill = if pip < left { theme::colour_of(who) } else { Color32::TRANSPARENT };
        ui.painter().circle(centre, 6.0, fill, Stroke::new(1.5, if pip < left { fill } else { theme::DISABLED }));
    }
}

pub fn show_bottom(
    InMut(ui): InMut<Ui>,
    game: Res<Game>,
    counsel: Res<Counsel>,
    motion: Res<Motion>,
    sight: Res<Sight>,
    demo: Option<Res<Demo>>,
    mut orders: ResMut<Orders>,
    mut pace: ResMut<Pace>,
) {
    let refusal = motion.refusal.filter(|(_, when)| pace.now < when + REFUSAL_SHOWN);
    refusal.iter().for_each(|(_, when)| pace.wake_at(when + REFUSAL_SHOWN));
    let status = (demo
        .as_ref()
        .map(|_| Status::new(Some(Sprite::IconPlay), "Playing by itself. Your own game is waiting.", theme::VIOLET)))
    .or_else(|| refusal.map(|(refusal, _)| Status::new(None, format!("{}.", capitalised(refusal)), theme::DANGER)))
    .or_else(|| Status::from_solver(&game, &counsel))
    .or_else(|| Status::about_cell(&game, sight.hovered?))
    .unwrap_or_else(|| Status::new(None, &game.level().details().note, theme::TEXT));

    let is_wide = ui.available_width() >= WIDE;
    let height = if is_wide { BAR } else { BAR + 28.0 };
    let order = gui::bar(ui, Panel::bottom("play bottom"), height, Margin::symmetric(16, 0), |ui| {
        let bar = ui.max_rect().with_min_y(ui.max_rect().bottom() - BAR);
        let (history, can_rewind) = (&game.history, counsel.has_told_of_loss && counsel.par().is_some());
        let undo_tone = if game.position().phase == Phase::Caught { Tone::Bright(theme::TEXT) } else { Tone::Plain };
        let mut left = gui::row(ui, bar);
        let buttons = [
            (
                Button::new("Undo").icon(Sprite::IconUndo).key("Z").tone(undo_tone).enabled(history.can_undo()),
                Order::Undo,
            ),
            (Button::new("Redo").icon(Sprite::IconRedo).key("Y").enabled(history.can_redo()), Order::Redo),
            (Button::new("Restart").icon(Sprite::IconRestart).key("R").enabled(history.has_begun()), Order::Restart),
            (Button::new("Hint").icon(Sprite::IconHint).key("H").enabled(!game.is_over()), Order::Hint),
        ];
        let pressed = gui::clicked_among(&mut left, buttons);

        let mut right = gui::row_from_right(ui, bar);
        let (label, key, order) = match () {
            () if demo.is_some() => ("Stop", "Space", Order::Wait),
            () if can_rewind => ("Rewind", "B", Order::Rewind),
            () if game.is_turn_untouched() => ("Wait", "Space", Order::Wait),
            () => ("End turn", "Space", Order::Wait),
        };
        let main = Button::main(label).key(key).width(160.0).enabled(demo.is_some() || can_rewind || !game.is_over());
        let mut buttons = vec![(main, order)];
        buttons
            .extend((can_rewind && !game.is_over() && demo.is_none()).then(|| (Button::new("End turn"), Order::Wait)));
        let pressed = pressed.or(gui::clicked_among(&mut right, buttons));

        let between = bar.with_min_x(left.min_rect().right() + 16.0).with_max_x(right.min_rect().left() - 16.0);
        paint_status(ui, if is_wide { between } else { ui.max_rect().with_max_y(bar.top() + 8.0) }, &status);
        pressed
    });
    order.into_iter().for_each(|order| orders.give(order, &mut pace));
}

fn paint_status(ui: &mut Ui, room: Rect, Status { icon, text, colour }: &Status) {
    let icon_width = icon.map_or(0.0, |_| 30.0);
    let mut job = egui::text::LayoutJob::simple(
        text.clone(),
        fonts::regular(15.0),
        *colour,
        (room.width() - icon_width).max(20.0),
    );
    job.wrap.max_rows = (room.height() / 20.0) as usize;
    let galley = ui.painter().layout_job(job);
    let rect = Rect::from_center_size(room.center(), galley.size() + vec2(icon_width, 0.0));
    if let Some(icon) = *icon {
        gui::paint_icon(
            ui.painter(),
            icon,
            Rect::from_center_size(rect.left_center() + vec2(11.0, 0.0), vec2(22.0, 22.0)),
            Color32::WHITE,
        );
    }
    gui::row(ui, rect.with_min_x(rect.left() + icon_width)).label(galley);
}
