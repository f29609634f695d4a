//! A picture on its way from a job to egui.

use bevy_egui::egui::{ColorImage, Context, TextureHandle, TextureOptions};
use resvg::tiny_skia::Pixmap;
use serde::{Deserialize, Serialize};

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
