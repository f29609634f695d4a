//! The name, par and stars of each level on offer, worked out in the background. It keeps no maps.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::bookmark::Bookmark;
use super::level_id::LevelId;
use super::links::{Linked, Links};
use super::pack::{Pack, PackKind, PackPlace};
use super::preferences::LanguageChanged;
use super::progress::{Fingerprint, Progress};
use super::shelf::Shelf;
use super::sources::{Sources, Unavailable};
use super::store::{LevelsChanged, PlayedElsewhere, Store};
use crate::app::gui::Notice;
use crate::app::platform::{Clock, Job, Length, Reporter, Work, Workers};
use crate::app::schedule::FrameSet;
use crate::app::states::Screen;
use crate::level::{Draft, Heading, InLanguage, Level, PlayAs};
use crate::rules::{Puzzle, Round};
use crate::solver::Solver;
use crate::text::{Translate, t};

pub fn plugin(app: &mut App) {
    app.init_resource::<Catalog>();
    app.add_systems(OnEnter(Screen::Menu), (Catalog::refresh, |mut store: ResMut<Store>| store.look()));
    app.add_observer(|_: On<LevelsChanged>, mut commands: Commands| commands.run_system_cached(Catalog::refresh));
    app.add_observer(|_: On<PlayedElsewhere>, mut catalog: ResMut<Catalog>| catalog.is_stale = true);
    app.add_observer(|_: On<LanguageChanged>, mut store: ResMut<Store>, mut commands: Commands| {
        store.look();
        commands.run_system_cached(Catalog::refresh);
    });
    app.add_systems(OnExit(Screen::Menu), |mut catalog: ResMut<Catalog>| catalog.listing.cancel());
    app.add_systems(Update, gather.in_set(FrameSet::React).run_if(in_state(Screen::Menu)));
}

/// Why a level has no par to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoPar {
    Unsolvable,
    Incomplete,
    Unavailable(Unavailable),
}

impl Translate for NoPar {
    fn translated(&self) -> String {
        match self {
            Self::Unsolvable => t!("no-solution").into(),
            Self::Incomplete => t!("level-incomplete").into(),
            Self::Unavailable(why) => why.translated(),
        }
    }
}

impl NoPar {
    /// Whether something is wrong with the level.
    pub fn is_fault(self) -> bool {
        !matches!(self, Self::Unavailable(Unavailable::SeveralCases | Unavailable::Pack))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub par: Result<Round, NoPar>,
    pub play_as: PlayAs,
    pub stars: u8,
    /// Whether it has an unfinished game.
    pub is_in_hand: bool,
    /// `None` if the file cannot be read as one level.
    pub fingerprint: Option<Fingerprint>,
}

#[derive(Resource, Default)]
pub struct Catalog {
    entries: HashMap<LevelId, Entry>,
    /// The game's own packs, then those that came as links or are visiting, the player's, and their loose levels.
    pub packs: Vec<Arc<Pack>>,
    /// The last pack that was played without being kept.
    pub visiting: Option<Arc<Pack>>,
    /// The first level of the campaign that has not been won.
    pub next: Option<LevelId>,
    pub today: NaiveDate,
    listing: Work<ListLevels>,
    /// Whether another copy of the game has played since the listing began.
    is_stale: bool,
}

impl Catalog {
    pub fn entry(&self, id: &LevelId) -> Option<&Entry> {
        self.entries.get(id)
    }

    pub fn daily(&self) -> LevelId {
        LevelId::Daily(self.today.to_string())
    }

    /// Whether `pack` came as a link, and has been neither kept nor dismissed.
    pub fn has_link(&self, pack: &Pack) -> bool {
        matches!(pack.kind, PackKind::Linked { .. }) && self.packs.iter().any(|listed| listed.kind == pack.kind)
    }

    /// The pack above or below.
    pub fn pack_beside(&self, pack: &Arc<Pack>, heading: Heading) -> Option<&Arc<Pack>> {
        let index = self.packs.iter().position(|other| Arc::ptr_eq(other, pack))?;
        self.packs.get(index.checked_add_signed(heading.offset().0)?)
    }

    /// The level that was played last, if its game is not over.
    pub fn unfinished(&self) -> Option<&Entry> {
        self.entry(&LevelId::LastPlayed).filter(|entry| entry.is_in_hand)
    }

    /// The level on offer that has this puzzle.
    pub fn find(&self, fingerprint: &Fingerprint) -> Option<PackPlace> {
        let has_it = |place: &PackPlace| {
            self.entry(place.id()).is_some_and(|entry| entry.fingerprint.as_ref() == Some(fingerprint))
        };
        self.packs.iter().flat_map(Pack::places).find(has_it)
    }

