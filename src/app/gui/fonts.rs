//! Inter and Noto Sans for Chinese, as `scripts/fonts` cuts them, and the platform's fonts for what they lack.

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily, VariationCoords};
use bevy_egui::egui::{self, FontData, FontDefinitions, FontFamily, FontId, FontTweak};

use crate::app::input::Egui;
use crate::app::platform::FoundFont;

pub const INTER: &[u8] = include_bytes!("../../../assets/fonts/Inter.ttf");
#[cfg(not(target_family = "wasm"))]
pub const CHINESE: &[u8] = include_bytes!("../../../assets/fonts/NotoSansSC.otf");
/// A page fetches the whole font when it needs more.
#[cfg(target_family = "wasm")]
const CHINESE: &[u8] = include_bytes!("../../../assets/fonts/LanguageNames.otf");

/// The name and the licence of each font in the program. The last four come with egui, and a page does without them.
pub const LICENCES: &[(&str, &str)] = &[
    ("Inter", include_str!("../../../assets/fonts/LICENSE-Inter.txt")),
    ("Noto Sans CJK", include_str!("../../../assets/fonts/LICENSE-NotoSansSC.txt")),
    #[cfg(not(target_family = "wasm"))]
    ("Hack", include_str!("../../../assets/fonts/LICENSE-Hack.txt")),
    #[cfg(not(target_family = "wasm"))]
    ("Ubuntu", include_str!("../../../assets/fonts/LICENSE-Ubuntu.txt")),
    #[cfg(not(target_family = "wasm"))]
    ("Noto Emoji", include_str!("../../../assets/fonts/LICENSE-NotoEmoji.txt")),
    #[cfg(not(target_family = "wasm"))]
    ("emoji-icon-font", include_str!("../../../assets/fonts/LICENSE-emoji-icon-font.txt")),
];

pub fn plugin(app: &mut App) {
    app.add_observer(add_fallback);
}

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
    fonts.font_data.insert("Chinese".into(), FontData::from_static(CHINESE).into());
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, weight, family) in [("Inter", 500.0, FontFamily::Proportional), ("Inter Bold", 700.0, bold_family())] {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        let font = FontData::from_static(INTER).tweak(tweak);
        fonts.font_data.insert(name.into(), font.into());
        fonts.families.insert(family, [vec![name.into(), "Chinese".into()], fallbacks.clone()].concat());
    }
    fonts.families.entry(FontFamily::Monospace).or_default().extend(["Inter".into(), "Chinese".into()]);
    ctx.set_fonts(fonts);
}

fn add_fallback(found: On<FoundFont>, egui: Res<Egui>) {
    let families = [FontFamily::Proportional, bold_family()]
        .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    egui.add_font(FontInsert::new(&found.name, found.font.clone(), families.into()));
}
