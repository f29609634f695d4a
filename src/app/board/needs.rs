//! Rings for what a win needs, and for what a lost game missed.

use bevy_egui::egui::{Align2, Color32, Painter};

use super::ink;
use super::view::View;
use crate::app::gui::theme;
use crate::explain::{Doer, Loss, Need};
use crate::level::Tile;
use crate::picture::Sprite;
use crate::picture::scene::emblem;
use crate::text::t;

pub fn paint_missed(painter: &Painter, view: &View, loss: &Loss) {
    if let Some(cell) = loss.danger() {
        ink::ring(painter, view, cell, theme::DANGER);
    }
    paint_needs(painter, view, loss.rings());
}

/// A ring in the colour of whoever must go there, with the deadline.
pub fn paint_needs(painter: &Painter, view: &View, needs: Vec<Need>) {
    for &Need { who, cell, .. } in &needs {
        let (colour, face) = look_of(who);
        ink::ring(painter, view, cell, colour);
        ink::pointer(painter, view, face, colour, cell);
    }
    // After the rings, so that none runs through a neighbour's words.
    for Need { who, cell, by } in needs {
        let foot = view.cell_rect(cell).center_bottom();
        if let (Some(round), true) = (by, painter.clip_rect().contains(foot)) {
            ink::label(painter, view, (Align2::CENTER_CENTER, foot), t!("need-by", round), look_of(who).0);
        }
    }
}

fn look_of(who: Doer) -> (Color32, Sprite) {
    match who {
        Doer::Person(who) => (theme::colour_of(who), emblem(Tile::start_of(who))),
        Doer::Either => (theme::TEXT, Sprite::Meeting),
        Doer::Sack => (theme::STRAW, Sprite::Sack),
    }
}
