//! The editor's bars on a phone: above and below the board when it is upright, and beside it when it is on its side.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Margin, Panel, Rect, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::inspector::{Inspector, open_tab, tab_titles};
use super::menus::saving_state;
use super::{fields, phone_palette, timeline, verdict_card};
use crate::app::editor::phone_page::PhonePage;
use crate::app::editor::scrubber::{PlayingRounds, ScrubbedLine};
use crate::app::editor::searches::Tab;
use crate::app::editor::tools::Toolbox;
use crate::app::gui::{self, Button, Controls, Device, RootUi, TARGET, Tone, theme};
use crate::app::input::Action;
use crate::level::InLanguage;
use crate::picture::Sprite;
use crate::text::t;

const GAP: f32 = 6.0;
/// The line along a bar's edge.
const RULE: f32 = 1.0;
/// Of a row of the palette, where there is height to spare.
const ROOMY_ROW: f32 = 56.0;
/// Of an upright phone's height, what a page other than the palette takes.
const PAGE_SHARE: f32 = 0.58;
const PLAYTEST_WIDTH: f32 = 84.0;

#[derive(SystemParam)]
pub struct PhoneEditor<'w, 's> {
    page: Res<'w, PhonePage>,
    inspector: Inspector<'w>,
    toolbox: Res<'w, Toolbox>,
    playing: Query<'w, 's, &'static PlayingRounds>,
    controls: Controls<'w>,
}

pub fn show(mut ui: ResMut<RootUi>, mut editor: PhoneEditor) {
    let (window, margin) = (ui.content_rect().size(), Margin::symmetric(8, GAP as i8));
    if Device::of(&ui).is_upright {
        gui::bar(&mut ui, Panel::top("phone top"), TARGET + 8.0 + RULE, Margin::symmetric(8, 4), |ui| {
            editor.heading(ui, ui.max_rect());
        });
        let palette =
            phone_palette::ROWS as f32 * (window.y / 14.0).clamp(TARGET + 2.0, ROOMY_ROW) + TARGET + 3.0 * GAP + RULE;
        let height = if *editor.page == PhonePage::Palette { palette } else { (window.y * PAGE_SHARE).round() };
        gui::bar(&mut ui, Panel::bottom("phone bottom"), height, margin, |ui| {
            editor.page_and_verdict(ui, ui.max_rect())
        });
    } else {
        gui::bar(&mut ui, Panel::right("phone side"), (window.x * 0.42).clamp(320.0, 360.0).round(), margin, |ui| {
            let (heading, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + TARGET);
            editor.heading(ui, heading);
            editor.page_and_verdict(ui, rest.with_min_y(rest.top() + GAP));
        });
    }
}

impl PhoneEditor<'_, '_> {
    fn heading(&mut self, ui: &mut Ui, room: Rect) {
        let (document, controls) = (&*self.inspector.document, &mut self.controls);
        controls.add(&mut gui::row(ui, room), controls.symbol(Sprite::IconBack, Action::Leave));
        let mut right = gui::row_from_right(ui, room);
        right.spacing_mut().item_spacing.x = 4.0;
        let buttons = [
            Button::symbol(Sprite::IconMore, t!("menu")).action(Action::More),
            controls.symbol(Sprite::IconRedo, Action::Redo).enabled(document.revisions().can_redo()),
            controls.symbol(Sprite::IconUndo, Action::Undo).enabled(document.revisions().can_undo()),
        ];
        controls.add_all(&mut right, buttons);

        let title = room.with_min_x(room.left() + TARGET + 8.0).with_max_x(right.min_rect().left() - 4.0);
        let has_name = !document.draft().details.shown_name().is_empty();
        let remark = if has_name { saving_state(document) } else { t!("phone-name-it").into() };
        gui::paint_two_lines(ui, title, document.title(), (&remark, theme::MUTED));
        let button = ui.interact(title, "title".into(), Sense::CLICK);
        button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, document.title()));
        if button.clicked() {
            controls.write(Tab::Level);
            fields::focus_name(ui);
        }
    }

    /// The verdict is lowest, so that the tap which opens a page closes it too.
    fn page_and_verdict(&mut self, ui: &mut Ui, room: Rect) {
        let (mut page, bottom) = room.split_top_bottom_at_y(room.bottom() - TARGET);
        page.max.y -= GAP;
        let playtest = self.controls.button(Action::Playtest).tone(Tone::Bright(theme::AMBER));
        self.controls.add(&mut gui::row_from_right(ui, bottom), playtest.exact_width(PLAYTEST_WIDTH));
        let is_open = *self.page != PhonePage::Palette;
        let strip = bottom.with_max_x(bottom.right() - PLAYTEST_WIDTH - GAP);
        if verdict_card::strip(ui, strip, &self.inspector.lines.analysis, is_open).clicked() {
            self.controls.write(if is_open { PhonePage::Palette } else { PhonePage::Verdict });
        }

        if *self.page == PhonePage::Palette {
            let height = page.height().min(phone_palette::ROWS as f32 * 1.25 * ROOMY_ROW);
            let room = Rect::from_center_size(page.center(), vec2(page.width(), height));
            phone_palette::show(ui, room, &self.toolbox, &self.inspector.document, &mut self.controls);
            return self.inspector.point_out(None, None, &mut self.controls);
        }
        let mut ui = gui::column(ui, page);
        ui.spacing_mut().item_spacing.y = GAP;
        self.tabs(&mut ui);
        if *self.page == PhonePage::Tab {
            self.inspector.show_tab(&mut ui, None, &mut self.controls);
        } else {
            let follows_best = self.inspector.scrubber.followed == ScrubbedLine::Best;
            ScrollArea::vertical()
                .id_salt(("verdict", follows_best))
                .auto_shrink(false)
                .show(&mut ui, |ui| self.verdict(ui));
        }
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let searches = &self.inspector.searches;
        let tabs = tab_titles().map(|(tab, title)| (Some(tab), title));
        let tabs: Vec<_> = [(None, t!("tab-verdict"))].into_iter().chain(tabs).collect();
        let mut chosen = (*self.page == PhonePage::Tab).then_some(searches.tab);
        if gui::choice(ui, 0.0, &mut chosen, &tabs) {
            match chosen {
                Some(tab) => open_tab(tab, searches, &mut self.controls),
                None => self.controls.write(PhonePage::Verdict),
            }
        }
    }

    fn verdict(&mut self, ui: &mut Ui) {
        let Inspector { lines, scrubber, .. } = &self.inspector;
        let is_playing = !self.playing.is_empty();
        // Whoever has chosen another line has come for that.
        let is_timeline_first = scrubber.followed != ScrubbedLine::Best;
        if is_timeline_first {
            timeline::show_in_page(ui, lines, scrubber, is_playing, &mut self.controls);
        }
        verdict_card::card(ui, &lines.analysis);
        if !is_timeline_first {
            timeline::show_in_page(ui, lines, scrubber, is_playing, &mut self.controls);
        }
        self.inspector.point_out(None, None, &mut self.controls);
    }
}
