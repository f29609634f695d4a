//! The levels on offer, with the par, stars and picture of each, worked out in the background.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{self, ColorImage, TextureHandle, TextureOptions};
use resvg::tiny_skia::Pixmap;

use crate::app::campaign;
use crate::app::frame::{Pace, Stage};
use crate::app::job::{Job, Outbox};
use crate::app::level_file::{LevelFile, Opened, file_name};
use crate::app::screen::Screen;
use crate::app::store::{Fingerprint, Progress, Settings, Store};
use crate::design::GeneratorOptions;
use crate::format::Cases;
use crate::level::{Level, PlayAs};
use crate::picture;
use crate::rules::{Puzzle, Round};
use crate::solver::Solver;

pub fn plugin(app: &mut App) {
    app.init_resource::<Catalogue>().add_systems(OnEnter(Screen::Menu), refresh);
    app.add_systems(Update, gather.in_set(Stage::Input).run_if(in_state(Screen::Menu)));
}

/// A place on the menu.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Campaign(usize),
    Own(PathBuf),
    New,
    Import,
    Daily,
    /// The level that was played last, if its game is not over.
    Unfinished,
}

/// Why a card shows no par.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPar {
    #[error("No solution")]
    Unsolvable,
    #[error("Draft: not playable")]
    Incomplete,
    #[error("Several cases")]
    SeveralCases,
    #[error("Too large")]
    TooLarge,
    #[error("Broken file")]
    Broken,
}

pub struct Entry {
    pub name: String,
    /// `None` if the file cannot be read as one level.
    pub opened: Option<Opened>,
    pub par: Result<Round, NoPar>,
    pub stars: u8,
    pub is_in_hand: bool,
    pixels: Option<Pixmap>,
    pub picture: Option<TextureHandle>,
}

#[derive(Resource)]
pub struct Catalogue {
    entries: HashMap<Slot, Entry>,
    pub own: Vec<PathBuf>,
    pub selected: Slot,
    /// Set until the grid has scrolled to the selection.
    pub is_selection_new: bool,
    /// The first level of the campaign that has not been won.
    pub next: Option<usize>,
    pub today: chrono::NaiveDate,
    jobs: Vec<Job<(Slot, Option<Entry>)>>,
}

impl Default for Catalogue {
    fn default() -> Self {
        Self {
            entries: default(),
            own: Vec::new(),
            selected: Slot::Campaign(0),
            is_selection_new: false,
            next: None,
            today: default(),
            jobs: Vec::new(),
        }
    }
}

impl Catalogue {
    pub fn entry(&self, slot: &Slot) -> Option<&Entry> {
        self.entries.get(slot)
    }

    /// The cards of the grid, in order.
    pub fn slots(&self) -> Vec<Slot> {
        let own = self.own.iter().cloned().map(Slot::Own);
        (0..campaign::LEVELS.len()).map(Slot::Campaign).chain([Slot::New, Slot::Import]).chain(own).collect()
    }

    pub fn upload_pictures(&mut self, ctx: &egui::Context) {
        for entry in self.entries.values_mut() {
            if let Some(pixels) = entry.pixels.take() {
                let image = ColorImage::from_rgba_premultiplied(
                    [pixels.width() as usize, pixels.height() as usize],
                    pixels.data(),
                );
                entry.picture = Some(ctx.load_texture("level", image, TextureOptions::LINEAR));
            }
        }
    }
}

impl Entry {
    fn new(opened: Opened, progress: &Progress, draw: fn(&crate::level::Draft) -> Pixmap) -> Self {
        let (draft, fingerprint) = (&opened.draft, Fingerprint::of(&opened.draft));
        let level = Level::new(draft.clone()).map_err(|_| NoPar::Incomplete);
        let par =
            level.as_ref().map_err(|&why| why).and_then(|level| Solver::new(level).par().ok_or(NoPar::Unsolvable));
        let stars =
            level.ok().zip(par.ok()).map_or(0, |(level, par)| progress.stars(&fingerprint, &Puzzle::new(level), par));
        let is_in_hand = progress.game(&fingerprint, None).is_some_and(|game| !game.line.is_empty());
        Self {
            name: draft.details.name.clone(),
            par,
            stars,
            is_in_hand,
            pixels: Some(draw(draft)),
            picture: None,
            opened: Some(opened),
        }
    }

