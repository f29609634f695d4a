//! The sprites of the ground and the walls, in each look that a pack can have.

use super::Sprite::{self, *};
use crate::level::Scenery;

pub struct ScenerySprites {
    /// Laid as a chequerboard.
    pub floors: [Sprite; 2],
    /// Alone, joined across, joined down, at an inner corner, and solid.
    pub walls: &'static [Sprite; 5],
    /// Each lies on one such cell in so many.
    pub on_floor: (Sprite, u32),
    pub on_wall: (Sprite, u32),
    /// Of a wall that is too small for sprites.
    pub wall_colour: [u8; 4],
}

impl ScenerySprites {
    pub fn of(scenery: Scenery) -> Self {
        match scenery {
            Scenery::Hedge => Self {
                floors: [Floor1, Floor2],
                walls: &[Wall, WallH, WallV, WallInner, WallSolid],
                on_floor: (Grass, 5),
                on_wall: (Bloom, 4),
                wall_colour: [0x4b, 0x84, 0x62, 255],
            },
            Scenery::Stone => Self {
                floors: [Flags1, Flags2],
                walls: &[Stone, StoneH, StoneV, StoneInner, StoneSolid],
                on_floor: (Grass, 13),
                on_wall: (Moss, 5),
                wall_colour: [0x82, 0x77, 0x6b, 255],
            },
            Scenery::Reeds => Self {
                floors: [Peat1, Peat2],
                walls: &[Reeds, ReedsH, ReedsV, ReedsInner, ReedsSolid],
                on_floor: (Grass, 3),
                on_wall: (Bulrush, 3),
                wall_colour: [0x83, 0x7a, 0x3c, 255],
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From 0 to 255.
    fn brightness(sprite: Sprite) -> f32 {
        let pixmap = sprite.rasterise(32);
        let grey =
            |pixel: &[u8; 4]| 0.3 * f32::from(pixel[0]) + 0.59 * f32::from(pixel[1]) + 0.11 * f32::from(pixel[2]);
        pixmap.data().as_chunks().0.iter().map(grey).sum::<f32>() / 1024.0
    }

    #[test]
    fn walls_stand_out_from_the_floor_as_much_in_every_scenery() {
        let hedge = ScenerySprites::of(Scenery::Hedge);
        for other in [Scenery::Stone, Scenery::Reeds].map(ScenerySprites::of) {
            for (one, other) in hedge.floors.iter().chain(hedge.walls).zip(other.floors.iter().chain(other.walls)) {
                let ratio = brightness(*other) / brightness(*one);
                assert!((0.88..1.12).contains(&ratio), "{other:?} is {ratio} times as bright as {one:?}");
            }
        }
    }
}
