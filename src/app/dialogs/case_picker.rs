//! The dialog that picks one case of a contest file, by its picture and its verdict.

use std::collections::HashMap;

use bevy_egui::egui::{Align2, Context, DragValue, Sense, TextureHandle, Ui, WidgetInfo, WidgetType, vec2};

use super::reading::{CASES_A_PAGE, CaseSummary, OpenLevel};
use crate::app::gui::{self, Button, Controls, fonts, theme};
use crate::app::input::Action;
use crate::text::t;

const COLUMNS: usize = 4;
const CARD: [f32; 2] = [160.0, 132.0];

/// What the dialog keeps for as long as it shows one page.
#[derive(Default)]
pub struct CasePicker {
    pictures: HashMap<usize, TextureHandle>,
    typed: usize,
}

impl CasePicker {
    pub fn show(
        &mut self,
        ctx: &Context,
        open: &OpenLevel,
        total: usize,
        shown: &[CaseSummary],
        controls: &mut Controls,
    ) {
        let (mut case, mut turned) = (None, None);
        let page = open.page.unwrap_or(0);
        let is_dismissed = gui::dialog(ctx, t!("which-case"), COLUMNS as f32 * (CARD[0] + 8.0), |ui| {
            let columns = ((ui.available_width() + 16.0) / (CARD[0] + 8.0)).max(1.0) as usize;
            for row in shown.chunks(columns) {
                ui.horizontal(|ui| {
                    case = row
                        .iter()
                        .filter(|summary| self.card(ui, summary))
                        .last()
                        .map(|summary| summary.number)
                        .or(case)
                });
            }
            gui::flow(ui, |ui| {
                ui.spacing_mut().interact_size.y = gui::Device::of(ui).target(24.0);
                if total > CASES_A_PAGE {
                    let pages = [
                        (Button::new(t!("cases-earlier")).enabled(page > 0), page.saturating_sub(1)),
                        (Button::new(t!("cases-later")).enabled((page + 1) * CASES_A_PAGE < total), page + 1),
                    ];
                    turned = gui::clicked_among(ui, pages);
                    ui.label(t!("cases-any", total));
                    ui.add(DragValue::new(&mut self.typed).range(1..=total));
                    case = Button::new(t!("open")).clicked(ui).then_some(self.typed).or(case);
                }
                controls.add(ui, controls.button(Action::CloseDialog));
            });
        });
        if case.is_some() || turned.is_some() {
            controls.write(OpenLevel { case, page: turned, ..open.clone() });
        } else if is_dismissed {
            controls.write(Action::CloseDialog);
        }
    }

    /// Says whether it was clicked.
    fn card(&mut self, ui: &mut Ui, CaseSummary { number, picture, size, verdict }: &CaseSummary) -> bool {
        let (rect, response) = ui.allocate_exact_size(CARD.into(), Sense::click());
        let (words, colour) = verdict
            .as_ref()
            .map_or_else(|why| (why.to_owned(), theme::DANGER), |par| (t!("case-par", par), theme::SOLVED));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, t!("case-described", number, words)));
        gui::paint_card(ui, &response, response.has_focus(), theme::RAISED);
        let (well, lines) = rect.shrink(6.0).split_top_bottom_at_y(rect.bottom() - 44.0);
        let texture =
            picture.as_ref().map(|picture| &*self.pictures.entry(*number).or_insert_with(|| picture.load(ui)));
        gui::paint_well(ui.painter(), well, texture);
        let (lines, painter) = (lines.shrink2(vec2(4.0, 2.0)), ui.painter());
        painter.text(lines.left_top(), Align2::LEFT_TOP, t!("case-number", number), fonts::bold(13.0), theme::TEXT);
        painter.text(lines.left_bottom(), Align2::LEFT_BOTTOM, words, fonts::regular(12.0), colour);
        painter.text(lines.right_bottom(), Align2::RIGHT_BOTTOM, size, fonts::regular(12.0), theme::MUTED);
        response.clicked()
    }
}
