//! Carrying out the strokes and actions that change the draft or the tools.

use bevy::prelude::*;

use super::document::{Document, DocumentReplaced};
use super::selection::Selection;
use super::tools::Toolbox;
use crate::app::board::Stroke;
use crate::app::gui::Notice;
use crate::app::input::{Action, Egui, InterfaceInput, Tool};
use crate::app::library::OpenedLevel;
use crate::app::navigation::StartGame;
use crate::app::schedule::{Resolve, ResolveSet};
use crate::app::states::Screen;
use crate::design::edits;
use crate::level::{Details, Grid, Level, Tile};

pub fn plugin(app: &mut App) {
    app.init_resource::<Toolbox>().add_observer(set_details).add_observer(replace_map);
    app.add_observer(|_: On<DocumentReplaced>, mut toolbox: ResMut<Toolbox>| *toolbox = default());
    app.add_observer(|_: On<FinishField>, mut document: ResMut<Document>| document.commit());
    app.add_observer(follow_stroke.run_if(in_state(Screen::Editor)))
        .add_observer(edit.run_if(in_state(Screen::Editor)));
    app.add_systems(Resolve, close_step.in_set(ResolveSet::Follow).run_if(in_state(Screen::Editor)));
}

/// Part of one step, which lasts as long as the typing or the dragging of a number.
#[derive(Event)]
pub struct SetDetails(pub Details);

#[derive(Event)]
pub struct FinishField;

/// One whole step.
#[derive(Event)]
pub struct ReplaceMap(pub Grid<Tile>);

fn set_details(set: On<SetDetails>, mut document: ResMut<Document>) {
    document.revise().edit().details.clone_from(&set.0);
}

fn replace_map(replace: On<ReplaceMap>, mut document: ResMut<Document>, mut toolbox: ResMut<Toolbox>) {
    toolbox.clear();
    document.change(|draft| draft.map.clone_from(&replace.0));
}

fn close_step(mut document: ResMut<Document>, toolbox: Res<Toolbox>, interface: Res<InterfaceInput>, egui: Res<Egui>) {
    if !(toolbox.is_dragging() || interface.is_typing || egui.input(|input| input.pointer.any_down())) {
        document.commit();
    }
}

fn follow_stroke(stroke: On<Stroke>, mut document: ResMut<Document>, mut toolbox: ResMut<Toolbox>) {
    match *stroke {
        Stroke::Began { pointer, erases } => toolbox.press(&mut document, pointer, erases),
        Stroke::Moved(pointer) => toolbox.drag(&mut document, pointer),
        Stroke::Ended => toolbox.release(&mut document),
    }
}

fn edit(action: On<Action>, mut document: ResMut<Document>, mut toolbox: ResMut<Toolbox>, mut commands: Commands) {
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
        Action::Turn(turn) => match &mut toolbox.selection {
            Some(selection) => selection.turn(&mut document, turn),
            None => document.change(|draft| draft.map = edits::turned(&draft.map, turn)),
        },
        Action::Escape if toolbox.selection.is_some() => toolbox.selection = None,
        // The draft stays as it is, so leaving needs no question.
        Action::Escape | Action::Leave => commands.set_state(Screen::Menu),
        Action::Playtest => playtest(&document, &mut commands),
        _ => {}
    }
}

fn playtest(document: &Document, commands: &mut Commands) {
    let mut draft = document.draft().clone();
    draft.details.name = document.title().into();
    match Level::new(draft.clone()) {
        Ok(_) => commands.trigger(StartGame { is_playtest: true, ..StartGame::new(OpenedLevel::without_file(draft)) }),
        Err(flaw) => commands.trigger(Notice::problem(format_args!("cannot playtest: {flaw}"))),
    }
}
