//! What the mouse is over in the inspector, which the board then points out.

use bevy::prelude::*;

use super::poses::SolverView;
use super::trace::TracedWay;
use crate::app::board::{ink, needs};
use crate::app::gui::theme;
use crate::app::input::{BoardPointer, Egui};
use crate::app::states::{Screen, StateScopedResources};
use crate::design::{Approach, WayEnd};
use crate::explain::Need;
use crate::level::Cell;
use crate::picture::Sprite;

/// More would only hide the map, so they are shaded instead.
const MOST_RINGS: usize = 12;
const MOST_SHADED: usize = 2000;

pub fn plugin(app: &mut App) {
    app.init_resource_in::<Spotlight>(Screen::Editor);
    app.add_observer(|asked: On<SetSpotlight>, mut spotlight: If<ResMut<Spotlight>>| **spotlight = asked.0.clone());
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Spotlight {
    pub cells: Vec<Cell>,
    pub needs: Vec<Need>,
    /// The line to draw in place of the others, if there is such a line.
    pub way: Option<Approach>,
}

#[derive(Event)]
pub struct SetSpotlight(pub Spotlight);

impl Spotlight {
    pub fn on(cells: Vec<Cell>) -> Self {
        Self { cells, ..default() }
    }

    /// The line that the board draws in place of the best: this one's, or else the scrubber's.
    pub fn shown_way<'a>(&self, solver: &'a SolverView) -> Option<&'a TracedWay> {
        self.way.and_then(|approach| solver.lines.way(approach)).or(solver.scrubber.way(&solver.lines))
    }
}

pub fn paint(solver: SolverView, spotlight: Res<Spotlight>, egui: Res<Egui>, pointer: Res<BoardPointer>) {
    let (painter, view) = (ink::painter(&egui, pointer.room), *solver.view);
    let in_view: Vec<Cell> = spotlight.cells.iter().copied().filter(|&cell| view.visible().contains(cell)).collect();
    for &cell in in_view.iter().take(MOST_SHADED) {
        if spotlight.cells.len() <= MOST_RINGS {
            ink::ring(&painter, view, cell, theme::AMBER);
        } else {
            painter.rect_filled(view.cell_rect(cell), 0, theme::AMBER.gamma_multiply(0.35));
        }
    }
    if let Some(&first) = spotlight.cells.first()
        && in_view.is_empty()
    {
        ink::pointer(&painter, view, Sprite::IconHint, theme::AMBER, first);
    }
    needs::paint_needs(&painter, view, spotlight.needs.clone());
    if let Some(WayEnd::Lost(loss)) = spotlight.shown_way(&solver).map(|traced| &traced.way.end) {
        needs::paint_missed(&painter, view, loss);
    }
}
