//! The lists of suggested edits and of castings.

use bevy_egui::egui::{self, Color32, ProgressBar, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::action::Action;
use super::ideas::{Ideas, Search, Tab};
use crate::app::gui::{self, Button, theme};
use crate::design::casting::Casting;
use crate::design::suggestions::{MAX_SEARCHED_SIDE, Suggestion};
use crate::level::{Cell, Draft, Grid, Tile};
use crate::picture::Sprite;
use crate::picture::scene::emblem;

/// The overlay shows the rest.
const MOST_LISTED: usize = 30;

pub enum Request {
    Action(Action),
    Preview(Grid<Tile>),
    Apply(Grid<Tile>),
}

/// One line of a list.
struct Idea {
    icon: Sprite,
    title: String,
    effect: String,
    map: Grid<Tile>,
}

pub fn show(ui: &mut Ui, ideas: &mut Ideas, draft: &Draft) -> Option<Request> {
    let tabs = [(Tab::Suggestions, "Suggested edits"), (Tab::Castings, "Casting")];
    let is_newly_chosen = gui::choice(ui, ui.available_width(), &mut ideas.tab, &tabs);

    if Ideas::is_too_large(draft) {
        remark(ui, &format!("This search is too large for a map of more than {MAX_SEARCHED_SIDE} cells a side."));
        return None;
    }
    let (action, list): (_, Vec<Idea>) = match ideas.tab {
        Tab::Suggestions => (
            Action::Suggest,
            ideas.best_suggestions().take(MOST_LISTED).map(|found| suggestion(found, draft)).collect(),
        ),
        Tab::Castings => (
            Action::Cast,
            ideas.castings.iter().flat_map(|search| &search.finds).take(MOST_LISTED).map(casting).collect(),
        ),
    };
    let asks = match ideas.tab {
        Tab::Suggestions => state(
            ui,
            &mut ideas.suggestions,
            "Try every one-tile change",
            "No one-tile change improves this level.",
            false,
        ),
        Tab::Castings => {
            let nothing = "No starts on this map defeat instinct. Add walls and loops, or make it larger.";
            (is_newly_chosen && ideas.castings.is_none())
                | state(ui, &mut ideas.castings, "Find starts for A, B and ghosts", nothing, true)
        }
    };
    let mut request = asks.then_some(Request::Action(action));
    ui.spacing_mut().item_spacing.y = 4.0;
    for idea in list {
        let response = row(ui, &idea, idea.map == draft.map);
        if response.clicked() {
            request = Some(Request::Apply(idea.map));
        } else if response.hovered() && idea.map != draft.map {
            request = Some(Request::Preview(idea.map));
        }
    }
    request
}

fn remark(ui: &mut Ui, text: &str) {
    ui.label(gui::text(text, 13.0, theme::MUTED));
}

/// A search's progress, its outcome, or the button that starts it. Says whether that was clicked.
fn state<T: Send + 'static>(
    ui: &mut Ui,
    search: &mut Option<Search<T>>,
    offer: &str,
    nothing: &str,
    can_repeat: bool,
) -> bool {
    if let Some(search) = search {
        if let Some(progress) = search.progress() {
            ui.horizontal(|ui| {
                ui.add(
                    ProgressBar::new(progress)
                        .desired_width(ui.available_width() - 72.0)
                        .desired_height(6.0)
                        .fill(theme::AMBER),
                );
                if Button::new("Cancel").height(24.0).clicked(ui) {
                    search.cancel();
                }
            });
            return false;
        }
        if search.is_complete() && search.finds.is_empty() {
            remark(ui, nothing);
        } else if search.is_complete() && !can_repeat {
            // It takes the place of the progress bar, so that the list does not move under the mouse.
            ui.horizontal(|ui| remark(ui, "Hover to preview, click to apply."));
        }
        if search.is_complete() && !can_repeat {
            return false;
        }
    }
    Button::new(offer).height(24.0).width(ui.available_width()).clicked(ui)
}

fn suggestion(found: &Suggestion, draft: &Draft) -> Idea {
    let mut map = draft.map.clone();
    map[found.cell] = found.tile;
    let effect = match found {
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
        effect: found.slack.map_or("any slack".into(), |slack| format!("slack {slack}")),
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
