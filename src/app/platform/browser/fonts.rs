//! A page cannot read the system's fonts. It fetches the Chinese one when it first draws a text that needs it.

use std::sync::mpsc::{Receiver, channel};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy_egui::EguiFullOutput;
use bevy_egui::egui::{FontData, Shape};
use wasm_bindgen::prelude::*;

use super::js;
use crate::app::platform::found_font::FoundFont;
use crate::app::platform::waker::Waker;
use crate::app::schedule::FrameSet;
use crate::text::Language;

pub fn plugin(app: &mut App) {
    let fetch = fetch_if_needed.run_if(not(resource_exists::<FontDownload>));
    app.add_systems(Update, (receive.in_set(FrameSet::React), fetch.in_set(FrameSet::Draw)));
}

#[derive(Resource)]
struct FontDownload(SyncCell<Receiver<Vec<u8>>>);

/// The ranges are those that `scripts/fonts` cuts. The program holds the letters of the languages' names.
fn needs_font(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{fe30}'..='\u{ffef}')
        && !Language::all().any(|language| language.name().contains(letter))
}

fn shows_chinese(shape: &Shape) -> bool {
    match shape {
        Shape::Text(text) => text.galley.text().chars().any(needs_font),
        Shape::Vec(shapes) => shapes.iter().any(shows_chinese),
        _ => false,
    }
}

fn fetch_if_needed(output: Single<&EguiFullOutput>, waker: Res<Waker>, mut commands: Commands) {
    if output.0.iter().flat_map(|output| &output.shapes).any(|clipped| shows_chinese(&clipped.shape)) {
        let ((sender, receiver), waker) = (channel(), waker.clone());
        js::fetch_chinese_font(Closure::once_into_js(move |bytes: Vec<u8>| {
            let _ = sender.send(bytes);
            waker.wake();
        }));
        commands.insert_resource(FontDownload(SyncCell::new(receiver)));
    }
}

fn receive(mut download: If<ResMut<FontDownload>>, mut commands: Commands) {
    if let Ok(bytes) = download.0.0.get().try_recv() {
        commands.trigger(FoundFont { name: "Noto Sans SC".into(), font: FontData::from_owned(bytes) });
    }
}
