//! Two copies of the game do random things to one store, while writes fail, files are damaged and copies are killed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use egui_kittest::kittest::Queryable;
use rand::prelude::*;
use rand_pcg::Pcg32;
use tempfile::TempDir;

use super::rig::{Rig, new_home, opened};
use crate::app::Launch;
use crate::app::dialogs::{OpenLevel, Purpose};
use crate::app::editor::Document;
use crate::app::input::{Action, FileDropped};
use crate::app::library::{Catalog, Fingerprint, Organise, Pack, PackPlace};
use crate::app::navigation::{StartEditing, StartGame};
use crate::app::platform::{Faults, Folders};
use crate::app::states::{Dialog, Screen};

const STEPS: usize = 50;
/// Every warning that something was not stored has one of these.
const WARNINGS: [&str; 5] = ["cannot store", "Cannot import", "could not be done", "is not saved", "no room left"];
/// The levels of a gift are only ever handled together, so that any other number of them is half a pack.
const GIFT_SIZE: usize = 3;

/// Something that a copy has accepted.
#[derive(Clone, Debug)]
enum Fact {
    /// The text by which the stored win is known.
    Win(String),
    /// A word in the note of a draft, and of the level that it is saved as.
    Edit(String),
    /// A word in the note of each level of a pack.
    Gift(String),
    Setting(&'static str, String),
}

struct Trial {
    rng: Pcg32,
    home: Arc<TempDir>,
    /// Where exports go. It never fails.
    elsewhere: TempDir,
    copies: Vec<Rig>,
    facts: Vec<Fact>,
    /// Of the step, which makes whatever it makes unlike anything else.
    number: usize,
}

/// The text of each file under `folder`, by its path.
fn texts(folder: &Path) -> BTreeMap<PathBuf, String> {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    entries.filter_map(|entry| Some((entry.path().into(), fs::read_to_string(entry.path()).ok()?))).collect()
}

fn without_blanks(text: &str) -> String {
    text.split_whitespace().collect()
}

fn own_packs(rig: &Rig, name: &str) -> Vec<Arc<Pack>> {
    let is_wanted = |pack: &&Arc<Pack>| pack.own_folder().is_some() && pack.details.name.starts_with(name);
    rig.get::<Catalog>().packs.iter().filter(is_wanted).cloned().collect()
}

/// The packs whose levels are handled one by one.
fn work_packs(rig: &Rig) -> Vec<Arc<Pack>> {
    [own_packs(rig, "Work"), own_packs(rig, "My levels")].concat()
}

fn work_levels(rig: &Rig) -> Vec<PackPlace> {
    work_packs(rig).iter().flat_map(Pack::places).collect()
}

fn go_to_menu(rig: &mut Rig) {
    rig.act(Action::CloseDialog);
    rig.world().resource_mut::<NextState<Screen>>().set(Screen::Menu);
    rig.settle();
}

fn win_text(rows: &str, line: &str) -> String {
    let level = ron::to_string(&Fingerprint::of(&opened(rows).draft)).unwrap();
    format!("(level: {level}, play_as: A, hinted: false, line: \"{line}\")")
}

impl Trial {
    fn new(seed: u64) -> Self {
        let home = new_home();
        let daily = include_str!("../../../tests/fixtures/v2/daily.ron");
        for (name, text) in [("dailies/2026-12-21.ron", daily), ("levels/work/pack.ron", "(name: \"Work\")")] {
            fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
            fs::write(home.path().join(name), text).unwrap();
        }
        let (rng, elsewhere) = (Pcg32::seed_from_u64(seed), TempDir::new().unwrap());
        let mut trial = Self { rng, home, elsewhere, copies: Vec::new(), facts: Vec::new(), number: 0 };
        trial.launch();
        trial.launch();
        trial
    }

    fn launch(&mut self) {
        let folders = Folders { documents: self.elsewhere.path().into(), ..Folders::under(self.home.path()) };
        let mut rig = Rig::with_folders(folders, self.home.clone(), Launch::Menu);
        while *rig.get::<State<Dialog>>() == Dialog::RecoverDraft {
            rig.click(if self.rng.random() { "Recover" } else { "Not now" });
        }
        go_to_menu(&mut rig);
        self.copies.push(rig);
    }

