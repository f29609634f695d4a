//! The panel on the right: the verdict, and under it one of four tabs.

use bevy::prelude::*;
use bevy_egui::egui::{Margin, Panel, ScrollArea, Ui, UiBuilder};

use super::{fields, find_lists, idea, verdict_card};
use crate::app::editor::analysis::{Preview, SetPreview};
use crate::app::editor::document::Document;
use crate::app::editor::editing::SetDetails;
use crate::app::editor::poses::Overlays;
use crate::app::editor::scrubber::{Lines, Scrubber};
use crate::app::editor::searches::{Searches, Tab};
use crate::app::editor::spotlight::{SetSpotlight, Spotlight};
use crate::app::gui::{self, Controls, RootUi};
use crate::app::input::Action;
use crate::picture::Sprite;
use crate::rules::Round;
use crate::text::t;

const WIDTH: f32 = 296.0;

pub fn show(
    mut ui: ResMut<RootUi>,
    document: Res<Document>,
    lines: Lines,
    (preview, spotlight): (Res<Preview>, Res<Spotlight>),
    searches: Res<Searches>,
    overlays: Res<Overlays>,
    scrubber: Res<Scrubber>,
    mut controls: Controls,
) {
    gui::bar(&mut ui, Panel::right("inspector"), WIDTH, Margin::symmetric(14, 10), |ui| {
        let room = ui.max_rect();
        let round = scrubber.trace(&lines).map_or(0, |_| scrubber.round(&lines));
        playtest_buttons(&mut gui::row(ui, room.with_min_y(room.bottom() - 40.0)), round, &mut controls);

        let mut ui = gui::column(ui, room.with_max_y(room.bottom() - 48.0));
        ui.spacing_mut().item_spacing.y = 6.0;
        let (mut pointed_at, mut previewed) = (verdict_card::show(&mut ui, &lines.analysis, &mut controls), None);
        // egui numbers controls in order, so a warning that a preview brings up would otherwise end the hover.
        let mut ui = ui.new_child(UiBuilder::new().id("below the verdict".into()));
        tabs(&mut ui, &searches, &mut controls);
        let mut details = document.draft().details.clone();
        ScrollArea::vertical().id_salt(searches.tab as u8).auto_shrink(false).show(&mut ui, |ui| match searches.tab {
            Tab::Level => fields::show(ui, &mut details, &overlays, &mut controls),
            Tab::Idea => {
                let hovered = idea::show(ui, (document.map(), &mut details), (&lines, &scrubber), &mut controls);
                pointed_at = hovered.or(pointed_at.take());
            }
            Tab::Suggestions | Tab::Starts => {
                let is_solvable = lines.analysis.verdict != Some(Ok(None));
                previewed = find_lists::show(ui, &searches, (&document, is_solvable), &mut controls);
            }
        });
        if details != document.draft().details {
            controls.write(SetDetails { details, edition: document.edition() });
        }
        if previewed != preview.0 {
            controls.write(SetPreview(previewed));
        }
        let pointed_at = pointed_at.unwrap_or_default();
        if pointed_at != *spotlight {
            controls.write(SetSpotlight(pointed_at));
        }
    });
}

fn playtest_buttons(ui: &mut Ui, round: Round, controls: &mut Controls) {
    if round > 1 {
        let from_here = controls.button(Action::PlaytestFromHere).key(None).height(40.0);
        controls.add(ui, controls.button(Action::Playtest).key(None).main());
        controls.add(ui, from_here.exact_width(ui.available_width()));
    } else {
        controls.add(ui, controls.button(Action::Playtest).main().icon(Sprite::IconPlay).width(ui.available_width()));
    }
}

fn tabs(ui: &mut Ui, searches: &Searches, controls: &mut Controls) {
    let mut tab = searches.tab;
    let tabs = [
        (Tab::Level, t!("tab-level")),
        (Tab::Idea, t!("tab-idea")),
        (Tab::Suggestions, t!("tab-edits")),
        (Tab::Starts, t!("tab-starts")),
    ];
    if gui::choice(ui, ui.available_width(), &mut tab, &tabs) {
        controls.write(tab);
        if tab == Tab::Starts && searches.starts.is_none() {
            controls.write(Action::FindStarts);
        }
    }
}
