//! The real window, on a virtual screen, with real keys and clicks. `scripts/test` installs what this needs.

#![cfg(all(feature = "gui", target_os = "linux"))]
#![allow(clippy::unwrap_used, reason = "a test's helpers may panic as the test may")]

mod desktop;
mod screen_reader;
mod sound;

use desktop::{Desktop, eventually};
use rand::prelude::*;

const AMBER: [u8; 3] = [0xff, 0xb8, 0x4a];
const STAR: [u8; 3] = [0xff, 0xd0, 0x5c];
const HEDGE: [u8; 3] = [0x4b, 0x84, 0x62];
const SOLVABLE: [u8; 3] = [0x15, 0x30, 0x2f];
const UNSOLVABLE: [u8; 3] = [0x35, 0x1d, 0x2e];

const NO_VULKAN: (&str, &str) = ("VK_ICD_FILENAMES", "none.json");

const FIRST_STAR: &str = "16x18+329+134";
const STATUS_LINE: &str = "560x40+520+672";
const BOARD: &str = "700x400+250+150";
const VERDICT: &str = "200x100+1020+60";

#[test]
fn a_level_is_won_with_real_keys_and_its_recorded_line_verifies() {
    let desktop = Desktop::new();
    std::fs::write(desktop.path("maze.txt"), "Z...A.......B\n.....###.....\n").unwrap();
    let _game = desktop.open("play maze.txt --record line.txt");
    desktop.expect(HEDGE, BOARD, true);
    desktop.xdotool("key --delay 20 Right Down d Right Right Right Right");
    eventually("the winning line", || desktop.read("line.txt") == "RRR/L RRR/L\n");
    assert_eq!(desktop.verify_record().stdout, b"2\n");
}

#[test]
fn a_player_wins_quits_and_finds_the_stars_again() {
    players_journey(&Desktop::new());
}

#[test]
fn a_player_does_so_under_wayland() {
    players_journey(&Desktop::with_wayland());
}

fn players_journey(desktop: &Desktop) {
    let mut game = desktop.open("");
    desktop.expect(HEDGE, "130x60+330+50", true);
    desktop.expect(STAR, FIRST_STAR, false);
    desktop.xdotool("mousemove 390 90 sleep 0.3 click 1 sleep 0.3 mousemove 1279 300");
    desktop.expect(AMBER, "100x30+590+14", true);
    desktop.expect(AMBER, STATUS_LINE, false);
    desktop.xdotool("key h");
    desktop.expect(AMBER, STATUS_LINE, true);
    desktop.xdotool("sleep 0.6 key h Left z Up Right Right Right Right");
    eventually("the win to be kept", || desktop.read("home/progress.ron").contains("hinted: true, line: \"URR/U R"));
    desktop.xdotool("key ctrl+q");
    game.expect_exit();

    let _game = desktop.open("");
    desktop.expect(STAR, FIRST_STAR, true);
}

#[test]
fn a_designer_draws_playtests_saves_and_checks() {
    designers_journey(&Desktop::new());
}

#[test]
fn a_designer_does_so_under_wayland() {
    designers_journey(&Desktop::with_wayland());
}

fn designers_journey(desktop: &Desktop) {
    let _editor = desktop.open("edit new.ron");
    desktop.expect(SOLVABLE, VERDICT, true);
    desktop.xdotool("mousemove 590 160 sleep 0.3 mousedown 1 sleep 0.1 mousemove 590 560 sleep 0.1 mouseup 1");
    desktop.expect(UNSOLVABLE, VERDICT, true);
    desktop.xdotool("mousemove 590 500 sleep 0.3 click 3");
    desktop.expect(SOLVABLE, VERDICT, true);
    desktop.xdotool("key F5");
    desktop.expect(SOLVABLE, VERDICT, false);
    desktop.xdotool("key Right F5");
    desktop.expect(SOLVABLE, VERDICT, true);
    desktop.xdotool("key ctrl+s");
    eventually("the file", || desktop.read("new.ron").contains("\".....#.....\""));
    assert!(desktop.nightmaze("check new.ron --json").contains("\"status\":\"solvable\",\"rounds\":3"));
}

