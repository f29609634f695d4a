//! The solver's marks and the tool's, drawn over the draft.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Stroke, StrokeKind};

use super::analysis::Preview;
use super::document::Document;
use super::poses::SolverView;
use super::searches::Searches;
use super::spotlight::{self, Spotlight};
use super::tools::Toolbox;
use super::trace::Trace;
use crate::app::board::ink::{self, RouteStyle};
use crate::app::board::{Board, BoardMarks, BoardSet, Hovered, Layer, View};
use crate::app::gui::{self, theme};
use crate::app::input::{BoardPointer, Egui, Overlay};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::Screen;
use crate::design::Reason;
use crate::design::suggestions::Gain;
use crate::level::{Cell, Changes, Person, Tile};
use crate::picture::Sprite;
use crate::picture::scene::{self, Stamp, centre_of, emblem, emblem_in};
use crate::rules::Round;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (stamp_survey, stamp_cursor).in_set(BoardSet::Mark).run_if(in_state(Screen::Editor)));
    app.add_systems(
        Panels,
        (paint_survey, paint_edits, spotlight::paint).chain().in_set(PanelSet::Marks).run_if(in_state(Screen::Editor)),
    );
}

fn stamp_survey(solver: SolverView, board: Single<&Board>, mut layers: BoardMarks) {
    let (mut tints, mut marks) = (Vec::new(), Vec::new());
    if let Some((survey, now)) = solver.survey() {
        // When the two are kept apart, how far each can get at all is what shows why.
        let is_apart = now.round == 0 && survey.reason.is_some_and(Reason::holds_without_ghosts);
        let reaches = [(Overlay::ReachA, Sprite::ReachA), (Overlay::ReachB, Sprite::ReachB)];
        for ((overlay, tint), arrivals) in reaches.into_iter().zip(&survey.arrivals) {
            if solver.overlays.shows(overlay) && solver.view.sprite_side().is_some() && (now.round > 0 || is_apart) {
                let is_reached = |&cell: &_| {
                    arrivals[cell].is_some_and(|first| is_apart || first <= now.round)
                        && !survey.haunt(now.changes).covers(cell, now.round)
                };
                tints.extend(solver.view.visible().cells().filter(is_reached).map(|cell| Stamp::on(tint, cell)));
            }
        }
        if solver.overlays.shows(Overlay::Meetings) {
            let is_plain = |&&cell: &&Cell| board.map().size() == solver.view.size && ink::is_plain(board.map()[cell]);
            let heart = |&cell| Stamp::at(Sprite::Meeting, centre_of(cell), 0.4).faded(0.75);
            marks.extend(survey.meetings.iter().filter(is_plain).map(heart));
        }
        // The starts can still be dragged while the people are elsewhere.
        if let Some(puzzle) = &survey.puzzle
            && now.round > 0
        {
            let start = |who| Stamp::on(emblem(Tile::start_of(who)), puzzle.start().cell(who)).faded(0.3);
            marks.extend(Person::BOTH.map(start));
        }
        if let Some(puzzle) = &survey.puzzle {
            let line = if solver.overlays.shows(Overlay::Routes) { solver.scrubber.trace(&solver.lines) } else { None };
            // Before the line begins, where it leaves the sacks. After that, where they are drawn.
            let elsewhere =
                if now.round == 0 { line.map_or(Changes::NONE, |line| line.end().changes) } else { Changes::NONE };
            marks.extend(puzzle.level().moved_sacks(now.changes, elsewhere).map(|sack| scene::sack(sack).faded(0.35)));
        }
    }
    layers.set(Layer::Tints, tints);
    layers.set(Layer::Marks, marks);
}

fn stamp_cursor(
    board: Single<(&Board, &Hovered)>,
    toolbox: Res<Toolbox>,
    document: Res<Document>,
    mut layers: BoardMarks,
) {
    let mut stamps = Vec::new();
    if let (board, &Hovered(Some(cell))) = *board {
        if toolbox.paints() && !toolbox.is_dragging() && !board.map()[cell].is_piece() {
            stamps.push(Stamp::on(emblem_in(document.scenery(), toolbox.tile), cell).faded(0.3));
        }
        stamps.push(Stamp::at(Sprite::Cursor, centre_of(cell), 1.08));
    }
    layers.set(Layer::MarksOverFigures, stamps);
}

