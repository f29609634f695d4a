//! Decides whom each event of a device is for, at the moment when its turn comes.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Event as EguiEvent, Modifiers, PointerButton, Pos2};

use super::action::Action;
use super::bindings::{Binding, Bindings, Scope};
use super::chord::KeyPress;
use super::devices::{DeviceEvent, DeviceQueue};
use super::gamepad::PadButton;
use super::handover::{CancelWait, Fate, Handover};
use super::interface::{Egui, InterfaceInput};
use super::last_used::LastUsed;
use super::mode::Mode;
use super::pointer::{BoardPointer, PointerInput, TAP_DISTANCE};
use super::queue::ActionQueue;
use super::shortcut::{Shortcut, ShortcutPressed, WaitsForShortcut};
use super::touch::Gesture;
use crate::app::platform::{Clipboard, Seconds};
use crate::app::schedule::{Pending, Resolve, ResolveSet};
use crate::app::states::{Dialog, Pause, Screen};

/// Scrolling this far, in points, zooms by a factor of e.
const SCROLL_TO_ZOOM: f32 = 200.0;
const FAR_AWAY: Pos2 = Pos2::new(-100.0, -100.0);

pub fn plugin(app: &mut App) {
    app.init_resource::<Held>().add_observer(|_: On<ExitNow>, mut exit: MessageWriter<AppExit>| {
        exit.write(AppExit::Success);
    });
    let has_mode_changed = state_changed::<Screen>.or_eager(state_changed::<Dialog>).or_eager(state_changed::<Pause>);
    app.add_systems(Resolve, let_go.in_set(ResolveSet::Receive).run_if(has_mode_changed));
    // One game can follow another with no change of screen.
    app.add_systems(OnEnter(Screen::Play), let_go);
    app.add_systems(OnEnter(Screen::Menu), |mut pointer: ResMut<BoardPointer>| *pointer = default());
}

#[derive(Event)]
pub struct FileDropped(pub PathBuf);

#[derive(Event)]
pub struct LinkFollowed(pub String);

/// The browser's Back, with no dialog or menu to close.
#[derive(Event)]
pub struct GoBack;

/// Quits without a question. An unsaved draft has its copy.
#[derive(Event)]
struct ExitNow;

/// The state of the devices, as of the last event that was routed.
#[derive(Resource, Default)]
pub struct Held {
    /// The one key that may repeat: the last that was pressed, if that was on this screen.
    key: Option<KeyCode>,
    modifiers: Modifiers,
    pointer: Option<Pos2>,
    /// Whether a button went down on the board, which then has the pointer until it comes up.
    is_on_board: bool,
    /// Whether egui has had a button go down, and is owed its coming up.
    is_on_interface: bool,
    /// Where the last finger came down.
    touched: Pos2,
    /// When a finger left the interface, until it is known what came of that.
    lifted_at: Option<Seconds>,
}

/// What was held for one screen or dialog means nothing to the next.
fn let_go(
    mut held: ResMut<Held>,
    mut interface: ResMut<InterfaceInput>,
    mut actions: ResMut<ActionQueue>,
    last_used: Res<LastUsed>,
) {
    interface.expect_new_layout();
    if *last_used == LastUsed::Touch && !held.is_on_interface {
        held.pointer = None;
        interface.send(EguiEvent::PointerGone);
    }
    held.key = None;
    if std::mem::take(&mut held.is_on_board) {
        actions.push(PointerInput::Interrupted);
    }
}

/// An event must wait until egui has had another pass.
struct NotYet;

#[derive(SystemParam)]
pub struct Router<'w> {
    mode: Mode<'w>,
    egui: Res<'w, Egui>,
    bindings: Res<'w, Bindings>,
    held: ResMut<'w, Held>,
    handover: ResMut<'w, Handover>,
    interface: ResMut<'w, InterfaceInput>,
    board: ResMut<'w, BoardPointer>,
    actions: ResMut<'w, ActionQueue>,
    last_used: ResMut<'w, LastUsed>,
    waits_for_shortcut: Option<Res<'w, WaitsForShortcut>>,
    clipboard: Clipboard<'w>,
}

/// Routes events until one has become an action, or has to wait.
pub fn route_to_next_action(mut devices: ResMut<DeviceQueue>, mut router: Router, pending: Res<Pending>) {
    while router.actions.is_empty()
        && let Some((event, time)) = devices.events.front()
    {
        // Only hovering goes on while the game waits for background work.
        let may_pass = *pending == Pending::Nothing || matches!(event, DeviceEvent::Moved(_));
        if !may_pass || router.take(event, *time).is_err() {
            break;
        }
        router.actions.made_at = *time;
        devices.events.pop_front();
    }
    router.follow_lifted_finger();
    router.board.hover = router.held.pointer.filter(|&at| router.is_over_board(at));
}

