//! The editor's board, which follows the draft.

use bevy::prelude::*;

use super::analysis::Preview;
use super::document::{Document, DocumentReplaced};
use crate::app::board::{self, Board, DragMode, Lens};
use crate::app::gui::Announce;
use crate::app::schedule::{Resolve, ResolveSet};
use crate::app::states::Screen;
use crate::text::t;

pub fn plugin(app: &mut App) {
    let warn = |mut commands: Commands| commands.trigger(Announce(t!("reader-editor").into()));
    app.add_systems(OnEnter(Screen::Editor), warn);
    app.init_resource::<KeptLens>().add_observer(reset_lens).add_systems(OnEnter(Screen::Editor), spawn_board);
    app.add_systems(Resolve, follow_draft.in_set(ResolveSet::Follow).run_if(in_state(Screen::Editor)));
}

/// So that a playtest comes back to the same view.
#[derive(Resource, Default)]
struct KeptLens(Lens);

fn spawn_board(mut commands: Commands, document: Res<Document>, kept: Res<KeptLens>) {
    commands.spawn((
        board::board(document.map().clone(), document.scenery(), kept.0),
        DragMode::Paint,
        DespawnOnExit(Screen::Editor),
    ));
}

fn reset_lens(_: On<DocumentReplaced>, mut kept: ResMut<KeptLens>, lens: Option<Single<&mut Lens>>) {
    kept.0 = default();
    if let Some(mut lens) = lens {
        **lens = default();
    }
}

fn follow_draft(
    document: Res<Document>,
    preview: Res<Preview>,
    board: Single<(&mut Board, &Lens)>,
    mut kept: ResMut<KeptLens>,
) {
    let (mut board, &lens) = board.into_inner();
    board.show(&preview.draft(&document).map);
    board.set_scenery(document.scenery());
    kept.0 = lens;
}
