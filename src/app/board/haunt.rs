//! The haunt's entity.

use bevy::prelude::*;

use super::layers::Layer;
use crate::level::Cell;
use crate::picture::scene::Shade;
use crate::rules::{Haunt, Round};

/// How far the ghosts have spread.
#[derive(Component, Clone, PartialEq)]
pub struct HauntedArea {
    pub haunt: Haunt,
    /// The latest round whose spread has happened.
    pub round: Round,
}

/// What is on show. In play that trails behind, or is the preview of a walk.
#[derive(Component, Clone, PartialEq)]
pub struct HauntLook {
    pub haunt: Haunt,
    pub radius: u32,
    /// Cells up to this far are hatched.
    pub next_radius: u32,
    pub hatching_opacity: f32,
    /// These are not hatched, since the walk that leads to each also keeps the haunt from it.
    pub spared: Vec<Cell>,
}

pub fn haunt(area: HauntedArea) -> impl Bundle {
    (Name::new("Haunt"), area.look(1.0), area, Layer::Haunt.transform(), Visibility::default())
}

impl HauntedArea {
    /// As it looks at rest.
    pub fn look(&self, hatching_opacity: f32) -> HauntLook {
        let (radius, next_radius) = (self.haunt.radius(self.round), self.haunt.radius(self.round + 1));
        HauntLook { haunt: self.haunt.clone(), radius, next_radius, hatching_opacity, spared: Vec::new() }
    }
}

impl HauntLook {
    pub fn shade(&self, cell: Cell) -> Shade {
        match Shade::at(self.haunt.distance(cell), self.radius, self.next_radius) {
            Shade::HauntedNext if self.spared.contains(&cell) => Shade::Clear,
            shade => shade,
        }
    }
}
