//! The one owner of stored data, on the desktop and in a browser alike.
//!
//! The screens read resources such as [`Progress`], and never write them or their files. They trigger a [`Change`], or
//! give the [`Store`] an [`Errand`]. The [`Keeper`] carries those out on what is stored at that moment, and reports
//! what other copies of the game have done.

mod change;
mod handle;
mod keeper;
mod rounds;
mod stored_file;
mod views;
mod warnings;

use bevy::prelude::*;

pub use self::change::Change;
pub use self::handle::Store;
pub use self::keeper::Keeper;
pub use self::rounds::Errand;
pub use self::stored_file::{Stored, whole_lines};
pub use self::views::{LevelsChanged, PlayedElsewhere};
pub use self::warnings::{Finding, StoredKind, some_of};
use super::campaign::Campaign;
use super::settings::SystemLanguage;
use super::sources::Sources;
use crate::app::gui::Notice;
use crate::app::platform::{Folders, Waker, host};
use crate::app::schedule::{Resolve, ResolveSet};
use crate::text::t;

/// The app must have its [`Folders`] and its [`SystemLanguage`]. It needs no window yet, whose size is stored.
pub fn plugin(app: &mut App) {
    let (folders, system) = (app.world().resource::<Folders>(), *app.world().resource::<SystemLanguage>());
    system.0.make_current();
    let sources = Sources::new(Campaign::built_in(), folders);
    let (store, first) = Store::open(folders, sources.clone(), app.world().resource::<Waker>().clone());
    let settings = first.settings.unwrap_or_default();
    settings.language(system).make_current();
    app.insert_resource(store).insert_resource(sources).insert_resource(settings);
    app.insert_resource(first.progress.unwrap_or_default()).insert_resource(first.bookmark.unwrap_or_default());
    app.insert_resource(first.links.unwrap_or_default()).insert_resource(first.shelf.unwrap_or_default());

    app.add_observer(views::accept).add_systems(Startup, move |mut commands: Commands| {
        first.findings.iter().for_each(|finding| commands.trigger(Notice::problem(finding)));
        if !host::keeps_files() {
            commands.trigger(Notice::problem(t!("browser-stores-nothing")));
        }
    });
    let receive = views::receive.in_set(ResolveSet::Receive);
    app.add_systems(Resolve, (receive, views::wait_for_errands.after(ResolveSet::Follow)));
}
