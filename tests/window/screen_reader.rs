//! Playing through AT-SPI, the bus on which a Linux screen reader hears a program.

use std::fs::File;
use std::process::Stdio;

use crate::desktop::{Desktop, Process, eventually};

/// Roles, as AT-SPI numbers them.
const LIST_ITEM: u32 = 32;
const RADIO_BUTTON: u32 = 44;

/// Listens as a screen reader does. It never looks at the window.
struct Listener<'a> {
    desktop: &'a Desktop,
    /// Of the accessibility bus.
    address: String,
    /// How many announcements have been taken.
    taken: usize,
    _processes: [Process; 2],
}

/// The first string in what a D-Bus tool has printed.
fn quoted(text: &str) -> String {
    text.split('"').nth(1).unwrap_or_default().into()
}

impl<'a> Listener<'a> {
    fn new(desktop: &'a Desktop) -> Self {
        let mut bus = desktop.command("dbus-daemon");
        bus.args(["--session", "--address", &format!("unix:path={}", desktop.path("bus").display())]);
        bus.env("GSETTINGS_BACKEND", "memory").stdout(Stdio::null()).stderr(Stdio::null());
        let bus = Process(bus.spawn().expect("D-Bus is needed: run scripts/test"));
        let mut address = String::new();
        eventually("the accessibility bus", || {
            let call = "--print-reply --dest=org.a11y.Bus /org/a11y/bus org.a11y.Bus.GetAddress";
            address = quoted(&String::from_utf8(desktop.output("dbus-send", call)).unwrap());
            !address.is_empty()
        });
        let mut monitor = desktop.command("dbus-monitor");
        monitor.args(["--address", &address, "interface=org.a11y.atspi.Event.Object"]);
        let monitor = Process(monitor.stdout(File::create(desktop.path("events")).unwrap()).spawn().unwrap());
        eventually("the monitor", || !desktop.read("events").is_empty());
        Self { desktop, address, taken: 0, _processes: [monitor, bus] }
    }

    fn switch_on(&self) {
        let call = "--print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set \
            string:org.a11y.Status string:ScreenReaderEnabled variant:boolean:true";
        self.desktop.output("dbus-send", call);
    }

    /// The signals of one kind so far, each as the monitor has printed it.
    fn signals(&self, member: &str) -> Vec<String> {
        let (events, member) = (self.desktop.read("events"), format!("member={member}\n"));
        // The last is whole once its final array has been closed.
        let is_wanted = |signal: &&str| signal.contains(&member) && signal.trim_end().ends_with(']');
        events.split("\nsignal ").filter(is_wanted).map(String::from).collect()
    }

    /// Presses a key, and gives what is announced until something has `ending` in it.
    #[track_caller]
    fn press(&mut self, key: &str, ending: &str) -> String {
        self.desktop.xdotool(&format!("key {key}"));
        self.hear(ending)
    }

    #[track_caller]
    fn hear(&mut self, ending: &str) -> String {
        let mut heard = String::new();
        eventually(ending, || {
            for signal in self.signals("Announcement").iter().skip(self.taken) {
                heard += &format!("{} ", quoted(signal.split_once("variant").unwrap().1));
                self.taken += 1;
            }
            heard.contains(ending)
        });
        heard
    }

    /// Calls a method of whatever has the focus.
    fn ask_focused(&self, call: &str) -> String {
        let has_gained = |signal: &&String| quoted(signal) == "focused" && signal.contains("int32 1");
        let signals = self.signals("StateChanged");
        let Some(signal) = signals.iter().rfind(has_gained) else { return String::new() };
        let field = |name| signal.split([' ', ';']).find_map(|word| word.strip_prefix(name)).unwrap();
        let path = format!("path={};", field("path="));
        let mut before = signals.iter().take_while(|&earlier| earlier != signal);
        let was_removed = before.any(|earlier| quoted(earlier) == "defunct" && earlier.contains(&path));
        assert!(!was_removed, "Orca ignores what has once been taken away");
        let call =
            format!("--bus={} --print-reply --dest={} {} {call}", self.address, field("sender="), field("path="));
        String::from_utf8(self.desktop.output("dbus-send", &call)).unwrap()
    }

