//! What a screen reader is given: the screen's [`ScreenOutline`], where the focus is, and things to say.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::EguiFullOutput;
use bevy_egui::egui::accesskit::{Action, Live, Node, NodeId, Role, TreeUpdate};
use bevy_egui::egui::{Id, Response, Ui};

use super::outline::ScreenOutline;
use super::pass::{RepaintDelay, run_panels};
use crate::app::input::Egui;
use crate::app::platform::{ScreenReader, is_listened_to};
use crate::app::schedule::FrameSet;
use crate::text::{sentences, t};

/// So many announcements stay in the tree, for a reader that is slow to fetch them or is asked to read them again.
const MOST_KEPT: usize = 5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Speech>().add_observer(wait_to_say.run_if(is_listened_to));
    app.add_systems(Update, tell_reader.after(run_panels).in_set(FrameSet::Interface).run_if(is_listened_to));
}

/// Trigger one to have a screen reader say it. Nothing is shown.
#[derive(Event)]
pub struct Announce(pub String);

/// Has a screen reader say all that is in `ui` when it appears, and again if it changes.
pub fn announce_contents(ui: &Ui) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Group);
        node.set_live(Live::Polite);
    });
}

/// Makes all that is in `ui` one text. A reader goes through loose labels line by line, across any columns.
pub fn read_as_one(ui: &Ui) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_role(Role::Paragraph));
}

/// The same, with these words in place of its own.
pub fn read_as(ui: &Ui, words: String) {
    read_as_one(ui);
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_value(words));
}

/// Where a screen reader's focus is while egui has none.
#[derive(Clone, Copy, Default)]
struct ScreenFocus(Option<NodeId>);

/// Says that the screen's own keys work on this, as they do on the board or the chosen level.
pub fn hold_focus(response: &Response) {
    response.ctx.data_mut(|data| data.insert_temp(Id::NULL, ScreenFocus(Some(response.id.accesskit_id()))));
}

#[derive(Resource, Default)]
struct Speech {
    waiting: Vec<String>,
    /// The words of the last frame's live parts, which have been said.
    on_show: Vec<String>,
    said: VecDeque<(NodeId, String)>,
    count: u64,
    focus: Option<NodeId>,
    has_told_of_tab: bool,
}

impl Speech {
    fn notice(&mut self, on_show: Vec<String>) {
        self.waiting.extend(on_show.iter().filter(|&words| !self.on_show.contains(words)).cloned());
        self.on_show = on_show;
    }

    /// Each announcement is a new node, so that the same words twice are said twice.
    fn say_waiting(&mut self) {
        self.count += 1;
        self.said.push_back((Id::new(("said", self.count)).accesskit_id(), sentences(self.waiting.drain(..))));
        if self.said.len() > MOST_KEPT {
            self.said.pop_front();
        }
    }

    fn add_log_to(&self, outline: &mut ScreenOutline) {
        let (log_id, mut log) = (Id::new("log").accesskit_id(), Node::new(Role::Log));
        log.set_label(t!("announcements"));
        for (id, words) in &self.said {
            let mut node = Node::new(Role::Label);
            node.set_value(words.as_str());
            node.set_live(Live::Polite);
            log.push_child(*id);
            outline.nodes.insert(*id, node);
        }
        outline.nodes.insert(log_id, log);
        outline.nodes.entry(outline.root).and_modify(|root| root.push_child(log_id));
    }
}

fn wait_to_say(said: On<Announce>, mut speech: ResMut<Speech>) {
    if !said.0.is_empty() {
        speech.waiting.push(said.0.clone());
    }
}

fn tell_reader(
    egui: Res<Egui>,
    output: Single<&EguiFullOutput>,
    mut speech: ResMut<Speech>,
    mut reader: ResMut<ScreenReader>,
    mut repaint: ResMut<RepaintDelay>,
) {
    egui.enable_accesskit();
    let held = egui.data_mut(|data| data.remove_temp::<ScreenFocus>(Id::NULL)).unwrap_or_default().0;
    let update = output.0.as_ref().and_then(|output| output.platform_output.accesskit_update.as_ref());
    let Some(TreeUpdate { nodes, tree: Some(tree), tree_id, focus }) = update else { return };
    let mut outline = ScreenOutline::new(tree.root, nodes);
    speech.notice(outline.take_live_words());

    let is_there = |id: &NodeId| *id != tree.root && outline.nodes.contains_key(id);
    // As Tab goes round from a dialog's last control, egui has no focus for a frame.
    let kept = speech.focus.filter(|&last| outline.dialog_around(last).is_some());
    let places = [Some(*focus), outline.place_in_file_dialog(), kept, held];
    let focus = places.into_iter().flatten().find(is_there).unwrap_or(tree.root);
    if outline.dialog_around(focus).is_some() && !std::mem::replace(&mut speech.has_told_of_tab, true) {
        speech.waiting.push(t!("reader-dialog-keys").into());
    }
    outline.narrow_to_dialog(focus);
    outline.nodes.entry(focus).and_modify(|node| node.add_action(Action::Focus));
    outline.nodes.entry(tree.root).and_modify(|root| root.set_label(t!("title")));
    // A reader breaks off whatever it is saying when the focus moves, so words wait for the frame after that.
    let has_moved = speech.focus.replace(focus) != Some(focus);
    if !speech.waiting.is_empty() {
        if has_moved { repaint.0 = Some(0.0) } else { speech.say_waiting() }
    }
    speech.add_log_to(&mut outline);
    let nodes = outline.nodes.into_iter().collect();
    reader.tree = Some(TreeUpdate { nodes, tree: Some(tree.clone()), tree_id: *tree_id, focus });
}
