//! Inter, and a system font for the scripts that Inter lacks.

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily, VariationCoords};
use bevy_egui::egui::{self, FontData, FontDefinitions, FontFamily, FontId, FontTweak};

/// Parts of the names of fonts that have Chinese, best first.
const CHINESE: [&str; 9] = [
    "Noto Sans CJK SC",
    "Source Han Sans",
    "Noto Sans SC",
    "PingFang SC",
    "Microsoft YaHei",
    "WenQuanYi",
    "CJK",
    "Droid Sans Fallback",
    "AR PL",
];
/// The same for fonts with a wide range of other scripts.
const WIDE: [&str; 3] = ["DejaVu Sans", "Segoe UI", "Arial Unicode"];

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
    // The fonts that egui brings stay as fallbacks, for the symbols in its file dialog.
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, weight, family) in [("Inter", 500.0, FontFamily::Proportional), ("Inter Bold", 700.0, bold_family())] {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        let font = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.into(), font.into());
        fonts.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
}

/// Adds what the system has for other scripts. It reads the system's font folders, so it is slow.
pub fn add_system_fallbacks(ctx: &egui::Context) {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    let find = |part: &&str| {
        let named = database.faces().filter(|face| face.families.iter().any(|(name, _)| name.contains(part)));
        named.min_by_key(|face| (face.style != fontdb::Style::Normal, face.monospaced, face.weight.0.abs_diff(400)))
    };
    for face in [&CHINESE[..], &WIDE].into_iter().filter_map(|names| names.iter().find_map(find)) {
        if let Some(font) =
            database.with_face_data(face.id, |bytes, index| FontData { index, ..FontData::from_owned(bytes.into()) })
        {
            let families = [FontFamily::Proportional, bold_family()]
                .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
            ctx.add_font(FontInsert::new(&face.post_script_name, font, families.into()));
        }
    }
}
