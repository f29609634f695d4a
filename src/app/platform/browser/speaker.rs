//! Sound goes straight to Web Audio. Bevy's is fed between frames, so that any slow frame would leave a gap.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::js;
use crate::app::platform::volumes::Volumes;

#[derive(Resource)]
pub struct Speaker;

impl Speaker {
    /// It is silent until it has volumes.
    pub fn new(_app: &mut App, mut music: impl Iterator<Item = f32> + Send + 'static) -> Self {
        let supply = move |count| music.by_ref().take(count).collect();
        js::on_music_needed(Closure::<dyn FnMut(usize) -> Vec<f32>>::new(supply).into_js_value());
        Self
    }

    pub fn play(&self, effect: Vec<f32>) {
        js::play_effect(effect);
    }

    pub fn set_volumes(&self, volumes: Volumes) {
        js::set_volumes(volumes.music, volumes.effects);
    }
}
