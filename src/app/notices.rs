//! Short messages that appear over any screen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Order, Sense, Stroke, Ui};

use super::frame::{Pace, Seconds};
use super::gui::{self, theme};
use crate::words::capitalised;

const MOST_SHOWN: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
}

struct Notice {
    text: String,
    is_problem: bool,
    /// Set when it is first shown.
    until: Option<Seconds>,
}

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn say(&mut self, text: impl std::fmt::Display) {
        self.add(capitalised(text), false);
    }

    /// A problem stays for longer.
    pub fn warn(&mut self, text: impl std::fmt::Display) {
        self.add(capitalised(text), true);
    }

    fn add(&mut self, text: String, is_problem: bool) {
        self.0.retain(|notice| notice.text != text && notice.is_problem);
        self.0.push(Notice { text, is_problem, until: None });
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }
}

pub fn show(InMut(ui): InMut<Ui>, mut notices: ResMut<Notices>, mut pace: ResMut<Pace>) {
    let now = pace.now;
    notices.0.retain_mut(|notice| *notice.until.get_or_insert(now + if notice.is_problem { 15.0 } else { 2.5 }) > now);
    if notices.0.is_empty() {
        return;
    }
    // They stay behind a dialog, whose buttons they would otherwise cover.
    let order = if gui::has_dialog(ui.ctx()) { Order::Middle } else { Order::Tooltip };
    let area = egui::Area::new("notices".into()).order(order).anchor(Align2::CENTER_TOP, [0.0, 64.0]).fade_in(false);
    area.sense(Sense::CLICK).show(ui.ctx(), |ui| {
        ui.set_max_width(560.0_f32.min(ui.ctx().content_rect().width() - 24.0).max(40.0));
        notices.0.retain(|notice| {
            pace.wake_at(notice.until.unwrap_or(now));
            let (fill, outline) =
                if notice.is_problem { (theme::DANGER_CARD, theme::DANGER) } else { (theme::RAISED, theme::DISABLED) };
            let shown = gui::card().fill(fill).stroke(Stroke::new(1.0, outline)).show(ui, |ui| ui.label(&notice.text));
            !shown.response.interact(Sense::CLICK).clicked()
        });
    });
}