    fn step(&mut self) {
        self.number += 1;
        let mut rig = self.copies.remove(self.rng.random_range(0..2));
        // The warnings of earlier steps go.
        rig.pass(20.0);
        let (home, works) = (self.home.path(), self.rng.random_range(0..10));
        let (faults, is_killed) = match self.rng.random_range(0..10) {
            0 | 1 => (Some(Faults::filling(home, works / 3)), false),
            2 => (Some(Faults::failing(home, works, self.rng.random_range(1..4))), false),
            3 | 4 => (Some(Faults::failing(home, works, usize::MAX)), true),
            _ => (None, false),
        };
        let facts = self.act(&mut rig);
        rig.catch_up();
        let warning = WARNINGS.iter().find_map(|words| rig.interface().query_all_by_label_contains(words).next());
        assert!(faults.is_some() || warning.is_none(), "step {} failed by itself: {warning:?}", self.number);
        let was_told = warning.is_some();
        for fact in facts {
            if let Fact::Setting(name, _) = fact {
                self.facts.retain(|old| !matches!(old, Fact::Setting(other, _) if *other == name));
            }
            // All but a pack is tried again, for as long as its copy lives.
            if !was_told || !(is_killed || matches!(fact, Fact::Gift(_))) {
                self.facts.push(fact);
            }
        }
        if is_killed {
            drop((rig, faults));
            self.launch();
        } else {
            drop(faults);
            go_to_menu(&mut rig);
            self.copies.push(rig);
        }
        self.catch_up();
        if self.rng.random_ratio(1, 6) {
            self.damage();
            self.catch_up();
        }
        self.check();
    }

    fn catch_up(&mut self) {
        for index in [1, 0, 1] {
            self.copies[index].catch_up();
        }
    }

    fn act(&mut self, rig: &mut Rig) -> Vec<Fact> {
        match self.rng.random_range(0..12) {
            0 | 1 => vec![self.win(rig)],
            2 => vec![self.change_setting(rig)],
            3..=5 => vec![self.edit(rig)],
            6 => vec![self.keep(rig)],
            7 => vec![self.import(rig)],
            8 => {
                self.export(rig);
                Vec::new()
            }
            _ => {
                self.organise(rig);
                Vec::new()
            }
        }
    }

    fn rows(number: usize) -> String {
        format!("A.B{}", "#".repeat(number))
    }

    fn win(&mut self, rig: &mut Rig) -> Fact {
        rig.act(StartGame::new(opened(&Self::rows(self.number))));
        rig.press("right right");
        Fact::Win(win_text(&Self::rows(self.number), &rig.line()))
    }

    fn change_setting(&mut self, rig: &mut Rig) -> Fact {
        let choices = [("volume", "20"), ("volume", "40"), ("volume", "80"), ("scale", "75%"), ("scale", "125%")];
        let (name, label) = *choices.choose(&mut self.rng).unwrap();
        rig.press("s");
        if name == "volume" {
            rig.click_volume(label)
        } else {
            rig.click(label)
        }
        rig.press("esc");
        Fact::Setting(name, label.replace('%', ""))
    }

    /// Adds a word to the open draft, to a level or to a new one, and perhaps saves that.
    fn edit(&mut self, rig: &mut Rig) -> Fact {
        match work_levels(rig).choose(&mut self.rng) {
            _ if rig.get::<Document>().is_unsaved() => rig.act(StartEditing::Resume),
            Some(place) if self.rng.random_ratio(3, 4) => rig.act(OpenLevel::in_pack(place.clone(), Purpose::Edit)),
            _ => rig.act(StartEditing::NewIn(work_packs(rig).choose(&mut self.rng).unwrap().clone())),
        }
        let keep_both = |rig: &mut Rig| {
            rig.settle();
            if rig.shows("Keep both") {
                rig.click("Keep both");
            }
        };
        keep_both(rig);
        let word = format!("<edit-{}>", self.number);
        rig.world().resource_mut::<Document>().change(|draft| draft.details.note += &word);
        rig.frame();
        if self.rng.random() {
            rig.act(Action::Save);
            keep_both(rig);
        }
        Fact::Edit(word)
    }

