//! Cutting, copying and pasting cells, whole levels and lines of play.

use bevy::prelude::*;

use super::analysis::{Analysis, SetAside};
use super::document::Document;
use super::pasted_line::SetPastedLine;
use super::phone_page::PhonePage;
use super::scrubber::{ScrubTo, ScrubbedLine};
use super::selection::Selection;
use super::tools::Toolbox;
use crate::app::board::Hovered;
use crate::app::dialogs::{OpenFrom, OpenLevel, Purpose};
use crate::app::gui::{CopyText, Notice};
use crate::app::input::{Action, LastUsed, Tool};
use crate::app::library::{OpenedLevel, Share};
use crate::app::platform::Clipboard;
use crate::app::states::Screen;
use crate::design::Approach;
use crate::format::{Cases, Format, to_ron};
use crate::level::{Cell, Draft, Level, Tile};
use crate::rules::Line;
use crate::text::{Problem, t};

pub fn plugin(app: &mut App) {
    app.add_observer(use_clipboard.run_if(in_state(Screen::Editor)));
}

fn use_clipboard(
    action: On<Action>,
    mut document: ResMut<Document>,
    mut toolbox: ResMut<Toolbox>,
    (hovered, last_used): (Single<&Hovered>, Res<LastUsed>),
    (analysis, set_aside): (Res<Analysis>, Res<SetAside>),
    (mut clipboard, mut last_cut): (Clipboard, Local<Option<(String, Draft)>>),
    mut commands: Commands,
) {
    match (*action, &toolbox.selection) {
        // Nothing else tells a finger that its tap has been heard.
        (Action::Copy, Some(selection)) if *last_used == LastUsed::Touch => {
            commands.trigger(CopyText::new(selection.to_text(&document), Notice::news(t!("cells-copied"))));
        }
        (Action::Copy, Some(selection)) => clipboard.copy(selection.to_text(&document)),
        (Action::Cut, Some(selection)) => {
            let text = selection.to_text(&document);
            clipboard.copy(text.clone());
            *last_cut = Some((text, selection.lift(&document).0));
            selection.clear(&mut document);
            toolbox.selection = None;
        }
        (Action::Copy | Action::CopyLevel, _) => {
            commands.trigger(CopyText::new(to_ron(document.draft()), Notice::news(t!("level-copied"))));
        }
        (Action::Share(_) | Action::ShareAs(_), _) => {
            let asks_how = matches!(*action, Action::ShareAs(_));
            let unsolvable = if set_aside.own_verdict(&analysis) == Some(Ok(None)) { vec![0] } else { Vec::new() };
            commands.trigger(Share { asks_how, unsolvable, ..Share::level(document.draft().clone()) });
        }
        (Action::Paste, selection) => {
            let corner = hovered.0.or(selection.as_ref().map(|selection| selection.area.corner)).unwrap_or_default();
            toolbox.release(&mut document);
            let Some(text) = clipboard.text() else { return };
            let cases = Cases::read(text.as_bytes(), None).ok();
            if cases.as_ref().is_some_and(|cases| cases.pack().is_some()) {
                return commands.trigger(OpenLevel::new(OpenFrom::Text(text.clone()), Purpose::Edit));
            } else if let Some(found) = line_in(&text, cases) {
                return show_line(found, document.draft(), &mut commands);
            }
            // Text has no pins, so those that were cut come back from here, once.
            let cut = last_cut.take().filter(|(cut_text, _)| *cut_text == text).map(|(_, cut)| cut);
            match toolbox.watch_covering(&mut document, |document| paste(&text, cut, corner, document)) {
                Ok(None) => (toolbox.selection, toolbox.covered) = default(),
                Ok(selection) => {
                    (toolbox.tool, toolbox.selection) = (Tool::Select, selection);
                    commands.trigger(PhonePage::Palette);
                }
                Err(Problem(problem)) => commands.trigger(Notice::problem(t!("cannot-paste", problem))),
            }
        }
        _ => {}
    }
}

/// A line of play, with the level of its link if it came in one.
type FoundLine = Result<(Line, Option<Draft>), Problem>;

/// `cases` are the levels in `text`, if it has any.
fn line_in(text: &str, cases: Option<Cases>) -> Option<FoundLine> {
    if let Some(line) = Line::pasted(text) {
        return Some(line.map(|line| (line, None)).map_err(Problem::from));
    }
    let mut cases = cases?;
    let line = cases.linked_line()?.map_err(Problem::from);
    Some(line.and_then(|line| Ok((line, Some(cases.pick(1)?.draft)))))
}

fn show_line(found: FoundLine, draft: &Draft, commands: &mut Commands) {
    match (found, Level::new(draft.clone())) {
        (Err(Problem(problem)), _) => commands.trigger(Notice::problem(t!("cannot-paste", problem))),
        (_, Err(flaw)) => commands.trigger(Notice::problem(t!("cannot-play-pasted", flaw))),
        (Ok((line, played_on)), Ok(_)) => {
            if played_on.is_some_and(|other| (&other.map, other.details.speeds) != (&draft.map, draft.details.speeds)) {
                commands.trigger(Notice::lasting(t!("pasted-on-other-map")));
            }
            commands.trigger(SetPastedLine(Some(line)));
            commands.trigger(ScrubbedLine::Other(Approach::Pasted));
            commands.trigger(ScrubTo(0));
        }
    }
}

/// A bare map that fits becomes a selection. Anything else is a whole level, and replaces the draft as one step.
fn paste(text: &str, cut: Option<Draft>, corner: Cell, document: &mut Document) -> Result<Option<Selection>, Problem> {
    // Cells that were copied here may look like something else, such as a lone plate.
    let is_plain_map = text.lines().all(|row| row.bytes().all(|glyph| Tile::from_glyph(glyph).is_some()));
    let mut cases = Cases::read(text.as_bytes(), is_plain_map.then_some(Format::Map))?;
    let pasted = OpenedLevel::new(cases.pick(1)?.draft, None)?.draft;
    if cases.next().is_some() {
        return Err(t!("paste-several").into());
    }
    let (size, room) = (pasted.map.size(), document.map().size());
    match cases.format() {
        Format::Map if size.rows <= room.rows && size.cols <= room.cols => {
            return Ok(Some(Selection::paste(document, cut.unwrap_or(pasted), corner)));
        }
        Format::Ron => document.change(|draft| *draft = pasted),
        _ => document.change(|draft| {
            draft.map = pasted.map;
            draft.details.move_pins(|_| None);
        }),
    }
    Ok(None)
}