    #[track_caller]
    fn expect_focus(&self, role: u32, name: &str) {
        eventually(&format!("the focus to be on {name}"), || {
            let get_name = "org.freedesktop.DBus.Properties.Get string:org.a11y.atspi.Accessible string:Name";
            quoted(&self.ask_focused(get_name)) == name
                && self.ask_focused("org.a11y.atspi.Accessible.GetRole").ends_with(&format!("uint32 {role}\n"))
        });
    }
}

/// The glyph for what the cursor says of a cell.
fn glyph(heard: &str) -> char {
    let names = ["A on", "B on", "Sack", "Triangle plate", "Shut triangle door", "Wall", "Water", "Ghost", "Floor"];
    let found = names.into_iter().zip("ABS1D#~Z.".chars()).find(|(name, _)| heard.contains(name));
    found.unwrap_or_else(|| panic!("{heard}")).1
}

fn number_after(words: &str, heard: &str) -> usize {
    heard.split_once(words).unwrap().1.split(|letter: char| !letter.is_ascii_digit()).next().unwrap().parse().unwrap()
}

#[test]
fn a_level_with_a_door_and_a_sack_is_mapped_with_the_cursor_and_won_by_ear() {
    let desktop = Desktop::new();
    std::fs::write(desktop.path("level.ron"), include_str!("../data/door-and-sack.ron")).unwrap();
    let mut listener = Listener::new(&desktop);
    listener.switch_on();
    let _game = desktop.open("play level.ron");
    let opening = listener.hear("Your turn");
    assert!(opening.contains("You are A, at row 1, column 1"), "{opening}");
    let (rows, columns) = (number_after("rows 1 to ", &opening), number_after("columns 1 to ", &opening));
    assert!(listener.press("Up", "map").contains("That is off the map"));

    let mut map = vec![vec!['?'; columns]; rows];
    let (mut key, mut column) = ("t", 0);
    for (row, cells) in map.iter_mut().enumerate() {
        for step in 0..columns {
            if step > 0 {
                (key, column) = if row % 2 == 0 { ("Right", column + 1) } else { ("Left", column - 1) };
            }
            cells[column] = glyph(&listener.press(key, &format!(", row {}, column {}.", row + 1, column + 1)));
        }
        key = "Down";
    }
    listener.press("t", "No longer looking");

    let map: String = map.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
    std::fs::write(desktop.path("heard.txt"), map).unwrap();
    let line = desktop.nightmaze("solve heard.txt");
    let mut heard = String::new();
    for (turn, _) in line.split(' ').filter_map(|round| round.split_once('/')) {
        for letter in turn.chars() {
            let key = ["Up", "Down", "Left", "Right"].into_iter().find(|key| key.starts_with(letter));
            heard += &listener.press(key.unwrap(), "Row ");
        }
    }
    if !heard.contains("Together") {
        heard += &listener.hear("Together");
    }
    for words in
        ["The sack moves onto the triangle plate", "The triangle door opens", "B goes", "haunt spreads", "3 stars"]
    {
        assert!(heard.contains(words), "{words} is not in {heard}");
    }
}

#[test]
fn a_reader_that_starts_later_wakes_the_game_follows_the_focus_and_presses_controls() {
    let desktop = Desktop::new();
    let mut listener = Listener::new(&desktop);
    let game = desktop.open("");
    game.wait_until_asleep();
    listener.switch_on();
    listener.hear("Choose a level");
    listener.expect_focus(LIST_ITEM, "Hello, You, 0 stars");
    desktop.xdotool("key s");
    listener.expect_focus(RADIO_BUTTON, "Automatic");
    desktop.xdotool("key Escape");
    listener.expect_focus(LIST_ITEM, "Hello, You, 0 stars");
    game.wait_until_asleep();
    listener.ask_focused("org.a11y.atspi.Action.DoAction int32:0");
    listener.hear("Your turn");
}
