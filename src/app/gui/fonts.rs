//! Inter, and a system font for the scripts that Inter lacks.

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily, VariationCoords};
use bevy_egui::egui::{self, FontData, FontDefinitions, FontFamily, FontId, FontTweak};

use crate::app::input::Egui;
use crate::app::platform::{FindSystemFonts, Work, Workers};
use crate::app::schedule::FrameSet;

/// Adds the system's fonts, once they have been found.
pub fn plugin(app: &mut App) {
    let search = Work::new(app.world().resource::<Workers>(), FindSystemFonts);
    app.insert_resource(FontSearch(search)).add_systems(Update, add_system_fonts.in_set(FrameSet::React));
}

#[derive(Resource)]
struct FontSearch(Work<FindSystemFonts>);

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

pub fn install(ctx: &egui::Context) {
    // The fonts that egui brings stay as fallbacks, for the symbols in its file dialog. A page does without both.
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, weight, family) in [("Inter", 500.0, FontFamily::Proportional), ("Inter Bold", 700.0, bold_family())] {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        let font = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.into(), font.into());
        fonts.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    fonts.families.entry(FontFamily::Monospace).or_default().push("Inter".into());
    ctx.set_fonts(fonts);
}

fn add_system_fonts(mut search: ResMut<FontSearch>, egui: Res<Egui>) {
    let Some(Ok(found)) = search.0.poll() else { return };
    for (name, font) in found {
        let families = [FontFamily::Proportional, bold_family()]
            .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
        egui.add_font(FontInsert::new(&name, font, families.into()));
    }
}
