//! The lists of suggested edits and of starts.

use bevy_egui::egui::{self, Popup, ProgressBar, Ui};

use super::list_row::ListRow;
use crate::app::editor::document::Document;
use crate::app::editor::editing::ReplaceMap;
use crate::app::editor::searches::{CancelSearch, DraftSearch, FilterByTile, SearchState, Searches, SetAim, Tab};
use crate::app::gui::{self, Button, Controls, Device, theme};
use crate::app::input::Action;
use crate::design::starts::Starts;
use crate::design::suggestions::{Gain, Repaint, Suggestion};
use crate::design::{Aim, Merit, Promise};
use crate::level::{Cell, Draft, Tile};
use crate::picture::Sprite;
use crate::picture::scene::emblem_in;
use crate::text::{Translate, t};

/// The overlay shows the rest.
const MOST_LISTED: usize = 30;

/// One line of a list.
struct Find<'a> {
    icon: Sprite,
    title: String,
    effect: String,
    /// The part of the designer's idea that it would undo.
    breaks: Option<Promise>,
    merit: &'a Merit,
    draft: Draft,
}

/// Gives the draft of the find under the mouse.
pub fn show(
    ui: &mut Ui,
    searches: &Searches,
    (document, is_solvable): (&Document, bool),
    controls: &mut Controls,
) -> Option<Draft> {
    let draft = document.draft();
    ui.spacing_mut().interact_size.y = Device::of(ui).target(ui.spacing().interact_size.y);
    ui.horizontal(|ui| {
        let mut aims_at_legs = searches.aim == Aim::MoreLegs;
        if gui::tick_box(ui, &mut aims_at_legs, t!("aim-at-legs")).changed() {
            controls.write(SetAim(if aims_at_legs { Aim::MoreLegs } else { Aim::Challenge }));
        }
        if searches.tab == Tab::Suggestions {
            tile_filter(ui, searches, controls);
        }
    });
    if searches.is_too_large(draft) {
        remark(ui, &t!("search-too-large", limit = searches.max_side()));
        return None;
    }
    let list = if searches.tab == Tab::Starts {
        list_starts(ui, searches, draft, controls)
    } else {
        list_suggestions(ui, searches, (document, is_solvable), controls)
    };
    ui.spacing_mut().item_spacing.y = 4.0;
    let mut hovered = None;
    for find in list {
        let warning = find.breaks.map(|promise| t!("find-breaks", promise));
        let remark =
            warning.as_deref().map_or((find.effect.as_str(), theme::MUTED), |warning| (warning, theme::DANGER));
        let response = ListRow { icon: find.icon, title: &find.title, remark, merit: find.merit }
            .show(ui, find.draft.map == draft.map);
        if response.clicked() {
            controls.write(ReplaceMap { draft: find.draft, locks: document.locks().clone() });
        } else if response.hovered() && find.draft.map != draft.map {
            hovered = Some(find.draft);
        }
    }
    hovered
}

fn tile_filter(ui: &mut Ui, searches: &Searches, controls: &mut Controls) {
    let name = |tile: Option<Tile>| tile.map_or(t!("any-tile").into(), |tile| tile.translated());
    let button =
        ui.add(Button::new(format!("{} ▼", name(searches.only_tile))).height(24.0).exact_width(ui.available_width()));
    let lines = |ui: &mut Ui| {
        let is_found = |&tile: &Tile| {
            searches.suggestions.iter().flat_map(|search| &search.finds).any(|found| found.repaint.tile == tile)
        };
        for tile in [None].into_iter().chain(Tile::ALL.into_iter().filter(is_found).map(Some)) {
            if ui.add(egui::Button::selectable(tile == searches.only_tile, name(tile))).clicked() {
                controls.write(FilterByTile(tile));
            }
        }
    };
    Popup::menu(&button).show(|ui| gui::menu(ui, 0.0, lines));
}

