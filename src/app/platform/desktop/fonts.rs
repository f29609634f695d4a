//! The system's fonts for the scripts that the game's own lacks.

use bevy::prelude::*;
use bevy_egui::egui::FontData;

use super::workers::Workers;
use crate::app::platform::found_font::FoundFont;
use crate::app::platform::job::{Job, Length, Reporter};
use crate::app::platform::work::Work;
use crate::app::schedule::FrameSet;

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

pub fn plugin(app: &mut App) {
    let search = Work::new(app.world().resource::<Workers>(), FindSystemFonts);
    app.insert_resource(FontSearch(search)).add_systems(Update, receive.in_set(FrameSet::React));
}

#[derive(Resource)]
struct FontSearch(Work<FindSystemFonts>);

fn receive(mut search: ResMut<FontSearch>, mut commands: Commands) {
    for found in search.0.poll().into_iter().flatten().flatten() {
        commands.trigger(found);
    }
}

struct FindSystemFonts;

impl Job for FindSystemFonts {
    type Report = ();
    type Output = Vec<FoundFont>;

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
            Some(FoundFont { name: face.post_script_name.clone(), font: database.with_face_data(face.id, font)? })
        };
        [&CHINESE[..], &WIDE].into_iter().filter_map(|names| names.iter().find_map(find)).filter_map(read).collect()
    }
}
