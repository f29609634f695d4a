//! The solver's view, drawn over the draft.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Key, Painter, Rect, Stroke, Vec2};

use super::ideas::Ideas;
use super::insight::Survey;
use crate::app::board::{Depiction, Spread, View, ink};
use crate::app::gui::{self, theme};
use crate::design::Reason;
use crate::level::{Grid, Person, Tile};
use crate::picture::Sprite;
use crate::picture::scene::{Stamp, centre_of, emblem};
use crate::rules::Round;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    ReachA,
    ReachB,
    Routes,
    Haunt,
    Meetings,
    HauntRounds,
    Suggestions,
    Rulers,
}

impl Overlay {
    pub const ALL: [Self; 8] = [
        Self::ReachA,
        Self::ReachB,
        Self::Routes,
        Self::Haunt,
        Self::Meetings,
        Self::HauntRounds,
        Self::Suggestions,
        Self::Rulers,
    ];

    pub fn name(self) -> &'static str {
        ["A's reach", "B's reach", "Best routes", "Haunt", "Meeting cells", "Haunt rounds", "Suggestions", "Rulers"]
            [self as usize]
    }

    pub fn key(self) -> Key {
        [Key::A, Key::B, Key::R, Key::H, Key::M, Key::T, Key::S, Key::U][self as usize]
    }
}

/// Which overlays are on.
#[derive(Resource)]
pub struct Overlays([bool; Overlay::ALL.len()]);

impl Default for Overlays {
    fn default() -> Self {
        Self(Overlay::ALL.map(|overlay| !matches!(overlay, Overlay::HauntRounds | Overlay::Suggestions)))
    }
}

impl Overlays {
    pub fn shows(&self, overlay: Overlay) -> bool {
        self.0[overlay as usize]
    }

    pub fn switch(&mut self, overlay: Overlay) -> &mut bool {
        &mut self.0[overlay as usize]
    }

    /// Adds what the solver knows, as it stands at the end of `round`.
    pub fn depict<'a>(
        &self,
        painter: &Painter,
        view: &View,
        survey: &'a Survey,
        ideas: &Ideas,
        round: Round,
        board: &mut Depiction<'a>,
    ) {
        let haunt = &survey.haunt;
        if self.shows(Overlay::Haunt) {
            board.spread = Some(Spread {
                haunt,
                radius: haunt.radius(round),
                next_radius: haunt.radius(round + 1),
                hatching_opacity: 0.6,
            });
        }
        // When the two are kept apart, how far each can get at all is what shows why.
        let is_apart = round == 0 && matches!(survey.reason, Some(Reason::NoPath | Reason::DoorShut(_)));
        for (who, arrivals) in Person::BOTH.into_iter().zip(&survey.arrivals) {
            let (overlay, wash) = [(Overlay::ReachA, Sprite::ReachA), (Overlay::ReachB, Sprite::ReachB)][who as usize];
            if self.shows(overlay) && view.sprite_side().is_some() && (round > 0 || is_apart) {
                let is_reached = |&cell: &_| {
                    arrivals[cell].is_some_and(|first| is_apart || first <= round) && !haunt.covers(cell, round)
                };
                board.washes.extend(view.visible().cells().filter(is_reached).map(|cell| Stamp::on(wash, cell)));
            }
        }
        if self.shows(Overlay::Meetings) {
            board.marks.extend(
                survey.meetings.iter().map(|&cell| Stamp::at(Sprite::Meeting, centre_of(cell), 0.4).faded(0.75)),
            );
        }
        if self.shows(Overlay::Routes) {
            paint_routes(painter, view, board.map, survey, round);
        }
        if self.shows(Overlay::HauntRounds) {
            ink::haunt_rounds(painter, view, haunt, |cell| board.map[cell].admits(Person::B));
        }
        for suggestion in ideas.best_suggestions().filter(|_| self.shows(Overlay::Suggestions)) {
            let badge = Rect::from_center_size(view.point(centre_of(suggestion.cell)), Vec2::splat(view.side * 0.56));
            let colour =
                if suggestion.defeats_instinct || suggestion.makes_solvable { theme::SOLVED } else { theme::TEXT };
            painter.circle(badge.center(), badge.width() * 0.62, theme::NIGHT, Stroke::new(2.0, colour));
            gui::paint_icon(painter, emblem(suggestion.tile), badge.shrink(badge.width() * 0.1), Color32::WHITE);
        }
        survey.reason.and_then(Reason::cell).into_iter().for_each(|cell| ink::ring(painter, view, cell, theme::DANGER));
    }
}

/// Both best routes, with the number of each round at the cell where it ends.
fn paint_routes(painter: &Painter, view: &View, map: &Grid<Tile>, survey: &Survey, now: Round) {
    for (who, route) in Person::BOTH.into_iter().zip(&survey.routes) {
        ink::route(painter, view, who, &route.cells);
    }
    for (who, route) in Person::BOTH.into_iter().zip(&survey.routes) {
        for &(round, cell) in route.stops.iter().filter(|&&(_, cell)| Some(&cell) != route.cells.last()) {
            ink::stop(painter, view, who, (cell, map[cell]), &round.to_string(), if round == now { 1.4 } else { 1.0 });
        }
    }
    if let Some(&meeting) = survey.routes.first().and_then(|route| route.cells.last()) {
        let heart = Rect::from_center_size(view.point(centre_of(meeting)), Vec2::splat((view.side * 0.75).max(16.0)));
        gui::paint_icon(painter, Sprite::Meeting, heart, Color32::WHITE);
    }
}

/// Rings what a previewed idea would add.
pub fn mark_changes(painter: &Painter, view: &View, old: &Grid<Tile>, new: &Grid<Tile>) {
    let is_change = |&cell: &_| old[cell] != new[cell] && !(old[cell].is_piece() && new[cell] == Tile::Floor);
    view.visible().cells().filter(is_change).for_each(|cell| ink::ring(painter, view, cell, theme::SOLVED));
}