#[test]
fn a_pack_is_made_and_sent_and_a_friend_wins_it() {
    let desktop = Desktop::new();
    let designer = desktop.open("");
    desktop.xdotool("key --delay 300 ctrl+n g i f t Return Return");
    desktop.expect(SOLVABLE, VERDICT, true);
    desktop.xdotool("key --delay 300 ctrl+s Next y ctrl+s Escape ctrl+shift+e sleep 1 key Return");
    eventually("the pack", || desktop.read("home/gift.ron").contains("Level 2"));
    drop(designer);

    let _friend = desktop.open_with("play home/gift.ron", &[("NIGHTMAZE_HOME", "friend")]);
    for wins in 1..=2 {
        desktop.xdotool("key --repeat 8 Right sleep 2 key Return");
        eventually("the win", || desktop.read("friend/progress.ron").matches("RRR/L RRR/-").count() == wins);
    }
}

/// The storm in `src/app/tests/` is far longer, but only this one draws what it does.
#[test]
fn a_storm_of_keys_and_clicks_causes_no_panic_and_no_illegal_line() {
    // Nothing here leads a file dialog out of its folder: no Tab, and no click on its top or its left.
    const KEYS: &str = "Up Down Left Right Up Down Left Right space Return Escape F1 F5 plus minus period \
        0 2 3 6 7 b c e f h l m p r s t x y z shift+t shift+Up ctrl+z ctrl+a ctrl+plus ctrl+Right";
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let mut rng = rand_pcg::Pcg32::seed_from_u64(3085);
    let desktop = Desktop::new();
    std::fs::write(desktop.path("maze.txt"), "Z.....~......\n..#1#.D.=.#..\n..A..:#....B.\n").unwrap();
    for arguments in ["play maze.txt --record line.txt", "edit maze.txt", ""] {
        let mut game = desktop.open(arguments);
        let mut event = |_| match rng.random_range(0..4) {
            0 => {
                let (x, y, button) =
                    (rng.random_range(520..1280), rng.random_range(280..720), [1, 1, 3, 4, 5].choose(&mut rng));
                format!("mousemove {x} {y} click {} sleep 0.05 ", button.unwrap())
            }
            _ => format!("key {} sleep 0.05 ", keys.choose(&mut rng).unwrap()),
        };
        for _ in 0..10 {
            desktop.xdotool(&(0..12).map(&mut event).collect::<String>());
            let said = String::from_utf8(desktop.verify_record().stderr).unwrap();
            assert!(said.is_empty() || said.contains("ends before") || said.contains("catch"), "{said}");
        }
        // Quitting shows that every event before it was survived. It may first ask about a draft.
        eventually("the game to quit", || {
            desktop.xdotool("key --delay 400 ctrl+q Right Return Escape ctrl+q Right Return");
            game.0.try_wait().unwrap().inspect(|status| assert!(status.success(), "{arguments}: {status}")).is_some()
        });
    }
}

#[test]
fn left_alone_the_game_stops_drawing_and_still_answers_a_hint() {
    let desktop = Desktop::new();
    std::fs::write(desktop.path("maze.txt"), "Z...A.......B\n").unwrap();
    let game = desktop.open("play maze.txt");
    game.wait_until_asleep();
    desktop.xdotool("key h");
    desktop.expect(AMBER, STATUS_LINE, true);
}

#[test]
fn a_click_after_a_long_rest_counts() {
    let desktop = Desktop::new();
    std::fs::write(desktop.path("maze.txt"), "A...................B\n").unwrap();
    let game = desktop.open("play maze.txt --record line.txt");
    for (place, line) in [("304 364", "RR/L\n"), ("1180 692", "RR/L -/L\n")] {
        desktop.xdotool(&format!("mousemove {place} sleep 12"));
        game.wait_until_asleep();
        desktop.xdotool("mousedown 1 sleep 0.1 mouseup 1");
        eventually("the click", || desktop.read("line.txt") == line);
    }
}

#[test]
fn the_keypad_walks_and_what_was_pressed_before_quitting_counts() {
    let desktop = Desktop::new();
    let mut game = desktop.open("");
    desktop.xdotool("key --delay 20 Return KP_Up KP_Right KP_Right KP_6 KP_6 ctrl+q");
    game.expect_exit();
    assert!(
        desktop.read("home/progress.ron").contains("wins: [\n        (level"),
        "{}",
        desktop.read("home/progress.ron")
    );
}

