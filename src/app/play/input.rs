//! The keys of play.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::orders::{Order, Orders};
use crate::app::frame::{Pace, Stage};
use crate::app::keys::{Chord, Keys, Press};
use crate::app::screen::Screen;
use crate::level::Heading;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, give_orders.in_set(Stage::Input).run_if(in_state(Screen::Play)));
}

/// The way that an arrow points, or one of the four keys that lie where W, A, S and D do.
pub fn heading(press: Press) -> Option<Heading> {
    match (press.position, press.chord.key) {
        _ if press.chord.ctrl => None,
        (Some(Key::W), _) | (_, Key::ArrowUp) => Some(Heading::Up),
        (Some(Key::A), _) | (_, Key::ArrowLeft) => Some(Heading::Left),
        (Some(Key::S), _) | (_, Key::ArrowDown) => Some(Heading::Down),
        (Some(Key::D), _) | (_, Key::ArrowRight) => Some(Heading::Right),
        _ => None,
    }
}

/// Whether `key` was newly pressed as a shortcut. A key that walks does nothing else, whatever its label.
pub fn is_pressed(keys: &Keys, key: Key) -> bool {
    keys.presses().any(|press| press.chord == Chord::plain(key) && !press.is_repeat && heading(press).is_none())
}

fn order(press: Press) -> Option<Order> {
    let Chord { key, ctrl, shift } = press.chord;
    if let Some(heading) = heading(press) {
        // With Shift these keys pan.
        return (!shift).then_some(Order::Step(heading));
    }
    Some(match key {
        Key::Z if shift => Order::Redo,
        Key::Z | Key::Backspace => Order::Undo,
        Key::Y => Order::Redo,
        _ if ctrl => return None,
        Key::Space | Key::Enter => Order::EndTurn,
        Key::Period => Order::Wait,
        Key::R => Order::Restart,
        Key::H => Order::Hint,
        Key::B => Order::Rewind,
        Key::M => Order::ShowMe,
        _ => return None,
    })
}

fn give_orders(keys: Res<Keys>, mut orders: ResMut<Orders>, mut pace: ResMut<Pace>) {
    for press in keys.presses() {
        let Some(order) = order(press) else { continue };
        // A held key repeats only in the game that it was pressed in, and no faster than it is obeyed.
        let may_repeat = matches!(order, Order::Step(_) | Order::Undo | Order::Redo)
            && orders.last_given == Some(order)
            && orders.is_empty();
        if !press.is_repeat || may_repeat {
            orders.give(order, &mut pace);
        }
    }
}
