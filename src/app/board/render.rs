//! Turns the scenery into meshes and sprites. One unit of the world is one pixel, from the window's top left.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::image::ImageSampler;
use bevy::prelude::*;

use super::atlas::{self, Atlas};
use super::scenery::{Figure, Layer, OverviewKey, Scenery};
use super::view::LEAST_SHARP_SIDE;
use super::{View, sky};
use crate::app::frame::{Pace, Stage};
use crate::app::store::Settings;
use crate::level::Tile;
use crate::picture::scene::{self, Stamp};

/// A figure is never drawn for a smaller cell than this, in pixels.
const LEAST_FIGURE_SIDE: u32 = 24;
/// More lights than this would only wash the board out.
const MOST_GLOWS: usize = 48;
const IDLE_FRAMES_A_SECOND: f64 = 20.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(sky::plugin).add_systems(Startup, spawn_board);
    app.add_systems(
        Update,
        (redraw_atlas, keep_still_figures, dress_figures, draw_layers, draw_overview).chain().in_set(Stage::Draw),
    );
}

/// The atlas for the present size of cell.
#[derive(Resource)]
struct Wardrobe {
    atlas: Atlas,
    image: Handle<Image>,
    material: Handle<ColorMaterial>,
}

/// The stamps that a layer's mesh was made from.
#[derive(Component, Default)]
struct Meshed(Vec<Stamp>);

/// The sprite that stands in for the ground and the haunt when cells are tiny: what it shows, and whether sharply.
#[derive(Component, Default)]
struct OverviewSprite(Option<(OverviewKey, bool)>);

/// A figure that the board keeps for a piece in view.
#[derive(Component)]
struct Still;

fn depth(layer: Layer) -> f32 {
    10.0 + layer as u8 as f32
}

fn to_world(view: &View, spot: [f32; 2], depth: f32) -> Vec3 {
    let point = view.point(spot) * view.scale;
    Vec3::new(point.x, -point.y, depth)
}

fn spawn_board(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    let atlas = Atlas { side: LEAST_FIGURE_SIDE };
    let image = images.add(atlas.image());
    let material = materials.add(ColorMaterial::from(image.clone()));
    for layer in Layer::ALL {
        commands.spawn((
            layer,
            Meshed::default(),
            Mesh2d::default(),
            MeshMaterial2d(material.clone()),
            NoFrustumCulling,
        ));
    }
    commands.spawn((OverviewSprite::default(), Sprite::default(), bevy::sprite::Anchor::TOP_LEFT));
    commands.insert_resource(Wardrobe { atlas, image, material });
}

fn redraw_atlas(
    scenery: Res<Scenery>,
    mut wardrobe: ResMut<Wardrobe>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    let Some(view) = scenery.view else { return };
    let atlas = Atlas { side: view.sprite_side().unwrap_or(LEAST_FIGURE_SIDE) };
    if atlas != wardrobe.atlas {
        (wardrobe.atlas, wardrobe.image) = (atlas, images.add(atlas.image()));
        if let Some(mut material) = materials.get_mut(&wardrobe.material) {
            material.texture = Some(wardrobe.image.clone());
        }
    }
}

fn keep_still_figures(
    mut commands: Commands,
    scenery: Res<Scenery>,
    mut figures: Query<(Entity, &mut Figure), With<Still>>,
) {
    let mut wanted = scenery.still_figures.iter().copied().filter(|_| scenery.view.is_some());
    for (entity, mut figure) in &mut figures {
        match wanted.next() {
            Some(next) => *figure = next,
            None => commands.entity(entity).despawn(),
        }
    }
    commands.spawn_batch(wanted.map(|figure| (figure, Still)).collect::<Vec<_>>());
}

