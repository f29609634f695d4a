//! Keys, the mouse and touch become one ordered stream of actions.
//!
//! [`devices`] queues what the window receives. [`routing`] takes one event at a time, and gives it to egui, to the
//! board or to the [`bindings`]. [`dispatch`] triggers each action and resolves it before the next is looked at.

mod action;
mod bindings;
mod chord;
mod devices;
mod dispatch;
mod interface;
mod mode;
mod pointer;
mod queue;
mod routing;
mod table;
mod touch;

use bevy::prelude::*;

pub use self::action::{Action, Export, Overlay, Subject, Tool};
pub use self::bindings::Bindings;
pub use self::devices::DeviceQueue;
pub use self::interface::{Egui, InterfaceInput};
pub use self::pointer::{BoardPointer, PointerInput, TAP_DISTANCE};
pub use self::queue::ActionQueue;
pub use self::routing::{FileDropped, LinkFollowed};
pub use self::touch::UsesTouch;
use super::platform::host;

pub fn plugin(app: &mut App) {
    app.init_resource::<ActionQueue>().init_resource::<BoardPointer>().init_resource::<InterfaceInput>();
    app.insert_resource(table::default_bindings()).insert_resource(UsesTouch(host::prefers_touch()));
    app.add_plugins((devices::plugin, routing::plugin, dispatch::plugin));
}
