//! What lies over what, and the layers that are drawn as one mesh each.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::picture::scene::Stamp;

/// From back to front.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Rim,
    Ground,
    /// They fill their cells, and would hide the haunt and its hatching.
    Planks,
    Haunt,
    Overview,
    Lights,
    /// Colours on the ground.
    Tints,
    /// Plates, doors and lamps.
    Mechanisms,
    /// One can lie on a plate.
    Sacks,
    Marks,
    Figures,
    MarksOverFigures,
}

impl Layer {
    pub fn depth(self) -> f32 {
        f32::from(self as u8)
    }

    pub fn transform(self) -> Transform {
        Transform::from_xyz(0.0, 0.0, self.depth())
    }
}

/// Sprites that are too many, or too brief, to be entities.
#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility)]
pub struct Stamps(pub Vec<Stamp>);

pub fn layer(name: &'static str, layer: Layer) -> impl Bundle {
    (Name::new(name), layer, layer.transform(), Stamps::default())
}

/// The way to fill a layer of the board.
#[derive(SystemParam)]
pub struct BoardMarks<'w, 's>(Query<'w, 's, (&'static Layer, &'static mut Stamps)>);

impl BoardMarks<'_, '_> {
    pub fn set(&mut self, layer: Layer, stamps: Vec<Stamp>) {
        if let Some((_, mut old)) = self.0.iter_mut().find(|(found, _)| **found == layer) {
            old.set_if_neq(Stamps(stamps));
        }
    }
}