/// Gives each figure its sprite and its light, with the idle motion: ghosts bob, and flames waver.
fn dress_figures(
    mut commands: Commands,
    figures: Query<(Entity, &Figure)>,
    mut scenery: ResMut<Scenery>,
    wardrobe: Res<Wardrobe>,
    settings: Res<Settings>,
    mut pace: ResMut<Pace>,
) {
    let Some(view) = scenery.view else { return };
    let is_lively = pace.is_watched() && !settings.reduced_motion && view.sprite_side().is_some();
    if is_lively {
        let next = pace.now + 1.0 / IDLE_FRAMES_A_SECOND;
        pace.wake_at(next);
    }
    let wave = |period: f64, phase: f32| {
        if is_lively { (((pace.now / period).fract() as f32 + phase) * std::f32::consts::TAU).sin() } else { 0.0 }
    };
    let mut glows = Vec::new();
    for (entity, &Figure { piece, centre: [x, y], opacity, light }) in &figures {
        let bob = if piece == Tile::Ghost { 0.04 * wave(2.4, 0.37 * x + 0.21 * y) } else { 0.0 };
        let [glow, body] = scene::figure(piece, [x, y + bob]);
        let glow = glow.faded(light * (0.95 + 0.05 * wave(0.9, f32::from(piece as u8) / 3.0)));
        glows.insert(if piece == Tile::Ghost { glows.len() } else { 0 }, glow);
        glows.truncate(MOST_GLOWS);

        let rect = wardrobe.atlas.rect(body.sprite);
        // Upper rows are drawn first, and whole pixels keep a standing figure sharp.
        let depth = depth(Layer::Marks) + 0.1 + 0.8 * (y + 2.0) / (view.size.rows as f32 + 4.0);
        let corner = (to_world(&view, body.centre, 0.0).xy() - rect.half_size()).round();
        let sprite = Sprite {
            image: wardrobe.image.clone(),
            rect: Some(rect),
            color: Color::WHITE.with_alpha(opacity),
            ..default()
        };
        commands
            .entity(entity)
            .insert((sprite, Transform::from_translation((corner + rect.half_size()).extend(depth))));
    }
    scenery.layers[Layer::Glows as usize] = glows;
}

fn draw_layers(
    scenery: Res<Scenery>,
    wardrobe: Res<Wardrobe>,
    mut layers: Query<(&Layer, &mut Meshed, &mut Mesh2d, &mut Transform, &mut Visibility)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (&layer, mut meshed, mut mesh, mut transform, mut visibility) in &mut layers {
        let stamps = &scenery.layers[layer as usize];
        if wardrobe.is_changed() {
            meshed.0.clear();
        }
        let view = scenery.view.filter(|_| !stamps.is_empty());
        visibility.set_if_neq(if view.is_some() { Visibility::Visible } else { Visibility::Hidden });
        let Some(view) = view else { continue };
        let scale = Vec2::splat(view.side * view.scale).extend(1.0);
        transform.set_if_neq(Transform::from_translation(to_world(&view, [0.0; 2], depth(layer))).with_scale(scale));
        if meshed.0 != *stamps {
            meshed.0.clone_from(stamps);
            mesh.0 = meshes.add(wardrobe.atlas.mesh(stamps, Vec2::new(view.size.cols as f32, view.size.rows as f32)));
        }
    }
}

fn draw_overview(
    scenery: Res<Scenery>,
    overview: Single<(&mut OverviewSprite, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut shown, mut sprite, mut transform, mut visibility) = overview.into_inner();
    let wanted = scenery.view.zip(scenery.overview.as_ref());
    visibility.set_if_neq(if wanted.is_some() { Visibility::Visible } else { Visibility::Hidden });
    let Some((view, overview)) = wanted else { return };
    let (_, area, _) = overview.key;
    let (size, side) = (UVec2::new(area.size.cols as u32, area.size.rows as u32), view.side * view.scale);
    let is_sharp = side + 0.01 >= LEAST_SHARP_SIDE;
    if shown.0.replace((overview.key, is_sharp)) != Some((overview.key, is_sharp)) {
        sprite.image = images.add(match is_sharp {
            true => Image { sampler: ImageSampler::nearest(), ..atlas::image(size, overview.pixels.clone()) },
            false => atlas::image((size + 1) / 2, overview.halved()),
        });
    }
    sprite.custom_size = Some(size.as_vec2() * side);
    transform.translation = to_world(&view, [area.corner.col as f32, area.corner.row as f32], depth(Layer::Ground));
}
