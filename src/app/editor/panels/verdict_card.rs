//! The verdict and the figures, in plain words.

use bevy_egui::egui::{Align2, Sense, Stroke, Ui, vec2};

use super::intent::need;
use crate::app::editor::analysis::Analysis;
use crate::app::editor::ideas::Tab;
use crate::app::editor::overlays::Spotlight;
use crate::app::editor::survey::Findings;
use crate::app::gui::{self, Controls, fonts, theme};
use crate::design::Figures;
use crate::level::{Flaw, Person};
use crate::picture::Sprite;
use crate::words::{capitalised, count};

/// Gives what the mouse is over.
pub fn show(ui: &mut Ui, analysis: &Analysis, controls: &mut Controls) -> Spotlight {
    let (title, remark) = match analysis.verdict {
        None if analysis.has_failed => ("Not checked".to_owned(), None),
        None => ("Checking…".to_owned(), None),
        Some(Ok(Some(par))) => (format!("Solvable in {}", count(par, "round")), None),
        Some(Ok(None)) => ("Unsolvable".into(), analysis.reason.map(capitalised)),
        Some(Err(Flaw::Missing(who))) => {
            let article = if who == Person::A { "an" } else { "a" };
            (format!("Needs {article} {who}"), Some(format!("Pick {who} under Cast, and click the map")))
        }
        Some(Err(flaw @ Flaw::TooLargeForDoors(_))) => ("Too large for doors".into(), Some(capitalised(flaw))),
        Some(Err(flaw @ Flaw::TooLargeForUsables(_))) => ("Too large".into(), Some(capitalised(flaw))),
        Some(Err(flaw @ Flaw::TooManyUsables(_))) => ("Too many to solve".into(), Some(capitalised(flaw))),
    };
    let is_solvable = matches!(analysis.verdict, Some(Ok(Some(_))));
    let (fill, accent) = match analysis.verdict {
        None => (theme::RAISED, theme::MUTED),
        Some(Ok(Some(_))) => (theme::SOLVED_CARD, theme::SOLVED),
        Some(Ok(None)) => (theme::DANGER_CARD, theme::DANGER),
        Some(Err(_)) => (theme::RAISED, theme::AMBER),
    };
    gui::card().fill(fill).stroke(Stroke::new(1.0, accent.lerp_to_gamma(fill, 0.6))).show(ui, |ui| {
        // The card keeps its height, so that nothing below it jumps as the verdict changes.
        ui.set_min_size(vec2(ui.available_width(), 145.0));
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.horizontal(|ui| {
            let badge = ui.allocate_exact_size(vec2(22.0, 30.0), Sense::hover()).0;
            ui.painter().circle_filled(badge.center(), 11.0, accent);
            if is_solvable {
                gui::paint_icon(ui.painter(), Sprite::IconCheck, badge.shrink2(vec2(4.0, 8.0)), theme::INK);
            } else if analysis.verdict.is_some() {
                ui.painter().text(badge.center(), Align2::CENTER_CENTER, "!", fonts::bold(16.0), theme::INK);
            }
            gui::truncated(ui, gui::bold(&title, if title.len() > 20 { 18.0 } else { 20.0 }, theme::TEXT));
        });
        if let Some(remark) = remark {
            ui.label(gui::text(format!("{remark}."), 13.0, theme::TEXT));
        }
        let figures = analysis.findings.as_ref().map(|findings| &findings.figures);
        let shown = if is_solvable { figure_rows().len() } else { usize::from(analysis.verdict == Some(Ok(None))) };
        for (name, meaning, value) in figure_rows().into_iter().take(shown) {
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 21.0), Sense::hover());
            ui.painter().hline(rect.x_range(), rect.top(), Stroke::new(1.0, accent.lerp_to_gamma(fill, 0.85)));
            gui::row(ui, rect).label(gui::text(
                name,
                13.0,
                if is_solvable { theme::SOLVED_LABEL } else { theme::MUTED },
            ));
            gui::row_from_right(ui, rect).label(gui::bold(figures.map_or("…".into(), value), 13.0, theme::TEXT));
            gui::explain(ui, response, meaning);
        }
    });
    summary(ui, analysis.findings.as_ref(), controls)
}

/// The first thing that is wrong with the idea, in one line so that nothing below it moves. A click lists the rest.
fn summary(ui: &mut Ui, findings: Option<&Findings>, controls: &mut Controls) -> Spotlight {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::CLICK);
    let Some(findings) = findings else { return Spotlight::Nothing };
    let avoidable = findings.mechanisms.iter().find(|(_, shortcut)| shortcut.is_some());
    let (spotlight, words) = match (&findings.warnings[..], avoidable) {
        ([(only, _)], _) => (Spotlight::Warning(*only), format!("⚠ {}", capitalised(only))),
        (all @ [(first, _), ..], _) => (Spotlight::Warning(*first), format!("⚠ {} warnings: see Idea", all.len())),
        ([], Some(&(tile, _))) => (Spotlight::Mechanism(tile), format!("{} {}", tile.name(), need(findings, tile))),
        ([], None) => return Spotlight::Nothing,
    };
    gui::truncated(&mut gui::row(ui, rect), gui::text(words, 12.0, theme::AMBER));
    if response.on_hover_cursor(bevy_egui::egui::CursorIcon::PointingHand).clicked() {
        controls.write(Tab::Idea);
    }
    if ui.rect_contains_pointer(rect) { spotlight } else { Spotlight::Nothing }
}

/// Each figure's name, its meaning, and how to write its value.
fn figure_rows() -> [(&'static str, &'static str, fn(&Figures) -> String); 5] {
    fn outcome(wins: bool) -> String {
        if wins { "wins" } else { "loses" }.into()
    }
    [
        ("Without ghosts", "Par if every ghost were removed.", |figures| {
            figures.rounds_without_ghosts.map_or("unsolvable".into(), |rounds| count(rounds, "round"))
        }),
        (
            "Legs: separate walks needed",
            "One leg is choosing a cell and walking straight there. Each further leg is a detour, a wait or a turning \
             back that the player has to think of. More legs make a deeper puzzle.",
            |figures| figures.legs.map_or("unknown".into(), |legs| legs.to_string()),
        ),
        (
            "Slack before the ghosts",
            "The greatest head start that the ghosts could have and still be beaten. 0 is as tight as can be.",
            |figures| figures.slack.map_or("unlimited".into(), |slack| count(slack, "step")),
        ),
        (
            "Instinct: head for the partner",
            "A player who always walks towards the partner. In a good puzzle that loses.",
            |figures| figures.instinct_wins.map_or("unknown".into(), outcome),
        ),
        ("Standing still", "Whether the partner can win with no help from the player.", |figures| {
            outcome(figures.idle_wins)
        }),
    ]
}
