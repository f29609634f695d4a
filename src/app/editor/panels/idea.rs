//! The inspector's tab for the designer's idea: what every win needs, the intended solution, and the warnings.

use bevy_egui::egui::{Grid, Label, Ui, vec2};
use strum::VariantArray;

use super::fields::text_field;
use super::list_row::ListRow;
use crate::app::editor::analysis::Analysis;
use crate::app::editor::overlays::Spotlight;
use crate::app::editor::survey::Findings;
use crate::app::gui::{self, Button, Controls, theme};
use crate::design::Warning;
use crate::level::{Details, Tile, Waiver};
use crate::picture::scene::emblem;
use crate::rules::Round;
use crate::text::{Translate, sentence, t};

/// The room that these take at the right of a row.
const TICK_BOX: f32 = 88.0;
const BUTTON: f32 = 64.0;

/// Gives what the mouse is over.
pub fn show(ui: &mut Ui, details: &mut Details, analysis: &Analysis, controls: &mut Controls) -> Spotlight {
    let (findings, par) = (analysis.findings.as_ref(), analysis.verdict.and_then(Result::ok).flatten());
    ui.spacing_mut().item_spacing.y = 4.0;
    // It comes first, so that it stays put while it is typed in and the rest is worked out again.
    solution(ui, details, findings, par, controls);
    let Some(findings) = findings else { return Spotlight::Nothing };
    let mechanism = mechanisms(ui, details, findings, par.is_some()).map(Spotlight::Mechanism);
    let warning = warnings(ui, details, findings).map(Spotlight::Warning);
    waivers(ui, details);
    mechanism.or(warning).unwrap_or_default()
}

fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(4.0);
    gui::section(ui, title);
}

fn solution(
    ui: &mut Ui,
    details: &mut Details,
    findings: Option<&Findings>,
    par: Option<Round>,
    controls: &mut Controls,
) {
    Grid::new("solution").num_columns(2).spacing([5.0, 4.0]).show(ui, |ui| {
        text_field(ui, t!("solution"), &mut details.solution, t!("solution-none"), controls);
    });
    let (words, colour) = match findings.and_then(|findings| findings.solution) {
        _ if details.solution.trim().is_empty() => (t!("solution-how").into(), theme::MUTED),
        None => ("…".into(), theme::MUTED),
        Some(Ok(rounds)) if Some(rounds) == par => (t!("solution-at-par", rounds), theme::SOLVED),
        Some(Ok(rounds)) => (t!("solution-over-par", rounds), theme::AMBER),
        Some(Err(_)) => (t!("solution-fails").into(), theme::DANGER),
    };
    ui.label(gui::text(words, 13.0, colour));
}

fn mechanisms(ui: &mut Ui, details: &mut Details, findings: &Findings, can_be_won: bool) -> Option<Tile> {
    if !can_be_won || findings.mechanisms.is_empty() {
        return None;
    }
    heading(ui, t!("what-a-win-needs"));
    let mut hovered = None;
    for &(tile, ref shortcut) in &findings.mechanisms {
        let (need, colour) = match shortcut {
            Some(trace) => (t!("avoidable", rounds = trace.end().round), theme::AMBER),
            None => (t!("needed").to_owned(), theme::SOLVED),
        };
        let row = ListRow { icon: emblem(tile), title: &tile.translated(), remark: (&need, colour) };
        let is_required = details.must_use.contains(&tile);
        let response = row.show(ui, TICK_BOX, is_required);
        let corner = response.rect.shrink2(vec2(8.0, 0.0)).with_max_y(response.rect.top() + 24.0);
        let tick_box = gui::tick_box(&mut gui::row_from_right(ui, corner), &mut { is_required }, t!("must-use"));
        if (tick_box.changed() || response.clicked()) && !details.must_use.remove(&tile) {
            details.must_use.insert(tile);
        }
        hovered = hovered.or(ui.rect_contains_pointer(response.rect).then_some(tile));
    }
    hovered
}

fn warnings(ui: &mut Ui, details: &mut Details, findings: &Findings) -> Option<Warning> {
    heading(ui, if findings.warnings.is_empty() { t!("no-warnings") } else { t!("warnings") });
    let mut hovered = None;
    for &(warning, _) in &findings.warnings {
        let card = gui::card().fill(theme::RAISED).inner_margin(6).corner_radius(8).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                let width = ui.available_width() - BUTTON;
                ui.vertical(|ui| {
                    ui.set_width(width);
                    ui.add(Label::new(gui::text(sentence(warning), 12.0, theme::AMBER)).wrap());
                });
                let waive = ui.add(Button::new(t!("waive")).height(24.0)).on_hover_text(match warning {
                    Warning::SolutionFails(_) | Warning::SolutionIsLate { .. } => t!("waive-solution"),
                    Warning::Avoidable { .. } => t!("waive-must-use"),
                    _ => t!("waive-kind"),
                });
                if waive.clicked() {
                    warning.waive(details);
                }
            });
        });
        hovered = hovered.or(ui.rect_contains_pointer(card.response.rect).then_some(warning));
    }
    hovered
}

fn waivers(ui: &mut Ui, details: &mut Details) {
    heading(ui, t!("allow"));
    for &waiver in Waiver::VARIANTS {
        let label = match waiver {
            Waiver::Unpaired => t!("allow-unpaired"),
            Waiver::Ghosts => t!("allow-ghosts"),
            Waiver::Needless => t!("allow-needless"),
            Waiver::Idle => t!("allow-idle"),
        };
        let is_toggled = gui::tick_box(ui, &mut details.allow.contains(&waiver), label).changed();
        if is_toggled && !details.allow.remove(&waiver) {
            details.allow.insert(waiver);
        }
    }
}
