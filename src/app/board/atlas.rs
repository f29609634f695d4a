//! All the board's sprites in one texture, drawn for the present size of cell so that they are sharp.
//!
//! It is laid out in cells, not pixels, so that a mesh fits the atlas of every size.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use serde::{Deserialize, Serialize};

use crate::app::platform::{Job, Length, Reporter};
use crate::level::Size;
use crate::picture::Sprite as Art;
use crate::picture::scene::{FIGURE_HEIGHT, Stamp, UNTINTED};

/// The sprites from this one on belong to the sky and the panels.
const SPRITES: u32 = Art::Moon as u32;
const COLUMNS: u32 = SPRITES.isqrt() + 1;
/// From one sprite to the next, and from the edge to the first, in cells.
const PITCH: f32 = 1.5;
const MARGIN: f32 = 0.5;
const SIDE_IN_CELLS: f32 = MARGIN + PITCH * COLUMNS as f32;
/// Every graphics card takes a texture of this many pixels a side.
const LARGEST_TEXTURE: f32 = 2048.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Atlas {
    /// The side of a cell, in pixels. It is even, so that every sprite begins on a whole pixel.
    side: u32,
}

/// Where a sprite is, in cells.
fn place(art: Art) -> Rect {
    let corner = UVec2::new(art as u32 % COLUMNS, art as u32 / COLUMNS).as_vec2() * PITCH + MARGIN;
    let is_figure = matches!(art, Art::RunnerA | Art::WalkerB | Art::Ghost);
    Rect::from_corners(corner, corner + if is_figure { FIGURE_HEIGHT } else { 1.0 })
}

impl Atlas {
    pub fn for_side(side: u32) -> Self {
        Self { side: side.min((LARGEST_TEXTURE / SIDE_IN_CELLS) as u32) & !1 }
    }

    /// Where a sprite is, in pixels.
    pub fn rect(self, art: Art) -> Rect {
        let (place, side) = (place(art), self.side as f32);
        Rect::from_corners(place.min * side, place.min * side + (place.size() * side).round())
    }

    fn width(self) -> u32 {
        (SIDE_IN_CELLS * self.side as f32) as u32
    }

    pub fn image(self, pixels: Vec<[u8; 4]>) -> Image {
        Image { asset_usage: RenderAssetUsages::RENDER_WORLD, ..image(UVec2::splat(self.width()), pixels) }
    }

    pub fn draw(self) -> Vec<[u8; 4]> {
        let width = self.width() as usize;
        let mut pixels = vec![[0; 4]; width * width];
        for &art in &Art::ALL[..SPRITES as usize] {
            let rect = self.rect(art);
            let (left, top, side) = (rect.min.x as usize, rect.min.y as usize, rect.width() as usize);
            let drawn = straight_pixels(art, side as u32);
            // The outermost pixels are repeated once, so that tiles have no seams while the atlas is stretched.
            for row in 0..side + 2 {
                let source = &drawn[(row.clamp(1, side) - 1) * side..][..side];
                let target = &mut pixels[(top + row - 1) * width + left - 1..][..side + 2];
                target[1..=side].copy_from_slice(source);
                (target[0], target[side + 1]) = (source[0], source[side - 1]);
            }
        }
        pixels
    }
}

impl Job for Atlas {
    type Report = ();
    type Output = Vec<[u8; 4]>;

    const LENGTH: Length<Self> = Length::LONG;

    fn run(self, _: &Reporter<()>) -> Self::Output {
        self.draw()
    }
}

/// A quad for each stamp, measured in cells, with y upwards. Light stops at the edge of a `map` of that size.
pub fn mesh(stamps: &[Stamp], map: Size) -> Mesh {
    let vertices = 4 * stamps.len();
    let (mut positions, mut uvs) = (Vec::with_capacity(vertices), Vec::with_capacity(vertices));
    let (mut colours, mut indices) = (Vec::with_capacity(vertices), Vec::with_capacity(6 * stamps.len()));
    for stamp in stamps {
        let (centre, span, place) = (Vec2::from(stamp.centre), Vec2::from(stamp.span), place(stamp.sprite));
        // The part of the sprite that is drawn, from 0 to 1 each way.
        let (mut from, mut to) = (Vec2::ZERO, Vec2::ONE);
        if let Some([is_right, is_low]) = stamp.quarter {
            from = Vec2::new(f32::from(is_right), f32::from(is_low)) / 2.0;
            to = from + 0.5;
        } else if stamp.sprite == Art::Glow {
            let part_at = |spot: Vec2| ((spot - centre) / span + 0.5).clamp(Vec2::ZERO, Vec2::ONE);
            (from, to) = (part_at(Vec2::ZERO), part_at(Vec2::new(map.cols as f32, map.rows as f32)));
        }
        let (sin, cos) = stamp.sin_cos();
        let span = if stamp.is_mirrored { Vec2::new(-span.x, span.y) } else { span };
        let first = positions.len() as u32;
        indices.extend_from_slice(&[first, first + 2, first + 1, first, first + 3, first + 2]);
        for part in [from, Vec2::new(to.x, from.y), to, Vec2::new(from.x, to.y)] {
            let spot = centre + Vec2::new(cos, sin).rotate((part - 0.5) * span);
            positions.push([spot.x, -spot.y, 0.0]);
            // A solid slab is stretched far, which would blur its border across whole cells.
            let texel = if stamp.sprite == Art::Solid { place.center() } else { place.min + part * place.size() };
            uvs.push((texel / SIDE_IN_CELLS).to_array());
        }
        let colour = match stamp.tint {
            UNTINTED => LinearRgba::WHITE,
            [red, green, blue, alpha] => Color::srgba_u8(red, green, blue, alpha).to_linear(),
        };
        colours.extend_from_slice(&[colour.to_f32_array(); 4]);
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(indices))
}

/// A sprite's pixels as Bevy blends them: with straight alpha.
pub fn straight_pixels(art: Art, side: u32) -> Vec<[u8; 4]> {
    // The art is meant to be blended in sRGB. Bevy blends linear light, in which a pale veil looks much stronger.
    let is_veil = matches!(
        art,
        Art::Haunt
            | Art::HauntEdge
            | Art::Threat
            | Art::Glow
            | Art::Reachable
            | Art::ReachableRim
            | Art::Fatal
            | Art::ReachA
            | Art::ReachB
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
