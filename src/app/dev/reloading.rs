//! Shows a changed word, sprite or shipped level in the running game.

use bevy::prelude::*;

use crate::app::gui::{Notice, SpritesChanged};
use crate::app::library::{CAMPAIGN, Campaign, Catalog, OpenedLevel, Settings, Sources};
use crate::app::navigation::StartGame;
use crate::app::platform::{Clock, Countdown, FileWatch, Seconds, Waker};
use crate::app::play::Session;
use crate::app::schedule::FrameSet;
use crate::app::states::Screen;
use crate::picture::SPRITES;
use crate::shipped::ShippedFolder;
use crate::text::LOCALES;

/// A folder is read once it has stopped changing for this long, since not every editor saves atomically.
const QUIET: Seconds = 0.1;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, watch_folders).add_systems(Update, reload_when_quiet.in_set(FrameSet::React));
}

type Reload = fn(&mut World) -> Result<(), String>;

#[derive(Component)]
struct CheckoutWatch {
    watch: FileWatch,
    reload: Reload,
}

fn watch_folders(mut commands: Commands, waker: Res<Waker>) {
    let folders: [(&ShippedFolder, Reload); 3] =
        [(&LOCALES.folder, reload_words), (&SPRITES.folder, reload_sprites), (&CAMPAIGN.folder, reload_levels)];
    for (folder, reload) in folders {
        let watch = FileWatch::of_folder(&folder.on_disk(), &waker);
        commands.spawn((Name::new(format!("Watch on {}", folder.path)), CheckoutWatch { watch, reload }));
    }
}

fn reload_when_quiet(
    mut commands: Commands,
    watches: Query<(Entity, &CheckoutWatch, Option<&Countdown>)>,
    clock: Res<Clock>,
) {
    for (entity, &CheckoutWatch { ref watch, reload }, countdown) in &watches {
        if watch.was_touched() {
            commands.entity(entity).insert(Countdown::new(clock.now, QUIET));
        } else if countdown.is_some_and(|countdown| countdown.is_finished(clock.now)) {
            commands.entity(entity).remove::<Countdown>();
            commands.queue(move |world: &mut World| {
                if let Err(fault) = reload(world) {
                    // The notice has room for only so much, and is soon gone.
                    error!("{fault}");
                    world.trigger(Notice::problem(format!("not reloaded: {fault}")));
                }
            });
        }
    }
}

/// Panels ask for their words in every frame. Only the window's title and the list of levels keep theirs.
fn reload_words(world: &mut World) -> Result<(), String> {
    LOCALES.load()?;
    world.resource_mut::<Settings>().set_changed();
    list_levels_again(world);
    Ok(())
}

fn reload_sprites(world: &mut World) -> Result<(), String> {
    SPRITES.load()?;
    world.trigger(SpritesChanged);
    Ok(())
}

fn reload_levels(world: &mut World) -> Result<(), String> {
    let campaign = CAMPAIGN.load()?;
    world.insert_resource(campaign.clone());
    world.resource_mut::<Sources>().campaign = campaign.clone();
    list_levels_again(world);
    if let Some(start) = world.get_resource::<Session>().and_then(|session| new_start(session, campaign)) {
        world.trigger(start);
    }
    Ok(())
}

fn list_levels_again(world: &mut World) {
    if *world.resource::<State<Screen>>() == Screen::Menu {
        world.commands().run_system_cached(Catalog::refresh);
        world.flush();
    }
}

/// A new game of the shipped level in hand, if that has changed. One that was opened as a file has its own watch.
fn new_start(session: &Session, campaign: &Campaign) -> Option<StartGame> {
    let old = &session.start.level;
    let draft = campaign.draft(session.place.as_ref()?.id())?;
    if old.file.is_some() || old.draft == *draft {
        return None;
    }
    Some(StartGame { level: OpenedLevel::without_file(draft.clone()), resumes: false, ..session.start.clone() })
}
