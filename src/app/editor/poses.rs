//! Puts the haunt, the people, the sacks and the mechanisms where the scrubber has them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::scrubber::{Lines, Moment, Scrubber};
use super::survey::Survey;
use crate::app::board::{
    self, Board, BoardSet, Character, HauntLook, HauntedArea, Mechanism, Piece, Pose, SackPose, View,
};
use crate::app::input::{Action, Overlay};
use crate::app::states::Screen;
use crate::level::Changes;
use crate::picture::scene::centre_of;
use crate::rules::Position;

const HATCHING_OPACITY: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Overlays>().add_observer(toggle);
    let systems = (show_haunt, pose_people, pose_sacks, work_mechanisms);
    app.add_systems(Update, systems.in_set(BoardSet::Mark).run_if(in_state(Screen::Editor)));
}

/// The overlays that are off.
#[derive(Resource)]
pub struct Overlays(Vec<Overlay>);

impl Default for Overlays {
    fn default() -> Self {
        Self(vec![Overlay::HauntRounds, Overlay::Suggestions])
    }
}

impl Overlays {
    pub fn shows(&self, overlay: Overlay) -> bool {
        !self.0.contains(&overlay)
    }
}

fn toggle(action: On<Action>, mut overlays: ResMut<Overlays>) {
    match *action {
        Action::Toggle(overlay) if overlays.shows(overlay) => overlays.0.push(overlay),
        Action::Toggle(overlay) => overlays.0.retain(|&off| off != overlay),
        _ => {}
    }
}

/// What the solver's view is drawn from.
#[derive(SystemParam)]
pub struct SolverView<'w, 's> {
    pub lines: Lines<'w>,
    pub scrubber: Res<'w, Scrubber>,
    pub overlays: Res<'w, Overlays>,
    pub view: Single<'w, 's, &'static View>,
}

impl SolverView<'_, '_> {
    /// The survey and the moment to show it at, unless it is of a map of another size.
    pub fn survey(&self) -> Option<(&Survey, Moment)> {
        let survey = self
            .lines
            .analysis
            .survey
            .as_ref()
            .filter(|survey| survey.haunt(Changes::NONE).size() == self.view.size)?;
        Some((survey, self.scrubber.moment(&self.lines)))
    }

    /// A value of the position, on its way from one step to the next. `None` at the start, and if there is no line.
    fn blend(&self, value: impl Fn(&Survey, Position) -> f32) -> Option<f32> {
        let (survey, moment) = self.survey()?;
        let (from, to, part) = moment.between.filter(|(_, to, _)| to.round > 0)?;
        Some(value(survey, from).lerp(value(survey, to), part))
    }
}

fn show_haunt(
    mut commands: Commands,
    solver: SolverView,
    board: Single<Entity, With<Board>>,
    shown: Option<Single<(Entity, &mut HauntedArea, &mut HauntLook)>>,
) {
    let survey = if solver.overlays.shows(Overlay::Haunt) { solver.survey() } else { None };
    let wanted = survey.map(|(survey, now)| HauntedArea { haunt: survey.haunt(now.changes).clone(), round: now.round });
    match (wanted, shown) {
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

fn pose_people(solver: SolverView, mut people: Query<(&Character, &Piece, &mut Pose)>) {
    for (&Character(who), piece, mut pose) in &mut people {
        let along = |axis: usize| solver.blend(|_, position| centre_of(position.cell(who))[axis]);
        let centre = along(0).zip(along(1)).map_or(centre_of(piece.cell), Into::into);
        pose.set_if_neq(Pose { centre, ..*pose });
    }
}

fn pose_sacks(solver: SolverView, mut sacks: Query<(&Piece, &mut SackPose)>) {
    for (&Piece { cell, .. }, mut pose) in &mut sacks {
        // The survey can be of an earlier map, which had no sack here.
        let scrubbed = solver.survey().and_then(|(survey, now)| {
            let at = |changes, round| SackPose::of(survey.puzzle.as_ref()?, cell, changes, round);
            match now.between {
                Some((from, to, part)) => Some(at(from.changes, from.round)?.towards(at(to.changes, to.round)?, part)),
                None => at(now.changes, now.round),
            }
        });
        pose.set_if_neq(scrubbed.unwrap_or(SackPose::on(cell)));
    }
}

fn work_mechanisms(solver: SolverView, mut pieces: Query<(&Piece, &mut Mechanism)>) {
    for (&Piece { cell, .. }, mut mechanism) in &mut pieces {
        if !solver.view.size.area().contains(cell) {
            continue;
        }
        let is_changed = |survey: &Survey, at| survey.puzzle.as_ref().is_some_and(|puzzle| puzzle.is_changed(cell, at));
        let change = solver.blend(|survey, position| is_changed(survey, position).into());
        let load = solver.blend(|_, position| position.cells.contains(&cell).into());
        mechanism.set_if_neq(Mechanism { change: change.unwrap_or(0.0), load: load.unwrap_or(0.0) });
    }
}
