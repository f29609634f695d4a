//! The lists of suggested edits and of castings.

use bevy_egui::egui::{self, Popup, ProgressBar, Ui};

use super::list_row::ListRow;
use crate::app::editor::document::Document;
use crate::app::editor::editing::ReplaceMap;
use crate::app::editor::ideas::{CancelSearch, FilterByTile, Ideas, Search, SearchState, SetAim, Tab};
use crate::app::gui::{self, Button, Controls, Device, theme};
use crate::app::input::Action;
use crate::design::casting::Casting;
use crate::design::suggestions::Suggestion;
use crate::design::{Aim, Promise};
use crate::level::{Cell, Draft, Grid, Tile};
use crate::picture::Sprite;
use crate::picture::scene::emblem;
use crate::words::count;

/// The overlay shows the rest.
const MOST_LISTED: usize = 30;

/// One line of a list.
struct Idea {
    icon: Sprite,
    title: String,
    effect: String,
    /// The part of the designer's idea that it would undo.
    breaks: Option<Promise>,
    map: Grid<Tile>,
}

/// Gives the map of the idea under the mouse.
pub fn show(ui: &mut Ui, ideas: &Ideas, document: &Document, controls: &mut Controls) -> Option<Grid<Tile>> {
    let draft = document.draft();
    ui.horizontal(|ui| {
        let mut aims_at_legs = ideas.aim == Aim::MoreLegs;
        if gui::tick_box(ui, &mut aims_at_legs, "Aim at more legs").changed() {
            controls.write(SetAim(if aims_at_legs { Aim::MoreLegs } else { Aim::Challenge }));
        }
        if ideas.tab == Tab::Suggestions {
            tile_filter(ui, ideas, controls);
        }
    });
    if ideas.is_too_large(draft) {
        remark(ui, &format!("This search is too large for a map of more than {} cells a side.", ideas.max_side()));
        return None;
    }
    let list = if ideas.tab == Tab::Castings {
        list_castings(ui, ideas, controls)
    } else {
        list_suggestions(ui, ideas, draft, controls)
    };
    ui.spacing_mut().item_spacing.y = 4.0;
    let mut hovered = None;
    for idea in list {
        let warning = idea.breaks.map(|promise| format!("breaks {promise}"));
        let remark =
            warning.as_deref().map_or((idea.effect.as_str(), theme::MUTED), |warning| (warning, theme::DANGER));
        let response = ListRow { icon: idea.icon, title: &idea.title, remark }.show(ui, 0.0, idea.map == draft.map);
        if response.clicked() {
            controls.write(ReplaceMap { map: idea.map, locks: document.locks().clone() });
        } else if response.hovered() && idea.map != draft.map {
            hovered = Some(idea.map);
        }
    }
    hovered
}

fn tile_filter(ui: &mut Ui, ideas: &Ideas, controls: &mut Controls) {
    let name = |tile: Option<Tile>| tile.map_or("Any tile", Tile::name);
    let button =
        ui.add(Button::new(format!("{} ▼", name(ideas.only_tile))).height(24.0).exact_width(ui.available_width()));
    Popup::menu(&button).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let is_found =
            |&tile: &Tile| ideas.suggestions.iter().flat_map(|search| &search.finds).any(|found| found.tile == tile);
        for tile in [None].into_iter().chain(Tile::ALL.into_iter().filter(is_found).map(Some)) {
            if ui.add(egui::Button::selectable(tile == ideas.only_tile, name(tile))).clicked() {
                controls.write(FilterByTile(tile));
            }
        }
    });
}

fn list_suggestions(ui: &mut Ui, ideas: &Ideas, draft: &Draft, controls: &mut Controls) -> Vec<Idea> {
    let list: Vec<Idea> = ideas.best_suggestions().take(MOST_LISTED).map(|found| suggestion(found, draft)).collect();
    match ideas.suggestions.as_ref().map_or(SearchState::Idle, Search::state) {
        SearchState::Idle => offer(ui, "Try every small change", Action::Suggest, controls),
        SearchState::Running(progress) => progress_bar(ui, progress, controls),
        SearchState::Complete if list.is_empty() && ideas.only_tile.is_some() => remark(ui, "None with that tile."),
        SearchState::Complete if list.is_empty() => remark(ui, "No small change improves this level."),
        // It takes the place of the progress bar, so that the list does not move under the mouse.
        SearchState::Complete if Device::of(ui).is_touch => {
            ui.horizontal(|ui| remark(ui, "Tap to try one; Undo takes it back.")).inner
        }
        SearchState::Complete => ui.horizontal(|ui| remark(ui, "Hover to preview, click to apply.")).inner,
    }
    list
}

fn list_castings(ui: &mut Ui, ideas: &Ideas, controls: &mut Controls) -> Vec<Idea> {
    let list: Vec<Idea> =
        ideas.castings.iter().flat_map(|search| &search.finds).take(MOST_LISTED).map(casting).collect();
    match ideas.castings.as_ref().map_or(SearchState::Idle, Search::state) {
        SearchState::Running(progress) => progress_bar(ui, progress, controls),
        state => {
            if state == SearchState::Complete && list.is_empty() {
                remark(
                    ui,
                    match ideas.aim {
                        Aim::Challenge => {
                            "No starts on this map defeat instinct. Add walls and loops, or make it larger."
                        }
                        Aim::MoreLegs => "No starts were found that need more legs. Try a lamp, a plank or a door.",
                    },
                );
            }
            offer(ui, "Find places for what is unlocked", Action::Cast, controls);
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
                .desired_width(ui.available_width() - 72.0)
                .desired_height(6.0)
                .fill(theme::AMBER),
        );
        if Button::new("Cancel").height(24.0).clicked(ui) {
            controls.write(CancelSearch);
        }
    });
}

fn suggestion(found: &Suggestion, draft: &Draft) -> Idea {
    let effect = match found {
        Suggestion { mends: Some(promise), .. } => format!("restores {promise}"),
        Suggestion { legs: Some(legs), .. } => count(*legs, "leg"),
        Suggestion { makes_solvable: true, .. } => "solvable".into(),
        Suggestion { defeats_instinct: true, .. } => "beats instinct".into(),
        Suggestion { is_longer: true, .. } => "longer".into(),
        Suggestion { tighter, .. } => format!("slack {}", tighter.unwrap_or(0)),
    };
    let to = if found.from.is_some() { "to " } else { "" };
    let title = format!("{} {to}{}: par {}", found.tile.name(), place(found.cell), found.par);
    Idea { icon: emblem(found.tile), title, effect, breaks: found.breaks, map: found.applied_to(&draft.map) }
}

fn casting(found: &Casting) -> Idea {
    let start = |piece| found.map.cells_where(move |tile| tile == piece).map(place).collect::<String>();
    Idea {
        icon: Sprite::Ghost,
        title: format!("Par {}: A {}, B {}", found.par, start(Tile::StartA), start(Tile::StartB)),
        effect: match (found.legs, found.slack) {
            (Some(legs), _) => count(legs, "leg"),
            (None, Some(slack)) => format!("slack {slack}"),
            (None, None) => "any slack".into(),
        },
        breaks: found.breaks,
        map: found.map.clone(),
    }
}

fn place(cell: Cell) -> String {
    format!("r{} c{}", cell.row + 1, cell.col + 1)
}
