//! What everything on this board means: in short beside it, and in full in a dialog.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Label, Rect, Sense, Ui, Vec2};

use crate::app::gui::{self, Controls, Device, fonts, theme};
use crate::app::input::{Action, Egui};
use crate::app::play::game::{Game, Session};
use crate::level::{Kind, Scenery, Tile};
use crate::picture::scene::emblem;
use crate::picture::{ScenerySprites, Sprite};
use crate::text::{Translate, t};

pub struct LegendEntry {
    /// From back to front, over floor.
    picture: Vec<(Sprite, Color32)>,
    number: Option<&'static str>,
    pub name: String,
    /// A few words, if it is to stand beside the board.
    pub brief: Option<&'static str>,
    meaning: String,
}

impl LegendEntry {
    fn new(sprites: &[Sprite], name: impl Into<String>, meaning: impl Into<String>) -> Self {
        let picture = sprites.iter().map(|&sprite| (sprite, Color32::WHITE)).collect();
        Self { picture, number: None, name: name.into(), brief: None, meaning: meaning.into() }
    }

    fn brief(self, brief: &'static str) -> Self {
        Self { brief: Some(brief), ..self }
    }

    fn tinted(mut self, colour: Color32) -> Self {
        self.picture[0].1 = colour;
        self
    }

    pub fn paint(&self, ui: &Ui, rect: Rect) {
        gui::paint_icon(ui.painter(), Sprite::Floor1, rect, Color32::WHITE);
        let painter = ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
        for &(sprite, tint) in &self.picture {
            // These fill only the middle of a cell.
            let is_small = matches!(sprite, Sprite::Fatal | Sprite::Passable);
            gui::paint_icon(&painter, sprite, if is_small { rect.expand(rect.width() * 0.35) } else { rect }, tint);
        }
        if let Some(number) = self.number {
            let place = rect.center() + Vec2::new(-0.1, 0.1) * rect.width();
            painter.text(place, Align2::CENTER_CENTER, number, fonts::bold(14.0), theme::VIOLET);
        }
    }
}

/// The tiles that this level has, and then the marks that it can show.
pub fn entries(game: &Game, scenery: Scenery) -> Vec<LegendEntry> {
    let mut entries: Vec<LegendEntry> =
        Tile::ALL.into_iter().filter(|&tile| game.level().has(tile)).flat_map(|tile| of_tile(tile, scenery)).collect();
    // The three kinds of plate share an entry, and so do their doors.
    let mut names = std::collections::HashSet::new();
    entries.retain(|entry| names.insert(entry.name.clone()));
    entries.extend(of_marks(game));
    entries
}

fn of_tile(tile: Tile, scenery: Scenery) -> Vec<LegendEntry> {
    let entry = |meaning: &str| LegendEntry::new(&[emblem(tile)], tile.translated(), meaning);
    let named = |name: &str, meaning: &str| LegendEntry::new(&[emblem(tile)], name, meaning);
    vec![match tile.kind() {
        Kind::Ground if tile == Tile::Wall => {
            LegendEntry::new(&ScenerySprites::of(scenery).walls[..1], tile.translated(), t!("help-wall"))
        }
        Kind::Ground if tile == Tile::Water => entry(t!("about-water")),
        Kind::Ground if tile == Tile::Salt => entry(t!("legend-salt-text")).brief(t!("legend-salt")),
        Kind::Ground if tile == Tile::Crawlspace => entry(t!("help-crawlspace")).brief(t!("legend-crawlspace")),
        Kind::Ground | Kind::Start(_) => return Vec::new(),
        Kind::Ghost => entry(t!("legend-ghost-text")),
        Kind::Plate(_) => named(t!("help-plate"), t!("legend-plate-text")).brief(t!("legend-plate")),
        Kind::Door(_) => named(t!("help-door"), t!("help-door-text")).brief(t!("legend-door")),
        Kind::Lamp => entry(t!("legend-lamp-text")).brief(t!("legend-lamp")),
        Kind::Plank => entry(t!("legend-plank-text")).brief(t!("legend-plank")),
        Kind::Sack => {
            return vec![
                entry(t!("legend-sack-text")).brief(t!("legend-sack")),
                LegendEntry::new(&[Sprite::Sack, Sprite::SackFrost], t!("legend-frozen"), t!("legend-frozen-text"))
                    .brief(t!("legend-frozen-brief")),
                LegendEntry::new(&[Sprite::Water, Sprite::SackSunk], t!("legend-sunk"), t!("about-sunk-sack")),
            ];
        }
    }]
}

