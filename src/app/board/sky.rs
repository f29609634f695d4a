//! The night behind everything: stars, the moon, pines and fireflies, and at last the sun.

use std::f32::consts::PI;

use bevy::camera::ScalingMode;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use rand::prelude::*;
use rand_pcg::Pcg32;

use super::atlas::{image, straight_pixels};
use super::hour::Hour;
use super::root::BoardSet;
use crate::app::gui::SpritesChanged;
use crate::app::states::Screen;
use crate::picture::Sprite as Art;

/// The sky's own units are those in which the window is this high.
const HEIGHT: f32 = 720.0;
/// Behind the board.
const DEPTH: f32 = -100.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb_u8(0x0d, 0x10, 0x22))).init_resource::<SkyImages>();
    // The editor has a plain background.
    for screen in [Screen::Menu, Screen::Play, Screen::Interlude] {
        app.add_systems(OnEnter(screen), spawn_sky);
    }
    app.add_observer(redraw_images);
    app.add_systems(Update, (follow_hour, fit_sky).chain().in_set(BoardSet::Render));
}

/// A child of the camera, so that it stays put as the board moves.
#[derive(Component)]
struct Sky;

/// Where something is in the sky, as a fraction of the window each way.
#[derive(Component)]
struct SkyPlace(Vec2);

#[derive(Component)]
struct Backdrop;

/// What changes with the [`Hour`], each with its opacity at its brightest.
#[derive(Component, Clone, Copy)]
enum Light {
    Star(f32),
    Moon(f32),
    Sun(f32),
}

#[derive(Resource)]
struct SkyImages {
    disc: Handle<Image>,
    glow: Handle<Image>,
    pine: Handle<Image>,
    moon: Handle<Image>,
    sun: Handle<Image>,
}

/// In the order of the fields of [`SkyImages`].
fn draw_images() -> [Image; 5] {
    [(Art::Disc, 8), (Art::Glow, 128), (Art::Pine, 160), (Art::Moon, 96), (Art::Disc, 192)]
        .map(|(art, side)| image(UVec2::splat(side), straight_pixels(art, side)))
}

impl FromWorld for SkyImages {
    fn from_world(world: &mut World) -> Self {
        let [disc, glow, pine, moon, sun] = draw_images().map(|image| world.add_asset(image));
        Self { disc, glow, pine, moon, sun }
    }
}

fn redraw_images(_: On<SpritesChanged>, sky: Res<SkyImages>, mut images: ResMut<Assets<Image>>) -> Result {
    for (handle, image) in [&sky.disc, &sky.glow, &sky.pine, &sky.moon, &sky.sun].into_iter().zip(draw_images()) {
        images.insert(handle, image)?;
    }
    Ok(())
}

fn follow_hour(
    hour: Res<Hour>,
    backdrop: Single<(Ref<Backdrop>, &mut Sprite), Without<Light>>,
    mut lights: Query<(&Light, &mut Sprite, &mut SkyPlace)>,
    mut images: ResMut<Assets<Image>>,
) {
    let (backdrop, mut sprite) = backdrop.into_inner();
    if !(hour.is_changed() || backdrop.is_added()) {
        return;
    }
    sprite.image = images.add(image(UVec2::new(1, 4), hour.sky().into()));
    for (&light, mut sprite, mut place) in &mut lights {
        let (opacity, height) = match light {
            Light::Star(opacity) => (opacity * hour.darkness(), place.0.y),
            Light::Moon(opacity) => (opacity * (1.0 - hour.sunrise()), 0.8 - 0.11 * (hour.0 * PI).sin()),
            Light::Sun(opacity) => (opacity * hour.sunrise(), 1.0 - 0.26 * hour.sunrise()),
        };
        sprite.color.set_alpha(opacity);
        place.0.y = height;
    }
}