    /// The system that puts the packs in order, and on the level select works out their entries anew. Old entries stay
    /// until their successors come.
    pub fn refresh(
        mut catalog: ResMut<Self>,
        (shelf, links, bookmark): (Res<Shelf>, Res<Links>, Res<Bookmark>),
        sources: Res<Sources>,
        progress: Res<Progress>,
        screen: Res<State<Screen>>,
        clock: Res<Clock>,
        workers: Res<Workers>,
    ) {
        let guests = links.waiting.iter().rev().map(Linked::to_pack).map(Arc::new);
        // A heading needs a card, and only the player's own packs have one for a new level.
        let has_card = |pack: &Arc<Pack>| !(pack.is_guest() && pack.levels.is_empty());
        let others = guests.chain(catalog.visiting_and_own(&shelf, &bookmark)).filter(has_card);
        catalog.packs = sources.campaign.packs().iter().cloned().chain(others).collect();
        if *screen != Screen::Menu {
            return;
        }
        let unwon = sources.campaign.levels().find(|(_, draft)| !progress.has_won(draft));
        (catalog.next, catalog.today) = (unwon.map(|(place, _)| place.id().clone()), clock.today());
        let mut ids = vec![LevelId::LastPlayed, catalog.daily()];
        ids.extend(catalog.packs.iter().flat_map(|pack| pack.levels.iter().cloned()));
        // Among thousands, the one that has just been changed should not come last.
        if let Some(selected) = ids.iter().position(|id| Some(id) == bookmark.selected.as_ref()) {
            ids[2..].rotate_left(selected.saturating_sub(2));
        }
        catalog.listing = Work::new(&workers, ListLevels { ids, sources: sources.clone(), progress: progress.clone() });
        catalog.is_stale = false;
    }

    fn visiting_and_own(&self, shelf: &Shelf, bookmark: &Bookmark) -> Vec<Arc<Pack>> {
        let mut packs = shelf.packs.clone();
        let rank = |pack: &Pack| bookmark.pack_order.iter().position(|folder| pack.folder.as_ref() == Some(folder));
        packs.sort_by_cached_key(|pack| (pack.kind == PackKind::Loose, rank(pack).unwrap_or(usize::MAX)));
        if let Some(visiting) = self.visiting.clone().filter(|pack| packs.iter().all(|own| own.folder != pack.folder)) {
            // A level has one card, though it may also be a recent file.
            if let Some(loose) = packs.last_mut() {
                Arc::make_mut(loose).levels.retain(|id| !visiting.levels.contains(id));
            }
            packs.insert(0, visiting);
        }
        packs
    }
}

fn gather(mut catalog: ResMut<Catalog>, mut commands: Commands) {
    let Catalog { entries, listing, is_stale, .. } = &mut *catalog;
    if let Some(Err(failure)) = listing.poll_with(|found| entries.extend([found])) {
        commands.trigger(Notice::problem(t!("cannot-list", failure)));
    }
    // Not sooner, or it would never end while the other copy goes on playing.
    if *is_stale && !listing.is_pending() {
        commands.run_system_cached(Catalog::refresh);
    }
}

#[derive(Serialize, Deserialize)]
pub struct ListLevels {
    ids: Vec<LevelId>,
    sources: Sources,
    progress: Progress,
}

impl Job for ListLevels {
    type Report = (LevelId, Entry);
    type Output = ();

    const LENGTH: Length<Self> = Length::LONG_WITH_FILES;

    fn run(self, reporter: &Reporter<Self::Report>) {
        for id in self.ids {
            if !reporter.is_wanted() {
                return;
            }
            let entry = match self.sources.load_for(&id, &self.progress) {
                Ok(level) => Entry::new(level.draft, &self.progress),
                Err(why) => Entry::unavailable(&id, why),
            };
            reporter.report((id, entry));
        }
    }
}

impl Entry {
    pub fn new(draft: Draft, progress: &Progress) -> Self {
        let (fingerprint, details) = (Fingerprint::of(&draft), draft.details.clone());
        let (par, stars) = match Level::new(draft) {
            Err(_) => (Err(NoPar::Incomplete), 0),
            Ok(level) => match Solver::new(&level).par() {
                None => (Err(NoPar::Unsolvable), 0),
                Some(par) => (Ok(par), progress.stars(&fingerprint, &Puzzle::new(level), par)),
            },
        };
        let is_in_hand = progress.game(&fingerprint, None).is_some_and(|game| !game.line.is_empty());
        Self {
            name: details.shown_name().into(),
            par,
            play_as: details.play_as,
            stars,
            is_in_hand,
            fingerprint: Some(fingerprint),
        }
    }

    fn unavailable(id: &LevelId, why: Unavailable) -> Self {
        let name = id.fallback_name();
        let par = Err(NoPar::Unavailable(why));
        Self { name, par, play_as: PlayAs::A, stars: 0, is_in_hand: false, fingerprint: None }
    }
}
