//! Drives the game frame by frame.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use bevy::ecs::system::RunSystemOnce;
use bevy::input::gamepad::RawGamepadEvent;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowResized};
use bevy::winit::RawWinitWindowEvent;
use bevy_egui::{EguiFullOutput, egui};
use egui_kittest::Node;
use egui_kittest::kittest::{self, Queryable};
use tempfile::TempDir;
use winit::event::{DeviceId, WindowEvent as RawEvent};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use super::ear::Ear;
use crate::app::board::View;
use crate::app::editor::Document;
use crate::app::input::{ActionQueue, Egui, has_raw_twin};
use crate::app::library::{Bookmark, Campaign, Store, SystemLanguage};
use crate::app::navigation::StartGame;
use crate::app::platform::{
    self, Arrival, Clipboard, Clock, Folders, NextFrame, ScreenReader, Seconds, Waker, Workers,
};
use crate::app::play::Game;
use crate::app::states::Screen;
use crate::app::{Launch, LevelFile, OpenedLevel, add_game};
use crate::level::{Grid, PlayAs, Tile};
use crate::testing::map;
use crate::text::Language;

pub const CHASE: &str = "Z...A.......B";

/// A Monday.
const TODAY: Option<chrono::NaiveDate> = chrono::NaiveDate::from_ymd_opt(2026, 12, 21);
const FRAME: Seconds = 0.02;
/// While time passes, animations get their frames no closer together than this.
const SLOW_FRAME: Seconds = 0.2;
/// It only turns a hang into a failure.
const LIMIT: Duration = Duration::from_secs(60);

pub struct Rig {
    pub app: App,
    pub home: Arc<TempDir>,
    pub window: Entity,
    pub modifiers: ModifiersState,
    /// What egui drew in the last frame.
    pub shapes: Vec<egui::epaint::ClippedShape>,
    /// All that it laid out, under a dialog too.
    tree: Option<kittest::State>,
    pub ear: Ear,
    unused_events: egui::mutex::Mutex<Vec<egui::Event>>,
    has_input: bool,
    news_seen: u64,
}

pub fn new_home() -> Arc<TempDir> {
    Arc::new(TempDir::new().unwrap())
}

pub fn opened(rows: &str) -> OpenedLevel {
    OpenedLevel::without_file(map(rows).into())
}

impl Rig {
    pub fn launch(home: Arc<TempDir>, launch: Launch) -> Self {
        Self::with_folders(Folders::under(home.path()), home, launch)
    }

    pub fn with_folders(folders: Folders, home: Arc<TempDir>, launch: Launch) -> Self {
        Self::on_system(Language::ENGLISH, folders, home, launch)
    }

    pub fn on_system(language: Language, folders: Folders, home: Arc<TempDir>, launch: Launch) -> Self {
        let mut app = App::new();
        app.insert_resource(folders).insert_resource(SystemLanguage(language));
        app.add_plugins((platform::plugin, bevy::state::app::StatesPlugin, bevy::input::InputPlugin));
        // So that what one frame gets through does not depend on the speed of the machine.
        app.world_mut().resource_mut::<Waker>().patience = LIMIT;
        app.world_mut().resource_mut::<Clock>().began = TODAY.and_then(|day| day.and_hms_opt(12, 0, 0));
        app.add_plugins(crate::app::library::store::plugin);
        let size = app.world().resource::<Bookmark>().window_size();
        let window = app.world_mut().spawn(Window { resolution: size.into(), ..default() }).id();
        add_game(&mut app, launch);
        app.world().resource::<Egui>().enable_accesskit();
        app.world_mut().resource_mut::<ScreenReader>().is_listening = true;
        let unused_events = default();
        let mut rig = Self {
            app,
            home,
            window,
            modifiers: default(),
            shapes: Vec::new(),
            tree: None,
            ear: default(),
            unused_events,
            has_input: true,
            news_seen: 0,
        };
        rig.settle();
        rig
    }

    pub fn play(rows: &str) -> Self {
        Self::play_as(rows, PlayAs::A)
    }

    pub fn play_as(rows: &str, play_as: PlayAs) -> Self {
        Self::launch(
            new_home(),
            Launch::Play { level: opened(rows), play_as: Some(play_as), record: None, replay: None },
        )
    }

    /// The editor on a new level file called `name` that holds `text`.
    pub fn edit(name: &str, text: &str) -> Self {
        let home = new_home();
        let path = home.path().join(name);
        std::fs::write(&path, text).unwrap();
        Self::launch(home, Launch::Edit(Some(LevelFile::ron(path).read().unwrap())))
    }

    /// Ends the program, and starts it again on the level select.
    pub fn restart(self) -> Self {
        let home = self.home.clone();
        drop(self);
        Self::launch(home, Launch::Menu)
    }

    pub fn start_campaign_level(&mut self, index: usize) {
        let draft = self.get::<Campaign>().levels().nth(index).unwrap().1.clone();
        self.act(StartGame::new(OpenedLevel::without_file(draft)));
        self.settle();
    }

