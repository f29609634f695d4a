//! The solver's view and the tool's, drawn over the draft.

use std::collections::HashSet;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Stroke, StrokeKind};
use strum::VariantArray;

use super::analysis::Analysis;
use super::document::Document;
use super::ideas::Ideas;
use super::scrubber::Scrubber;
use super::survey::Survey;
use super::tools::Toolbox;
use crate::app::board::{
    self, Board, BoardMarks, BoardSet, HauntLook, HauntedArea, Hovered, Layer, Mechanism, Piece, View, ink,
};
use crate::app::gui::{self, theme};
use crate::app::input::{Action, BoardPointer, Egui, Overlay};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::Screen;
use crate::design::Reason;
use crate::level::{Grid, Person, Tile};
use crate::picture::Sprite;
use crate::picture::scene::{Stamp, centre_of, emblem};
use crate::rules::Round;

const HATCHING_OPACITY: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Overlays>().add_observer(toggle);
    app.add_systems(
        Update,
        (show_haunt, show_uses, stamp_survey, stamp_cursor).in_set(BoardSet::Mark).run_if(in_state(Screen::Editor)),
    );
    app.add_systems(
        Panels,
        (paint_survey, paint_edits).chain().in_set(PanelSet::Marks).run_if(in_state(Screen::Editor)),
    );
}

/// The overlays that are on.
#[derive(Resource)]
pub struct Overlays(HashSet<Overlay>);

impl Default for Overlays {
    fn default() -> Self {
        let is_usual = |overlay: &Overlay| !matches!(overlay, Overlay::HauntRounds | Overlay::Suggestions);
        Self(Overlay::VARIANTS.iter().copied().filter(is_usual).collect())
    }
}

impl Overlays {
    pub fn shows(&self, overlay: Overlay) -> bool {
        self.0.contains(&overlay)
    }
}

fn toggle(action: On<Action>, mut overlays: ResMut<Overlays>) {
    if let Action::Toggle(overlay) = *action
        && !overlays.0.remove(&overlay)
    {
        overlays.0.insert(overlay);
    }
}

/// What the solver's view is drawn from.
#[derive(SystemParam)]
struct SolverView<'w, 's> {
    analysis: Res<'w, Analysis>,
    scrubber: Res<'w, Scrubber>,
    overlays: Res<'w, Overlays>,
    view: Single<'w, 's, &'static View>,
}

impl SolverView<'_, '_> {
    /// The survey and the round to show it at, unless it is of a map of another size.
    fn survey(&self) -> Option<(&Survey, Round)> {
        let survey = self.analysis.survey.as_ref().filter(|survey| survey.haunt(0).size() == self.view.size)?;
        Some((survey, self.scrubber.round(&self.analysis)))
    }
}

fn show_haunt(
    mut commands: Commands,
    solver: SolverView,
    board: Single<Entity, With<Board>>,
    shown: Option<Single<(Entity, &mut HauntedArea, &mut HauntLook)>>,
) {
    let survey = solver.survey().filter(|_| solver.overlays.shows(Overlay::Haunt));
    match (survey.map(|(survey, round)| HauntedArea { haunt: survey.haunt(round).clone(), round }), shown) {
        (Some(wanted), Some(mut shown)) => {
            shown.2.set_if_neq(wanted.look(HATCHING_OPACITY));
            shown.1.set_if_neq(wanted);
        }
        (Some(wanted), None) => {
            let look = wanted.look(HATCHING_OPACITY);
            commands.spawn((board::haunt(wanted), ChildOf(*board))).insert(look);
        }
        (None, Some(shown)) => commands.entity(shown.0).despawn(),
        (None, None) => {}
    }
}

/// Lamps are lit and planks fall as the best line gets to them.
fn show_uses(solver: SolverView, mut pieces: Query<(&Piece, &mut Mechanism)>) {
    for (piece, mut mechanism) in &mut pieces {
        let is_used = |(survey, now): (&Survey, Round)| {
            survey.uses.iter().any(|&(round, cell)| round <= now && cell == piece.cell)
        };
        mechanism.set_if_neq(Mechanism { change: f32::from(solver.survey().is_some_and(is_used)), load: 0.0 });
    }
}

