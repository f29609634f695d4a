//! Pictures for egui: from a job, or of a sprite.

use bevy::prelude::*;
use bevy_egui::egui::{ColorImage, Context, Id, TextureHandle, TextureOptions};
use resvg::tiny_skia::Pixmap;
use serde::{Deserialize, Serialize};

use crate::app::input::Egui;
use crate::picture::Sprite;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<SpritesChanged>, egui: Res<Egui>| {
        egui.data_mut(|data| data.remove_by_type::<DrawnSprite>())
    });
}

/// Whoever keeps something that was drawn from the sprites draws it again.
#[derive(Event)]
#[cfg_attr(not(feature = "dev"), allow(dead_code, reason = "embedded sprites never change"))]
pub struct SpritesChanged;

#[derive(Clone)]
struct DrawnSprite(TextureHandle);

/// A sprite as a square of `side` pixels. It is drawn once for each size that is asked for.
pub fn texture_of(ctx: &Context, sprite: Sprite, side: u32) -> TextureHandle {
    let id = Id::new((sprite, side));
    if let Some(DrawnSprite(texture)) = ctx.data(|data| data.get_temp(id)) {
        return texture;
    }
    let texture = Picture::from(sprite.rasterise(side)).load(ctx);
    ctx.data_mut(|data| data.insert_temp(id, DrawnSprite(texture.clone())));
    texture
}

#[derive(Serialize, Deserialize)]
pub struct Picture {
    size: [usize; 2],
    /// With premultiplied alpha.
    pixels: Vec<u8>,
}

impl From<Pixmap> for Picture {
    fn from(pixmap: Pixmap) -> Self {
        Self { size: [pixmap.width() as usize, pixmap.height() as usize], pixels: pixmap.take() }
    }
}

impl Picture {
    pub fn load(&self, ctx: &Context) -> TextureHandle {
        ctx.load_texture(
            "picture",
            ColorImage::from_rgba_premultiplied(self.size, &self.pixels),
            TextureOptions::LINEAR,
        )
    }
}