    /// A game of the campaign's level with this name.
    pub fn on_level(name: &str) -> Self {
        let mut rig = Self::launch(new_home(), Launch::Menu);
        let index = rig.get::<Campaign>().levels().position(|(_, draft)| draft.details.name == name);
        rig.start_campaign_level(index.unwrap());
        rig.pass(2.0);
        rig
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// Every entity that has a `C`, with that.
    pub fn all<C: Component>(&self) -> Vec<(Entity, &C)> {
        let query = self.app.world().try_query::<(Entity, &C)>();
        query.map_or(Vec::new(), |mut query| query.iter(self.app.world()).collect())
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

    pub fn view(&self) -> View {
        *self.all::<View>()[0].1
    }

    pub fn has_exited(&self) -> bool {
        self.app.should_exit().is_some()
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.home.path().join(name)
    }

    /// A file's text, once everything that was asked for is written.
    pub fn read(&self, name: &str) -> String {
        self.get::<Store>().flush();
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn clipboard(&mut self) -> String {
        self.world().run_system_once(|mut clipboard: Clipboard| clipboard.text()).unwrap().unwrap()
    }

    pub fn copy(&mut self, text: &str) {
        let text = text.to_owned();
        self.world().run_system_once(move |mut clipboard: Clipboard| clipboard.copy(text.clone())).unwrap();
    }

    /// Sends what the window would, without running a frame.
    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        let event = event.into();
        if has_raw_twin(&event) {
            // Only winit can make its own key event, and all that counts here is the place in the stream.
            self.send_raw(RawEvent::CursorMoved { device_id: DeviceId::dummy(), position: default() });
        }
        self.world().write_message(event);
        self.has_input = true;
    }

    /// Sends the system's report of which modifiers are held.
    pub fn set_modifiers(&mut self, modifiers: ModifiersState) {
        self.modifiers = modifiers;
        self.send_raw(RawEvent::ModifiersChanged(modifiers.into()));
    }

    fn send_raw(&mut self, event: RawEvent) {
        self.world().write_message(RawWinitWindowEvent { window_id: WindowId::dummy(), event });
        self.has_input = true;
    }

    /// Sends what a page would.
    pub fn arrive(&mut self, arrival: Arrival) {
        self.world().write_message(arrival);
        self.get::<Waker>().wake();
        self.pass(1.0);
    }

    /// Sends what Bevy's reader of gamepads would, and wakes the game as the platform does.
    pub fn send_from_gamepad(&mut self, event: impl Into<RawGamepadEvent>) {
        let event = event.into();
        if let RawGamepadEvent::Connection(connection) = &event {
            self.world().write_message(connection.clone());
        }
        self.world().write_message(event);
        self.has_input = true;
    }

    /// Writes an action as a panel would.
    pub fn act<E: for<'a> Event<Trigger<'a>: Default>>(&mut self, action: E) {
        self.world().resource_mut::<ActionQueue>().push(action);
        self.has_input = true;
    }

    /// `size` is in logical pixels.
    pub fn resize(&mut self, [width, height]: [f32; 2], scale: f32) {
        let window = self.window;
        let resolution = &mut self.world().get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(scale);
        resolution.set(width, height);
        self.world().write_message(WindowResized { window, width, height });
        self.send(WindowResized { window, width, height });
        self.settle();
    }

    /// Runs one frame, whether or not the game has asked for it.
    pub fn frame(&mut self) {
        self.world().resource_mut::<Clock>().now += FRAME;
        (self.has_input, self.news_seen) = (false, self.get::<Waker>().news());
        self.app.update();
        let world = self.app.world_mut();
        let output = world.query::<&mut EguiFullOutput>().single_mut(world).unwrap().0.take().unwrap();
        let update = output.platform_output.accesskit_update.unwrap();
        match &mut self.tree {
            Some(tree) => tree.update(update),
            None => self.tree = Some(kittest::State::new(update)),
        }
        self.shapes = output.shapes;
        self.ear.hear(self.app.world_mut().resource_mut::<ScreenReader>().tree.take().unwrap());
    }

    /// Runs the frames that input and background work call for, until there is neither.
    #[track_caller]
    pub fn settle(&mut self) {
        let began = Instant::now();
        while !self.has_exited() {
            assert!(began.elapsed() < LIMIT, "the game never came to rest");
            let is_working =
                self.get::<Workers>().probe.unfinished.load(Ordering::SeqCst) > 0 || self.get::<Store>().is_busy();
            if self.has_input || self.get::<NextFrame>().owed > 0 || self.get::<Waker>().news() != self.news_seen {
                self.frame();
            } else if is_working {
                std::thread::sleep(Duration::from_millis(1));
            } else {
                break;
            }
        }
    }

    /// Writes what is pending, and takes in what other copies have written, without waiting for a timer or a watch.
    pub fn catch_up(&mut self) {
        self.get::<Store>().flush();
        self.frame();
        self.settle();
    }

    /// Lets `seconds` go by, with only the frames that the game asks for.
    pub fn pass(&mut self, seconds: Seconds) {
        let end = self.get::<Clock>().now + seconds;
        self.settle();
        while let Some(due) = self.get::<NextFrame>().due.filter(|&due| due < end && !self.has_exited()) {
            let now = &mut self.world().resource_mut::<Clock>().into_inner().now;
            *now = due.max(*now + SLOW_FRAME);
            self.frame();
            self.settle();
        }
        let now = &mut self.world().resource_mut::<Clock>().into_inner().now;
        *now = now.max(end);
    }

    /// Lets time go by until `holds`.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        self.settle();
        while !holds(self) {
            assert!(began.elapsed() < LIMIT / 3, "it never came to that");
            self.pass(SLOW_FRAME);
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// The controls and labels on the screen.
    pub fn interface(&self) -> Node<'_> {
        Node::new(self.tree.as_ref().unwrap().root(), &self.unused_events, self.get::<Egui>().pixels_per_point())
    }

    pub fn shows(&self, text: &str) -> bool {
        self.interface().query_all_by_label_contains(text).next().is_some()
    }

    /// Whether just this text is drawn somewhere, such as on the board.
    pub fn paints(&self, text: &str) -> bool {
        self.shapes
            .iter()
            .any(|clipped| matches!(&clipped.shape, egui::Shape::Text(shape) if shape.galley.text() == text))
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) {
        self.until(|rig| rig.shows(text));
    }
}
