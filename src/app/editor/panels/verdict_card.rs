//! The verdict and the figures, in plain words.

use bevy_egui::egui::{Align2, Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::idea::{spotlight_of_spare, spotlight_of_warning};
use crate::app::editor::analysis::Analysis;
use crate::app::editor::searches::Tab;
use crate::app::editor::spotlight::Spotlight;
use crate::app::gui::{self, Controls, Device, fonts, theme};
use crate::design::Figures;
use crate::level::Flaw;
use crate::picture::Sprite;
use crate::text::{Translate, capitalised, sentence, t};

/// The verdict, and perhaps its reason.
fn words(analysis: &Analysis) -> (String, Option<String>) {
    match analysis.verdict {
        None if analysis.has_failed => (t!("verdict-failed").to_owned(), None),
        None => (t!("verdict-checking").to_owned(), None),
        Some(Ok(Some(par))) => (t!("verdict-solvable", par), None),
        Some(Ok(None)) => (t!("verdict-unsolvable").into(), analysis.reason.map(sentence)),
        Some(Err(Flaw::Missing(who))) => (t!("verdict-missing", who), Some(t!("verdict-missing-text", who))),
        Some(Err(flaw @ Flaw::TooLargeForDoors(_))) => (t!("verdict-too-large-for-doors").into(), Some(sentence(flaw))),
        Some(Err(flaw @ Flaw::TooLargeForUsables(_))) => (t!("too-large").into(), Some(sentence(flaw))),
        Some(Err(flaw @ (Flaw::TooManyUsables(_) | Flaw::TooManyUsablesForSacks(_)))) => {
            (t!("verdict-too-many").into(), Some(sentence(flaw)))
        }
        Some(Err(flaw @ Flaw::TooManySacks(_))) => (t!("verdict-too-many-sacks").into(), Some(sentence(flaw))),
        Some(Err(flaw @ Flaw::TooLargeForSacks(_))) => (
            t!("verdict-too-large-for-sacks").into(),
            Some(t!("verdict-too-large-for-sacks-text", flaw = sentence(flaw))),
        ),
    }
}

/// The fill and the accent.
fn colours(analysis: &Analysis) -> (Color32, Color32) {
    match analysis.verdict {
        None => (theme::RAISED, theme::MUTED),
        Some(Ok(Some(_))) => (theme::SOLVED_CARD, theme::SOLVED),
        Some(Ok(None)) => (theme::DANGER_CARD, theme::DANGER),
        Some(Err(_)) => (theme::RAISED, theme::AMBER),
    }
}

fn paint_badge(ui: &Ui, room: Rect, analysis: &Analysis) {
    ui.painter().circle_filled(room.center(), 11.0, colours(analysis).1);
    match analysis.verdict {
        None => {}
        Some(Ok(Some(_))) => {
            let tick = Rect::from_center_size(room.center(), vec2(14.0, 14.0));
            gui::paint_icon(ui.painter(), Sprite::IconCheck, tick, theme::INK);
        }
        Some(_) => _ = ui.painter().text(room.center(), Align2::CENTER_CENTER, "!", fonts::bold(16.0), theme::INK),
    }
}

/// On a phone: the verdict alone, as the button that opens the pages or closes them.
pub fn strip(ui: &Ui, rect: Rect, analysis: &Analysis, is_open: bool) -> Response {
    let ((title, _), (fill, accent)) = (words(analysis), colours(analysis));
    let response = ui.interact(rect, "verdict".into(), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &title));
    ui.painter().rect(rect, 8, fill, Stroke::new(1.0, accent.lerp_to_gamma(fill, 0.6)), StrokeKind::Inside);
    let (badge, rest) = rect.split_left_right_at_x(rect.left() + 36.0);
    paint_badge(ui, badge, analysis);
    let remark = match analysis.findings.as_ref().map_or(0, |findings| findings.warnings.len()) {
        _ if is_open => (t!("phone-close-pages").to_owned(), theme::TEXT),
        0 => (t!("phone-open-pages").to_owned(), theme::MUTED),
        count => (t!("phone-warnings", count), theme::AMBER),
    };
    gui::paint_two_lines(ui, rest.with_max_x(rest.right() - 4.0), &title, (&remark.0, remark.1));
    response
}

