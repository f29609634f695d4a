//! Stepping to the levels beside the draft, in its pack.

use std::sync::Arc;

use bevy::prelude::*;

use super::document::Document;
use crate::app::dialogs::{OpenFrom, OpenLevel, Purpose};
use crate::app::input::Action;
use crate::app::library::{Pack, PackKind, PackPlace};
use crate::app::navigation::StartEditing;
use crate::app::states::Screen;

pub fn plugin(app: &mut App) {
    app.add_observer(step.run_if(in_state(Screen::Editor)));
}

/// Where stepping through the pack leads.
pub enum Neighbour {
    /// The first of these that is not broken.
    Level(Vec<PackPlace>),
    NewLevel(Arc<Pack>),
}

/// What `action` leads to, if it is a step that can be taken.
pub fn neighbour(document: &Document, action: Action) -> Option<Neighbour> {
    let in_pack = document.in_pack.as_ref()?;
    let (pack, index) = (in_pack.pack(), in_pack.index());
    let is_blank = index == pack.levels.len() && !document.has_edits();
    let places: Vec<PackPlace> = match action {
        Action::PreviousLevel => pack.places().take(index).collect::<Vec<_>>().into_iter().rev().collect(),
        Action::NextLevel => pack.places().skip(index + 1).collect(),
        _ => return None,
    };
    if places.is_empty() {
        let can_add = action == Action::NextLevel && pack.kind == PackKind::Own && !is_blank;
        can_add.then(|| Neighbour::NewLevel(pack.clone()))
    } else {
        Some(Neighbour::Level(places))
    }
}

fn step(action: On<Action>, document: Res<Document>, mut commands: Commands) {
    match neighbour(&document, *action) {
        Some(Neighbour::Level(places)) => commands.trigger(OpenLevel::new(OpenFrom::FirstOf(places), Purpose::Edit)),
        Some(Neighbour::NewLevel(pack)) => commands.trigger(StartEditing::NewIn(pack)),
        None => {}
    }
}