fn of_marks(game: &Game) -> Vec<LegendEntry> {
    let (player, level) = (game.player(), game.level());
    let (own, other) = (theme::colour_of(player), theme::colour_of(player.other()));
    let new = LegendEntry::new;
    let mut entries = vec![
        new(&[Sprite::Haunt, Sprite::Haunt, Sprite::HauntEdge], t!("legend-haunted"), t!("legend-haunted-text"))
            .brief(t!("legend-haunted-brief")),
        new(&[Sprite::Threat], t!("legend-threat"), t!("legend-threat-text")).brief(t!("legend-threat-brief")),
        LegendEntry {
            number: Some("4"),
            ..new(&[Sprite::ContourBend, Sprite::ContourBend], t!("legend-contour"), t!("legend-contour-text"))
                .brief(t!("legend-contour-brief"))
        },
        new(&[Sprite::Reachable], t!("legend-reachable"), t!("legend-reachable-text"))
            .tinted(own)
            .brief(t!("legend-reachable-brief")),
        new(&[Sprite::Passable], t!("legend-passable"), t!("legend-passable-text"))
            .tinted(own)
            .brief(t!("legend-passable-brief")),
        new(&[Sprite::Fatal], t!("legend-fatal"), t!("legend-fatal-text")).brief(t!("legend-fatal-brief")),
        new(&[Sprite::Meeting], t!("legend-meeting"), t!("legend-meeting-text")).brief(t!("legend-meeting-brief")),
        new(&[Sprite::GhostsWay], t!("legend-way"), t!("legend-way-text")),
        new(&[Sprite::ReachableRim], t!("legend-need"), t!("legend-need-text")).tinted(own),
        new(&[emblem(Tile::start_of(player))], t!("legend-mistake"), t!("legend-mistake-text"))
            .tinted(Color32::WHITE.gamma_multiply(0.5)),
    ];
    if !level.all_usables().is_empty() || level.has_sacks() {
        let rescue = [Sprite::Reachable, Sprite::WalkerB];
        entries.push(
            new(&rescue, t!("legend-rescue"), t!("legend-rescue-text"))
                .tinted(theme::TEAL)
                .brief(t!("legend-rescue-brief")),
        );
    }
    if let Some(who) = game.history.play_as().partner() {
        entries
            .push(LegendEntry::new(&[Sprite::PlanArrow], t!("legend-plan", who), t!("legend-plan-text")).tinted(other));
    }
    entries
}

pub fn show_dialog(egui: Res<Egui>, game: Res<Game>, session: Res<Session>, mut controls: Controls) {
    let device = Device::of(&egui);
    let is_dismissed = gui::dialog(&egui, controls.label(Action::Legend), 750.0, |ui| {
        // At the top, since the dialog scrolls to whatever has the focus.
        controls.add(ui, controls.button(Action::CloseDialog).label(t!("done")).main());
        let (entries, count) =
            (entries(&game, session.scenery()), if device.is_phone && device.is_upright { 1 } else { 2 });
        ui.columns(count, |columns| {
            for (ui, entries) in columns.iter_mut().zip(entries.chunks(entries.len().div_ceil(count))) {
                entries.iter().for_each(|entry| show_in_full(ui, entry));
            }
        });
    });
    if is_dismissed {
        controls.write(Action::CloseDialog);
    }
}

fn show_in_full(ui: &mut Ui, entry: &LegendEntry) {
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(36.0), Sense::hover());
        entry.paint(ui, rect);
        ui.vertical(|ui| {
            gui::read_as_one(ui);
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(gui::bold(&entry.name, 13.0, theme::TEXT));
            ui.add(Label::new(gui::text(&entry.meaning, 13.0, theme::MUTED)).wrap());
        });
    });
}
