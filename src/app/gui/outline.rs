//! Boils egui's tree of everything that it laid out down to what is worth reading.

use std::collections::HashMap;

use bevy_egui::egui::accesskit::{Node, NodeId, Role, TextDirection, Toggled};

use crate::app::platform::is_field;
use crate::text::{sentences, t};

pub struct ScreenOutline {
    pub root: NodeId,
    pub nodes: HashMap<NodeId, Node>,
    /// The dialog for files, which is a window of egui's and moves a selection of its own in place of the focus.
    file_dialog: Option<NodeId>,
}

/// egui keeps the words of a label as its value.
fn name_of(node: &Node) -> Option<&str> {
    if node.role() == Role::Label { node.value() } else { node.label() }.filter(|name| !name.is_empty())
}

impl ScreenOutline {
    pub fn new(root: NodeId, all: &[(NodeId, Node)]) -> Self {
        let mut outline = Self { root, nodes: HashMap::new(), file_dialog: None };
        outline.take(root, &all.iter().map(|(id, node)| (*id, node)).collect());
        outline
    }

    /// Gives what stands for a node: itself, or its contents if it only holds things.
    fn take(&mut self, id: NodeId, all: &HashMap<NodeId, &Node>) -> Vec<NodeId> {
        let original = all[&id];
        let is_text = matches!(original.role(), Role::Label | Role::Heading);
        let mut contents = if is_text { Vec::new() } else { original.children().to_vec() };
        // A row that was filled from the right is still read from the left.
        if original.text_direction() == Some(TextDirection::RightToLeft) {
            contents.reverse();
        }
        let mut children: Vec<NodeId> = contents.iter().flat_map(|&child| self.take(child, all)).collect();
        let is_kept = match original.role() {
            Role::Label | Role::Image => name_of(original).is_some(),
            Role::Unknown | Role::GenericContainer | Role::ScrollBar | Role::Splitter => false,
            _ => true,
        };
        if !is_kept {
            return children;
        }
        let mut node = original.clone();
        if is_text {
            node.clear_actions();
            node.clear_text_selection();
        }
        if let Some(label) = node.labelled_by().first().and_then(|label| name_of(all.get(label)?)) {
            node.set_label(label);
        }
        node.clear_labelled_by();
        self.name_by_labels_before(&mut children);
        // A dialog's title is its name already.
        if node.role() == Role::Dialog
            && let Some(title) = children.iter().rposition(|child| self.nodes[child].value() == node.label())
        {
            self.nodes.remove(&children.remove(title));
        }
        if node.role() == Role::Window && id != self.root {
            node.set_role(Role::Dialog);
            self.file_dialog = Some(id);
        }
        node.set_children(children);
        self.nodes.insert(id, node);
        if original.role() == Role::Paragraph {
            self.merge_into_label(id);
        }
        vec![id]
    }

    fn merge_into_label(&mut self, id: NodeId) {
        let mut label = Node::new(Role::Label);
        label.set_value(self.nodes[&id].value().map_or_else(|| self.words_within(id), str::to_owned));
        if let Some(bounds) = self.nodes[&id].children().first().and_then(|first| self.nodes[first].bounds()) {
            label.set_bounds(bounds);
        }
        for part in self.within(id) {
            self.nodes.remove(&part);
        }
        self.nodes.insert(id, label);
    }

    /// A field or a choice has no words of its own, and takes the place of its label. A choice adds what is chosen.
    fn name_by_labels_before(&mut self, siblings: &mut Vec<NodeId>) {
        // A picture between them is the cap of a key.
        let others: Vec<NodeId> = siblings.iter().copied().filter(|id| self.nodes[id].role() != Role::Image).collect();
        for &[label, id] in others.array_windows() {
            let (before, node) = (&self.nodes[&label], &self.nodes[&id]);
            let (Role::Label, Some(name), None) = (before.role(), before.value(), node.label()) else { continue };
            let mut options = node.children().iter().map(|option| &self.nodes[option]);
            let name = match options.find(|option| option.toggled() == Some(Toggled::True)).and_then(Node::label) {
                Some(chosen) if node.role() == Role::RadioGroup => t!("reader-choice", name, chosen),
                _ if is_field(node.role()) => name.to_owned(),
                _ => continue,
            };
            self.nodes.entry(id).and_modify(|node| node.set_label(name));
            self.nodes.remove(&label);
            siblings.retain(|&sibling| sibling != label);
        }
    }

    /// A node and all that is in it, in the order of reading.
    pub fn within(&self, id: NodeId) -> Vec<NodeId> {
        [id].into_iter().chain(self.nodes[&id].children().iter().flat_map(|&child| self.within(child))).collect()
    }

    fn words_within(&self, id: NodeId) -> String {
        let words = |id: NodeId| {
            let node = &self.nodes[&id];
            // A label has a description only where its own words need the picture.
            let name = if node.role() == Role::Label { node.description().or(node.value()) } else { node.label() }?;
            Some(node.keyboard_shortcut().map_or(name.into(), |key| t!("with-key", words = name, key)))
        };
        sentences(self.within(id).into_iter().filter_map(words))
    }

    /// The selected file, or else that dialog itself, if it is open.
    pub fn place_in_file_dialog(&self) -> Option<NodeId> {
        let is_selected = |id: &NodeId| self.nodes[id].toggled() == Some(Toggled::True);
        self.within(self.file_dialog?).into_iter().rfind(is_selected).or(self.file_dialog)
    }

    /// The words of each part that is marked as live. The marks are taken off, or each label would be said by itself.
    pub fn take_live_words(&mut self) -> Vec<String> {
        let live: Vec<NodeId> =
            self.within(self.root).into_iter().filter(|id| self.nodes[id].live().is_some()).collect();
        let all = live.iter().map(|&id| self.words_within(id)).collect();
        for id in live {
            self.nodes.entry(id).and_modify(Node::clear_live);
        }
        all
    }

    /// The dialog that a node is in, and then all of its contents.
    pub fn dialog_around(&self, id: NodeId) -> Option<Vec<NodeId>> {
        let dialogs = self.nodes.iter().filter(|(_, node)| node.role() == Role::Dialog);
        dialogs.map(|(&dialog, _)| self.within(dialog)).find(|within| within.contains(&id))
    }

    /// Leaves out everything else if `focus` is in a dialog, since nothing else can be worked then.
    pub fn narrow_to_dialog(&mut self, focus: NodeId) {
        let Some(kept) = self.dialog_around(focus) else { return };
        self.nodes.retain(|id, _| *id == self.root || kept.contains(id));
        self.nodes.entry(self.root).and_modify(|root| root.set_children([kept[0]]));
    }
}
