//! Gives the board's entities their meshes and sprites. Nothing else in the game needs a graphics card.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;

use super::atlas::{self, Atlas};
use super::layers::Stamps;
use super::look::Look;
use super::root::BoardSet;
use super::view::View;
use super::{overview, sky};
use crate::app::gui::SpritesChanged;
use crate::app::platform::{Work, Workers};

/// The size of cell that figures are drawn for on a map that is seen from afar, in pixels.
const FAR_SIDE: u32 = 24;

pub fn plugin(app: &mut App) {
    app.add_plugins((sky::plugin, overview::plugin)).add_systems(Startup, draw_first_atlas);
    app.add_observer(|_: On<SpritesChanged>, mut texture: ResMut<BoardTexture>, workers: Res<Workers>| {
        texture.drawing = Work::new(&workers, texture.wanted);
    });
    app.register_required_components::<Look, Sprite>();
    app.add_systems(Update, (sharpen_atlas, make_meshes, make_sprites).chain().in_set(BoardSet::Render));
}

#[derive(Resource)]
struct BoardTexture {
    atlas: Atlas,
    image: Handle<Image>,
    material: Handle<ColorMaterial>,
    /// The size that was last asked for.
    wanted: Atlas,
    drawing: Work<Atlas>,
}

fn draw_first_atlas(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    let atlas = Atlas::for_side(FAR_SIDE);
    let image = images.add(atlas.image(atlas.draw()));
    let material = materials.add(ColorMaterial::from(image.clone()));
    commands.insert_resource(BoardTexture { atlas, image, material, wanted: atlas, drawing: default() });
}

/// After a zoom the old atlas is stretched, until one of the right size has been drawn in the background.
fn sharpen_atlas(
    view: Single<&View>,
    mut texture: ResMut<BoardTexture>,
    workers: Res<Workers>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    if let Some(Ok(pixels)) = texture.bypass_change_detection().drawing.poll() {
        (texture.atlas, texture.image) = (texture.wanted, images.add(texture.wanted.image(pixels)));
        if let Some(mut material) = materials.get_mut(&texture.material) {
            material.texture = Some(texture.image.clone());
        }
    }
    let wanted = Atlas::for_side(view.sprite_side().unwrap_or(FAR_SIDE));
    if wanted != texture.wanted && !texture.drawing.is_pending() {
        (texture.wanted, texture.drawing) = (wanted, Work::new(&workers, wanted));
    }
}

fn make_meshes(
    mut commands: Commands,
    view: Single<&View>,
    layers: Query<(Entity, &Stamps), Changed<Stamps>>,
    texture: Res<BoardTexture>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (entity, Stamps(stamps)) in &layers {
        if stamps.is_empty() {
            commands.entity(entity).insert(Visibility::Hidden);
        } else {
            let mesh = Mesh2d(meshes.add(atlas::mesh(stamps, view.size)));
            let material = MeshMaterial2d(texture.material.clone());
            commands.entity(entity).insert((mesh, material, Visibility::Inherited, NoFrustumCulling));
        }
    }
}

fn make_sprites(texture: Res<BoardTexture>, mut sprites: Query<(Ref<Look>, &mut Sprite)>) {
    for (look, mut sprite) in sprites.iter_mut().filter(|(look, _)| look.is_changed() || texture.is_changed()) {
        let tint = Srgba::from_u8_array(look.tint);
        *sprite = Sprite {
            image: texture.image.clone(),
            rect: Some(texture.atlas.rect(look.art)),
            color: tint.with_alpha(tint.alpha * look.opacity).into(),
            custom_size: Some(Vec2::ONE),
            ..default()
        };
    }
}
