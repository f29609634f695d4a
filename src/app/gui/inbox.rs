//! Tidies the events that `bevy_egui` gathers, before egui sees them.

use bevy_egui::egui::{Event, Key, Modifiers};

use crate::app::keys::{Keys, Press};

#[derive(Default)]
pub struct Inbox {
    modifiers: Modifiers,
    /// Events that are held back for the next frame.
    backlog: Vec<Event>,
}

impl Inbox {
    /// The events that egui is to have in this frame.
    pub fn sift(&mut self, events: Vec<Event>, keys: &Keys) -> Vec<Event> {
        let is_pressed =
            |key, test: fn(&Press) -> bool| keys.all().iter().any(|press| Some(press.chord.key) == key && test(press));
        self.backlog.extend(events.into_iter().filter(|event| match event {
            // This comes in every frame, changed or not, and any event makes egui ask for another frame.
            Event::ModifiersChanged(now) => std::mem::replace(&mut self.modifiers, *now) != *now,
            // A shortcut that is over within one frame is taken for typing.
            Event::Text(text) => !(text.len() == 1 && is_pressed(Key::from_name(text), |press| press.chord.ctrl)),
            // A key that is still held from the last screen must not press a button on this one.
            Event::Key { key: key @ (Key::Enter | Key::Space | Key::Escape), pressed: true, .. } => {
                !is_pressed(Some(*key), |press| press.is_repeat)
            }
            _ => true,
        }));
        // egui moves the focus once in a frame at most, so a dialog gets such keys one at a time.
        let moves_focus = |event: &Event| {
            matches!(
                event,
                Event::Key {
                    key: Key::Tab | Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight,
                    pressed: true,
                    ..
                }
            )
        };
        let last = self.backlog.iter().position(moves_focus).filter(|_| keys.are_captured && !keys.is_typing);
        self.backlog.drain(..last.map_or(self.backlog.len(), |last| last + 1)).collect()
    }

    pub fn has_backlog(&self) -> bool {
        !self.backlog.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::keys::Chord;

    fn key(key: Key) -> Event {
        Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE }
    }

    #[test]
    fn unchanged_modifiers_a_shortcuts_letter_and_a_held_enter_are_dropped() {
        let press = |chord, is_repeat| Press { chord, position: None, is_repeat };
        let keys = Keys::in_dialog(vec![press(Chord::ctrl(Key::S), false), press(Chord::plain(Key::Enter), true)]);
        let events = vec![
            Event::ModifiersChanged(Modifiers::NONE),
            Event::Text("s".into()),
            Event::Text("a".into()),
            key(Key::Enter),
        ];
        assert_eq!(Inbox::default().sift(events, &keys), [Event::Text("a".into())]);
    }

    #[test]
    fn a_dialog_gets_one_move_of_the_focus_in_each_frame() {
        let (mut inbox, keys) = (Inbox::default(), Keys::in_dialog(Vec::new()));
        let events = [Key::ArrowDown, Key::Tab, Key::Enter].map(key);
        let frames = [events.to_vec(), Vec::new(), Vec::new()].map(|new| inbox.sift(new, &keys));
        assert_eq!(frames, events.map(|event| vec![event]));
    }
}
