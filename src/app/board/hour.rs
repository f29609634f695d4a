//! How far the night has gone.

use bevy::prelude::*;

/// The sky from top to bottom, at some hours.
const SKIES: [(f32, [u32; 4]); 6] = [
    (0.0, [0x1c1a3e, 0x3c2756, 0x8a415e, 0xd9774a]),
    (0.2, [0x12142e, 0x1f1a44, 0x3f2a5c, 0x6b3a60]),
    (0.45, [0x0d1022, 0x12142e, 0x1b193d, 0x211d46]),
    (0.7, [0x0a0e1e, 0x0e172e, 0x122440, 0x17304a]),
    (0.9, [0x111a36, 0x1d3050, 0x3d5570, 0x8a7a80]),
    (1.0, [0x3f6aa6, 0x7fa0c8, 0xf0b79a, 0xffd98a]),
];

/// From 0 at dusk to 1 at dawn.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Hour(pub f32);

/// Midnight.
impl Default for Hour {
    fn default() -> Self {
        Self(0.45)
    }
}

impl Hour {
    pub fn after_chapters(finished: usize, all: usize) -> Self {
        Self(finished as f32 / all as f32)
    }

    /// Four colours, from top to bottom.
    pub fn sky(self) -> [[u8; 4]; 4] {
        let later = SKIES.partition_point(|&(hour, _)| hour < self.0).clamp(1, SKIES.len() - 1);
        let ((start, from), (end, to)) = (SKIES[later - 1], SKIES[later]);
        let colour = |hex: u32| Srgba::from_u8_array((hex << 8 | 0xff).to_be_bytes());
        std::array::from_fn(|row| {
            colour(from[row]).mix(&colour(to[row]), (self.0 - start) / (end - start)).to_u8_array()
        })
    }

    /// From 0 at dusk and at dawn, to 1 for most of the night.
    pub fn darkness(self) -> f32 {
        ((self.0 + 0.05) / 0.3).min((1.0 - self.0) / 0.2).clamp(0.0, 1.0)
    }

    /// How far the sun has come up, from 0 to 1.
    pub fn sunrise(self) -> f32 {
        ((self.0 - 0.9) / 0.1).clamp(0.0, 1.0)
    }
}
