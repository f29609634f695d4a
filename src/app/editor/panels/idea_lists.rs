//! The lists of suggested edits and of castings.

use bevy_egui::egui::{self, Color32, ProgressBar, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use crate::app::editor::editing::ReplaceMap;
use crate::app::editor::ideas::{CancelSearch, Ideas, Search, SearchState, SetAim, Tab};
use crate::app::gui::{self, Button, Controls, theme};
use crate::app::input::Action;
use crate::design::Aim;
use crate::design::casting::Casting;
use crate::design::suggestions::Suggestion;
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
    map: Grid<Tile>,
}

pub fn tabs(ui: &mut Ui, ideas: &Ideas, controls: &mut Controls) {
    let (mut tab, tabs) =
        (ideas.tab, [(Tab::Suggestions, "Edits"), (Tab::Castings, "Casting"), (Tab::Overlays, "Overlays")]);
    if gui::choice(ui, ui.available_width(), &mut tab, &tabs) {
        controls.write(tab);
        if tab == Tab::Castings && ideas.castings.is_none() {
            controls.write(Action::Cast);
        }
    }
}

/// Gives the map of the idea under the mouse.
pub fn show(ui: &mut Ui, ideas: &Ideas, draft: &Draft, controls: &mut Controls) -> Option<Grid<Tile>> {
    let mut aims_at_legs = ideas.aim == Aim::MoreLegs;
    if gui::tick_box(ui, &mut aims_at_legs, "Aim at more legs").changed() {
        controls.write(SetAim(if aims_at_legs { Aim::MoreLegs } else { Aim::Challenge }));
    }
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
        let response = row(ui, &idea, idea.map == draft.map);
        if response.clicked() {
            controls.write(ReplaceMap(idea.map));
        } else if response.hovered() && idea.map != draft.map {
            hovered = Some(idea.map);
        }
    }
    hovered
}

fn list_suggestions(ui: &mut Ui, ideas: &Ideas, draft: &Draft, controls: &mut Controls) -> Vec<Idea> {
    let list: Vec<Idea> = ideas.best_suggestions().take(MOST_LISTED).map(|found| suggestion(found, draft)).collect();
    match ideas.suggestions.as_ref().map_or(SearchState::Idle, Search::state) {
        SearchState::Idle => offer(ui, "Try every one-tile change", Action::Suggest, controls),
        SearchState::Running(progress) => progress_bar(ui, progress, controls),
        SearchState::Complete if list.is_empty() => remark(ui, "No one-tile change improves this level."),
        // It takes the place of the progress bar, so that the list does not move under the mouse.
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
            offer(ui, "Find starts for A, B and ghosts", Action::Cast, controls);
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
    let mut map = draft.map.clone();
    map[found.cell] = found.tile;
    let effect = match found {
        Suggestion { legs: Some(legs), .. } => count(*legs, "leg"),
        Suggestion { makes_solvable: true, .. } => "solvable".into(),
        Suggestion { defeats_instinct: true, .. } => "beats instinct".into(),
        Suggestion { is_longer: true, .. } => "longer".into(),
        Suggestion { tighter, .. } => format!("slack {}", tighter.unwrap_or(0)),
    };
    let name = if found.tile == Tile::Crawlspace { "Crawl" } else { found.tile.name() };
    Idea { icon: emblem(found.tile), title: format!("{name} {}: par {}", place(found.cell), found.par), effect, map }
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
        map: found.map.clone(),
    }
}

fn place(cell: Cell) -> String {
    format!("r{} c{}", cell.row + 1, cell.col + 1)
}

fn row(ui: &mut Ui, idea: &Idea, is_applied: bool) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &idea.title));
    let outline = if is_applied {
        theme::AMBER
    } else if response.hovered() {
        theme::TEXT
    } else {
        Color32::TRANSPARENT
    };
    let painter = ui.painter();
    painter.rect(rect, 8, theme::RAISED, Stroke::new(1.5, outline), StrokeKind::Inside);
    gui::paint_icon(
        painter,
        idea.icon,
        Rect::from_center_size(rect.left_center() + vec2(18.0, 0.0), vec2(24.0, 24.0)),
        Color32::WHITE,
    );
    let (effect, colour) =
        if response.hovered() && !is_applied { ("Apply", theme::AMBER) } else { (idea.effect.as_str(), theme::MUTED) };
    let effect = painter.text(
        rect.right_center() - vec2(8.0, 0.0),
        egui::Align2::RIGHT_CENTER,
        effect,
        gui::fonts::regular(12.0),
        colour,
    );
    let room = rect.with_min_x(rect.left() + 36.0).with_max_x(effect.left() - 4.0);
    gui::paint_line(painter, room, &idea.title, gui::fonts::regular(13.0));
    response
}
