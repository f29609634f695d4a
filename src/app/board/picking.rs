//! Turns the pointer into cells, or into pans and zooms.

use bevy::prelude::*;
use bevy_egui::egui::{PointerButton, Pos2};

use super::view::{Lens, View};
use crate::app::input::{BoardPointer, PointerInput, TAP_DISTANCE};
use crate::app::schedule::{PanelSet, Panels, Resolve, ResolveSet};
use crate::level::Cell;

/// A press that moves no farther than this, in points, is a click.
const CLICK_DISTANCE: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_observer(pick);
    app.add_systems(Resolve, hover.in_set(ResolveSet::Follow));
    app.add_systems(Panels, hover.after(PanelSet::Camera).before(PanelSet::Marks));
}

/// What the left and right buttons do on a board. The middle one, or any with Space, always pans.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Drag, Hovered)]
pub enum DragMode {
    /// A press that does not pan is a [`CellClicked`].
    Pan,
    /// They make [`Stroke`]s.
    Paint,
}

/// The cell under the pointer.
#[derive(Component, Debug, Default, PartialEq)]
pub struct Hovered(pub Option<Cell>);

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellClicked {
    pub cell: Cell,
    /// Whether it was with the left button, and not the right.
    pub is_primary: bool,
    /// Whether it was with a finger, which cannot hover first.
    pub is_tap: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellPointer {
    /// The nearest cell.
    pub cell: Cell,
    pub is_on_map: bool,
    pub shift: bool,
}

#[derive(Event, Clone, Copy)]
pub enum Stroke {
    Began {
        pointer: CellPointer,
        erases: bool,
    },
    /// To another cell.
    Moved(CellPointer),
    Ended,
    /// By the other button, or a second finger.
    Cancelled,
}

#[derive(Component, Default)]
enum Drag {
    #[default]
    None,
    /// With the click that it is, for as long as it can still be one.
    Panning {
        from: Pos2,
        last: Pos2,
        click: Option<CellClicked>,
    },
    /// A finger that will paint, unless a second joins it for a pinch.
    Resting {
        from: Pos2,
        pointer: CellPointer,
    },
    Painting(CellPointer),
}

fn pick(
    input: On<PointerInput>,
    mut commands: Commands,
    board: Single<(&View, &DragMode, &mut Drag, &mut Lens)>,
    board_pointer: Res<BoardPointer>,
) {
    let (view, &mode, mut drag, mut lens) = board.into_inner();
    let cell_pointer = |at: Pos2, shift| {
        let is_on_map = view.cell_at(at).is_some() && board_pointer.room.contains(at);
        CellPointer { cell: view.nearest_cell(at), is_on_map, shift }
    };
    match (*input, &mut *drag) {
        (PointerInput::Pressed { button, .. }, Drag::Painting(_)) if button != PointerButton::Middle => {
            commands.trigger(Stroke::Cancelled);
            *drag = Drag::None;
        }
        (PointerInput::Pressed { at, button, shift, space, is_touch }, _) => {
            let pointer = cell_pointer(at, shift);
            if mode == DragMode::Pan || space || button == PointerButton::Middle {
                let may_click = mode == DragMode::Pan && button != PointerButton::Middle;
                let cell = if may_click { view.cell_at(at) } else { None };
                let click = cell.map(|cell| CellClicked {
                    cell,
                    is_primary: button == PointerButton::Primary,
                    is_tap: is_touch,
                });
                commands.trigger(Stroke::Ended);
                *drag = Drag::Panning { from: at, last: at, click };
            } else if pointer.is_on_map && is_touch {
                *drag = Drag::Resting { from: at, pointer };
            } else if pointer.is_on_map {
                commands.trigger(Stroke::Began { pointer, erases: button == PointerButton::Secondary });
                *drag = Drag::Painting(pointer);
            }
        }
        (PointerInput::Dragged { at, .. }, Drag::Panning { from, last, click }) => {
            // With nothing to pan, a hand that slips within the cell still clicks it.
            let leeway = if click.is_some_and(|click| click.is_tap) { TAP_DISTANCE } else { CLICK_DISTANCE };
            let is_steady = at.distance(*from) <= leeway
                || (lens.zoom.is_none() && view.cell_at(at) == click.map(|click| click.cell));
            if !is_steady {
                *click = None;
            }
            if click.is_none() {
                lens.centre -= (at - std::mem::replace(last, at)) / view.side;
            }
        }
        (PointerInput::Dragged { at, shift }, Drag::Painting(last)) => {
            if std::mem::replace(last, cell_pointer(at, shift)) != *last {
                commands.trigger(Stroke::Moved(*last));
            }
        }
        (PointerInput::Dragged { at, shift }, &mut Drag::Resting { from, pointer })
            if at.distance(from) > TAP_DISTANCE =>
        {
            commands.trigger(Stroke::Began { pointer, erases: false });
            commands.trigger(Stroke::Moved(cell_pointer(at, shift)));
            *drag = Drag::Painting(cell_pointer(at, shift));
        }
        (PointerInput::Dragged { .. }, Drag::None | Drag::Resting { .. }) => {}
        (PointerInput::Released, &mut Drag::Resting { pointer, .. }) => {
            commands.trigger(Stroke::Began { pointer, erases: false });
            commands.trigger(Stroke::Ended);
            *drag = Drag::None;
        }
        (PointerInput::Abandoned, _) => {
            commands.trigger(Stroke::Cancelled);
            *drag = Drag::None;
        }
        (PointerInput::Released, &mut Drag::Panning { click: Some(click), .. }) => {
            commands.trigger(click);
            *drag = Drag::None;
        }
        (PointerInput::Released | PointerInput::Interrupted, _) => {
            commands.trigger(Stroke::Ended);
            *drag = Drag::None;
        }
        (PointerInput::Scrolled { sideways }, _) => lens.centre.x -= sideways / view.side,
        (PointerInput::Zoomed { at, factor, moved }, _) => {
            lens.centre -= moved / view.side;
            lens.zoom_at(view, at, factor);
        }
    }
}

fn hover(pointer: Res<BoardPointer>, board: Single<(&View, &mut Hovered)>) {
    let (view, mut hovered) = board.into_inner();
    hovered.set_if_neq(Hovered(pointer.hover.and_then(|at| view.cell_at(at))));
}
