//! The name, par and stars of each level on offer, worked out in the background. It keeps no maps.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::bookmark::Bookmark;
use super::daily::scenery_of_daily;
use super::level_id::LevelId;
use super::pack::{Pack, PackKind, PackPlace};
use super::progress::{Fingerprint, Progress};
use super::settings::{LanguageChanged, Settings};
use super::sources::{Sources, Unavailable};
use crate::app::gui::Notice;
use crate::app::platform::{Clock, Job, Length, Reporter, Storage, Work, Workers};
use crate::app::schedule::FrameSet;
use crate::app::states::Screen;
use crate::level::{Draft, Heading, InLanguage, Level, PlayAs, Scenery};
use crate::rules::{Puzzle, Round};
use crate::solver::Solver;
use crate::text::{Translate, t};

pub fn plugin(app: &mut App) {
    app.init_resource::<Catalog>().add_systems(OnEnter(Screen::Menu), (reload_progress, Catalog::refresh).chain());
    app.add_observer(
        (|_: On<LanguageChanged>, mut commands: Commands| commands.run_system_cached(Catalog::refresh))
            .run_if(in_state(Screen::Menu)),
    );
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
    /// The game's own packs, then the one that is visiting, the player's, and their loose levels.
    pub packs: Vec<Arc<Pack>>,
    /// The last pack that was played without being kept.
    pub visiting: Option<Arc<Pack>>,
    /// The first level of the campaign that has not been won.
    pub next: Option<LevelId>,
    pub today: NaiveDate,
    listing: Work<ListLevels>,
}

impl Catalog {
    pub fn entry(&self, id: &LevelId) -> Option<&Entry> {
        self.entries.get(id)
    }

    pub fn daily(&self) -> LevelId {
        LevelId::Daily(self.today.to_string())
    }

    pub fn scenery(&self, id: &LevelId) -> Scenery {
        let of_pack = || self.packs.iter().find(|pack| pack.levels.contains(id)).map(|pack| pack.details.scenery);
        id.date().map(scenery_of_daily).or_else(of_pack).unwrap_or_default()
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

    /// The system that lists the levels anew. Old entries stay until their successors come.
    pub fn refresh(
        mut catalog: ResMut<Self>,
        bookmark: Res<Bookmark>,
        sources: Res<Sources>,
        progress: Res<Progress>,
        settings: Res<Settings>,
        clock: Res<Clock>,
        workers: Res<Workers>,
    ) {
        let mut own = sources.own_packs(&settings.recent_files);
        let rank = |pack: &Pack| bookmark.pack_order.iter().position(|folder| pack.folder.as_ref() == Some(folder));
        own.sort_by_key(|pack| (pack.kind == PackKind::Loose, rank(pack).unwrap_or(usize::MAX)));
        let is_own = |pack: &Arc<Pack>| own.iter().any(|own| own.folder == pack.folder);
        let visiting = catalog.visiting.clone().filter(|pack| !is_own(pack));
        // A level has one card, though it may also be a recent file.
        if let (Some(visiting), Some(loose)) = (&visiting, own.last_mut()) {
            loose.levels.retain(|id| !visiting.levels.contains(id));
        }
        catalog.packs =
            sources.campaign.packs().iter().cloned().chain(visiting).chain(own.into_iter().map(Arc::new)).collect();
        let unwon = sources.campaign.levels().find(|(_, draft)| !progress.has_won(&Fingerprint::of(draft)));
        (catalog.next, catalog.today) = (unwon.map(|(place, _)| place.id().clone()), clock.today());
        let levels = catalog.packs.iter().flat_map(|pack| pack.levels.iter().cloned());
        let ids = [LevelId::LastPlayed].into_iter().chain(levels).chain([catalog.daily()]).collect();
        catalog.listing = Work::new(&workers, ListLevels { ids, sources: sources.clone(), progress: progress.clone() });
    }
}

/// Another copy of the game may have won something.
fn reload_progress(storage: Res<Storage>, mut progress: ResMut<Progress>) {
    storage.reload(&mut *progress);
}

fn gather(mut catalog: ResMut<Catalog>, mut commands: Commands) {
    let Catalog { entries, listing, .. } = &mut *catalog;
    if let Some(Err(failure)) = listing.poll_with(|found| entries.extend([found])) {
        commands.trigger(Notice::problem(t!("cannot-list", failure)));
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
            if let Some(date) = id.date() {
                self.sources.dailies.adopt_earlier_win(date, &self.progress);
            }
            let entry = match self.sources.load_while(&id, || reporter.is_wanted()) {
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