fn fit_sky(
    projection: Single<&Projection>,
    mut sky: Single<&mut Transform, With<Sky>>,
    mut backdrop: Single<&mut Sprite, With<Backdrop>>,
    mut things: Query<(Ref<SkyPlace>, &mut Transform), Without<Sky>>,
) {
    let Projection::Orthographic(projection) = *projection else { return };
    let ScalingMode::Fixed { width, height } = projection.scaling_mode else { return };
    let unit = height / HEIGHT;
    sky.set_if_neq(Transform::from_xyz(-width / 2.0, height / 2.0, DEPTH).with_scale(Vec3::new(unit, unit, 1.0)));
    let size = Some(Vec2::new(width / unit, HEIGHT));
    let is_resized = backdrop.custom_size != size;
    if is_resized {
        backdrop.custom_size = size;
    }
    for (place, mut transform) in things.iter_mut().filter(|(place, _)| is_resized || place.is_changed()) {
        transform.translation = Vec3::new(place.0.x * width / unit, -place.0.y * HEIGHT, transform.translation.z);
    }
}

fn spawn_sky(
    mut commands: Commands,
    camera: Single<Entity, With<Camera2d>>,
    screen: Res<State<Screen>>,
    images: Res<SkyImages>,
) {
    let SkyImages { disc, glow, pine, moon, sun } = &*images;
    let lifetime = (ChildOf(*camera), DespawnOnExit(*screen.get()));
    let sky = commands.spawn((Name::new("Sky"), Sky, Transform::default(), Visibility::default(), lifetime)).id();
    commands.spawn((Backdrop, Sprite::default(), Anchor::TOP_LEFT, ChildOf(sky)));

    let mut depth = 1.0;
    let mut put = |image: &Handle<Image>, place: [f32; 2], side: f32, color: Color, light: Option<Light>| {
        depth += 0.01;
        let sprite = Sprite { image: image.clone(), color, custom_size: Some(Vec2::splat(side)), ..default() };
        let mut thing =
            commands.spawn((SkyPlace(place.into()), sprite, Transform::from_xyz(0.0, 0.0, depth), ChildOf(sky)));
        if let Some(light) = light {
            thing.insert(light);
        }
    };
    let mut rng = Pcg32::seed_from_u64(3085);
    for _ in 0..90 {
        let star = Light::Star(rng.random_range(0.05..0.5));
        let place = [rng.random(), rng.random_range(0.0..0.72)];
        put(disc, place, rng.random_range(1.5..3.0), Color::srgb(0.85, 0.87, 1.0), Some(star));
    }
    // On the menu these would sit among the headings.
    let has_room = *screen.get() != Screen::Menu;
    if has_room {
        put(glow, [0.934, 0.0], 190.0, Color::srgb(0.8, 0.75, 1.0), Some(Light::Moon(0.16)));
        put(moon, [0.934, 0.0], 52.0, Color::WHITE, Some(Light::Moon(1.0)));
        put(glow, [0.16, 0.0], 900.0, Color::srgb(1.0, 0.85, 0.55), Some(Light::Sun(0.8)));
        put(sun, [0.16, 0.0], 130.0, Color::srgb(1.0, 0.96, 0.8), Some(Light::Sun(1.0)));
    }
    for (height, shade) in [(0.85, Color::srgb_u8(0x14, 0x15, 0x30)), (0.91, Color::srgb_u8(0x0b, 0x0d, 0x1e))] {
        for index in 0..30 {
            let place = [(index as f32 + rng.random::<f32>()) / 29.0 - 0.02, height + rng.random_range(-0.02..0.03)];
            put(pine, place, rng.random_range(90.0..150.0), shade, None);
        }
    }
    // The ground, which keeps a bright sky from showing between the trunks.
    for index in 0..16 {
        put(sun, [index as f32 / 15.0, 1.16], 420.0, Color::srgb_u8(0x0b, 0x0d, 0x1e), None);
    }
    if has_room {
        for _ in 0..22 {
            let place = [rng.random(), rng.random_range(0.66..0.88)];
            put(glow, place, 22.0, Color::srgb(1.0, 0.8, 0.4), Some(Light::Star(0.35)));
            put(disc, place, 3.5, Color::srgb(1.0, 0.9, 0.6), Some(Light::Star(1.0)));
        }
    }
}
