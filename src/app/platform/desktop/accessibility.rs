//! Talking to the system's screen reader through AccessKit.

use std::collections::HashMap;
use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy_egui::egui::accesskit::{NodeId, TreeUpdate};
use bevy_egui::{EguiContext, EguiFullOutput};

use crate::app::platform::arrival::Arrival;
use crate::app::platform::screen_reader::ScreenReader;
use crate::app::platform::waker::Waker;
use crate::app::schedule::FrameSet;

/// How often to look whether a screen reader has started, and then whether it has asked for something.
const SLOW_WATCH: Duration = Duration::from_millis(500);
const QUICK_WATCH: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    app.init_resource::<Aliases>()
        .add_systems(First, (watch, receive))
        .add_systems(Update, send.in_set(FrameSet::Draw));
}

/// The id under which the system knows each node of the last frame.
///
/// Orca ignores a node for good once it has been taken away, so one that comes back must have a new id.
#[derive(Resource, Default)]
struct Aliases {
    by_id: HashMap<NodeId, NodeId>,
    count: u64,
}

impl Aliases {
    fn rename(&mut self, mut update: TreeUpdate) -> TreeUpdate {
        let before = std::mem::take(&mut self.by_id);
        for (id, _) in &update.nodes {
            self.count += 1;
            self.by_id.insert(*id, before.get(id).copied().unwrap_or(NodeId(self.count)));
        }
        let alias = |id: NodeId| self.by_id.get(&id).copied().unwrap_or(id);
        for (id, node) in &mut update.nodes {
            *id = alias(*id);
            node.set_children(node.children().iter().copied().map(alias).collect::<Vec<_>>());
            if let Some(mut selection) = node.text_selection().copied() {
                (selection.anchor.node, selection.focus.node) =
                    (alias(selection.anchor.node), alias(selection.focus.node));
                node.set_text_selection(selection);
            }
            if let Some(next) = node.next_on_line() {
                node.set_next_on_line(alias(next));
            }
            if let Some(previous) = node.previous_on_line() {
                node.set_previous_on_line(alias(previous));
            }
        }
        if let Some(tree) = &mut update.tree {
            tree.root = alias(tree.root);
        }
        TreeUpdate { focus: alias(update.focus), ..update }
    }

    fn original(&self, wanted: NodeId) -> Option<NodeId> {
        self.by_id.iter().find(|&(_, &alias)| alias == wanted).map(|(&id, _)| id)
    }
}

/// Bevy notes what a screen reader does, but does not wake a sleeping game for it.
fn watch(
    mut created: MessageReader<WindowCreated>,
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    waker: Res<Waker>,
) {
    for requests in created.read().filter_map(|created| handlers.get(&created.window)) {
        let (requests, requested, waker) = (requests.clone(), requested.clone(), waker.clone());
        std::thread::spawn(move || {
            while !requested.get() {
                std::thread::sleep(SLOW_WATCH);
            }
            waker.wake();
            loop {
                std::thread::sleep(QUICK_WATCH);
                if requests.lock().is_ok_and(|requests| !requests.is_empty()) {
                    waker.wake();
                }
            }
        });
    }
}

fn receive(
    requested: Res<AccessibilityRequested>,
    mut reader: ResMut<ScreenReader>,
    aliases: Res<Aliases>,
    mut requests: MessageReader<ActionRequest>,
    mut arrivals: MessageWriter<Arrival>,
) {
    reader.is_listening = requested.get();
    let arrival =
        |request: &ActionRequest| Some(Arrival::Request(aliases.original(request.target_node)?, request.action));
    arrivals.write_batch(requests.read().filter_map(arrival));
}

/// `bevy_egui` passes on whichever tree is in egui's output.
fn send(
    mut reader: ResMut<ScreenReader>,
    mut aliases: ResMut<Aliases>,
    egui: Single<(&mut EguiContext, &mut EguiFullOutput)>,
) {
    let (mut context, mut output) = egui.into_inner();
    if !reader.is_listening {
        context.get_mut().disable_accesskit();
    }
    if let Some(output) = &mut output.0 {
        output.platform_output.accesskit_update = reader.tree.take().map(|tree| aliases.rename(tree));
    }
}
