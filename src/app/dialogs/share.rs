//! Sending a level or a pack as a link, as text or as a file. On the desktop a link needs to be told where the site is.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::exporting::ExportToFile;
use crate::app::gui::{self, Button, Controls, CopyText, Notice, theme};
use crate::app::input::{Action, Egui, InterfaceInput};
use crate::app::library::{Change, Setting, Settings, Share};
use crate::app::platform::host;
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, StateScopedResources};
use crate::format::{to_link, with_line};
use crate::text::t;

/// Many chat programs cut a longer link short.
const SAFE_LENGTH: usize = 2000;

pub fn plugin(app: &mut App) {
    app.init_resource::<HidesSpoilers>().add_observer(share).add_observer(dispatch);
    app.remove_resource_on_exit::<ShareForm>(Dialog::Share);
    app.add_systems(Panels, ask_how.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::Share)));
}

#[derive(Resource)]
struct ShareForm {
    share: Share,
    /// About levels that cannot be played.
    warning: Option<String>,
    site: String,
    /// Whether the site was unknown when the dialog opened.
    asks_for_site: bool,
}

/// It lasts until the program ends, so that the next link does not give away what the last one hid.
#[derive(Resource, Default)]
struct HidesSpoilers(bool);

#[derive(Clone)]
enum Medium {
    /// With the address of the site.
    Link(String),
    Text,
    File,
}

#[derive(Event)]
struct SendShare(Share, Medium);

fn is_address(text: &str) -> bool {
    let rest = ["https://", "http://"].iter().find_map(|scheme| text.trim().strip_prefix(scheme));
    rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(char::is_whitespace))
}

/// The address that links lead to, unless nobody has said yet.
pub fn known_site(settings: &Settings) -> Option<String> {
    host::site_address().or_else(|| is_address(&settings.site).then(|| settings.site.trim().into()))
}

fn share(shared: On<Share>, settings: Res<Settings>, mut commands: Commands) {
    let (share, warning) = (shared.clone(), shared.warning());
    let known = known_site(&settings);
    let (asks_for_site, site) = (known.is_none(), known.unwrap_or_else(|| settings.site.clone()));
    if share.asks_how || asks_for_site || warning.is_some() {
        commands.insert_resource(ShareForm { share, warning, site, asks_for_site });
        commands.set_state_if_neq(Dialog::Share);
    } else {
        commands.trigger(SendShare(share, Medium::Link(site)));
    }
}

fn dispatch(send: On<SendShare>, hides_spoilers: Res<HidesSpoilers>, mut commands: Commands) {
    let mut share = send.0.clone();
    if hides_spoilers.0 {
        share.levels.iter_mut().for_each(|draft| draft.details.remove_spoilers());
    }
    match &send.1 {
        Medium::Link(site) => match to_link(site, &share.to_ron()) {
            Err(error) => commands.trigger(Notice::problem(t!("cannot-share", error))),
            Ok(mut link) => {
                if let Some(line) = &share.line {
                    link = with_line(link, line);
                }
                let is_long = link.len() > SAFE_LENGTH;
                let done = if is_long {
                    Notice::lasting(t!("long-link-copied"))
                } else if hides_spoilers.0 {
                    Notice::news(t!("link-copied-without-spoilers"))
                } else {
                    Notice::news(t!("link-copied"))
                };
                let warning = is_long.then(|| Notice::lasting(t!("long-link-sent")));
                commands.trigger(CopyText::new(link, done).for_friend(warning));
            }
        },
        Medium::Text if let Some(line) = &share.line => {
            commands.trigger(CopyText::new(line.to_string(), Notice::news(t!("line-copied"))));
        }
        Medium::Text => {
            let done = if share.pack.is_some() { t!("pack-copied") } else { t!("level-copied") };
            commands.trigger(CopyText::new(share.to_ron(), Notice::news(done)));
        }
        Medium::File => commands.trigger(ExportToFile::Shared(share.into())),
    }
}

pub fn site_field(ui: &mut Ui, site: &mut String) {
    ui.add(gui::text_edit(ui, site, ui.available_width()).hint_text("https://…"));
}

fn ask_how(
    egui: Res<Egui>,
    mut form: ResMut<ShareForm>,
    mut hides_spoilers: ResMut<HidesSpoilers>,
    interface: Res<InterfaceInput>,
    mut controls: Controls,
) {
    let mut answer = None;
    let confirms = gui::is_confirmed(&egui, &interface);
    let title = match &form.share {
        Share { line: Some(_), .. } => t!("share-game-title"),
        Share { pack: Some(_), .. } => t!("share-pack-title"),
        _ => t!("share-level-title"),
    };
    let is_dismissed = gui::dialog(&egui, title, 520.0, |ui| {
        if let Some(warning) = &form.warning {
            ui.label(gui::text(warning, 14.0, theme::AMBER));
        }
        let is_game = form.share.line.is_some();
        if !is_game {
            ui.label(gui::text(t!("share-text"), 14.0, theme::MUTED));
        }
        if form.asks_for_site {
            ui.label(gui::text(t!("site-text"), 14.0, theme::MUTED));
            site_field(ui, &mut form.site);
        }
        gui::tick_box(ui, &mut hides_spoilers.0, t!("share-without-spoilers"));
        let (link, is_ready) = (Medium::Link(form.site.trim().into()), !form.asks_for_site || is_address(&form.site));
        let label = if host::has_share_sheet() { t!("send-link") } else { t!("copy-link") };
        let mut answers = vec![(Button::new(label).main().enabled(is_ready), Some(link.clone()))];
        if is_game {
            answers.push((Button::new(t!("share-moves")), Some(Medium::Text)));
        } else {
            answers.push((Button::new(t!("share-as-text")), Some(Medium::Text)));
            answers.push((Button::new(t!("share-as-file")), Some(Medium::File)));
        }
        answers.push((Button::new(t!("cancel")), None));
        answer = gui::answers(ui, answers).or((confirms && is_ready).then_some(Some(link)));
    });
    if is_dismissed || answer.is_some() {
        controls.write(Action::CloseDialog);
    }
    let Some(Some(medium)) = answer else { return };
    if let (Medium::Link(site), true) = (&medium, form.asks_for_site) {
        controls.write(Change::Setting(Setting::Site(site.clone())));
    }
    controls.write(SendShare(form.share.clone(), medium));
}
