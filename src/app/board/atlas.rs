//! All the board's sprites in one texture, drawn afresh for each size of cell so that they stay sharp.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::picture::Sprite as Art;
use crate::picture::scene::{FIGURE_HEIGHT, Stamp};

const COLUMNS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Atlas {
    /// The side of a cell, in pixels.
    pub side: u32,
}

impl Atlas {
    fn side_of(self, art: Art) -> u32 {
        let is_figure = matches!(art, Art::RunnerA | Art::WalkerB | Art::Ghost);
        if is_figure { (self.side as f32 * FIGURE_HEIGHT).round() as u32 } else { self.side }
    }

    /// Each sprite has a square to itself, with a clear border.
    fn slot(self) -> u32 {
        self.side_of(Art::Ghost) + 2
    }

    fn size(self) -> UVec2 {
        UVec2::new(COLUMNS, (Art::ALL.len() as u32).div_ceil(COLUMNS)) * self.slot()
    }

    /// Where a sprite is, in pixels.
    pub fn rect(self, art: Art) -> Rect {
        let corner = UVec2::new(art as u32 % COLUMNS, art as u32 / COLUMNS) * self.slot() + 1;
        Rect::from_corners(corner.as_vec2(), (corner + self.side_of(art)).as_vec2())
    }

    pub fn image(self) -> Image {
        let size = self.size();
        let mut pixels = vec![[0; 4]; size.element_product() as usize];
        for &art in Art::ALL {
            let (corner, side) = (self.rect(art).min.as_uvec2(), self.side_of(art));
            for (row, drawn) in (corner.y..).zip(straight_pixels(art, side).chunks(side as usize)) {
                pixels[(row * size.x + corner.x) as usize..][..drawn.len()].copy_from_slice(drawn);
            }
        }
        image(size, pixels)
    }

    /// A quad for each stamp, measured in cells, with y upwards. Light stops at the edge of a `map` of that size.
    pub fn mesh(self, stamps: &[Stamp], map: Vec2) -> Mesh {
        const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
        let (mut positions, mut uvs, mut colours) = (Vec::new(), Vec::new(), Vec::new());
        for stamp in stamps {
            let rect = self.rect(stamp.sprite);
            let rotation = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][stamp.facing as usize];
            let [red, green, blue, alpha] = stamp.tint;
            for corner in CORNERS {
                let part = stamp.quarter.map_or(corner, |quarter| (corner + Vec2::from(quarter.map(f32::from))) / 2.0);
                let to_part = |spot: Vec2| {
                    ((spot - Vec2::from(stamp.centre)) / Vec2::from(stamp.span) + 0.5).clamp(Vec2::ZERO, Vec2::ONE)
                };
                let part =
                    if stamp.sprite == Art::Glow { part.max(to_part(Vec2::ZERO)).min(to_part(map)) } else { part };
                let mirror = Vec2::new(if stamp.is_mirrored { -1.0 } else { 1.0 }, 1.0);
                let spot = Vec2::from(stamp.centre) + rotation.rotate((part - 0.5) * mirror * Vec2::from(stamp.span));
                positions.push([spot.x, -spot.y, 0.0]);
                // A solid slab is stretched far, which would blur its border across whole cells.
                let texel = if stamp.sprite == Art::Solid { rect.center() } else { rect.min + part * rect.size() };
                uvs.push((texel / self.size().as_vec2()).to_array());
                colours.push(Color::srgba_u8(red, green, blue, alpha).to_linear().to_f32_array());
            }
        }
        let indices = (0..stamps.len() as u32).flat_map(|quad| [0, 2, 1, 0, 3, 2].map(|corner| 4 * quad + corner));
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
            .with_inserted_indices(Indices::U32(indices.collect()))
    }
}

/// A sprite's pixels as Bevy blends them: with straight alpha.
pub fn straight_pixels(art: Art, side: u32) -> Vec<[u8; 4]> {
    // The art is meant to be blended in sRGB. Bevy blends linear light, in which a pale veil looks much stronger.
    let is_veil = matches!(
        art,
        Art::Haunt | Art::HauntEdge | Art::Threat | Art::Glow | Art::Reachable | Art::Fatal | Art::ReachA | Art::ReachB
    );
    let opacity =
        |alpha: u8| if is_veil { ((f32::from(alpha) / 255.0).powf(1.55) * 255.0).round() as u8 } else { alpha };
    let pixmap = art.rasterise(side);
    let pixels = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    pixels.map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), opacity(pixel.alpha())]).collect()
}

pub fn image(size: UVec2, pixels: Vec<[u8; 4]>) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(
        extent,
        TextureDimension::D2,
        pixels.into_flattened(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
