//! Keeps input that was meant for one screen from landing on the next.
//!
//! Keys that are typed ahead of a screen that comes at once are meant for it, and stay. A click is not, nor is the second
//! of a double press, nor anything that is pressed while the player is being asked to wait.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::bindings::{Bindings, Scope};
use super::devices::DeviceEvent;
use super::gamepad::PadButton;
use super::shortcut::Shortcut;
use super::touch::Gesture;
use crate::app::platform::{Clock, Seconds};
use crate::app::states::{Dialog, Screen};

/// Between the presses of a slow double click.
const DOUBLE_PRESS_TIME: Seconds = 0.8;
/// In logical pixels.
const DOUBLE_PRESS_DISTANCE: f32 = 16.0;

pub fn plugin(app: &mut App) {
    let change_screen = |mut handover: ResMut<Handover>, clock: Res<Clock>| handover.change_screen(clock.now);
    app.init_resource::<Handover>().add_systems(OnEnter(Dialog::OpeningQuestion), change_screen);
    for screen in [Screen::Menu, Screen::Play, Screen::Interlude, Screen::Editor] {
        app.add_systems(OnEnter(screen), change_screen);
    }
}

/// The player will not wait any longer.
#[derive(Event)]
pub struct CancelWait;

#[derive(Clone, Copy, PartialEq)]
enum Press {
    /// Enter, Space, or a gamepad's button that does the same.
    Confirm,
    Key(KeyCode),
    Pad(PadButton),
    /// A click or a tap.
    At(Vec2),
}

/// What becomes of an event.
pub(super) enum Fate {
    Routed,
    Ignored,
    CancelsWait,
}

#[derive(Resource, Default)]
pub struct Handover {
    pointer: Vec2,
    last_press: Option<(Press, Seconds)>,
    /// The press that led to this screen, until there is another.
    opener: Option<(Press, Seconds)>,
    /// The frame that first drew this screen. Its events came before anyone could see that.
    shown_at: Option<Seconds>,
    is_waiting: bool,
    /// Keys up to this frame were meant for something that is not there.
    keys_void_until: Option<Seconds>,
}

impl Handover {
    /// Whether the player is being asked to wait. Keys and gamepads can then only cancel or quit.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn begin_wait(&mut self, now: Seconds) {
        self.is_waiting = true;
        self.change_screen(now);
    }

    /// Ends the wait, and forgets the keys that have been pressed so far.
    pub fn end_wait(&mut self, now: Seconds) {
        (self.is_waiting, self.keys_void_until) = (false, Some(now));
    }

    fn change_screen(&mut self, now: Seconds) {
        (self.opener, self.shown_at) = (self.last_press, Some(now));
    }

    pub(super) fn fate(&self, event: &DeviceEvent, time: Seconds, bindings: &Bindings) -> Fate {
        let keys_are_void = self.is_waiting || Some(time) <= self.keys_void_until;
        match event {
            DeviceEvent::Key(press) if keys_are_void => {
                let shortcuts: Vec<_> = press.chords().into_iter().map(Shortcut::Key).collect();
                match bindings.find(&shortcuts, &[Scope::Anywhere]) {
                    Some(_) => Fate::Routed,
                    None if self.is_waiting && press.key() == Some(Key::Escape) => Fate::CancelsWait,
                    None => Fate::Ignored,
                }
            }
            DeviceEvent::Pad(PadButton::East | PadButton::Start) | DeviceEvent::Back if self.is_waiting => {
                Fate::CancelsWait
            }
            DeviceEvent::Pad(_) | DeviceEvent::Ime(_) if keys_are_void => Fate::Ignored,
            _ if self.press_of(event).is_some_and(|press| self.is_stray(press, time)) => Fate::Ignored,
            _ => Fate::Routed,
        }
    }

    /// Takes note of an event that has been routed.
    pub(super) fn follow(&mut self, event: &DeviceEvent, time: Seconds) {
        if let DeviceEvent::Moved(Some(at)) = event {
            self.pointer = *at;
        }
        if let Some(press) = self.press_of(event) {
            (self.last_press, self.opener) = (Some((press, time)), None);
        }
    }

    fn press_of(&self, event: &DeviceEvent) -> Option<Press> {
        match event {
            DeviceEvent::Key(press) if press.is_repeat => None,
            DeviceEvent::Key(press) if matches!(press.key(), Some(Key::Enter | Key::Space)) => Some(Press::Confirm),
            DeviceEvent::Key(press) => Some(Press::Key(press.position)),
            DeviceEvent::Pad(PadButton::South) => Some(Press::Confirm),
            DeviceEvent::Pad(button) => Some(Press::Pad(*button)),
            DeviceEvent::Button { is_pressed: true, .. } => Some(Press::At(self.pointer)),
            DeviceEvent::Touch(Gesture::Down(at)) => Some(Press::At(*at)),
            _ => None,
        }
    }

    fn is_stray(&self, press: Press, time: Seconds) -> bool {
        let is_blind = Some(time) <= self.shown_at;
        let opener = self.opener.filter(|&(_, pressed)| time - pressed < DOUBLE_PRESS_TIME).map(|(opener, _)| opener);
        match (press, opener) {
            (Press::At(at), Some(Press::At(first))) => is_blind || at.distance(first) < DOUBLE_PRESS_DISTANCE,
            (Press::At(_), _) => is_blind,
            (Press::Confirm, _) => opener == Some(press),
            // D opens the Daily, and is also a step that may well be its first.
            (Press::Key(_) | Press::Pad(_), _) => is_blind && opener == Some(press),
        }
    }
}
