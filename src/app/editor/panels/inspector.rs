//! The panel on the right: the verdict, and under it one of four tabs.

use bevy::ecs::system::SystemParam;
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
use crate::level::Draft;
use crate::picture::Sprite;
use crate::rules::Round;
use crate::text::t;

const WIDTH: f32 = 296.0;

#[derive(SystemParam)]
pub struct Inspector<'w> {
    pub document: Res<'w, Document>,
    pub lines: Lines<'w>,
    pub searches: Res<'w, Searches>,
    pub scrubber: Res<'w, Scrubber>,
    preview: Res<'w, Preview>,
    spotlight: Res<'w, Spotlight>,
    overlays: Res<'w, Overlays>,
}

pub fn show(mut ui: ResMut<RootUi>, inspector: Inspector, mut controls: Controls) {
    let Inspector { lines, searches, scrubber, .. } = &inspector;
    gui::bar(&mut ui, Panel::right("inspector"), WIDTH, Margin::symmetric(14, 10), |ui| {
        let room = ui.max_rect();
        let round = scrubber.trace(lines).map_or(0, |_| scrubber.round(lines));
        playtest_buttons(&mut gui::row(ui, room.with_min_y(room.bottom() - 40.0)), round, &mut controls);

        let mut ui = gui::column(ui, room.with_max_y(room.bottom() - 48.0));
        ui.spacing_mut().item_spacing.y = 6.0;
        verdict_card::card(&mut ui, &lines.analysis);
        let pointed_at = verdict_card::summary(&mut ui, &lines.analysis, &mut controls);
        // egui numbers controls in order, so a warning that a preview brings up would otherwise end the hover.
        let mut ui = ui.new_child(UiBuilder::new().id("below the verdict".into()));
        let (mut tab, width) = (searches.tab, ui.available_width());
        if gui::choice(&mut ui, width, &mut tab, &tab_titles()) {
            open_tab(tab, searches, &mut controls);
        }
        inspector.show_tab(&mut ui, pointed_at, &mut controls);
    });
}

impl Inspector<'_> {
    /// `pointed_at` is what the mouse is over outside the tab.
    pub fn show_tab(&self, ui: &mut Ui, mut pointed_at: Option<Spotlight>, controls: &mut Controls) {
        let Self { document, lines, searches, .. } = self;
        let (mut details, mut previewed) = (document.draft().details.clone(), None);
        ScrollArea::vertical().id_salt(searches.tab as u8).auto_shrink(false).show(ui, |ui| match searches.tab {
            Tab::Level => fields::show(ui, &mut details, &self.overlays, controls),
            Tab::Idea => {
                let hovered = idea::show(ui, (document.map(), &mut details), (lines, &self.scrubber), controls);
                pointed_at = hovered.or(pointed_at.take());
            }
            Tab::Suggestions | Tab::Starts => {
                let is_solvable = lines.analysis.verdict != Some(Ok(None));
                previewed = find_lists::show(ui, searches, (document, is_solvable), controls);
            }
        });
        if details != document.draft().details {
            controls.write(SetDetails { details, edition: document.edition() });
        }
        self.point_out(pointed_at, previewed, controls);
    }

    /// Has the board show these, and no others.
    pub fn point_out(&self, pointed_at: Option<Spotlight>, previewed: Option<Draft>, controls: &mut Controls) {
        if previewed != self.preview.0 {
            controls.write(SetPreview(previewed));
        }
        let pointed_at = pointed_at.unwrap_or_default();
        if pointed_at != *self.spotlight {
            controls.write(SetSpotlight(pointed_at));
        }
    }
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

pub fn tab_titles() -> [(Tab, &'static str); 4] {
    [
        (Tab::Level, t!("tab-level")),
        (Tab::Idea, t!("tab-idea")),
        (Tab::Suggestions, t!("tab-edits")),
        (Tab::Starts, t!("tab-starts")),
    ]
}

pub fn open_tab(tab: Tab, searches: &Searches, controls: &mut Controls) {
    controls.write(tab);
    if tab == Tab::Starts && searches.starts.is_none() {
        controls.write(Action::FindStarts);
    }
}
