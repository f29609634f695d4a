//! The modes that the window can be in.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Dialog>().add_sub_state::<Pause>().add_sub_state::<PlayMode>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Until the first action has said what to open.
    #[default]
    Starting,
    Menu,
    /// Entered anew for each game.
    Play,
    /// After a chapter.
    Interlude,
    Editor,
}

/// The dialog over the screen. While there is one, it has the keyboard and the pointer.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    None,
    Help,
    /// What is on the board in play.
    Legend,
    Settings,
    Controls,
    Credits,
    /// All that the level select can do.
    More,
    RandomLevel,
    OpenFile,
    /// Which format or which case is meant, whether to keep a pack, or whether to play a level that cannot be won.
    OpeningQuestion,
    Calendar,
    /// Whether to give up stars for a demonstration.
    ShowMeCost,
    Naming,
    /// What can be restored.
    Deleted,
    /// Whether to delete something for good.
    Erase,
    /// Whether to quit, though something could not be stored.
    NotStored,
    ExportFile,
    Share,
    Resize,
    Trim,
    UnsavedChanges,
    SaveFile,
    Overwrite,
    FileConflict,
    RecoverDraft,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
pub enum Pause {
    #[default]
    Running,
    Paused,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
pub enum PlayMode {
    #[default]
    Playing,
    /// A line is on the scrubber, and the player's own game waits.
    Replaying,
    /// The two have met, and the card that says so is up.
    Won,
}

/// Whether some state is about to change.
pub fn is_changing(world: &World) -> bool {
    fn is_pending<S: FreelyMutableState>(world: &World) -> bool {
        !matches!(world.resource::<NextState<S>>(), NextState::Unchanged)
    }
    is_pending::<Screen>(world)
        || is_pending::<Dialog>(world)
        || is_pending::<Pause>(world)
        || is_pending::<PlayMode>(world)
}

/// Resources that live as long as a state, as entities with [`DespawnOnExit`] do.
pub trait StateScopedResources {
    /// Inserts the default `R` on entering `state`, and removes it on leaving.
    fn init_resource_in<R: Resource<Mutability = Mutable> + Default>(&mut self, state: impl States) -> &mut Self;

    fn remove_resource_on_exit<R: Resource>(&mut self, state: impl States) -> &mut Self;
}

impl StateScopedResources for App {
    fn init_resource_in<R: Resource<Mutability = Mutable> + Default>(&mut self, state: impl States) -> &mut Self {
        self.add_systems(OnEnter(state.clone()), |mut commands: Commands| commands.init_resource::<R>())
            .remove_resource_on_exit::<R>(state)
    }

    fn remove_resource_on_exit<R: Resource>(&mut self, state: impl States) -> &mut Self {
        self.add_systems(OnExit(state), |mut commands: Commands| commands.remove_resource::<R>())
    }
}
