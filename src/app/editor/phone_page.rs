//! What a phone shows beside the editor's board, where there is room for only one panel.

use bevy::prelude::*;

use super::document::DocumentReplaced;
use super::scrubber::{ScrubTo, ScrubbedLine};
use super::searches::Tab;
use crate::app::board::DragMode;
use crate::app::gui::{Device, on_phone};
use crate::app::input::{Action, Egui};
use crate::app::schedule::FrameSet;
use crate::app::states::Screen;

pub fn plugin(app: &mut App) {
    app.init_resource::<PhonePage>().add_observer(follow_action.run_if(on_phone));
    app.add_observer(|chosen: On<PhonePage>, mut page: ResMut<PhonePage>| *page = *chosen);
    app.add_observer((|_: On<Tab>, mut page: ResMut<PhonePage>| *page = PhonePage::Tab).run_if(on_phone));
    app.add_observer(follow_line.run_if(on_phone));
    app.add_observer(|_: On<DocumentReplaced>, mut page: ResMut<PhonePage>| *page = default());
    app.add_systems(Update, suit_page.in_set(FrameSet::React).run_if(in_state(Screen::Editor)));
    app.add_systems(OnEnter(Screen::Menu), |mut page: ResMut<PhonePage>| *page = default());
}

/// Trigger one to show it.
#[derive(Resource, Event, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PhonePage {
    #[default]
    Palette,
    /// The figures, and the scrubber.
    Verdict,
    /// The inspector's present tab.
    Tab,
}

fn follow_action(action: On<Action>, mut page: ResMut<PhonePage>) {
    match *action {
        Action::Suggest | Action::FindStarts => *page = PhonePage::Tab,
        Action::EarlierRound | Action::LaterRound | Action::PlayRounds => *page = PhonePage::Verdict,
        Action::Use(_) | Action::Paint(_) | Action::SelectAll => *page = PhonePage::Palette,
        _ => {}
    }
}

/// Only one page has the timeline.
fn follow_line(line: On<ScrubbedLine>, mut page: ResMut<PhonePage>) {
    if *line != ScrubbedLine::Best {
        *page = PhonePage::Verdict;
    }
}

/// While the palette is out of sight, a finger on the board is there to look, and paints nothing.
fn suit_page(egui: Res<Egui>, mut page: ResMut<PhonePage>, mut mode: Single<&mut DragMode>, mut commands: Commands) {
    if !Device::of(&egui).is_phone {
        page.set_if_neq(PhonePage::Palette);
    } else if page.is_changed() && *page == PhonePage::Palette {
        // A later round's haunt would hide the map, with no timeline in sight to say why.
        commands.trigger(ScrubbedLine::Best);
        commands.trigger(ScrubTo(0));
    }
    mode.set_if_neq(if *page == PhonePage::Palette { DragMode::Paint } else { DragMode::Pan });
}
