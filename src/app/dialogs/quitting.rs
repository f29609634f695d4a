//! The last try to store everything before the program ends, and the warning if that fails.

use bevy::prelude::*;

use crate::app::gui::{self, Button, Controls};
use crate::app::input::{Action, Egui};
use crate::app::library::{Errand, Keeper, Store};
use crate::app::navigation::Quit;
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::Dialog;
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<Quit>, mut store: ResMut<Store>| store.run(LastTry)).add_observer(quit_if_stored);
    app.add_observer(|_: On<QuitAnyway>, mut exits: MessageWriter<AppExit>| _ = exits.write(AppExit::Success));
    app.add_systems(Panels, ask.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::NotStored)));
}

/// It does nothing itself, since all that is pending is tried before any errand.
#[derive(Event)]
struct LastTry;

impl Errand for LastTry {
    type Answer = Self;

    const CHANGES_LEVELS: bool = false;

    fn carry_out(self, _: &mut Keeper) -> Self {
        self
    }
}

#[derive(Event)]
struct QuitAnyway;

fn quit_if_stored(_: On<LastTry>, store: Res<Store>, mut commands: Commands) {
    match store.risk() {
        None => commands.trigger(QuitAnyway),
        Some(_) => commands.set_state_if_neq(Dialog::NotStored),
    }
}

#[derive(Clone, Copy)]
enum QuitAnswer {
    TryAgain,
    Export,
    Quit,
    Stay,
}

fn ask(egui: Res<Egui>, store: Res<Store>, mut controls: Controls) {
    // Room may be made while this is up.
    let Some(risk) = store.risk() else {
        let answers = [(Button::new(t!("window-quit")).main(), true), (Button::new(t!("cancel")), false)];
        return match gui::question(&egui, t!("stored-now-title"), t!("stored-now-text"), answers, false) {
            None => {}
            Some(true) => controls.write(Quit),
            Some(false) => controls.write(Action::CloseDialog),
        };
    };
    let answers = [
        (Button::new(t!("cancel")).main(), QuitAnswer::Stay),
        (Button::new(t!("try-again")), QuitAnswer::TryAgain),
        (Button::new(t!("dialog-export-data")), QuitAnswer::Export),
        (Button::new(t!("quit-anyway")), QuitAnswer::Quit),
    ];
    match gui::question(&egui, t!("not-stored-title"), &t!("not-stored-text", risk), answers, QuitAnswer::Stay) {
        None => {}
        Some(QuitAnswer::TryAgain) => controls.write(Quit),
        Some(QuitAnswer::Export) => controls.write(Action::ExportData),
        Some(QuitAnswer::Quit) => controls.write(QuitAnyway),
        Some(QuitAnswer::Stay) => controls.write(Action::CloseDialog),
    }
}
