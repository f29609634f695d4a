//! A page cannot read the system's fonts.

use bevy_egui::egui::FontData;

use crate::app::platform::job::{Job, Length, Reporter};

pub struct FindSystemFonts;

impl Job for FindSystemFonts {
    type Report = ();
    /// Each font with its name.
    type Output = Vec<(String, FontData)>;

    const LENGTH: Length<Self> = Length::SHORT;

    fn run(self, _: &Reporter<()>) -> Self::Output {
        Vec::new()
    }
}
