//! One row of the Idea tab: a picture, a sentence, and perhaps a control.

use bevy_egui::egui::{Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::app::gui::{self, Device, TARGET, fonts, theme};
use crate::picture::Sprite;

const ICON: f32 = 22.0;
const PIN: f32 = 16.0;
const PADDING: Vec2 = vec2(7.0, 5.0);

pub struct IdeaRow {
    pub icon: Option<Sprite>,
    pub words: String,
    pub colour: Color32,
    pub end: RowEnd,
}

/// What a row has at its right.
#[derive(Clone, Copy)]
pub enum RowEnd {
    /// With whether it is pinned.
    Pin(bool),
    /// It is pinned, and yet can be avoided.
    BrokenPin,
    /// With whether the scrubber follows it.
    Play(bool),
    /// So many points, for a control of the caller's.
    Room(f32),
}

impl IdeaRow {
    pub fn new(icon: Sprite, words: String, end: RowEnd) -> Self {
        Self { icon: Some(icon), words, colour: theme::TEXT, end }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let device = Device::of(ui);
        let sign_room = if device.shows_keys() { PIN + 2.0 * PADDING.x } else { TARGET };
        let left = if self.icon.is_some() { ICON + 2.0 * PADDING.x } else { PADDING.x };
        let (right, sign, is_chosen) = match self.end {
            RowEnd::Pin(is_pinned) => (sign_room, Some(Sprite::IconPin), is_pinned),
            RowEnd::BrokenPin => (sign_room, Some(Sprite::IconPin), true),
            RowEnd::Play(is_followed) => (sign_room, Some(Sprite::IconPlay), is_followed),
            RowEnd::Room(room) => (room + PADDING.x, None, false),
        };
        let width = ui.available_width();
        let words = ui.painter().layout(self.words.clone(), fonts::regular(13.0), self.colour, width - left - right);
        let height = device.target(words.size().y.max(ICON) + 2.0 * PADDING.y);
        let (id, rect) = ui.allocate_space(vec2(width, height));
        // A finger cannot hover. So a tap on the words only points, and a tap on the pin pins.
        let (target, sense) = match self.end {
            RowEnd::Pin(_) | RowEnd::BrokenPin if device.is_touch => {
                (rect.with_min_x(rect.right() - right), Sense::CLICK)
            }
            RowEnd::Room(_) => (rect, Sense::hover()),
            _ => (rect, Sense::CLICK),
        };
        // With other words it is another control, so that a click which began on the old one does not count.
        let response = ui.interact(target, id.with(&self.words), sense);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, &self.words));

        let fill = match self.end {
            // The row itself takes no click, and a button has to stand out on it.
            RowEnd::Room(_) => theme::WELL,
            _ if ui.rect_contains_pointer(rect) => theme::HOVERED,
            _ => theme::RAISED,
        };
        let accent = if matches!(self.end, RowEnd::BrokenPin) { theme::AMBER } else { theme::SOLVED };
        let outline = if is_chosen { Stroke::new(1.0, accent) } else { Stroke::NONE };
        ui.painter().rect(rect, 8, fill, outline, StrokeKind::Inside);
        if let Some(icon) = self.icon {
            let place = Rect::from_center_size(rect.left_center() + vec2(left / 2.0, 0.0), Vec2::splat(ICON));
            gui::paint_icon(ui.painter(), icon, place, Color32::WHITE);
        }
        if let Some(sign) = sign {
            let tint = match (is_chosen, response.hovered()) {
                (true, _) => accent,
                (false, true) => theme::TEXT,
                (false, false) => theme::DISABLED,
            };
            let place = Rect::from_center_size(rect.right_center() - vec2(right / 2.0, 0.0), Vec2::splat(PIN));
            gui::paint_icon(ui.painter(), sign, place, tint);
        }
        ui.painter().galley(rect.left_center() + vec2(left, -words.size().y / 2.0), words, self.colour);
        response.with_new_rect(rect)
    }
}
