//! How a sack is drawn: sliding, frozen under frost, or sunk to a mound of salt.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::layers::Layer;
use super::look::{Look, visible_if};
use super::view::View;
use crate::level::{Cell, Changes, Heading};
use crate::picture::Sprite as Art;
use crate::picture::scene::{UNTINTED, centre_of};
use crate::rules::{Puzzle, Round};

/// How much smaller a sack has become by the time that it has gone under.
const SINKING_SHRINK: f32 = 0.45;

/// Where a sack is, and in what state. Each part goes from 0 to 1.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct SackPose {
    /// In cells.
    pub centre: Vec2,
    pub opacity: f32,
    pub sunk: f32,
    /// For each heading, whether the haunt freezes it from that side.
    pub frost: [f32; 4],
}

impl SackPose {
    pub fn on(cell: Cell) -> Self {
        Self { centre: centre_of(cell).into(), opacity: 1.0, sunk: 0.0, frost: [0.0; 4] }
    }

    /// The sack that is drawn on `drawn`, after `changes` and the spread of `round`.
    pub fn of(puzzle: &Puzzle, drawn: Cell, changes: Changes, round: Round) -> Option<Self> {
        let level = puzzle.level();
        let sack = level.sacks(changes).find(|sack| level.drawn_sacks()[sack.number] == drawn)?;
        let mut pose = Self { sunk: sack.is_sunk.into(), ..Self::on(sack.cell) };
        for side in puzzle.pinning_sides(sack, changes, round) {
            pose.frost[side as usize] = 1.0;
        }
        Some(pose)
    }

    /// So far along the way from this pose to `other`.
    pub fn towards(self, other: Self, part: f32) -> Self {
        Self {
            centre: self.centre.lerp(other.centre, part),
            opacity: self.opacity.lerp(other.opacity, part),
            sunk: self.sunk.lerp(other.sunk, part),
            frost: std::array::from_fn(|side| self.frost[side].lerp(other.frost[side], part)),
        }
    }
}

/// One of the sprites of a sack.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum SackPart {
    Mound,
    Body,
    Frost(Heading),
}

/// Makes `entity` a sack that lies on `cell`.
pub fn dress_as_sack<'a, 'w>(entity: &'a mut EntityCommands<'w>, cell: Cell) -> &'a mut EntityCommands<'w> {
    entity.insert(SackPose::on(cell));
    let frost = Heading::ALL.map(|side| (SackPart::Frost(side), Art::SackFrost));
    for (part, art) in [(SackPart::Mound, Art::SackSunk), (SackPart::Body, Art::Sack)].into_iter().chain(frost) {
        entity.with_child((Name::new(format!("{part:?}")), part, Look { art, opacity: 0.0, tint: UNTINTED }));
    }
    entity
}

pub fn place_sacks(
    view: Single<&View>,
    mut sacks: Query<(&SackPose, &Children, &mut Transform, &mut Visibility)>,
    mut parts: Query<(&SackPart, &mut Look, &mut Transform), Without<SackPose>>,
) -> Result {
    for (pose, children, mut transform, mut visibility) in &mut sacks {
        transform.set_if_neq(Transform::from_xyz(pose.centre.x, -pose.centre.y, Layer::Sacks.depth()));
        visibility.set_if_neq(visible_if(view.sprite_side().is_some()));
        for &child in children {
            let (&part, look, mut transform) = parts.get_mut(child)?;
            // Every mound is under every body, since one sack can be pushed over another that has sunk.
            let (depth, size, opacity, facing) = match part {
                SackPart::Mound => (0.0, 0.6 + 0.4 * pose.sunk, pose.sunk, Heading::Up),
                SackPart::Body => (0.1, 1.0 - SINKING_SHRINK * pose.sunk, 1.0 - pose.sunk * pose.sunk, Heading::Up),
                SackPart::Frost(side) => (0.2, 1.0, pose.frost[side as usize], side),
            };
            let turn = Quat::from_rotation_z(-FRAC_PI_2 * f32::from(facing as u8));
            let place = Transform::from_xyz(0.0, 0.0, depth).with_rotation(turn);
            transform.set_if_neq(place.with_scale(Vec3::new(size, size, 1.0)));
            look.map_unchanged(|look| &mut look.opacity).set_if_neq(opacity * pose.opacity);
        }
    }
    Ok(())
}
