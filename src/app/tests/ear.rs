//! Stands in for a screen reader. Every test has one, so that a tree which AccessKit would refuse fails wherever it comes.

use std::collections::HashSet;

use bevy_egui::egui::accesskit::{NodeId, TreeUpdate};
use egui_kittest::kittest::{self, AccessKitNode};

use super::rig::Rig;

#[derive(Default)]
pub struct Ear {
    tree: Option<kittest::State>,
    /// Whether any frame had more than a dialog and the announcements.
    pub has_left_dialog: bool,
    known: HashSet<NodeId>,
    /// The announcements that nobody has asked about yet.
    heard: Vec<String>,
}

impl Ear {
    pub fn hear(&mut self, update: TreeUpdate) {
        let new = update.nodes.iter().filter(|(id, node)| node.live().is_some() && self.known.insert(*id));
        self.heard.extend(new.filter_map(|(_, node)| node.value().map(str::to_owned)));
        match &mut self.tree {
            Some(tree) => tree.update(update),
            None => self.tree = Some(kittest::State::new(update)),
        }
        self.has_left_dialog |= self.tree.as_ref().unwrap().root().children().len() > 2;
    }

    /// In the order of reading.
    pub fn nodes(&self) -> Vec<AccessKitNode<'_>> {
        fn within(node: AccessKitNode) -> Vec<AccessKitNode> {
            [node].into_iter().chain(node.children().flat_map(within)).collect()
        }
        within(self.tree.as_ref().unwrap().root())
    }

    pub fn focused(&self) -> AccessKitNode<'_> {
        self.nodes().into_iter().find(AccessKitNode::is_focused).unwrap()
    }
}

impl Rig {
    /// All that has been announced since this was last asked.
    pub fn heard(&mut self) -> String {
        self.pass(2.0);
        std::mem::take(&mut self.ear.heard).join(" ")
    }

    /// What is announced after these keys.
    pub fn hear_after(&mut self, keys: &str) -> String {
        self.heard();
        self.press(keys);
        self.heard()
    }
}
