//! Carrying out the strokes and actions that change the draft or the tools.

use bevy::prelude::*;

use super::document::{Document, DocumentReplaced};
use super::selection::Selection;
use super::tools::Toolbox;
use crate::app::board::Stroke;
use crate::app::gui::{Controls, Notice};
use crate::app::input::{Action, Egui, InterfaceInput, Tool};

use crate::app::schedule::{Resolve, ResolveSet};
use crate::app::states::Screen;
use crate::design::Locks;
use crate::design::edits::Reorientation;
use crate::level::{Details, Draft};
use crate::text::{listed, t};

pub fn plugin(app: &mut App) {
    app.init_resource::<Toolbox>().add_observer(set_details).add_observer(replace_map);
    app.add_observer(|_: On<DocumentReplaced>, mut toolbox: ResMut<Toolbox>| *toolbox = default());
    app.add_observer(|_: On<FinishField>, mut document: ResMut<Document>| document.commit());
    app.add_observer(follow_stroke.run_if(in_state(Screen::Editor)))
        .add_observer(edit.run_if(in_state(Screen::Editor)));
    app.add_systems(
        Resolve,
        (close_step, tell_of_covering).in_set(ResolveSet::Follow).run_if(in_state(Screen::Editor)),
    );
}

/// Part of one step, which lasts as long as the typing or the dragging of a number.
#[derive(Event)]
pub struct SetDetails {
    pub details: Details,
    /// Of the document that they were edited from. Their pins would not fit a map that has been reloaded since.
    pub edition: u64,
}

#[derive(Event)]
pub struct FinishField;

/// One whole step.
#[derive(Event)]
pub struct ReplaceMap {
    /// Only its map and its `must_use` are taken, since the words may have been edited after it was made.
    pub draft: Draft,
    pub locks: Locks,
}

fn set_details(set: On<SetDetails>, mut document: ResMut<Document>) {
    if set.edition == document.edition() {
        document.revise().edit().details.clone_from(&set.details);
    }
}

fn replace_map(replace: On<ReplaceMap>, mut document: ResMut<Document>, mut toolbox: ResMut<Toolbox>) {
    toolbox.clear();
    document.change_with_locks(|draft, locks| {
        (draft.map, draft.details.must_use) = (replace.draft.map.clone(), replace.draft.details.must_use.clone());
        locks.clone_from(&replace.locks);
    });
}

fn close_step(mut document: ResMut<Document>, toolbox: Res<Toolbox>, interface: Res<InterfaceInput>, egui: Res<Egui>) {
    if !(toolbox.is_dragging() || interface.is_typing || egui.input(|input| input.pointer.any_down())) {
        document.commit();
    }
}

fn tell_of_covering(mut toolbox: ResMut<Toolbox>, controls: Controls, mut commands: Commands) {
    let tiles = listed(toolbox.covered.drain(..));
    if !tiles.is_empty() {
        let undo = controls.label_with_key(Action::Undo);
        commands.trigger(Notice::lasting(t!("covered", tiles, undo)));
    }
}

fn follow_stroke(stroke: On<Stroke>, mut document: ResMut<Document>, mut toolbox: ResMut<Toolbox>) {
    match *stroke {
        Stroke::Began { pointer, erases } => toolbox.press(&mut document, pointer, erases),
        Stroke::Moved(pointer) => toolbox.drag(&mut document, pointer),
        Stroke::Ended => toolbox.release(&mut document),
        Stroke::Cancelled => toolbox.cancel(&mut document),
    }
}

fn edit(action: On<Action>, mut document: ResMut<Document>, mut toolbox: ResMut<Toolbox>, mut commands: Commands) {
    if *action == Action::Escape && toolbox.is_dragging() {
        return toolbox.cancel(&mut document);
    }
    toolbox.release(&mut document);
    match *action {
        Action::Undo => {
            document.revise().undo();
            toolbox.selection = None;
        }
        Action::Redo => {
            document.revise().redo();
            toolbox.selection = None;
        }
        Action::Use(tool) => toolbox.take_up(tool),
        Action::Paint(tile) => {
            toolbox.tile = tile;
            if !toolbox.paints() {
                toolbox.take_up(Tool::Brush);
            }
        }
        Action::SelectAll => {
            (toolbox.tool, toolbox.selection) = (Tool::Select, Some(Selection::of(document.map().size().area())));
        }
        Action::Delete if let Some(selection) = toolbox.selection.take() => selection.clear(&mut document),
        Action::Reorient(turn) => turn_over(turn, &mut document, &mut toolbox, &mut commands),
        Action::UnlockAll => document.change_with_locks(|_, locks| *locks = default()),
        Action::Escape if toolbox.selection.is_some() => toolbox.selection = None,
        // The draft stays as it is, so leaving needs no question.
        Action::Escape | Action::Leave => commands.set_state(Screen::Menu),

        _ => {}
    }
}

/// Turns the selection, or the whole map if there is none or that is all of it.
fn turn_over(turn: Reorientation, document: &mut Document, toolbox: &mut Toolbox, commands: &mut Commands) {
    let room = document.map().size();
    let Some(mut selection) = toolbox.selection.clone().filter(|selection| selection.area != room.area()) else {
        document.turn(turn);
        toolbox.selection = toolbox.selection.as_ref().map(|_| Selection::of(document.map().size().area()));
        return;
    };
    let size = turn.size(selection.area.size);
    if size.rows > room.rows || size.cols > room.cols {
        let why = t!("cannot-turn", size, room);
        return commands.trigger(Notice::problem(why));
    }
    toolbox.watch_covering(document, |document| selection.turn(document, turn));
    toolbox.selection = Some(selection);
}
