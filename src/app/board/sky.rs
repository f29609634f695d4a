//! The night behind everything: stars, the moon, pines and fireflies.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use rand::prelude::*;
use rand_pcg::Pcg32;

use super::atlas::{image, straight_pixels};
use crate::app::frame::Stage;
use crate::app::screen::Screen;
use crate::picture::Sprite as Art;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb_u8(0x0d, 0x10, 0x22)))
        .add_systems(Update, paint_sky.in_set(Stage::Draw));
}

#[derive(Component)]
struct Sky;

/// Paints the sky again whenever the window or the screen changes. The editor has a plain one.
fn paint_sky(
    mut commands: Commands,
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    old: Query<Entity, With<Sky>>,
    mut images: ResMut<Assets<Image>>,
    mut painted: Local<Option<(UVec2, Screen)>>,
) {
    let wanted = (window.physical_size(), *screen.get());
    if painted.replace(wanted) == Some(wanted) {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    if *screen.get() == Screen::Editor {
        return;
    }
    let size = window.physical_size().as_vec2();
    let unit = size.y / 720.0;
    let dusk = [[0x0d, 0x10, 0x22, 255], [0x12, 0x14, 0x2e, 255], [0x1b, 0x19, 0x3d, 255], [0x21, 0x1d, 0x46, 255]];
    let gradient =
        Sprite { image: images.add(image(UVec2::new(1, 4), dusk.into())), custom_size: Some(size), ..default() };
    commands.spawn((Sky, gradient, Anchor::TOP_LEFT));

    let [disc, glow, pine, moon] = [(Art::Disc, 8), (Art::Glow, 128), (Art::Pine, 160), (Art::Moon, 96)]
        .map(|(art, side)| images.add(image(UVec2::splat(side), straight_pixels(art, side))));
    let mut depth = 1.0;
    // A place is a fraction of the window, and a side is in pixels of a window 720 high.
    let mut put = |image: &Handle<Image>, [x, y]: [f32; 2], side: f32, color: Color| {
        depth += 0.01;
        let sprite = Sprite { image: image.clone(), color, custom_size: Some(Vec2::splat(side * unit)), ..default() };
        commands.spawn((Sky, sprite, Transform::from_xyz(x * size.x, -y * size.y, depth)));
    };
    let mut rng = Pcg32::seed_from_u64(3085);
    for _ in 0..90 {
        let shade = Color::srgba(0.85, 0.87, 1.0, rng.random_range(0.05..0.5));
        put(&disc, [rng.random(), rng.random_range(0.0..0.72)], rng.random_range(1.5..3.0), shade);
    }
    if *screen.get() == Screen::Play {
        put(&glow, [0.934, 0.6], 190.0, Color::srgba(0.8, 0.75, 1.0, 0.16));
        put(&moon, [0.934, 0.6], 52.0, Color::WHITE);
    }
    for (height, shade) in [(0.85, Color::srgb_u8(0x14, 0x15, 0x30)), (0.91, Color::srgb_u8(0x0b, 0x0d, 0x1e))] {
        for index in 0..30 {
            let place = [(index as f32 + rng.random::<f32>()) / 29.0 - 0.02, height + rng.random_range(-0.02..0.03)];
            put(&pine, place, rng.random_range(90.0..150.0), shade);
        }
    }
    // On the menu they would sit among the headings.
    for _ in (0..22).filter(|_| *screen.get() == Screen::Play) {
        let place = [rng.random(), rng.random_range(0.66..0.88)];
        put(&glow, place, 22.0, Color::srgba(1.0, 0.8, 0.4, 0.35));
        put(&disc, place, 3.5, Color::srgb(1.0, 0.9, 0.6));
    }
}
