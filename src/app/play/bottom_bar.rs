//! The bar below the board: the controls, and one line of text.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Margin, Panel, Rect, Ui, vec2};

use super::counsel::Counsel;
use super::demo::Demo;
use super::field::Sight;
use super::game::Game;
use super::motion::Motion;
use super::orders::{Order, Orders};
use super::status::Status;
use crate::app::frame::{Pace, Seconds};
use crate::app::gui::theme::BAR_HEIGHT;
use crate::app::gui::{self, Button, Tone, fonts, theme};
use crate::picture::Sprite;
use crate::rules::Phase;
use crate::words::capitalised;

/// A narrower window has its line of text above the buttons instead of between them.
const WIDE: f32 = 1200.0;
const REFUSAL_SHOWN: Seconds = 2.0;

pub fn show(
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
    let height = if is_wide { BAR_HEIGHT } else { BAR_HEIGHT + 28.0 };
    let order = gui::bar(ui, Panel::bottom("play bottom"), height, Margin::symmetric(16, 0), |ui| {
        let bar = ui.max_rect().with_min_y(ui.max_rect().bottom() - BAR_HEIGHT);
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
