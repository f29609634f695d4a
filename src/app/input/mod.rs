//! Keys, the mouse, touch and gamepads become one ordered stream of actions.
//!
//! [`devices`] queues what the window receives. [`routing`] takes one event at a time, and gives it to egui, to the
//! board or to the [`bindings`]. [`dispatch`] triggers each action and resolves it before the next is looked at.

mod action;
mod bindings;
mod chord;
mod devices;
mod dispatch;
mod gamepad;
mod handover;
mod interface;
mod last_used;
mod mode;
mod modifiers;
mod pointer;
mod queue;
mod routing;
mod shortcut;
mod table;
mod touch;
mod twin_pads;

use bevy::prelude::*;

pub use self::action::{Action, Export, Overlay, Subject, Tool};
pub use self::bindings::{Binding, Bindings, Rebindings, Scope};
pub use self::devices::DeviceQueue;
pub use self::gamepad::PadButton;
pub use self::handover::{CancelWait, Handover};
pub use self::interface::{Egui, InterfaceInput};
pub use self::last_used::LastUsed;
pub use self::mode::Mode;
#[cfg(test)]
pub use self::modifiers::has_raw_twin;
pub use self::pointer::{BoardPointer, PointerInput, TAP_DISTANCE};
pub use self::queue::ActionQueue;
pub use self::routing::{FileDropped, GoBack, LinkFollowed};
pub use self::shortcut::{Shortcut, ShortcutPressed, WaitsForShortcut};

use super::platform::host;

pub fn plugin(app: &mut App) {
    app.init_resource::<ActionQueue>().init_resource::<BoardPointer>().init_resource::<InterfaceInput>();
    app.insert_resource(Bindings::with(&default()));
    app.insert_resource(if host::prefers_touch() { LastUsed::Touch } else { LastUsed::Keys });
    app.add_plugins((devices::plugin, handover::plugin, routing::plugin, dispatch::plugin));
}
