//! One pixel for each cell, which stands in for the ground and the haunt when cells are too small for sprites.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::atlas::image;
use super::chunks::Incomplete;
use super::haunt::HauntLook;
use super::layers::Layer;
use super::look::visible_if;
use super::root::{Board, BoardSet};
use super::view::{LEAST_SHARP_SIDE, View};
use crate::app::platform::{Job, Length, Reporter, Work, Workers};
use crate::level::{Grid, Size, Tile};
use crate::picture::scene::{Shade, Tint, plain_colour};

pub fn plugin(app: &mut App) {
    app.add_observer(|added: On<Add, Board>, mut commands: Commands| {
        let place = (Anchor::TOP_LEFT, Layer::Overview.transform(), Visibility::Hidden, ChildOf(added.entity));
        commands.spawn((Name::new("Overview"), Overview::default(), Sprite::default(), place));
    });
    app.add_systems(Update, draw_overview.in_set(BoardSet::Render));
}

#[derive(Component, Default)]
struct Overview {
    /// What was last asked for.
    subject: Option<OverviewContent>,
    drawing: Work<DrawOverview>,
    /// Of the map that the sprite shows.
    size: Option<Size>,
}

#[derive(Clone, PartialEq)]
struct OverviewContent {
    edition: u64,
    haunt: Option<HauntLook>,
    is_sharp: bool,
}

fn draw_overview(
    board: Single<(&Board, &View)>,
    haunt: Option<Single<&HauntLook>>,
    overview: Single<(&mut Overview, &mut Sprite, &mut Visibility)>,
    incomplete: Query<(), With<Incomplete>>,
    workers: Res<Workers>,
    mut images: ResMut<Assets<Image>>,
) {
    let ((board, view), (mut overview, mut sprite, mut visibility)) = (*board, overview.into_inner());
    if let Some(Ok((size, image))) = overview.drawing.poll() {
        (sprite.image, sprite.custom_size) = (images.add(image), Some(Vec2::new(size.cols as f32, size.rows as f32)));
        overview.size = Some(size);
    }
    let is_far = view.sprite_side().is_none();
    let subject = OverviewContent {
        edition: board.edition(),
        haunt: haunt.map(|look| HauntLook { hatching_opacity: 1.0, ..look.clone() }),
        is_sharp: view.side * view.scale + 0.01 >= LEAST_SHARP_SIDE,
    };
    if is_far && !overview.drawing.is_pending() && overview.subject.as_ref() != Some(&subject) {
        overview.subject = Some(subject.clone());
        overview.drawing = Work::new(&workers, DrawOverview { map: board.map().clone(), subject });
    }
    let is_shown = overview.size == Some(view.size) && (is_far || !incomplete.is_empty());
    visibility.set_if_neq(visible_if(is_shown));
}

struct DrawOverview {
    map: Grid<Tile>,
    subject: OverviewContent,
}

impl Job for DrawOverview {
    type Report = ();
    type Output = (Size, Image);

    const LENGTH: Length<Self> = Length::SHORT;

    fn run(self, _: &Reporter<()>) -> Self::Output {
        let Self { map, subject } = self;
        let colours = [Shade::Clear, Shade::HauntedNext, Shade::Haunted].map(|shade| {
            let mut by_glyph = [[0; 4]; 128];
            for tile in Tile::ALL {
                by_glyph[tile as usize] = plain_colour(if tile.person().is_some() { Tile::Floor } else { tile }, shade);
            }
            by_glyph
        });
        let shade = |cell| subject.haunt.as_ref().map_or(Shade::Clear, |look| look.shade(cell));
        let size = map.size();
        let pixels: Vec<Tint> = size.cells().map(|cell| colours[shade(cell) as usize][map[cell] as usize]).collect();
        let extent = UVec2::new(size.cols as u32, size.rows as u32);
        let drawn = if subject.is_sharp {
            Image { sampler: ImageSampler::nearest(), ..image(extent, pixels) }
        } else {
            image((extent + 1) / 2, halved(&pixels, size.cols))
        };
        (size, Image { asset_usage: RenderAssetUsages::RENDER_WORLD, ..drawn })
    }
}

/// One pixel for each square of four cells. Walls and corridors blend, where picking among them would make bands.
fn halved(pixels: &[Tint], cols: usize) -> Vec<Tint> {
    let mut halved = Vec::with_capacity(pixels.len() / 3);
    for rows in pixels.chunks(2 * cols) {
        // An odd last row or column counts twice.
        for (upper, lower) in rows[..cols].chunks(2).zip(rows[rows.len() - cols..].chunks(2)) {
            let square = [upper[0], upper[upper.len() - 1], lower[0], lower[lower.len() - 1]];
            let quarters = square.map(|pixel| u32::from_ne_bytes(pixel) >> 2 & 0x3f3f_3f3f);
            let [red, green, blue, _] = (quarters[0] + quarters[1] + quarters[2] + quarters[3]).to_ne_bytes();
            halved.push([red, green, blue, 255]);
        }
    }
    halved
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halving_blends_squares_of_four_and_keeps_an_odd_rim() {
        let grey = |value: u8| [value, value, value, 255];
        assert_eq!(halved(&[0, 40, 80, 40, 80, 120, 200, 200, 240].map(grey), 3), [40, 100, 200, 240].map(grey));
    }
}