    fn of_file(path: &Path, progress: &Progress) -> Self {
        let read = || {
            let mut cases = Cases::open(path, None).map_err(|_| NoPar::Broken)?;
            let (format, case) = (cases.format(), cases.pick(1).map_err(|_| NoPar::Broken)?);
            cases.next().map_or(Ok(()), |_| Err(NoPar::SeveralCases))?;
            Opened::new(case.named_after(path).draft, Some(LevelFile { path: path.into(), format, case: 1 }))
                .map_err(|_| NoPar::TooLarge)
        };
        read().map_or_else(
            |why| Self {
                name: file_name(path),
                opened: None,
                par: Err(why),
                stars: 0,
                is_in_hand: false,
                pixels: None,
                picture: None,
            },
            |opened| Self::new(opened, progress, picture::thumbnail),
        )
    }
}

/// The files in the player's folder, and then those that they have edited elsewhere.
fn own_levels(store: &Store, settings: &Settings) -> Vec<PathBuf> {
    let found = std::fs::read_dir(store.levels())
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| std::path::absolute(entry.path()).ok());
    let mut paths: Vec<PathBuf> =
        found.filter(|path| path.extension().is_some_and(|end| end == "ron" || end == "in")).collect();
    paths.sort();
    let elsewhere: Vec<PathBuf> =
        settings.recent_files.iter().filter(|path| !paths.contains(path) && path.is_file()).cloned().collect();
    [paths, elsewhere].concat()
}

fn refresh(
    mut catalogue: ResMut<Catalogue>,
    store: Res<Store>,
    mut progress: ResMut<Progress>,
    settings: Res<Settings>,
) {
    // Another copy of the game may have won something since.
    store.reload(&mut *progress);
    let catalogue = &mut *catalogue;
    let today = chrono::Local::now().date_naive();
    let daily =
        catalogue.entry(&Slot::Daily).and_then(|entry| entry.opened.clone()).filter(|_| catalogue.today == today);
    (catalogue.own, catalogue.today) = (own_levels(&store, &settings), today);
    catalogue.next = campaign::LEVELS.iter().position(|level| !progress.has_won(&Fingerprint::of(&level.draft)));
    if !catalogue.slots().contains(&catalogue.selected) || matches!(catalogue.selected, Slot::Campaign(_)) {
        catalogue.selected = Slot::Campaign(catalogue.next.unwrap_or(0));
    }
    catalogue.is_selection_new = true;

    let (own, last_level, known) = (catalogue.own.clone(), store.last_level(), progress.clone());
    let levels = Job::spawn(move |outbox: &Outbox<_>| {
        let last = Some(Entry::of_file(&last_level, &known)).filter(|entry| entry.is_in_hand);
        // The copy is only a copy: nobody should edit it, or watch it for changes.
        outbox.send((
            Slot::Unfinished,
            last.map(|entry| Entry { opened: entry.opened.map(|opened| Opened { file: None, ..opened }), ..entry }),
        ));
        let built_in = campaign::LEVELS.iter().enumerate().map(|(index, level)| {
            (
                Slot::Campaign(index),
                Entry::new(Opened { draft: level.draft.clone(), file: None }, &known, picture::thumbnail),
            )
        });
        let own = own.into_iter().map(|path| (Slot::Own(path.clone()), Entry::of_file(&path, &known)));
        built_in.chain(own).all(|(slot, entry)| outbox.send((slot, Some(entry))));
    });
    let known = progress.clone();
    let daily = Job::spawn(move |outbox: &Outbox<_>| {
        let request = GeneratorOptions {
            seed: today.to_string(),
            size: GeneratorOptions::DEFAULT_SIZE,
            difficulty: default(),
            play_as: PlayAs::A,
            features: Vec::new(),
        };
        let daily = daily.or_else(|| {
            request
                .generate(|| outbox.is_wanted())
                .ok()
                .map(|level| Opened { draft: level.draft().clone(), file: None })
        });
        outbox.send((
            Slot::Daily,
            daily.map(|opened| Entry::new(opened, &known, |draft| picture::illustration(draft, 24))),
        ));
    });
    catalogue.jobs = vec![levels, daily];
}

fn gather(mut catalogue: ResMut<Catalogue>, mut pace: ResMut<Pace>) {
    while let Some((slot, entry)) = catalogue.jobs.iter_mut().find_map(Job::poll) {
        match entry {
            Some(entry) => catalogue.entries.insert(slot, entry),
            None => catalogue.entries.remove(&slot),
        };
        pace.keep_going();
    }
}
