//! The level editor.

mod action;
mod canvas;
mod document;
mod editing;
mod export;
mod files;
mod ideas;
mod ideas_panel;
mod insight;
mod inspector;
mod menu_bar;
mod overlays;
mod palette;
mod resize;
mod safekeeping;
mod selection;
mod timeline;
mod tools;
mod verdict_card;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

pub use self::safekeeping::offer_recovery;
#[cfg(test)]
pub use self::{document::Document, ideas::Ideas, insight::Insight};

pub fn plugin(app: &mut App) {
    app.init_resource::<document::Document>().init_resource::<tools::Bench>().init_resource::<overlays::Overlays>();
    app.init_resource::<canvas::Easel>().init_resource::<timeline::Scrubber>().init_resource::<resize::Resizing>();
    app.add_plugins((
        action::plugin,
        editing::plugin,
        export::plugin,
        files::plugin,
        safekeeping::plugin,
        insight::plugin,
        ideas::plugin,
    ));
}

pub fn show(world: &mut World, ui: &mut Ui) -> Result {
    world.run_system_cached_with(menu_bar::show, &mut *ui)?;
    world.run_system_cached_with(palette::show, &mut *ui)?;
    world.run_system_cached_with(inspector::show, &mut *ui)?;
    world.run_system_cached_with(timeline::show, &mut *ui)?;
    world.run_system_cached_with(canvas::show, &mut *ui)?;
    world.run_system_cached_with(resize::show, &mut *ui)?;
    world.run_system_cached_with(files::show, &mut *ui)?;
    world.run_system_cached_with(safekeeping::settle_conflict, &mut *ui)?;
    Ok(world.run_system_cached_with(offer_recovery, ui)?)
}
