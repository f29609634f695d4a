//! The night behind everything: stars, the moon, pines and fireflies.

use bevy::camera::ScalingMode;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use rand::prelude::*;
use rand_pcg::Pcg32;

use super::atlas::{image, straight_pixels};
use super::root::BoardSet;
use crate::app::states::Screen;
use crate::picture::Sprite as Art;

/// The sky's own units are those in which the window is this high.
const HEIGHT: f32 = 720.0;
/// Behind the board.
const DEPTH: f32 = -100.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb_u8(0x0d, 0x10, 0x22))).init_resource::<SkyImages>();
    // The editor has a plain background.
    app.add_systems(OnEnter(Screen::Menu), spawn_sky).add_systems(OnEnter(Screen::Play), spawn_sky);
    app.add_systems(Update, fit_sky.in_set(BoardSet::Render));
}

/// A child of the camera, so that it stays put as the board moves.
#[derive(Component)]
struct Sky;

/// Where something is in the sky, as a fraction of the window each way.
#[derive(Component)]
struct SkyPlace(Vec2);

#[derive(Component)]
struct Dusk;

#[derive(Resource)]
struct SkyImages {
    dusk: Handle<Image>,
    disc: Handle<Image>,
    glow: Handle<Image>,
    pine: Handle<Image>,
    moon: Handle<Image>,
}

impl FromWorld for SkyImages {
    fn from_world(world: &mut World) -> Self {
        let dusk = [[0x0d, 0x10, 0x22, 255], [0x12, 0x14, 0x2e, 255], [0x1b, 0x19, 0x3d, 255], [0x21, 0x1d, 0x46, 255]];
        let [disc, glow, pine, moon] = [(Art::Disc, 8), (Art::Glow, 128), (Art::Pine, 160), (Art::Moon, 96)]
            .map(|(art, side)| world.add_asset(image(UVec2::splat(side), straight_pixels(art, side))));
        Self { dusk: world.add_asset(image(UVec2::new(1, 4), dusk.into())), disc, glow, pine, moon }
    }
}

fn fit_sky(
    projection: Single<&Projection>,
    mut sky: Single<&mut Transform, With<Sky>>,
    mut dusk: Single<&mut Sprite, With<Dusk>>,
    mut things: Query<(&SkyPlace, &mut Transform), Without<Sky>>,
) {
    let Projection::Orthographic(projection) = *projection else { return };
    let ScalingMode::Fixed { width, height } = projection.scaling_mode else { return };
    let unit = height / HEIGHT;
    sky.set_if_neq(Transform::from_xyz(-width / 2.0, height / 2.0, DEPTH).with_scale(Vec3::new(unit, unit, 1.0)));
    let size = Some(Vec2::new(width / unit, HEIGHT));
    if dusk.custom_size != size {
        dusk.custom_size = size;
        for (SkyPlace(place), mut transform) in &mut things {
            transform.translation = Vec3::new(place.x * width / unit, -place.y * HEIGHT, transform.translation.z);
        }
    }
}

fn spawn_sky(
    mut commands: Commands,
    camera: Single<Entity, With<Camera2d>>,
    screen: Res<State<Screen>>,
    images: Res<SkyImages>,
) {
    let SkyImages { dusk, disc, glow, pine, moon } = &*images;
    let lifetime = (ChildOf(*camera), DespawnOnExit(*screen.get()));
    let sky = commands.spawn((Name::new("Sky"), Sky, Transform::default(), Visibility::default(), lifetime)).id();
    commands.spawn((Dusk, Sprite::from_image(dusk.clone()), Anchor::TOP_LEFT, ChildOf(sky)));
    let mut depth = 1.0;
    let mut put = |image: &Handle<Image>, place: [f32; 2], side: f32, color: Color| {
        depth += 0.01;
        let sprite = Sprite { image: image.clone(), color, custom_size: Some(Vec2::splat(side)), ..default() };
        commands.spawn((SkyPlace(place.into()), sprite, Transform::from_xyz(0.0, 0.0, depth), ChildOf(sky)));
    };
    let mut rng = Pcg32::seed_from_u64(3085);
    for _ in 0..90 {
        let shade = Color::srgba(0.85, 0.87, 1.0, rng.random_range(0.05..0.5));
        put(disc, [rng.random(), rng.random_range(0.0..0.72)], rng.random_range(1.5..3.0), shade);
    }
    if *screen.get() == Screen::Play {
        put(glow, [0.934, 0.69], 190.0, Color::srgba(0.8, 0.75, 1.0, 0.16));
        put(moon, [0.934, 0.69], 52.0, Color::WHITE);
    }
    for (height, shade) in [(0.85, Color::srgb_u8(0x14, 0x15, 0x30)), (0.91, Color::srgb_u8(0x0b, 0x0d, 0x1e))] {
        for index in 0..30 {
            let place = [(index as f32 + rng.random::<f32>()) / 29.0 - 0.02, height + rng.random_range(-0.02..0.03)];
            put(pine, place, rng.random_range(90.0..150.0), shade);
        }
    }
    // On the menu they would sit among the headings.
    for _ in (0..22).filter(|_| *screen.get() == Screen::Play) {
        let place = [rng.random(), rng.random_range(0.66..0.88)];
        put(glow, place, 22.0, Color::srgba(1.0, 0.8, 0.4, 0.35));
        put(disc, place, 3.5, Color::srgb(1.0, 0.9, 0.6));
    }
}
