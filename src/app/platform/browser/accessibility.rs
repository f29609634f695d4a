//! A screen reader cannot see into a canvas, so `web/src/reader.js` keeps an unseen element for each thing on it.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, Node, NodeId, Role, Toggled, TreeUpdate};
use serde_json::{Value, json};

use super::js;
use crate::app::platform::screen_reader::{ScreenReader, is_field};
use crate::app::schedule::FrameSet;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ScreenReader>().is_listening = true;
    app.add_systems(Update, send.in_set(FrameSet::Draw));
}

fn send(mut reader: ResMut<ScreenReader>, mut sent: Local<String>) {
    let Some(TreeUpdate { nodes, tree: Some(tree), focus, .. }) = reader.tree.take() else { return };
    let screen = element(tree.root, &nodes.into_iter().collect(), focus).to_string();
    if screen != *sent {
        js::describe_screen(&screen);
        *sent = screen;
    }
}

/// A `Part` of `web/src/reader.js`.
fn element(id: NodeId, nodes: &HashMap<NodeId, Node>, focus: NodeId) -> Value {
    let node = &nodes[&id];
    let children = if is_field(node.role()) { &[] } else { node.children() };
    let is_on = node.toggled().map(|toggled| toggled == Toggled::True).or(node.is_selected());
    let number = node.numeric_value().map(|number| number.to_string());
    json!({
        // JavaScript's numbers are too short for it.
        "id": id.0.to_string(),
        "role": aria_role(node.role()),
        "name": node.label(),
        "text": node.value().or(number.as_deref()),
        "description": node.description(),
        "isOn": is_on,
        "isDisabled": node.is_disabled(),
        "takesFocus": node.supports_action(Action::Focus),
        "hasFocus": id == focus,
        "children": children.iter().map(|&child| element(child, nodes, focus)).collect::<Vec<_>>(),
    })
}

fn aria_role(role: Role) -> &'static str {
    match role {
        Role::Button => "button",
        Role::CheckBox => "checkbox",
        Role::RadioButton => "radio",
        Role::RadioGroup => "radiogroup",
        Role::TextInput | Role::MultilineTextInput | Role::SpinButton => "textbox",
        Role::ListBox => "listbox",
        Role::ListBoxOption => "option",
        Role::Dialog => "dialog",
        Role::Heading => "heading",
        Role::Image => "img",
        Role::Label => "paragraph",
        Role::Log => "log",
        // A screen reader leaves the keys to an application.
        Role::Canvas => "application",
        _ => "group",
    }
}
