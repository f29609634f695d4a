//! One row of the lists of finds.

use bevy_egui::egui::{Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::app::gui::{self, Device, theme};
use crate::design::Merit;
use crate::picture::Sprite;
use crate::picture::scene::emblem;
use crate::text::{listed, t};

const HEIGHT: f32 = 40.0;
const NEED: f32 = 17.0;
/// The pictures of any more would leave no room for the remark.
const MOST_NEEDS: usize = 6;

pub struct ListRow<'a> {
    pub icon: Sprite,
    pub title: &'a str,
    /// Under the title, after the needs.
    pub remark: (&'a str, Color32),
    pub merit: &'a Merit,
}

impl ListRow<'_> {
    pub fn show(self, ui: &mut Ui, is_chosen: bool) -> Response {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), Device::of(ui).target(HEIGHT)), Sense::CLICK);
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
        let (title, lower) = words.split_top_bottom_at_fraction(0.5);
        let mut right = gui::row_from_right(ui, title);
        if let count @ 1.. = self.merit.warnings.len() {
            gui::truncated(&mut right, gui::text(t!("find-warnings", count), 12.0, theme::AMBER));
        }
        gui::paint_line(ui.painter(), title.with_max_x(right.min_rect().left()), self.title, gui::fonts::regular(13.0));
        let mut lower = gui::row(ui, lower);
        needs(&mut lower, self.merit);
        gui::truncated(&mut lower, gui::text(self.remark.0, 12.0, self.remark.1));
        response
    }
}

/// A picture of each, in order.
fn needs(ui: &mut Ui, merit: &Merit) {
    let all = &merit.profile.needs;
    if all.is_empty() {
        return;
    }
    let shown = &all[..all.len().min(MOST_NEEDS)];
    let (rect, response) = ui.allocate_exact_size(vec2(NEED * shown.len() as f32, NEED), Sense::hover());
    gui::name_picture(&response, &t!("find-needs", tiles = listed(all)));
    for (index, &tile) in shown.iter().enumerate() {
        let place = Rect::from_min_size(rect.min + vec2(NEED * index as f32, 0.0), Vec2::splat(NEED - 1.0));
        gui::paint_icon(ui.painter(), emblem(tile), place, Color32::WHITE);
    }
}
