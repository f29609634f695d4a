//! A button with an icon, a label and the key that does the same.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Color32, Order, Rect, Response, Sense, Stroke, StrokeKind, Ui, Widget, WidgetInfo, WidgetType, pos2, vec2,
};

use super::device::Device;
use super::fonts;
use super::theme::*;
use super::widgets::{fitting, key_cap_width, paint_icon, paint_key_cap, paint_within};
use crate::app::input::Action;
use crate::picture::Sprite;
use crate::text::{one_line, t};

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    /// No fill until the mouse is over it.
    Quiet,
    /// Filled with this colour: the main action, or the chosen one of several.
    Bright(Color32),
}

#[must_use]
pub struct Button {
    label: String,
    /// What a screen reader says in place of the label.
    description: Option<String>,
    icon: Option<Sprite>,
    key: Option<String>,
    tone: Tone,
    /// What it is to a screen reader, and whether it is on, if it can be on or off.
    state: (WidgetType, Option<bool>),
    is_enabled: bool,
    shows_label: bool,
    min_width: f32,
    max_width: f32,
    height: f32,
    /// What a click asks for.
    pub(super) action: Option<Action>,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            description: None,
            icon: None,
            key: None,
            tone: Tone::Plain,
            state: (WidgetType::Button, None),
            is_enabled: true,
            shows_label: true,
            min_width: 0.0,
            max_width: f32::INFINITY,
            action: None,
            height: 36.0,
        }
    }

    /// As the one button that a screen or a dialog leads to.
    pub fn main(self) -> Self {
        Self { tone: Tone::Bright(AMBER), height: 40.0, ..self }
    }

    pub fn action(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// Only the icon, with the label as its tooltip.
    pub fn symbol(icon: Sprite, label: impl Into<String>) -> Self {
        Self { shows_label: false, ..Self::new(label).icon(icon) }
    }

    /// The same with only its icon.
    pub fn without_label(self) -> Self {
        Self { shows_label: false, ..self }
    }

    pub fn described(self, description: String) -> Self {
        Self { description: Some(description), ..self }
    }

    pub fn icon(self, icon: Sprite) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn key(self, key: Option<String>) -> Self {
        Self { key, ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// As a switch, which is filled with `colour` while it is on.
    pub fn switch(self, is_on: bool, colour: Color32) -> Self {
        let tone = if is_on { Tone::Bright(colour) } else { Tone::Plain };
        Self { tone, state: (WidgetType::Button, Some(is_on)), ..self }
    }

    /// As one of the options of a choice.
    pub(super) fn option(self, is_chosen: bool) -> Self {
        let tone = if is_chosen { Tone::Bright(TEXT) } else { Tone::Quiet };
        Self { tone, state: (WidgetType::RadioButton, Some(is_chosen)), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn width(self, min_width: f32) -> Self {
        Self { min_width, ..self }
    }

    /// A label that does not fit is cut short.
    pub fn exact_width(self, width: f32) -> Self {
        Self { min_width: width, max_width: width, ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        ui.add(self).clicked()
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        const ICON: f32 = 18.0;
        let is_bright = self.is_enabled && matches!(self.tone, Tone::Bright(_));
        let ink = if is_bright {
            INK
        } else if self.is_enabled {
            TEXT
        } else {
            DISABLED
        };
        let size = if self.height >= 40.0 {
            16.0
        } else if self.height >= 32.0 || Device::of(ui).is_phone {
            14.0
        } else {
            13.0
        };
        let icon_width = self.icon.map_or(0.0, |_| if self.shows_label { ICON + 7.0 } else { ICON });
        let key_width = self.key.as_ref().map_or(0.0, |key| key_cap_width(ui, key) + 8.0);
        let device = Device::of(ui);
        let height = device.target(self.height);
        let padding = if self.shows_label { self.height / 3.0 } else { (height - ICON) / 2.0 };
        // A narrow button gives up its padding, and then some size, before any words.
        let least_padding = if self.key.is_some() { padding } else { 3.0 };
        let words = if self.shows_label { one_line(&self.label) } else { String::new() };
        let room = self.max_width - icon_width - key_width - 2.0 * least_padding;
        let sizes = [size, size - 2.0].map(if is_bright { fonts::bold } else { fonts::regular });
        let font = if room.is_finite() { fitting(ui, &words, room, sizes) } else { sizes[0].clone() };
        let mut job = LayoutJob::simple_singleline(words, font, ink);
        job.wrap = TextWrapping::truncate_at_width(room);
        let label = ui.painter().layout_job(job);
        let content = icon_width + label.size().x;

        // Only a dialog's buttons take the focus. Elsewhere the arrows and Space belong to the screen.
        let sense = match (self.is_enabled, ui.layer_id().order) {
            (false, _) => Sense::hover(),
            (true, Order::Foreground) => Sense::click(),
            (true, _) => Sense::CLICK,
        };
        let width = device.target((content + key_width + 2.0 * padding).min(self.max_width).max(self.min_width));
        let (id, rect) = ui.allocate_space(vec2(width, height));
        // With other words it is another control, so that a click which began on the old one does not count.
        let response = ui.interact(rect, id.with(&self.label), sense);
        let description = self.description.as_ref().unwrap_or(&self.label);
        let (kind, selected) = self.state;
        response.widget_info(|| WidgetInfo { selected, ..WidgetInfo::labeled(kind, self.is_enabled, description) });
        // AccessKit tells Linux neither a button's key nor that it is disabled, so the description does.
        ui.ctx().accesskit_node_builder(response.id, |node| match &self.key {
            _ if !self.is_enabled => node.set_description(t!("unavailable")),
            Some(key) => {
                node.set_keyboard_shortcut(key.as_str());
                node.set_description(t!("its-key", key));
            }
            None => {}
        });

        let (fill, outline) = match (self.tone, response.hovered()) {
            _ if !self.is_enabled => (Color32::TRANSPARENT, LINE),
            (Tone::Bright(colour), true) => (colour.lerp_to_gamma(Color32::WHITE, 0.25), Color32::TRANSPARENT),
            (Tone::Bright(colour), false) => (colour, Color32::TRANSPARENT),
            (_, true) => (HOVERED, Color32::TRANSPARENT),
            (Tone::Plain, false) => (RAISED, Color32::TRANSPARENT),
            (Tone::Quiet, false) => (Color32::TRANSPARENT, Color32::TRANSPARENT),
        };
        let radius = if self.height >= 32.0 { 8 } else { 6 };
        ui.painter().rect(rect, radius, fill, Stroke::new(1.0, outline), StrokeKind::Inside);
        if response.has_focus() && !device.is_touch {
            ui.painter().rect_stroke(rect.expand(1.0), radius + 1, Stroke::new(2.0, TEXT), StrokeKind::Outside);
        }
        let left = if self.key.is_some() { rect.left() + padding } else { rect.center().x - content / 2.0 };
        if let Some(icon) = self.icon {
            paint_icon(
                ui.painter(),
                icon,
                Rect::from_center_size(pos2(left + ICON / 2.0, rect.center().y), vec2(ICON, ICON)),
                ink,
            );
        }
        paint_within(ui.painter(), rect, pos2(left + icon_width, rect.center().y - label.size().y / 2.0), label);
        if let Some(key) = &self.key {
            let centre = pos2(rect.right() - padding + 2.0 - (key_width - 8.0) / 2.0, rect.center().y);
            paint_key_cap(ui, centre, key, is_bright.then_some(fill));
        }
        if self.shows_label || device.is_touch { response } else { response.on_hover_text(self.label) }
    }
}
