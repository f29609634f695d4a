//! The browser's Back, which goes back one step in the game. `input` closes a dialog or a menu with it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::editor::PhonePage;
use super::input::{Action, ActionQueue, DeviceQueue, GoBack, Handover, InterfaceInput, WaitsForShortcut};
use super::platform::host;
use super::play::Session;
use super::states::{Dialog, Pause, PlayMode, Screen, is_changing};

pub fn plugin(app: &mut App) {
    app.add_observer(go_back).add_systems(Last, (|steps: StepsBack| host::rest(steps.count())).run_if(is_at_rest));
}

/// Until then a Back may still be on its way, and the page would put its step into the history again.
fn is_at_rest(world: &World) -> bool {
    let has_input = !(world.resource::<DeviceQueue>().is_empty() && world.resource::<ActionQueue>().is_empty());
    world.resource::<InterfaceInput>().has_reacted() && !has_input && !is_changing(world)
}

/// All that lies between the player and the bare level select.
#[derive(SystemParam)]
pub struct StepsBack<'w> {
    screen: Res<'w, State<Screen>>,
    dialog: Res<'w, State<Dialog>>,
    pause: Option<Res<'w, State<Pause>>>,
    play_mode: Option<Res<'w, State<PlayMode>>>,
    session: Option<Res<'w, Session>>,
    page: Res<'w, PhonePage>,
    interface: Res<'w, InterfaceInput>,
    handover: Res<'w, Handover>,
    waits_for_shortcut: Option<Res<'w, WaitsForShortcut>>,
}

impl StepsBack<'_> {
    fn is_replaying(&self) -> bool {
        self.play_mode.as_ref().is_some_and(|mode| **mode == PlayMode::Replaying)
    }

    pub fn count(&self) -> usize {
        let is_playing = *self.screen == Screen::Play;
        let is_playtest = is_playing && self.session.as_ref().is_some_and(|session| session.start.is_playtest);
        let is_in_editor = is_playtest || *self.screen == Screen::Editor;
        let steps = [
            is_in_editor,
            is_in_editor && *self.page != PhonePage::Palette,
            is_playing || *self.screen == Screen::Interlude,
            self.is_replaying(),
            self.pause.as_ref().is_some_and(|pause| **pause == Pause::Paused),
            *self.dialog != Dialog::None,
            // These lead back to the settings.
            matches!(self.dialog.get(), Dialog::Controls | Dialog::Credits),
            self.waits_for_shortcut.is_some(),
            self.interface.has_popup,
            self.handover.is_waiting(),
        ];
        steps.into_iter().filter(|&is_taken| is_taken).count()
    }
}

fn go_back(_: On<GoBack>, steps: StepsBack, mut commands: Commands) {
    match steps.screen.get() {
        Screen::Starting | Screen::Menu => {}
        Screen::Play if steps.is_replaying() => commands.trigger(Action::CloseReplay),
        Screen::Editor if *steps.page != PhonePage::Palette => commands.trigger(PhonePage::Palette),
        Screen::Play | Screen::Interlude | Screen::Editor => commands.trigger(Action::Leave),
    }
}
