//! Copying a link. On the desktop the player first has to say where the site is.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::gui::{self, Button, Controls, Notice, theme};
use crate::app::input::{Action, Egui, InterfaceInput};
use crate::app::library::{Change, Setting, Settings, Share};
use crate::app::platform::{Clipboard, host};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, StateScopedResources};
use crate::format::{to_link, with_line};
use crate::text::t;

/// Many chat programs cut a longer link short.
const SAFE_LENGTH: usize = 2000;

pub fn plugin(app: &mut App) {
    app.add_observer(share).remove_resource_on_exit::<Waiting>(Dialog::SiteAddress);
    app.add_systems(Panels, ask_for_site.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::SiteAddress)));
}

#[derive(Resource)]
struct Waiting {
    share: Share,
    typed: String,
}

fn is_address(text: &str) -> bool {
    let rest = ["https://", "http://"].iter().find_map(|scheme| text.trim().strip_prefix(scheme));
    rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(char::is_whitespace))
}

fn share(shared: On<Share>, settings: Res<Settings>, mut clipboard: Clipboard, mut commands: Commands) {
    let Some(site) = host::site_address().or(Some(settings.site.clone()).filter(|site| is_address(site))) else {
        commands.insert_resource(Waiting { share: shared.clone(), typed: settings.site.clone() });
        return commands.set_state_if_neq(Dialog::SiteAddress);
    };
    match to_link(&site, &shared.ron) {
        Err(error) => commands.trigger(Notice::problem(t!("cannot-share", error))),
        Ok(mut link) => {
            if let Some(line) = &shared.line {
                link = with_line(link, line);
            }
            commands.trigger(if link.len() > SAFE_LENGTH {
                Notice::lasting(t!("long-link-copied"))
            } else {
                Notice::news(t!("link-copied"))
            });
            clipboard.copy(link);
        }
    }
}

pub fn site_field(ui: &mut Ui, site: &mut String) {
    ui.add(gui::text_edit(ui, site, ui.available_width()).hint_text("https://…"));
}

fn ask_for_site(egui: Res<Egui>, mut waiting: ResMut<Waiting>, interface: Res<InterfaceInput>, mut controls: Controls) {
    let mut answer = None;
    let confirms = gui::is_confirmed(&egui, &interface);
    let is_dismissed = gui::dialog(&egui, t!("site-title"), 440.0, |ui| {
        ui.label(gui::text(t!("site-text"), 14.0, theme::MUTED));
        site_field(ui, &mut waiting.typed);
        let is_ready = is_address(&waiting.typed);
        let answers =
            [(Button::new(t!("copy-link")).main().enabled(is_ready), true), (Button::new(t!("cancel")), false)];
        answer = gui::answers(ui, answers).or((confirms && is_ready).then_some(true));
    });
    if is_dismissed || answer.is_some() {
        controls.write(Action::CloseDialog);
    }
    if answer == Some(true) {
        controls.write(Change::Setting(Setting::Site(waiting.typed.trim().into())));
        controls.write(waiting.share.clone());
    }
}
