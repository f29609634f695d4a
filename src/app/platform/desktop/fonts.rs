//! The system's fonts for the scripts that the game's own lacks.

use bevy_egui::egui::FontData;

use crate::app::platform::job::{Job, Length, Reporter};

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

pub struct FindSystemFonts;

impl Job for FindSystemFonts {
    type Report = ();
    /// Each font with its name.
    type Output = Vec<(String, FontData)>;

    const LENGTH: Length<Self> = Length::SHORT;

    fn run(self, _: &Reporter<()>) -> Self::Output {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        let find = |part: &&str| {
            let named = database.faces().filter(|face| face.families.iter().any(|(name, _)| name.contains(part)));
            named.min_by_key(|face| (face.style != fontdb::Style::Normal, face.monospaced, face.weight.0.abs_diff(400)))
        };
        let read = |face: &fontdb::FaceInfo| {
            let font = |bytes: &[u8], index| FontData { index, ..FontData::from_owned(bytes.into()) };
            Some((face.post_script_name.clone(), database.with_face_data(face.id, font)?))
        };
        [&CHINESE[..], &WIDE].into_iter().filter_map(|names| names.iter().find_map(find)).filter_map(read).collect()
    }
}
