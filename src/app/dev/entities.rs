//! F12 shows the entities as a tree, with their components.
//!
//! No release of `bevy-inspector-egui` fits both this Bevy and this `bevy_egui`.

use std::any::TypeId;
use std::fmt::Debug;

use bevy::ecs::resource::IsResource;
use bevy::prelude::*;
use bevy_egui::egui::{self, CollapsingHeader, Key, RichText, Ui};

use crate::app::board::{Board, Character, Hovered, Layer, Mechanism, Piece, Pose, View};
use crate::app::gui::theme;
use crate::app::input::Egui;
use crate::app::play::{Controller, Location, Steps};
use crate::app::schedule::{PanelSet, Panels};

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, show.after(PanelSet::Dialogs));
}

/// The value of a component, if it is one whose value is shown. Add any that has `Debug`.
fn value(entity: EntityRef, component: TypeId) -> Option<String> {
    fn of<C: Component + Debug>(entity: EntityRef, component: TypeId) -> Option<String> {
        if component == TypeId::of::<C>() { entity.get::<C>().map(|value| format!("{value:.2?}")) } else { None }
    }
    let of_board = [of::<View>, of::<Hovered>, of::<Layer>, of::<Piece>, of::<Character>, of::<Pose>, of::<Mechanism>];
    let others = [of::<Location>, of::<Steps>, of::<Controller>, of::<Transform>, of::<Visibility>];
    of_board.into_iter().chain(others).find_map(|of| of(entity, component))
}

fn show(
    world: &World,
    roots: Query<Entity, (With<Name>, Without<ChildOf>, Without<IsResource>)>,
    mut is_open: Local<bool>,
) {
    let ctx = &world.resource::<Egui>().0;
    if ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::F12)) {
        *is_open = !*is_open;
    }
    let window =
        egui::Window::new("Entities").open(&mut is_open).default_pos([12.0, 64.0]).default_size([400.0, 480.0]);
    window.vscroll(true).show(ctx, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut roots: Vec<Entity> = roots.iter().collect();
        // Notices and timers come and go, and must not move the board's rows about.
        roots.sort_by_key(|&root| (world.get::<Board>(root).is_none(), world.get::<Name>(root)));
        for root in roots {
            branch(ui, world, root);
        }
    });
}

fn branch(ui: &mut Ui, world: &World, entity: Entity) {
    let (Ok(found), Ok(components)) = (world.get_entity(entity), world.inspect_entity(entity)) else { return };
    let title = format!("{} ({entity})", found.get::<Name>().map_or("Entity", Name::as_str));
    CollapsingHeader::new(title).id_salt(entity).default_open(found.contains::<Board>()).show(ui, |ui| {
        for &child in found.get::<Children>().into_iter().flatten() {
            branch(ui, world, child);
        }
        let mut others = Vec::new();
        for component in components {
            let name = component.name().shortname().to_string();
            match component.type_id().and_then(|id| value(found, id)) {
                Some(value) => {
                    // An enum's value does not name its type.
                    let text = if value.starts_with(&name) { value } else { format!("{name}::{value}") };
                    ui.label(RichText::new(text).monospace().size(11.0));
                }
                None => others.push(name),
            }
        }
        ui.label(RichText::new(others.join(", ")).size(11.0).color(theme::MUTED));
    });
}