impl Router<'_> {
    fn take(&mut self, event: &DeviceEvent, time: Seconds) -> Result<(), NotYet> {
        match self.handover.fate(event, time, &self.bindings) {
            Fate::Routed => self.route(event, time).map(|()| self.handover.follow(event, time)),
            Fate::Ignored => Ok(()),
            Fate::CancelsWait => self.act(CancelWait),
        }
    }

    fn route(&mut self, event: &DeviceEvent, time: Seconds) -> Result<(), NotYet> {
        let zoom = self.egui.zoom_factor();
        match event {
            DeviceEvent::Key(press) => self.key(press, time)?,
            &DeviceEvent::Modifiers(modifiers) => {
                self.held.modifiers = modifiers;
                self.interface.send(EguiEvent::ModifiersChanged(modifiers));
            }
            DeviceEvent::Ime(event) => {
                require(self.interface.is_settled())?;
                self.interface.send_text(EguiEvent::Ime(event.clone()), time);
            }
            DeviceEvent::Moved(at) => self.moved(at.map(|at| egui::pos2(at.x, at.y) / zoom))?,
            &DeviceEvent::Button { button, is_pressed: true, space } => {
                self.pressed(button, space, false, time)?;
                *self.last_used = LastUsed::Keys;
            }
            &DeviceEvent::Pad(button) => self.pad(button, time)?,
            &DeviceEvent::Touch(gesture) => self.touch(gesture, time)?,
            &DeviceEvent::Button { button, is_pressed: false, .. } => self.released(button, time),
            DeviceEvent::Scrolled(delta) => self.scrolled(egui::vec2(delta.x, delta.y) / zoom),
            &DeviceEvent::Pinched(factor) => {
                if let Some(at) = self.held.pointer.filter(|&at| self.is_over_board(at)) {
                    self.actions.push(PointerInput::Zoomed { at, factor, moved: egui::Vec2::ZERO });
                }
            }
            DeviceEvent::FileDropped(path) => self.act(FileDropped(path.clone()))?,
            DeviceEvent::LinkFollowed(link) => self.act(LinkFollowed(link.clone()))?,
            // The browser may have asked for leave so long that the player has gone on to something else.
            DeviceEvent::Pasted if self.is_captured() => {}
            DeviceEvent::Pasted => self.act(Action::Paste)?,
            DeviceEvent::Back => {
                require(self.interface.is_settled())?;
                if self.is_captured() { self.interface.send_escape(time) } else { self.act(GoBack)? }
            }
            &DeviceEvent::Request(control, action) => {
                require(self.interface.is_settled())?;
                self.interface.send_request(control, action, time);
            }
            DeviceEvent::CloseRequested => self.act(Action::Quit)?,
            DeviceEvent::Interrupted => self.act(ExitNow)?,
        }
        Ok(())
    }

    /// Queues an action, once egui has turned what came before it into actions of its own.
    fn act<E: for<'a> Event<Trigger<'a>: Default>>(&mut self, action: E) -> Result<(), NotYet> {
        require(self.interface.has_reacted() && !self.interface.has_unseen_input())?;
        self.actions.push(action);
        Ok(())
    }

    fn key(&mut self, press: &KeyPress, time: Seconds) -> Result<(), NotYet> {
        if press.is_repeat && self.held.key != Some(press.position) {
            return Ok(());
        }
        require(self.interface.has_reacted())?;
        let shortcuts: Vec<_> = press.chords().into_iter().map(Shortcut::Key).collect();
        let is_free =
            |binding: &&Binding| !self.interface.is_typing || (binding.interrupts_typing && press.is_idle_in_text());
        if self.waits_for_shortcut.is_some() {
            if !press.is_repeat {
                self.act(ShortcutPressed::from(press))?;
            }
        } else if let Some(binding) = self.bindings.find(&shortcuts, self.scopes()).filter(is_free) {
            if binding.repeats || !press.is_repeat {
                self.act(binding.action)?;
                *self.last_used = LastUsed::Keys;
            }
        } else {
            require(self.interface.is_settled())?;
            self.interface.send_key(press, time, || self.clipboard.text().unwrap_or_default());
        }
        self.held.key = Some(press.position);
        // A finger stays the last thing used while it types on the screen's keyboard.
        if *self.last_used == LastUsed::Gamepad {
            *self.last_used = LastUsed::Keys;
        }
        Ok(())
    }

    fn pad(&mut self, button: PadButton, time: Seconds) -> Result<(), NotYet> {
        require(self.interface.has_reacted())?;
        if self.waits_for_shortcut.is_some() {
            self.act(ShortcutPressed::from(button))?;
        } else if self.is_captured() {
            require(self.interface.is_settled())?;
            self.interface.send_pad_button(button, time);
        } else if let Some(binding) = self.bindings.find(&[Shortcut::Button(button)], self.scopes()) {
            self.act(binding.action)?;
        }
        *self.last_used = LastUsed::Gamepad;
        Ok(())
    }

    /// Whether a dialog or a menu has the keyboard and the pointer.
    fn is_captured(&self) -> bool {
        self.mode.has_dialog() || self.interface.has_popup || self.handover.is_waiting()
    }

    fn scopes(&self) -> &'static [Scope] {
        if self.is_captured() { &[Scope::Anywhere] } else { self.mode.scopes() }
    }

    fn is_over_board(&self, at: Pos2) -> bool {
        self.board.room.contains(at)
            && !(self.is_captured() || self.held.is_on_interface)
            && self.egui.layer_id_at(at).is_none_or(|layer| layer.order == egui::Order::Background)
    }

    fn moved(&mut self, at: Option<Pos2>) -> Result<(), NotYet> {
        // egui looks for what was clicked at the last place that it hears of.
        require(!self.interface.has_unseen_input())?;
        match at {
            Some(at) if self.held.is_on_board => {
                self.actions.push(PointerInput::Dragged { at, shift: self.held.modifiers.shift });
            }
            Some(at) => self.interface.send(EguiEvent::PointerMoved(at)),
            // A drag goes on outside the window.
            None if self.held.is_on_board || self.held.is_on_interface => return Ok(()),
            None => self.interface.send(EguiEvent::PointerGone),
        }
        self.held.pointer = at;
        Ok(())
    }

    fn pressed(&mut self, button: PointerButton, space: bool, is_touch: bool, time: Seconds) -> Result<(), NotYet> {
        require(self.interface.is_settled() && !self.interface.has_unseen_input())?;
        let Some(at) = self.held.pointer else { return Ok(()) };
        if self.interface.is_stray_second_click(&self.egui, at, time, is_touch) {
            return Ok(());
        }
        if self.held.is_on_board || self.is_over_board(at) {
            self.egui.memory_mut(egui::Memory::stop_text_input);
            self.interface.is_typing = false;
            self.held.is_on_board = true;
            self.actions.push(PointerInput::Pressed { at, button, shift: self.held.modifiers.shift, space, is_touch });
        } else {
            self.held.is_on_interface = true;
            self.interface.send_button(at, button, true, self.held.modifiers, time);
        }
        Ok(())
    }

    fn released(&mut self, button: PointerButton, time: Seconds) {
        let Some(at) = self.held.pointer else { return };
        if std::mem::take(&mut self.held.is_on_board) {
            self.actions.push(PointerInput::Released);
            self.interface.send(EguiEvent::PointerMoved(at));
        } else if std::mem::take(&mut self.held.is_on_interface) || self.egui.input(|input| input.pointer.any_down()) {
            self.interface.send_button(at, button, false, self.held.modifiers, time);
        }
    }

    fn touch(&mut self, gesture: Gesture, time: Seconds) -> Result<(), NotYet> {
        let zoom = self.egui.zoom_factor();
        let point = |at: Vec2| egui::pos2(at.x, at.y) / zoom;
        match gesture {
            Gesture::Down(at) => {
                require(self.interface.is_settled())?;
                self.moved(Some(point(at)))?;
                (self.held.touched, self.held.lifted_at) = (point(at), None);
                self.pressed(PointerButton::Primary, false, true, time)?;
            }
            Gesture::Moved(at) => self.moved(Some(point(at)))?,
            Gesture::Up => {
                self.held.lifted_at = self.held.is_on_interface.then_some(time);
                self.released(PointerButton::Primary, time);
                *self.last_used = LastUsed::Touch;
            }
            Gesture::Abandoned => {
                if std::mem::take(&mut self.held.is_on_board) {
                    self.actions.push(PointerInput::Abandoned);
                }
                // A button that comes up far away clicks nothing.
                self.moved(Some(FAR_AWAY))?;
                self.released(PointerButton::Primary, time);
            }
            Gesture::Pinched { centre, factor, moved } if self.is_over_board(point(centre)) => {
                self.actions.push(PointerInput::Zoomed { at: point(centre), factor, moved: point(moved).to_vec2() });
            }
            Gesture::Pinched { .. } => {}
        }
        Ok(())
    }

    /// A finger leaves the pointer where it was, so that a tap shows what hovering would. But not on a control that it
    /// has worked or a list that it has scrolled, where something else may come to lie.
    fn follow_lifted_finger(&mut self) {
        let has_reacted = self.interface.has_reacted();
        let Some(lifted) = self.held.lifted_at.take_if(|_| has_reacted) else { return };
        let has_slid = self.held.pointer.is_some_and(|at| at.distance(self.held.touched) > TAP_DISTANCE);
        if has_slid || self.interface.has_clicked_since(lifted) {
            self.held.pointer = None;
            self.interface.send(EguiEvent::PointerGone);
        }
    }

    fn scrolled(&mut self, delta: egui::Vec2) {
        let modifiers = self.held.modifiers;
        match self.held.pointer.filter(|&at| self.is_over_board(at)) {
            Some(_) if modifiers.shift || delta.x.abs() > delta.y.abs() => {
                self.actions.push(PointerInput::Scrolled { sideways: delta.x + delta.y });
            }
            Some(at) => self.actions.push(PointerInput::Zoomed {
                at,
                factor: (delta.y / SCROLL_TO_ZOOM).exp(),
                moved: egui::Vec2::ZERO,
            }),
            None => {
                let (unit, phase) = (egui::MouseWheelUnit::Point, egui::TouchPhase::Move);
                self.interface.send(EguiEvent::MouseWheel { unit, delta, phase, modifiers });
            }
        }
    }
}

fn require(is_ready: bool) -> Result<(), NotYet> {
    if is_ready { Ok(()) } else { Err(NotYet) }
}