fn paint_survey(
    solver: SolverView,
    (board, document): (Single<&Board>, Res<Document>),
    searches: Res<Searches>,
    spotlight: Res<Spotlight>,
    egui: Res<Egui>,
    pointer: Res<BoardPointer>,
) {
    let Some((survey, now)) = solver.survey() else { return };
    if board.map().size() != solver.view.size {
        return;
    }
    let (painter, view, overlays, map) =
        (ink::painter(&egui, pointer.room), *solver.view, &solver.overlays, board.map());
    let shown = |overlay, trace| if overlays.shows(overlay) { Option::as_ref(trace) } else { None };
    let way = spotlight.shown_way(&solver);
    let lines = [
        (shown(Overlay::Solution, &survey.intended), RouteStyle::Intended),
        way.map_or((shown(Overlay::Routes, &survey.best), RouteStyle::Best), |way| {
            (Some(&way.trace), RouteStyle::Other)
        }),
    ];
    // A person who is walking the line is left as clear as one who is on the map.
    let walkers = now.between.map(|(_, to, _)| to.cells);
    let tile_at = |cell| match &survey.puzzle {
        _ if walkers.is_some_and(|cells| cells.contains(&cell)) => Tile::StartA,
        Some(puzzle) if puzzle.level().tile_after(cell, now.changes) == Tile::Sack => Tile::Sack,
        _ => map[cell],
    };
    // On small cells the routes would hide the ring of a need.
    if spotlight.needs.is_empty() || spotlight.way.is_some() {
        for (trace, style) in lines.into_iter().filter_map(|(trace, style)| Some((trace?, style))) {
            paint_line(&painter, view, &tile_at, trace, style, now.round);
        }
    }
    if overlays.shows(Overlay::HauntRounds) {
        ink::haunt_rounds(&painter, view, survey.haunt(now.changes), |cell| map[cell].admits(Person::B));
    }
    if overlays.shows(Overlay::Suggestions) {
        for suggestion in searches.best_suggestions() {
            let colour = match suggestion.gain {
                _ if suggestion.breaks.is_some() => theme::DANGER,
                Gain::Tighter(_) => theme::TEXT,
                _ => theme::SOLVED,
            };
            let picture = emblem_in(document.scenery(), suggestion.repaint.tile);
            ink::badge(&painter, view, suggestion.repaint.cell, egui::Align2::LEFT_BOTTOM, picture, colour);
        }
    }
    if let Some(cell) = survey.reason.and_then(Reason::cell) {
        ink::ring(&painter, view, cell, theme::DANGER);
    }
}

/// Both routes of a line. Unless it lies beside another, each round has its number at the cell where it ends.
fn paint_line(
    painter: &Painter,
    view: &View,
    tile_at: &impl Fn(Cell) -> Tile,
    trace: &Trace,
    style: RouteStyle,
    now: Round,
) {
    for (who, route) in Person::BOTH.into_iter().zip(&trace.routes) {
        ink::route(painter, view, tile_at, who, &route.cells, style);
    }
    if style == RouteStyle::Intended {
        return;
    }
    for (who, route) in Person::BOTH.into_iter().zip(&trace.routes) {
        for &(round, cell) in route.stops.iter().filter(|&&(_, cell)| Some(cell) != trace.meeting()) {
            ink::stop(
                painter,
                view,
                who,
                (cell, tile_at(cell)),
                &round.to_string(),
                if round == now { 1.3 } else { 1.0 },
            );
        }
    }
    if let Some(meeting) = trace.meeting() {
        let side = (view.side * if ink::is_plain(tile_at(meeting)) { 0.75 } else { 0.5 }).max(16.0);
        let heart =
            egui::Rect::from_center_size(ink::free_spot(view, meeting, tile_at(meeting)), egui::Vec2::splat(side));
        gui::paint_icon(painter, Sprite::Meeting, heart, Color32::WHITE);
    }
}

/// Marks the locks and the pins, rings what a previewed find would add, and frames the selection.
fn paint_edits(
    board: Single<(&Board, &View)>,
    (document, preview): (Res<Document>, Res<Preview>),
    toolbox: Res<Toolbox>,
    egui: Res<Egui>,
    pointer: Res<BoardPointer>,
) {
    let ((board, view), painter) = (*board, ink::painter(&egui, pointer.room));
    for cell in document.locks().cells().filter(|&cell| view.visible().contains(cell)) {
        ink::badge(&painter, view, cell, egui::Align2::LEFT_TOP, Sprite::IconLock, theme::MUTED);
    }
    for cell in preview.draft(&document).details.pins().filter(|&cell| view.visible().contains(cell)) {
        ink::badge(&painter, view, cell, egui::Align2::RIGHT_BOTTOM, Sprite::IconPin, theme::SOLVED);
    }
    let (old, new) = (document.map(), board.map());
    if preview.0.is_some() && old.size() == new.size() {
        let has_moved_away =
            |cell: Cell| new[cell] == Tile::Floor && old.differences(new).any(|other| new[other] == old[cell]);
        for cell in old.differences(new).filter(|&cell| !has_moved_away(cell)) {
            ink::ring(&painter, view, cell, theme::SOLVED);
        }
    }
    if let Some(selection) = &toolbox.selection {
        let stroke = Stroke::new(2.0, theme::AMBER);
        painter.rect(view.rect(selection.area), 2, theme::AMBER.gamma_multiply(0.06), stroke, StrokeKind::Middle);
    }
}
