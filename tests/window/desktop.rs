//! A virtual screen, and the game's window on it.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tempfile::TempDir;

const PANEL: [u8; 3] = [0x16, 0x1a, 0x30];

/// Software rendering takes every core, so the windows take turns.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// Ends its process when it goes out of scope.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Process {
    #[track_caller]
    pub fn expect_exit(&mut self) {
        eventually("the game to quit", || {
            self.0.try_wait().unwrap().inspect(|status| assert!(status.success())).is_some()
        });
    }

    /// The processor time that its threads with this in their name have used.
    pub fn ticks_of_threads(&self, name: &str) -> u64 {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap();
        let states = threads.filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("stat")).ok());
        let ticks = |state: String| -> u64 {
            let (named, fields) = state.rsplit_once(')').unwrap();
            let used = fields.split(' ').skip(12).take(2).map(|ticks| ticks.parse::<u64>().unwrap());
            if named.contains(name) { used.sum() } else { 0 }
        };
        states.map(ticks).sum()
    }

    pub fn wait_until_asleep(&self) {
        let used = || self.ticks_of_threads("");
        eventually("the game to sleep", || {
            let before = used();
            std::thread::sleep(Duration::from_secs(1));
            used().abs_diff(before) <= 2
        });
    }
}

/// A screen, and an empty folder with nothing but a link to the program in it.
pub struct Desktop {
    display: String,
    folder: TempDir,
    /// If there is one, the game has no other display. It fills the screen, and so gets what xdotool does.
    compositor: Option<Process>,
    _server: Process,
    _turn: MutexGuard<'static, ()>,
}

/// Waits for something that is bound to happen. The limit only turns a hang into a failure.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(90), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

impl Desktop {
    pub fn new() -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Process(xvfb.spawn().expect("Xvfb is needed: run scripts/test"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let folder = TempDir::new().unwrap();
        let (program, link) = (env!("CARGO_BIN_EXE_nightmaze"), folder.path().join("nightmaze"));
        std::fs::hard_link(program, &link).or_else(|_| std::fs::copy(program, &link).map(drop)).unwrap();
        Self { display: format!(":{number}"), folder, compositor: None, _server: server, _turn: turn }
    }

    pub fn with_wayland() -> Self {
        let desktop = Self::new();
        let mut weston = desktop.command("weston");
        weston.args(["--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--no-config"]);
        weston.args(["--width=1280", "--height=720", "--idle-time=0", "--socket=wayland"]).stderr(Stdio::null());
        let compositor = Some(Process(weston.spawn().expect("Weston is needed: run scripts/test")));
        eventually("the compositor", || desktop.path("wayland").exists());
        Self { compositor, ..desktop }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env("DISPLAY", &self.display).env("NIGHTMAZE_HOME", self.path("home"));
        command
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("CARGO_MANIFEST_DIR")
            .env("XDG_RUNTIME_DIR", self.folder.path());
        command.env("WINIT_X11_SCALE_FACTOR", "1").env("LANGUAGE", "en");
        // No test reaches the machine's own loudspeakers or screen reader. Those that want one start it at these places.
        let socket = |kind: &str, name| format!("{kind}{}", self.path(name).display());
        command.env("ALSA_CONFIG_PATH", self.path("alsa.conf")).env("PULSE_SERVER", socket("unix:", "sound"));
        command.env("DBUS_SESSION_BUS_ADDRESS", socket("unix:path=", "bus")).env_remove("AT_SPI_BUS_ADDRESS");
        command
    }

    pub fn output(&self, program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> Vec<u8> {
        self.command(program).args(arguments.split_whitespace()).output().unwrap().stdout
    }

    pub fn nightmaze(&self, arguments: &str) -> String {
        String::from_utf8(self.output(self.path("nightmaze"), arguments)).unwrap()
    }

    /// What `verify` makes of the line that the game has recorded.
    pub fn verify_record(&self) -> Output {
        self.command(self.path("nightmaze")).args(["verify", "maze.txt", &self.read("line.txt")]).output().unwrap()
    }

    pub fn xdotool(&self, arguments: &str) {
        self.output("xdotool", arguments);
    }

    pub fn open(&self, arguments: &str) -> Process {
        self.open_with(arguments, &[])
    }

    pub fn open_with(&self, arguments: &str, variables: &[(&str, &str)]) -> Process {
        let mut command = self.command(self.path("nightmaze"));
        command.args(arguments.split_whitespace()).envs(variables.iter().copied()).stderr(Stdio::null());
        let mut search = "search --onlyvisible --name Nightmaze";
        if self.compositor.is_some() {
            command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wayland");
            search = "search --onlyvisible --class weston";
        }
        let game = Process(command.spawn().unwrap());
        eventually("the window", || !self.output("xdotool", search).is_empty());
        self.xdotool(&format!("{search} windowmove 0 0 windowfocus --sync mousemove 1279 300"));
        self.expect(PANEL, "200x20+500+690", true);
        game
    }

    /// Waits until `colour` is, or is not, to be seen in a `region` that is written `WIDTHxHEIGHT+LEFT+TOP`.
    #[track_caller]
    pub fn expect(&self, colour: [u8; 3], region: &str, is_there: bool) {
        eventually(&format!("{colour:x?} to be {is_there} in {region}"), || {
            let pixels = self.output("import", &format!("-silent -window root -crop {region} -depth 8 rgb:-"));
            let is_alike = |pixel: &&[u8]| pixel.iter().zip(colour).all(|(found, wanted)| found.abs_diff(wanted) <= 3);
            !pixels.is_empty() && (pixels.chunks(3).filter(is_alike).count() >= 8) == is_there
        });
    }
}