pub fn card(ui: &mut Ui, analysis: &Analysis) {
    let ((title, remark), (fill, accent)) = (words(analysis), colours(analysis));
    let (is_solvable, is_phone) = (matches!(analysis.verdict, Some(Ok(Some(_)))), Device::of(ui).is_phone);
    gui::card().fill(fill).stroke(Stroke::new(1.0, accent.lerp_to_gamma(fill, 0.6))).show(ui, |ui| {
        // The card keeps its height, so that nothing below it jumps as the verdict changes.
        ui.set_min_size(vec2(ui.available_width(), if is_phone { 0.0 } else { 124.0 }));
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.horizontal(|ui| {
            let badge = ui.allocate_exact_size(vec2(22.0, 30.0), Sense::hover()).0;
            paint_badge(ui, badge, analysis);
            let font = gui::fitting(ui, &title, ui.available_width(), [20.0, 18.0].map(fonts::bold));
            gui::truncated(ui, gui::bold(&title, font.size, theme::TEXT));
        });
        if let Some(remark) = remark {
            ui.label(gui::text(remark, 13.0, theme::TEXT));
        }
        let figures = analysis.findings.as_ref().map(|findings| &findings.figures);
        let shown = if is_solvable { figure_rows().len() } else { usize::from(analysis.verdict == Some(Ok(None))) };
        for (name, meaning, value) in figure_rows().into_iter().take(shown) {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), Device::of(ui).target(21.0)), Sense::hover());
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
}

/// What is wrong or spare, in one line so that nothing below it moves. A click lists it all.
///
/// Gives what the mouse is over.
pub fn summary(ui: &mut Ui, analysis: &Analysis, controls: &mut Controls) -> Option<Spotlight> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::CLICK);
    let (warnings, story) = (&analysis.findings.as_ref()?.warnings, analysis.story.as_ref());
    let (words, colour) = match (&warnings[..], story.map_or(&[][..], |story| &story.spare)) {
        ([(only, _)], _) => (format!("⚠ {}", capitalised(only.translated())), theme::AMBER),
        ([_, ..], _) => (t!("warnings-summary", count = warnings.len()), theme::AMBER),
        ([], spare @ [_, ..]) => (t!("spare-summary", count = spare.len()), theme::MUTED),
        ([], []) => return None,
    };
    gui::truncated(&mut gui::row(ui, rect), gui::text(words, 12.0, colour));
    if response.on_hover_cursor(bevy_egui::egui::CursorIcon::PointingHand).clicked() {
        controls.write(Tab::Idea);
    }
    match warnings.first() {
        _ if !ui.rect_contains_pointer(rect) => None,
        Some(warning) => Some(spotlight_of_warning(warning)),
        None => Some(spotlight_of_spare(story?.spare.first()?, story?.level.map())),
    }
}

/// Each figure's name, its meaning, and how to write its value.
fn figure_rows() -> [(&'static str, &'static str, fn(&Figures) -> String); 4] {
    fn outcome(wins: bool) -> String {
        if wins { t!("figure-wins") } else { t!("figure-loses") }.into()
    }
    [
        (t!("figure-without-ghosts"), t!("figure-without-ghosts-text"), |figures| {
            figures.rounds_without_ghosts.map_or(t!("figure-unsolvable").into(), |rounds| t!("rounds", count = rounds))
        }),
        (t!("figure-legs"), t!("figure-legs-text"), |figures| {
            figures.legs.map_or(t!("figure-unknown").into(), |legs| legs.to_string())
        }),
        (t!("figure-slack"), t!("figure-slack-text"), |figures| {
            figures.slack.map_or(t!("figure-unlimited").into(), |slack| t!("steps", count = slack))
        }),
        (t!("figure-instinct"), t!("figure-instinct-text"), |figures| {
            figures.instinct_wins.map_or(t!("figure-unknown").into(), outcome)
        }),
    ]
}
