//! The track of a scrubber.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::widgets::paint_icon;
use super::{fonts, theme};
use crate::picture::Sprite;
use crate::text::t;

/// Between two labels, in points.
const LEAST_SPACING: f32 = 34.0;

/// Marks from 0 to `last`, one of which is the present.
pub struct Track<'a> {
    pub now: usize,
    pub last: usize,
    /// The marks that have a dot and these words under it, as far as there is room.
    pub label: &'a dyn Fn(usize) -> Option<String>,
    /// Pictures on single marks.
    pub signs: Vec<(usize, Sprite)>,
}

impl Track<'_> {
    /// Gives the mark that is being pointed at with the button down.
    pub fn show(&self, ui: &Ui, rect: Rect) -> Option<usize> {
        let response = ui.interact(rect, "scrubber".into(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, t!("scrubber")));
        let (range, y) = (rect.shrink(16.0).x_range(), rect.center().y - 8.0);
        let spacing = range.span() / self.last.max(1) as f32;
        let at = |mark: usize| pos2(range.min + spacing * mark as f32, y);
        let painter = ui.painter();
        painter.hline(range, y, Stroke::new(4.0, theme::LINE));
        painter.line_segment([at(0), at(self.now)], Stroke::new(4.0, theme::AMBER));
        let mut free_from = f32::MIN;
        for mark in 0..=self.last {
            let Some(label) = (at(mark).x >= free_from).then(|| (self.label)(mark)).flatten() else { continue };
            free_from = at(mark).x + LEAST_SPACING;
            let (fill, outline) =
                if mark <= self.now { (theme::AMBER, theme::AMBER) } else { (theme::NIGHT, theme::DISABLED) };
            painter.circle(at(mark), 5.0, fill, Stroke::new(2.0, outline));
            let colour = if mark == self.now { theme::TEXT } else { theme::MUTED };
            painter.text(at(mark) + vec2(0.0, 22.0), Align2::CENTER_CENTER, label, fonts::regular(12.0), colour);
        }
        let is_on_sign = self.signs.iter().any(|&(mark, _)| mark == self.now);
        let (radius, fill) = if is_on_sign { (13.0, theme::NIGHT) } else { (8.0, theme::AMBER) };
        painter.circle(at(self.now), radius, fill, Stroke::new(if is_on_sign { 2.0 } else { 4.0 }, theme::TEXT));
        for &(mark, sign) in &self.signs {
            // The cross fills only the middle of its sprite.
            let side = if sign == Sprite::Fatal { 64.0 } else { 26.0 };
            paint_icon(painter, sign, Rect::from_center_size(at(mark), vec2(side, side)), Color32::WHITE);
        }
        let pointer = response.interact_pointer_pos()?;
        Some((((pointer.x - range.min) / spacing).round() as usize).min(self.last))
    }
}