fn list_suggestions<'a>(
    ui: &mut Ui,
    searches: &'a Searches,
    (document, is_solvable): (&Document, bool),
    controls: &mut Controls,
) -> Vec<Find<'a>> {
    let list: Vec<Find> =
        searches.best_suggestions().take(MOST_LISTED).map(|found| suggestion(found, document)).collect();
    match searches.suggestions.as_ref().map_or(SearchState::Idle, DraftSearch::state) {
        SearchState::Idle => offer(ui, t!("suggest-offer"), Action::Suggest, controls),
        SearchState::Running(progress) => progress_bar(ui, progress, controls),
        SearchState::Complete if list.is_empty() && searches.only_tile.is_some() => {
            remark(ui, t!("suggest-none-with-tile"))
        }
        SearchState::Complete if list.is_empty() && !is_solvable => remark(ui, t!("suggest-none-solvable")),
        SearchState::Complete if list.is_empty() && searches.aim == Aim::MoreLegs => {
            remark(ui, t!("suggest-none-for-legs"))
        }
        SearchState::Complete if list.is_empty() => remark(ui, t!("suggest-none")),
        // These take the place of the progress bar, so that the list does not move under the mouse.
        SearchState::Complete if list[0].breaks.is_some() => {
            ui.horizontal(|ui| remark(ui, t!("suggest-all-break"))).inner
        }
        SearchState::Complete if Device::of(ui).is_touch => ui.horizontal(|ui| remark(ui, t!("suggest-touch"))).inner,
        SearchState::Complete => ui.horizontal(|ui| remark(ui, t!("suggest-mouse"))).inner,
    }
    list
}

fn list_starts<'a>(ui: &mut Ui, searches: &'a Searches, draft: &Draft, controls: &mut Controls) -> Vec<Find<'a>> {
    let list: Vec<Find> =
        searches.starts.iter().flat_map(|search| &search.finds).take(MOST_LISTED).map(starts).collect();
    match searches.starts.as_ref().map_or(SearchState::Idle, DraftSearch::state) {
        SearchState::Running(progress) => progress_bar(ui, progress, controls),
        state => {
            if state == SearchState::Complete && list.is_empty() {
                let advice = match searches.aim {
                    Aim::Challenge if draft.details.must_use.is_empty() => t!("starts-none"),
                    Aim::Challenge => t!("starts-none-for-pins"),
                    Aim::MoreLegs => t!("starts-none-for-legs"),
                };
                remark(ui, advice);
            }
            offer(ui, t!("starts-offer"), Action::FindStarts, controls);
        }
    }
    list
}

fn remark(ui: &mut Ui, text: &str) {
    ui.label(gui::text(text, 13.0, theme::MUTED));
}

fn offer(ui: &mut Ui, label: &str, action: Action, controls: &mut Controls) {
    controls.add(ui, Button::new(label).action(action).height(24.0).width(ui.available_width()));
}

fn progress_bar(ui: &mut Ui, progress: f32, controls: &mut Controls) {
    ui.horizontal(|ui| {
        ui.add(
            ProgressBar::new(progress)
                .desired_width(ui.available_width() - 76.0)
                .desired_height(6.0)
                .fill(theme::AMBER),
        );
        if Button::new(t!("cancel")).height(24.0).clicked(ui) {
            controls.write(CancelSearch);
        }
    });
}

fn suggestion<'a>(found: &'a Suggestion, document: &Document) -> Find<'a> {
    let effect = match found.gain {
        Gain::Mends(promise) => t!("find-restores", promise),
        Gain::Legs(legs) => t!("legs", count = legs),
        Gain::Solvable => t!("find-solvable").into(),
        Gain::MoreNeeds => t!("find-more-needs").into(),
        Gain::BothPeople => t!("find-both").into(),
        Gain::BeatsInstinct => t!("find-beats-instinct").into(),
        Gain::LessWaiting => t!("find-less-waiting").into(),
        Gain::ShorterEnding => t!("find-shorter-ending").into(),
        Gain::Tighter(slack) => t!("find-slack", slack),
    };
    let Repaint { cell, tile, from } = found.repaint;
    let (cell, par) = (cell.by_rulers(), found.par);
    Find {
        icon: emblem_in(document.scenery(), tile),
        title: if from.is_some() { t!("find-move", tile, cell, par) } else { t!("find-put", tile, cell, par) },
        effect,
        breaks: found.breaks,
        merit: &found.merit,
        draft: found.repaint.applied_to(document.draft()),
    }
}

fn starts(found: &Starts) -> Find<'_> {
    let start = |piece| found.draft.map.cells_where(move |tile| tile == piece).map(Cell::by_rulers).collect::<String>();
    let profile = &found.merit.profile;
    Find {
        icon: Sprite::Ghost,
        title: t!("find-starts", par = found.par, a = start(Tile::StartA), b = start(Tile::StartB)),
        effect: match (found.legs, found.slack) {
            (Some(legs), _) => t!("legs", count = legs),
            _ if profile.has_both_people => t!("find-both").into(),
            (None, Some(slack)) => t!("find-slack", slack),
            (None, None) => t!("find-any-slack").into(),
        },
        breaks: found.breaks,
        merit: &found.merit,
        draft: found.draft.clone(),
    }
}
