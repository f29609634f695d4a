//! Giving an action other keys or buttons, and settling a clash.

use bevy::prelude::*;

use crate::app::gui::Notice;
use crate::app::input::{Binding, Bindings, Rebindings, Shortcut, ShortcutPressed, WaitsForShortcut};
use crate::app::library::{Change, Setting};
use crate::app::platform::host;
use crate::app::states::{Dialog, StateScopedResources};
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.init_resource_in::<Rebinding>(Dialog::Controls).remove_resource_on_exit::<WaitsForShortcut>(Dialog::Controls);
    app.add_observer(obey.run_if(in_state(Dialog::Controls))).add_observer(hear.run_if(in_state(Dialog::Controls)));
    let is_rebound = resource_changed::<Bindings>;
    let begins_or_ends_waiting = condition_changed(resource_exists::<WaitsForShortcut>);
    app.add_systems(PostUpdate, (tell_of_clash.run_if(is_rebound), guard_tab.run_if(begins_or_ends_waiting)));
}

/// How far the adding of a shortcut has got.
#[derive(Resource, Default)]
pub enum Rebinding {
    #[default]
    Idle,
    Listening {
        row: Binding,
        on_gamepad: bool,
        /// Why the last press would not do.
        refusal: Option<String>,
    },
    /// Other rows have what was pressed.
    Clash { row: Binding, wanted: Shortcut, rivals: Vec<(Binding, Shortcut)> },
}

#[derive(Event, Clone)]
pub enum Rebind {
    Listen {
        row: Binding,
        on_gamepad: bool,
    },
    Remove(Binding, Shortcut),
    /// Takes the shortcut from the rows that have it, and gives it to the one that wants it.
    Take,
    Cancel,
    RestoreDefaults,
}

fn obey(rebind: On<Rebind>, mut rebinding: ResMut<Rebinding>, mut commands: Commands) {
    commands.remove_resource::<WaitsForShortcut>();
    let mut changes = Rebindings::new();
    let mut remove = |row: &Binding, shortcut: Shortcut| {
        changes.entry(row.id.into()).or_insert_with(|| row.shortcuts.clone()).retain(|&other| other != shortcut);
    };
    match (rebind.clone(), std::mem::take(&mut *rebinding)) {
        (Rebind::Listen { row, on_gamepad }, _) => {
            commands.insert_resource(WaitsForShortcut);
            *rebinding = Rebinding::Listening { row, on_gamepad, refusal: None };
        }
        (Rebind::Remove(row, shortcut), _) => remove(&row, shortcut),
        (Rebind::Take, Rebinding::Clash { row, wanted, rivals }) => {
            for (rival, shortcut) in rivals {
                remove(&rival, shortcut);
            }
            // The newest goes on the key cap.
            let others = row.shortcuts.into_iter().filter(|&other| other != wanted);
            changes.insert(row.id.into(), [wanted].into_iter().chain(others).collect());
        }
        (Rebind::RestoreDefaults, _) => commands.trigger(Change::Setting(Setting::UsualShortcuts)),
        (Rebind::Take | Rebind::Cancel, _) => {}
    }
    for (id, shortcuts) in changes {
        commands.trigger(Change::Setting(Setting::Shortcuts(id, shortcuts)));
    }
}

fn hear(
    pressed: On<ShortcutPressed>,
    bindings: Res<Bindings>,
    mut rebinding: ResMut<Rebinding>,
    mut commands: Commands,
) {
    let Rebinding::Listening { row, on_gamepad, refusal } = &mut *rebinding else { return };
    let (wanted, readings) = match &*pressed {
        ShortcutPressed::Cancel => return commands.trigger(Rebind::Cancel),
        ShortcutPressed::Unusable => return *refusal = Some(t!("controls-unusable").into()),
        ShortcutPressed::Usable { shortcut, .. } if shortcut.is_on_gamepad() != *on_gamepad => return,
        ShortcutPressed::Usable { shortcut, .. } if shortcut.is_out_of_reach() => {
            return *refusal = Some(t!("controls-browser-key", key = shortcut));
        }
        ShortcutPressed::Usable { shortcut, readings } => (*shortcut, readings),
    };
    let rivals = bindings.clashes(row, readings);
    if let Some((keeper, key)) = rivals.iter().find(|(rival, shortcut)| rival.keeps(*shortcut)) {
        return *refusal = Some(t!("controls-reserved", key, action = keeper.label()));
    }
    if rivals.is_empty() {
        commands.trigger(Rebind::Take);
    }
    commands.remove_resource::<WaitsForShortcut>();
    let rivals = rivals.into_iter().map(|(rival, shortcut)| (rival.clone(), shortcut)).collect();
    *rebinding = Rebinding::Clash { row: row.clone(), wanted, rivals };
}

/// A page never hears Ctrl+W, so whoever tries it here would lose the tab.
fn guard_tab(waits: Option<Res<WaitsForShortcut>>) {
    host::warn_before_closing("a key is being chosen", waits.is_some());
}

fn tell_of_clash(bindings: Res<Bindings>, mut commands: Commands) {
    if let Some((one, other)) = bindings.first_clash() {
        commands.trigger(Notice::problem(t!("controls-stored-clash", action = one.label(), other = other.label())));
    }
}
