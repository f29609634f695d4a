//! Zooming, panning and following, and the camera that shows the result.

use bevy::camera::ScalingMode;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Sense, accesskit::Role};

use super::pieces::Pose;
use super::root::Board;
use super::view::{Lens, View};
use crate::app::gui::{self, RootUi};
use crate::app::input::{Action, BoardPointer, Egui};
use crate::app::schedule::{PanelSet, Panels, Resolve, ResolveSet};
use crate::text::t;

/// A followed figure on a map that would fit only with cells smaller than this, in points, is zoomed in on.
const LEAST_FIT: f32 = 18.0;
const OPENING_ZOOM: f32 = 36.0;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Framing>().add_observer(steer);
    // Also after each action, so that the next click meets the view that it was meant for.
    app.add_systems(Resolve, update_view.after(ResolveSet::Follow));
    app.add_systems(Panels, (update_view, follow, update_view, aim_camera, describe).chain().in_set(PanelSet::Camera));
}

/// On the figure that the camera keeps in view.
#[derive(Component)]
pub struct Followed;

#[derive(Component, Default)]
struct Framing {
    /// What the board has to fit into, once the panels have said.
    viewport: Option<egui::Rect>,
    /// The spot that was last followed. The camera moves again only when that does, so the player can look around.
    followed: Option<[f32; 2]>,
}

/// How the panels tell the board what room is left.
#[derive(SystemParam)]
pub struct BoardRoom<'w, 's> {
    pointer: ResMut<'w, BoardPointer>,
    framing: Single<'w, 's, &'static mut Framing>,
}

impl BoardRoom<'_, '_> {
    /// The pointer is the board's in `room`, and the map is fitted into `viewport`.
    pub fn leave(&mut self, room: egui::Rect, viewport: egui::Rect) {
        (self.pointer.room, self.framing.viewport) = (room, Some(viewport));
    }
}

fn steer(action: On<Action>, board: Single<(&View, &Framing, &mut Lens)>) {
    let (view, framing, mut lens) = board.into_inner();
    match *action {
        Action::ZoomIn | Action::ZoomOut => {
            lens.step_zoom(view, if *action == Action::ZoomIn { 1 } else { -1 });
            lens.centre = framing.followed.map_or(lens.centre, Into::into);
        }
        Action::ZoomToFit => lens.zoom = None,
        Action::Pan(heading) => lens.pan(view, heading),
        _ => {}
    }
}

fn update_view(egui: Res<Egui>, board: Single<(&Board, &Framing, &mut Lens, &mut View)>) {
    let (board, framing, mut lens, mut view) = board.into_inner();
    let (window, mut fitted) = (egui.content_rect(), *lens);
    let viewport = framing.viewport.unwrap_or(window);
    view.set_if_neq(fitted.view(window, viewport, board.map().size(), egui.pixels_per_point()));
    // A guess at the viewport must not move the lens.
    if framing.viewport.is_some() {
        lens.set_if_neq(fitted);
    }
}

fn follow(figure: Single<&Pose, With<Followed>>, board: Single<(&View, &mut Framing, &mut Lens)>) {
    let (view, mut framing, mut lens) = board.into_inner();
    match framing.followed.replace(figure.centre) {
        None if view.side < LEAST_FIT => *lens = Lens { zoom: Some(OPENING_ZOOM), centre: figure.centre.into() },
        Some(before) if before != figure.centre => lens.follow(view, figure.centre),
        _ => {}
    }
}

/// Tells a screen reader, or a test, where the board is.
fn describe(ui: Res<RootUi>, view: Single<&View>) {
    let board = ui.interact(view.rect(view.size.area()), "board".into(), Sense::hover());
    gui::name_picture(&board, &t!("board", size = view.size));
    ui.ctx().accesskit_node_builder(board.id, |node| node.set_role(Role::Canvas));
    gui::hold_focus(&board);
}

fn aim_camera(egui: Res<Egui>, view: Option<Single<&View>>, camera: Single<(&mut Transform, &mut Projection)>) {
    let (mut transform, mut projection) = camera.into_inner();
    let window = egui.content_rect();
    let (origin, side) = view.map_or((window.center(), 1.0), |view| (view.origin, view.side));
    let (centre, size) = ((window.center() - origin) / side, window.size() / side);
    transform.set_if_neq(Transform::from_xyz(centre.x, -centre.y, 0.0));
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scaling_mode = ScalingMode::Fixed { width: size.x, height: size.y };
    }
}