    fn gift_level(&self, index: usize) -> String {
        format!(r#"(name: "Part {index}", note: "<gift-{}>", map: ["A.B"])"#, self.number)
    }

    fn keep(&mut self, rig: &mut Rig) -> Fact {
        let levels: Vec<String> = (0..GIFT_SIZE).map(|index| self.gift_level(index)).collect();
        rig.copy(&format!("(name: \"Gift\", levels: [{}])", levels.join(", ")));
        rig.press("ctrl+v");
        rig.expect("Keep this pack?");
        rig.pass(0.5);
        rig.press("enter");
        Fact::Gift(format!("<gift-{}>", self.number))
    }

    /// A pack, and for each level that may have been won a line that does not win it.
    fn import(&mut self, rig: &mut Rig) -> Fact {
        let mut levels: BTreeMap<String, String> =
            (0..GIFT_SIZE).map(|index| (format!("gift/{index}.ron"), self.gift_level(index))).collect();
        levels.insert("gift/pack.ron".into(), "(name: \"Gift\")".into());
        let wins: Vec<String> = (1..self.number).map(|number| win_text(&Self::rows(number), "")).collect();
        let (levels, wins) = (ron::to_string(&levels).unwrap(), wins.join(", "));
        let path = self.elsewhere.path().join("import.ron");
        fs::write(&path, format!("Backup(version: 2, progress: (version: 1, wins: [{wins}]), levels: {levels})"))
            .unwrap();
        rig.act(FileDropped(path));
        rig.click("Import");
        Fact::Gift(format!("<gift-{}>", self.number))
    }

    fn export(&mut self, rig: &mut Rig) {
        rig.act(Action::ExportData);
        rig.pass(0.5);
        rig.press("enter");
        rig.expect("Exported to");
        let path = self.elsewhere.path().join("nightmaze-data.ron");
        let exported = fs::read_to_string(&path).unwrap();
        fs::remove_file(path).unwrap();
        let deleted: String = texts(&self.home.path().join("levels/.trash")).into_values().collect();
        self.check_facts(&(exported + &deleted), "the export");
    }

    fn organise(&mut self, rig: &mut Rig) {
        let level = work_levels(rig).choose(&mut self.rng).and_then(|place| place.own_file().map(PathBuf::from));
        let pack = own_packs(rig, "").choose(&mut self.rng).and_then(|pack| pack.own_pack_folder());
        let folder = work_packs(rig).choose(&mut self.rng).unwrap().folder.clone().unwrap();
        match (self.rng.random_range(0..7), level, pack) {
            (0 | 1, Some(level), _) => rig.act(Organise::MoveLevel(level, (folder, self.rng.random_range(0..3)))),
            (2, Some(level), _) => rig.act(Organise::RenameLevel(level, format!("Name {}", self.number))),
            (3, Some(level), _) => rig.act(Organise::Delete(level, "A level".into())),
            (4, _, Some(pack)) => rig.act(Organise::Delete(pack, "A pack".into())),
            _ => rig.act(Action::Undo),
        }
        rig.settle();
    }

    /// Cuts a file short that a running copy knows all of.
    fn damage(&mut self) {
        let is_open = |text: &String| {
            let notes = self.copies.iter().map(|rig| rig.get::<Document>()).filter(|document| document.is_unsaved());
            notes
                .map(|document| &document.draft().details.note)
                .any(|note| note.ends_with(&self.last_word()) && text.contains(note))
        };
        let mut paths = ["progress.ron", "settings.ron", "place.ron"].map(|name| self.home.path().join(name)).to_vec();
        let drafts = texts(&self.home.path().join("recovery")).into_iter();
        paths.extend(drafts.filter(|(_, text)| is_open(text)).map(|(path, _)| path));
        let path = paths.choose(&mut self.rng).unwrap();
        if let Ok(bytes) = fs::read(path) {
            fs::write(path, &bytes[..self.rng.random_range(0..bytes.len() - 2)]).unwrap();
        }
    }

    fn last_word(&self) -> String {
        format!("<edit-{}>", self.number)
    }

    fn check_facts(&self, text: &str, place: &str) {
        let text = without_blanks(text);
        for fact in &self.facts {
            let (wanted, least) = match fact {
                Fact::Win(text) | Fact::Edit(text) => (without_blanks(text), 1),
                Fact::Gift(word) => (word.clone(), GIFT_SIZE),
                Fact::Setting(name, value) => (format!("{name}:{value},"), 1),
            };
            assert!(text.matches(&wanted).count() >= least, "step {}: {place} lacks {fact:?}", self.number);
        }
    }

    fn check(&self) {
        let mut stored = texts(self.home.path());
        stored.retain(|path, _| !path.to_string_lossy().contains(".damaged-"));
        self.check_facts(&stored.values().cloned().collect::<String>(), "the store");
        for path in stored.keys() {
            let name = path.strip_prefix(self.home.path()).unwrap().to_string_lossy();
            assert!(!name.contains(".scratch") && !name.contains(".tmp"), "step {}: {name} was left", self.number);
        }
        for rig in &self.copies {
            for pack in own_packs(rig, "") {
                let is_gift = pack.details.name.to_lowercase().starts_with("gift");
                let is_whole = pack.fault.is_none() && (!is_gift || pack.levels.len() == GIFT_SIZE);
                assert!(is_whole, "step {}: {pack:?}", self.number);
            }
        }
    }
}

#[test]
fn nothing_that_a_copy_accepts_goes_missing_untold_and_no_half_pack_is_seen() {
    let seeds = std::env::var("NIGHTMAZE_SEEDS").map_or(3, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut trial = Trial::new(seed);
        (0..STEPS).for_each(|_| trial.step());
        assert!(trial.facts.len() > STEPS / 5, "too little was accepted to test anything");
    }
}
