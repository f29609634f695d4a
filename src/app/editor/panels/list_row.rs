//! One row of the inspector's lists.

use bevy_egui::egui::{Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use crate::app::gui::{self, theme};
use crate::picture::Sprite;

const HEIGHT: f32 = 38.0;

pub struct ListRow<'a> {
    pub icon: Sprite,
    pub title: &'a str,
    /// Under the title.
    pub remark: (&'a str, Color32),
}

impl ListRow<'_> {
    /// Leaves `spare` points free at the right of the title.
    pub fn show(self, ui: &mut Ui, spare: f32, is_chosen: bool) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, self.title));
        let outline = match (is_chosen, response.hovered()) {
            (true, _) => theme::AMBER,
            (false, true) => theme::TEXT,
            (false, false) => Color32::TRANSPARENT,
        };
        ui.painter().rect(rect, 8, theme::RAISED, Stroke::new(1.5, outline), StrokeKind::Inside);
        let icon = Rect::from_center_size(rect.left_center() + vec2(20.0, 0.0), vec2(26.0, 26.0));
        gui::paint_icon(ui.painter(), self.icon, icon, Color32::WHITE);
        let words = rect.with_min_x(rect.left() + 40.0).with_max_x(rect.right() - 6.0).shrink2(vec2(0.0, 3.0));
        let (title, remark) = words.split_top_bottom_at_fraction(0.5);
        gui::paint_line(ui.painter(), title.with_max_x(title.right() - spare), self.title, gui::fonts::regular(13.0));
        gui::truncated(&mut gui::row(ui, remark), gui::text(self.remark.0, 12.0, self.remark.1));
        response
    }
}
