//! Carrying out the actions that change the draft or the tools.

use bevy::prelude::*;

use super::action::Action;
use super::canvas::Easel;
use super::document::Document;
use super::overlays::Overlays;
use super::selection::Selection;
use super::tools::{Bench, Tool};
use crate::app::dialogs::Dialog;
use crate::app::frame::{Pace, Stage};
use crate::app::gui::Clipboard;
use crate::app::level_file::Opened;
use crate::app::notices::Notices;
use crate::app::screen::{Booking, Occasion, Screen};
use crate::design::edits;
use crate::format::{Cases, Format, to_ron};
use crate::level::{Cell, Level, Tile};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (edit, use_clipboard, navigate).chain().in_set(Stage::Orders));
}

fn edit(
    mut actions: MessageReader<Action>,
    mut document: ResMut<Document>,
    mut bench: ResMut<Bench>,
    mut overlays: ResMut<Overlays>,
    mut pace: ResMut<Pace>,
) {
    for &action in actions.read() {
        pace.keep_going();
        bench.release(&mut document);
        match action {
            Action::Undo | Action::Redo => {
                if action == Action::Undo {
                    document.revise().undo()
                } else {
                    document.revise().redo()
                }
                bench.selection = None;
            }
            Action::Use(tool) => bench.take_up(tool),
            Action::Paint(tile) => {
                bench.tile = tile;
                if matches!(bench.tool, Tool::Select | Tool::Eyedropper) {
                    bench.take_up(Tool::Brush);
                }
            }
            Action::SelectAll => {
                (bench.tool, bench.selection) = (Tool::Select, Some(Selection::of(document.map().size().area())))
            }
            Action::Delete => bench.selection.take().into_iter().for_each(|selection| selection.clear(&mut document)),
            Action::Turn(turn) => match &mut bench.selection {
                Some(selection) => selection.turn(&mut document, turn),
                None => document.change(|draft| draft.map = edits::turned(&draft.map, turn)),
            },
            Action::Toggle(overlay) => *overlays.switch(overlay) ^= true,
            _ => {}
        }
    }
}

fn use_clipboard(
    mut actions: MessageReader<Action>,
    mut document: ResMut<Document>,
    mut bench: ResMut<Bench>,
    easel: Res<Easel>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
) {
    for &action in actions.read() {
        match (action, &bench.selection) {
            (Action::Copy | Action::Cut, Some(selection)) => {
                clipboard.copy(selection.to_text(&document));
                if action == Action::Cut {
                    selection.clear(&mut document);
                    bench.selection = None;
                }
            }
            (Action::Copy | Action::CopyLevel, _) => {
                clipboard.copy(to_ron(document.draft()));
                notices.say("the whole level is copied as text");
            }
            (Action::Paste, selection) => {
                let corner =
                    easel.hovered.or(selection.as_ref().map(|selection| selection.area.corner)).unwrap_or_default();
                match paste(&clipboard.text().unwrap_or_default(), corner, &mut document) {
                    Ok(None) => bench.selection = None,
                    Ok(selection) => (bench.tool, bench.selection) = (Tool::Select, selection),
                    Err(problem) => notices.warn(format_args!("cannot paste: {problem}")),
                }
            }
            _ => {}
        }
    }
}

/// A bare map that fits becomes a selection. Anything else is a whole level, and replaces the draft as one step.
fn paste(text: &str, corner: Cell, document: &mut Document) -> Result<Option<Selection>, Box<dyn std::error::Error>> {
    // Cells that were copied here may look like something else, such as a lone plate.
    let is_plain_map = text.lines().all(|row| row.bytes().all(|glyph| Tile::from_glyph(glyph).is_some()));
    let mut cases = Cases::read(text.as_bytes(), is_plain_map.then_some(Format::Map))?;
    let pasted = Opened::new(cases.pick(1)?.draft, None)?.draft;
    if cases.next().is_some() {
        return Err("that is several cases; save it as a file and open that".into());
    }
    let (size, room) = (pasted.map.size(), document.map().size());
    match cases.format() {
        Format::Map if size.rows <= room.rows && size.cols <= room.cols => {
            return Ok(Some(Selection::paste(document, pasted.map, corner)));
        }
        Format::Ron => document.change(|draft| *draft = pasted),
        _ => document.change(|draft| draft.map = pasted.map),
    }
    Ok(None)
}

fn navigate(
    mut actions: MessageReader<Action>,
    document: Res<Document>,
    mut bench: ResMut<Bench>,
    mut dialog: ResMut<Dialog>,
    mut notices: ResMut<Notices>,
    mut bookings: MessageWriter<Booking>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for action in actions.read() {
        match action {
            // The draft stays as it is, so leaving needs no question.
            Action::Leave if bench.selection.take().is_none() => screen.set(Screen::Menu),
            Action::Generate => *dialog = Dialog::RandomLevel,
            Action::Help => *dialog = Dialog::Help,
            Action::Settings => *dialog = Dialog::Settings,
            Action::Playtest => match Level::new(document.draft().clone()) {
                Ok(level) => {
                    let mut draft = level.draft().clone();
                    draft.details.name = document.title().into();
                    bookings
                        .write(Booking { occasion: Occasion::Playtest, ..Booking::new(Opened { draft, file: None }) });
                }
                Err(flaw) => notices.warn(format_args!("cannot playtest: {flaw}")),
            },
            _ => {}
        }
    }
}