#[test]
fn caps_lock_as_control_saves_and_does_not_mirror() {
    const CAPS_LOCK: u8 = 66;
    let desktop = Desktop::new();
    std::fs::write(desktop.path("maze.ron"), "(map: [\"A.....B\"])").unwrap();
    // The server takes up the layout of xdotool's keyboard at its first key.
    desktop.xdotool("key shift");
    desktop.output("setxkbmap", "-option ctrl:nocaps");
    let _editor = desktop.open("edit maze.ron");
    desktop.xdotool(&format!("key x keydown {CAPS_LOCK} key x key s keyup {CAPS_LOCK}"));
    eventually("the file", || desktop.read("maze.ron").contains("B.....A"));
}

#[test]
fn ctrl_c_in_the_terminal_ends_a_sleeping_game_with_everything_stored() {
    let desktop = Desktop::new();
    let mut game = desktop.open("edit");
    desktop.xdotool("key y search --name Nightmaze windowsize 1000 640");
    game.wait_until_asleep();
    desktop.command("sh").args(["-c", &format!("kill -INT {}", game.0.id())]).status().unwrap();
    game.expect_exit();
    assert!(desktop.read("home/place.ron").contains("(1000, 640)"));
    assert!(desktop.path("home/recovery").read_dir().unwrap().count() > 0);
}

#[test]
fn without_vulkan_it_draws_with_opengl() {
    let desktop = Desktop::new();
    let _game = desktop.open_with("", &[NO_VULKAN]);
    desktop.xdotool("key Return");
    desktop.expect(AMBER, "100x30+590+14", true);
    desktop.expect(HEDGE, BOARD, true);
    let icon = desktop.output("xprop", "-name Nightmaze -notype -len 8 32c _NET_WM_ICON");
    assert_eq!(String::from_utf8(icon).unwrap().trim(), "_NET_WM_ICON = 128", "the window has an icon");
}

#[test]
fn without_a_display_or_a_driver_it_says_so_in_one_line() {
    let desktop = Desktop::new();
    let no_opengl = ("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json");
    for (variables, cause) in
        [(vec![("DISPLAY", "")], "no display"), (vec![NO_VULKAN, no_opengl], "no graphics driver")]
    {
        let output = desktop.command(desktop.path("nightmaze")).envs(variables).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && said.lines().count() == 1 && said.contains(cause), "{said}");
    }
}

/// Run by itself: `cargo test --features dev --test window development_build`.
#[cfg(feature = "dev")]
#[test]
fn a_development_build_shows_changed_words_sprites_and_levels() {
    const MAGENTA: [u8; 3] = [0xff, 0x00, 0xff];
    const WATER: [u8; 3] = [0x00, 0xff, 0xff];
    const SCREEN: &str = "1280x720+0+0";
    let desktop = Desktop::new();
    let shipped = ["assets", "levels"].map(|folder| format!("{}/{folder}", env!("CARGO_MANIFEST_DIR")));
    assert!(desktop.command("cp").arg("-R").args(shipped).arg(".").status().unwrap().success());
    let write = |name: &str, text: &str| std::fs::write(desktop.path(name), text).unwrap();
    let square = |[red, green, blue]: [u8; 3]| {
        let fill = format!("rgb({red},{green},{blue})");
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0H8V8H0z" fill="{fill}"/></svg>"#
        )
    };
    write("assets/sprites/water.svg", &square(WATER));
    let mut game = desktop.open("");

    let words = "assets/locales/en/page.ftl";
    write(words, &desktop.read(words).replace("title = Nightmaze", "title = Daymaze"));
    eventually("the new title", || !desktop.output("xdotool", "search --name Daymaze").is_empty());

    desktop.expect(MAGENTA, SCREEN, false);
    write("assets/sprites/star-empty.svg", &square(MAGENTA));
    desktop.expect(MAGENTA, FIRST_STAR, true);

    desktop.xdotool("key Return");
    desktop.expect(HEDGE, BOARD, true);
    desktop.expect(MAGENTA, BOARD, false);
    write("assets/sprites/runner-a.svg", &square(MAGENTA));
    desktop.expect(MAGENTA, BOARD, true);

    // A broken file changes nothing, and the next good one is read.
    let level = "levels/01-dusk-in-the-garden/01-hello-you.ron";
    desktop.expect(WATER, BOARD, false);
    write(level, "(map: [");
    game.wait_until_asleep();
    desktop.expect(HEDGE, BOARD, true);
    write(level, r#"(name: "Pond", map: ["A.....B", "...~...", "......."])"#);
    desktop.expect(WATER, BOARD, true);
    assert!(game.0.try_wait().unwrap().is_none());
}