fn stamp_survey(solver: SolverView, mut layers: BoardMarks) {
    let (mut tints, mut hearts) = (Vec::new(), Vec::new());
    if let Some((survey, round)) = solver.survey() {
        // When the two are kept apart, how far each can get at all is what shows why.
        let is_apart =
            round == 0 && matches!(survey.reason, Some(Reason::NoPath | Reason::DoorShut(_) | Reason::PlankFalls(_)));
        let reaches = [(Overlay::ReachA, Sprite::ReachA), (Overlay::ReachB, Sprite::ReachB)];
        for ((overlay, tint), arrivals) in reaches.into_iter().zip(&survey.arrivals) {
            if solver.overlays.shows(overlay) && solver.view.sprite_side().is_some() && (round > 0 || is_apart) {
                let is_reached = |&cell: &_| {
                    arrivals[cell].is_some_and(|first| is_apart || first <= round)
                        && !survey.haunt(round).covers(cell, round)
                };
                tints.extend(solver.view.visible().cells().filter(is_reached).map(|cell| Stamp::on(tint, cell)));
            }
        }
        if solver.overlays.shows(Overlay::Meetings) {
            hearts.extend(
                survey.meetings.iter().map(|&cell| Stamp::at(Sprite::Meeting, centre_of(cell), 0.4).faded(0.75)),
            );
        }
    }
    layers.set(Layer::Tints, tints);
    layers.set(Layer::Marks, hearts);
}

fn stamp_cursor(board: Single<(&Board, &Hovered)>, toolbox: Res<Toolbox>, mut layers: BoardMarks) {
    let mut stamps = Vec::new();
    if let (board, &Hovered(Some(cell))) = *board {
        if toolbox.paints() && !toolbox.is_dragging() && !board.map()[cell].is_piece() {
            stamps.push(Stamp::on(emblem(toolbox.tile), cell).faded(0.3));
        }
        stamps.push(Stamp::at(Sprite::Cursor, centre_of(cell), 1.08));
    }
    layers.set(Layer::MarksOverFigures, stamps);
}

fn paint_survey(
    solver: SolverView,
    board: Single<&Board>,
    ideas: Res<Ideas>,
    egui: Res<Egui>,
    pointer: Res<BoardPointer>,
) {
    let Some((survey, round)) = solver.survey() else { return };
    let (painter, view, overlays) = (ink::painter(&egui, pointer.room), *solver.view, &solver.overlays);
    if overlays.shows(Overlay::Routes) {
        paint_routes(&painter, view, board.map(), survey, round);
    }
    if overlays.shows(Overlay::HauntRounds) {
        ink::haunt_rounds(&painter, view, survey.haunt(round), |cell| board.map()[cell].admits(Person::B));
    }
    for suggestion in ideas.best_suggestions().filter(|_| overlays.shows(Overlay::Suggestions)) {
        let badge =
            egui::Rect::from_center_size(view.point(centre_of(suggestion.cell)), egui::Vec2::splat(view.side * 0.56));
        let colour = if suggestion.defeats_instinct || suggestion.makes_solvable { theme::SOLVED } else { theme::TEXT };
        painter.circle(badge.center(), badge.width() * 0.62, theme::NIGHT, Stroke::new(2.0, colour));
        gui::paint_icon(&painter, emblem(suggestion.tile), badge.shrink(badge.width() * 0.1), Color32::WHITE);
    }
    if let Some(cell) = survey.reason.and_then(Reason::cell) {
        ink::ring(&painter, view, cell, theme::DANGER);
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
        let side = egui::Vec2::splat((view.side * 0.75).max(16.0));
        gui::paint_icon(
            painter,
            Sprite::Meeting,
            egui::Rect::from_center_size(view.point(centre_of(meeting)), side),
            Color32::WHITE,
        );
    }
}

/// Rings what a previewed idea would add, and frames the selection.
fn paint_edits(
    board: Single<(&Board, &View)>,
    document: Res<Document>,
    toolbox: Res<Toolbox>,
    egui: Res<Egui>,
    pointer: Res<BoardPointer>,
) {
    let ((board, view), painter) = (*board, ink::painter(&egui, pointer.room));
    let (old, new) = (document.map(), board.map());
    if old.size() == new.size() {
        for cell in old.differences(new).filter(|&cell| !(old[cell].is_piece() && new[cell] == Tile::Floor)) {
            ink::ring(&painter, view, cell, theme::SOLVED);
        }
    }
    if let Some(selection) = &toolbox.selection {
        let stroke = Stroke::new(2.0, theme::AMBER);
        painter.rect(view.rect(selection.area), 2, theme::AMBER.gamma_multiply(0.06), stroke, StrokeKind::Middle);
    }
}
