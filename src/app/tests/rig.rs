//! Drives the game frame by frame.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key as Label, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::egui::{self, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

use crate::app::board::Scenery;
use crate::app::editor::Document;
use crate::app::frame::Pace;
use crate::app::play::{Counsel, Game, Orders};
use crate::app::screen::Screen;
use crate::app::store::Store;
use crate::app::{Launch, LevelFile, Opened, add_game, gui, interface};
use crate::level::{Cell, Grid, PlayAs, Tile};
use crate::testing::map;

const FRAME: f64 = 0.02;

pub struct Rig {
    pub harness: Harness<'static, App>,
    pub home: Arc<TempDir>,
}

pub fn new_home() -> Arc<TempDir> {
    Arc::new(TempDir::new().unwrap())
}

pub fn opened(rows: &str) -> Opened {
    Opened { draft: map(rows).into(), file: None }
}

impl Rig {
    pub fn launch(home: Arc<TempDir>, launch: Launch) -> Self {
        Self::with_store(Store::under(home.path()), home, launch)
    }

    pub fn with_store(store: Store, home: Arc<TempDir>, launch: Launch) -> Self {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), bevy::state::app::StatesPlugin, bevy::input::InputPlugin));
        add_game(&mut app, store, launch);
        let harness = gui::harness(app, |ui, app| {
            app.world_mut().resource_mut::<Pace>().now += FRAME;
            app.update();
            interface::show(app.world_mut(), ui).unwrap();
        });
        let mut rig = Self { harness, home };
        rig.settle();
        rig
    }

    pub fn play(rows: &str) -> Self {
        Self::play_as(rows, PlayAs::A)
    }

    pub fn play_as(rows: &str, play_as: PlayAs) -> Self {
        Self::launch(new_home(), Launch::Play { opened: opened(rows), play_as: Some(play_as), record: None })
    }

    /// The editor on a new file called `name` that holds `text`.
    pub fn edit(name: &str, text: &str) -> Self {
        let home = new_home();
        let path = home.path().join(name);
        std::fs::write(&path, text).unwrap();
        let format = crate::format::Cases::open(&path, None).unwrap().format();
        Self::launch(home, Launch::Edit(Some(LevelFile { path, format, case: 1 }.read().unwrap())))
    }

    pub fn world(&mut self) -> &mut World {
        self.harness.state_mut().world_mut()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.harness.state().world().resource()
    }

    pub fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    pub fn line(&self) -> String {
        self.get::<Game>().history.line().to_string()
    }

    pub fn map(&self) -> &Grid<Tile> {
        self.get::<Document>().map()
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.home.path().join(name)
    }

    /// A file's text, once everything that was asked for is written.
    pub fn read(&self, name: &str) -> String {
        self.get::<Store>().flush();
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs frames until `holds`. The limit only turns a hang into a failure.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        for _ in 0..10_000 {
            self.harness.step();
            if holds(self) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        panic!("it never came to that");
    }

    /// Runs until every order is obeyed and the solver has answered.
    pub fn settle(&mut self) {
        self.harness.run_steps(4);
        self.until(|rig| {
            let is_at_rest = |game: &Game| {
                (game.is_over() || game.awaited().is_some()) && rig.get::<Counsel>().advice(game).is_some()
            };
            rig.screen() != Screen::Play || (rig.get::<Orders>().is_empty() && is_at_rest(rig.get()))
        });
    }

    /// Lets `seconds` go by, in a few frames.
    pub fn pass(&mut self, seconds: f64) {
        for _ in 0..4 {
            self.world().resource_mut::<Pace>().now += seconds / 4.0;
            self.harness.step();
        }
    }

    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) {
        self.until(|rig| rig.shows(text));
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.until(|rig| rig.harness.query_by_label(label).is_some());
        self.harness.run_steps(2);
        self.harness.get_by_label(label).click();
        self.settle();
    }

    /// Sends one key's going down or up, without running a frame.
    pub fn send(&mut self, key_code: KeyCode, logical_key: Label, is_down: bool, repeat: bool) {
        let state = if is_down { ButtonState::Pressed } else { ButtonState::Released };
        self.world().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat,
            window: Entity::PLACEHOLDER,
        });
    }

    /// Sends chords such as `ctrl+z` that are set apart by spaces, all in one frame, from an American keyboard.
    pub fn queue(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            let keys: Vec<_> = chord.split('+').map(named_key).collect();
            keys.iter().for_each(|(code, label)| self.send(*code, label.clone(), true, false));
            keys.iter().rev().for_each(|(code, label)| self.send(*code, label.clone(), false, false));
            if let Some(key) = keys.last().and_then(|(_, label)| bevy_egui::helpers::bevy_to_egui_key(label)) {
                let event = |pressed| egui::Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: default(),
                };
                self.harness.input_mut().events.extend([true, false].map(event));
            }
        }
    }

    /// Presses each chord in turn, at the pace of someone who is thinking.
    pub fn press(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            self.queue(chord);
            self.settle();
            self.pass(1.0);
        }
    }

    pub fn point(&self, (row, col): (usize, usize)) -> Pos2 {
        self.get::<Scenery>().view.unwrap().cell_rect(Cell::new(row, col)).center()
    }

    /// Presses on the first point, moves through the others and releases, all in one frame.
    pub fn drag_points(&mut self, points: &[Pos2], button: PointerButton) {
        self.harness.input_mut().events.push(egui::Event::PointerMoved(points[0]));
        self.harness.step();
        let change = |pos, pressed| egui::Event::PointerButton { pos, button, pressed, modifiers: default() };
        let moves = points[1..].iter().map(|&point| egui::Event::PointerMoved(point));
        self.harness.input_mut().events.extend(
            [change(points[0], true)].into_iter().chain(moves).chain([change(points[points.len() - 1], false)]),
        );
        self.harness.step();
    }

    pub fn drag(&mut self, cells: &[(usize, usize)]) {
        self.drag_points(&cells.iter().map(|&cell| self.point(cell)).collect::<Vec<_>>(), PointerButton::Primary);
        self.settle();
    }
}

fn named_key(name: &str) -> (KeyCode, Label) {
    use KeyCode::*;
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR,
        KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    const DIGITS: [KeyCode; 10] = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    match (name, name.as_bytes()) {
        ("ctrl", _) => (ControlLeft, Label::Control),
        ("shift", _) => (ShiftLeft, Label::Shift),
        ("up", _) => (ArrowUp, Label::ArrowUp),
        ("down", _) => (ArrowDown, Label::ArrowDown),
        ("left", _) => (ArrowLeft, Label::ArrowLeft),
        ("right", _) => (ArrowRight, Label::ArrowRight),
        ("space", _) => (Space, Label::Space),
        ("enter", _) => (Enter, Label::Enter),
        ("tab", _) => (Tab, Label::Tab),
        ("esc", _) => (Escape, Label::Escape),
        ("del", _) => (Delete, Label::Delete),
        ("f1", _) => (F1, Label::F1),
        ("f5", _) => (F5, Label::F5),
        (".", _) => (Period, Label::Character(name.into())),
        ("=", _) => (Equal, Label::Character(name.into())),
        (_, &[digit @ b'0'..=b'9']) => (DIGITS[usize::from(digit - b'0')], Label::Character(name.into())),
        (_, &[letter]) => (LETTERS[usize::from(letter - b'a')], Label::Character(name.into())),
        _ => panic!("no key is called {name}"),
    }
}
