//! Playing with a screen reader.

use bevy_egui::egui::accesskit::{Action as Request, Role, Toggled};

use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::library::Settings;
use crate::app::platform::Arrival;
use crate::app::states::Screen;
use crate::level::PlayAs;

const DOOR_AND_SACK: &str = "AS1#......./...D......B/~~~~~~~~~~./Z..........";

#[track_caller]
fn assert_says(heard: &str, words: &str) {
    assert!(heard.contains(words), "“{words}” is not in “{heard}”");
}

#[test]
fn each_step_and_each_round_is_said_and_a_refused_step_says_why() {
    let mut rig = Rig::play(DOOR_AND_SACK);
    assert_says(&rig.heard(), "You are A, at row 1, column 1. B is 10 right, 1 down, at row 2, column 11. Round 1.");
    assert_eq!(rig.hear_after("up up"), "That is off the map. That is off the map.");
    assert_says(
        &rig.hear_after("right"),
        "Row 1, column 2: floor. The sack moves onto the triangle plate at row 1, column 3. The triangle door opens. \
         2 steps left.",
    );
    assert_says(
        &rig.hear_after("down right"),
        "Row 2, column 3: floor. B goes left, to row 2, column 10. Round 2. The haunt spreads 2 cells. \
         It reaches A's cell in round 10. It reaches B's cell in round 7. Your turn: 3 steps.",
    );
    assert_says(&rig.hear_after("right"), "Row 2, column 4: open triangle door. 2 steps left.");
    assert_says(
        &rig.hear_after("r"),
        "Restarted. The sack moves to row 1, column 2. The triangle door shuts. You are A",
    );
    assert_eq!(rig.hear_after("y"), "Nothing to redo.");
}

#[test]
fn lamps_planks_and_sinking_sacks_are_said_for_whoever_moves() {
    let mut rig = Rig::play_as("ALPS~..B/.######.", PlayAs::Both);
    assert_says(&rig.hear_after("right"), "The lamp at row 1, column 2 lights");
    assert_says(
        &rig.hear_after("right right"),
        "The sack sinks at row 1, column 5, and becomes salt. The plank at row 1, column 3 falls. \
         Your turn as B, at row 1, column 8: 1 step.",
    );
    assert_says(&Rig::play_as("A.........B", PlayAs::B).heard(), "A goes right, right, right, to row 1, column 4.");
}

#[test]
fn the_cursor_says_what_a_cell_is_and_when_it_is_haunted_and_moves_nobody() {
    let mut rig = Rig::play(DOOR_AND_SACK);
    assert_says(&rig.hear_after("t"), "A on floor, row 1, column 1. Haunted from round 12.");
    assert_eq!(rig.hear_after("up"), "Edge of the board.");
    let on_sack = rig.hear_after("right");
    assert_says(&on_sack, "Sack, row 1, column 2. Frozen from round 11. In reach: right.");
    assert_says(&on_sack, "If you walk there: The sack moves onto the triangle plate");
    assert_says(&rig.hear_after("right right"), "Wall, row 1, column 4. Haunted from round 10.");
    assert!(rig.shows("Wall. That cell is haunted from round 10."), "it is shown too");
    assert_says(&rig.hear_after("down"), "Shut triangle door, row 2, column 4. Haunted from round 10.");
    assert_eq!(
        rig.hear_after("o"),
        "Row 2 of 4. 1 to 3: floor. 4: shut triangle door. 5 to 10: floor. 11: B on floor."
    );
    assert_eq!(
        rig.hear_after("shift+o"),
        "Column 4, from the top. 1: wall. 2: shut triangle door. 3: water. 4: floor."
    );
    let rows = ["pgdn", "pgdn", "pgdn", "pgup"].map(|key| rig.hear_after(key)[..5].to_owned());
    assert_eq!(rows, ["Row 3", "Row 4", "Row 1", "Row 4"]);
    assert_eq!((rig.hear_after("t").as_str(), rig.line().as_str()), ("No longer looking.", ""));
}

#[test]
fn one_key_describes_the_position_and_keeps_it_short_on_a_crowded_map() {
    assert_says(
        &Rig::play(DOOR_AND_SACK).hear_after("i"),
        "3 steps left. You can step right, down. Sack: 1 right, frozen from round 11. \
         Triangle plate: 2 right, haunted from round 11. Shut triangle door: 3 right, 1 down, haunted from round 10. \
         Ghost: 3 down.",
    );
    let crowded = Rig::play(&format!("A{}B", ":".repeat(400))).hear_after("i");
    assert!(crowded.ends_with("Salt: 3 right. And 397 more, farther away."), "{crowded}");
}

#[test]
fn hints_and_results_are_said_in_words_that_need_no_picture() {
    let mut rig = Rig::on_level("The Long Way Round");
    let hints = ["h", "h", "h", "h"].map(|key| rig.hear_after(key));
    assert_says(&hints[0], "You can still meet in round 5.");
    assert_says(&hints[1], "at row ");
    assert!(hints[2].starts_with("Go ") && hints[2] == hints[3], "{hints:?}");
    let lost = rig.hear_after(". . .");
    assert_says(&lost, "Round 3. The haunt spreads 2 cells. A is caught.");
    assert_says(&lost, "The ghosts caught A. The haunt came from the ghost at row ");
    assert_says(&lost, "Rewind to round 1 (B)");
    assert_eq!(rig.hear_after("left"), "The game is already over.");
    assert_says(&rig.hear_after("h"), "round");

    let mut rig = Rig::play("A..B");
    assert_says(&rig.hear_after("right right right"), "You win 3 stars. Together in 1 round.");
    let replay = rig.hear_after("p");
    assert!(
        replay.starts_with("This game is won") && replay.ends_with("to row 1, column 4. The two meet."),
        "{replay}"
    );
    assert_says(&rig.hear_after("esc"), "The replay is closed.");
}

#[test]
fn the_focus_is_on_the_chosen_level_then_on_the_board_and_a_reader_can_press_any_button() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    assert_says(&rig.heard(), "Choose a level");
    assert_eq!(rig.hear_after("right p"), "Play as A.");
    let card = rig.ear.focused();
    assert_eq!(card.label().unwrap(), "The Long Way Round, 0 stars");
    assert_says(&card.description().unwrap(), "Level 2 of 6. Par 5.");
    assert_eq!((card.is_selected(), card.parent().unwrap().label()), (Some(true), Some("Dusk in the Garden".into())));
    rig.arrive(Arrival::Request(card.locate().0, Request::Click));
    assert!(rig.screen() == Screen::Play && rig.ear.focused().role() == Role::Canvas);
}

#[test]
fn a_dialog_is_all_that_there_is_to_read_and_every_stop_in_it_has_a_name() {
    for keys in ["s", "m", "r", "f1", "shift+d", "ctrl+n", "enter esc", "enter g", "enter m"] {
        let mut rig = Rig::launch(new_home(), Launch::Menu);
        rig.hear_after(keys);
        let top: Vec<Role> = rig.ear.nodes()[0].children().map(|node| node.role()).collect();
        assert_eq!(top, [Role::Dialog, Role::Log], "{keys}");
        rig.ear.has_left_dialog = false;
        for _ in 0..30 {
            rig.press("tab");
            assert!(!rig.ear.has_left_dialog, "{keys}");
            let stop = rig.ear.focused();
            let group = stop.parent().unwrap();
            assert!(
                stop.label().is_some() && group.label().is_some(),
                "{keys}: {:?} in {:?}",
                stop.data(),
                group.role()
            );
        }
    }
}

#[test]
fn the_help_keeps_each_key_with_its_meaning_and_the_file_dialog_follows_its_selection() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.hear_after("f1");
    let texts: Vec<String> = rig.ear.nodes().iter().filter_map(|node| node.value()).collect();
    assert_says(&texts.join("|"), "Undo (Z). Redo (Y).");

    std::fs::create_dir_all(rig.path("levels")).unwrap();
    std::fs::write(rig.path("levels/maze.txt"), "A.B").unwrap();
    rig.hear_after("esc ctrl+o");
    rig.expect("maze.txt");
    assert_eq!((rig.ear.focused().role(), rig.ear.focused().label().unwrap().as_str()), (Role::Dialog, "Open a level"));
    rig.hear_after("up");
    assert_says(&rig.ear.focused().label().unwrap(), "maze.txt");
}

#[test]
fn a_choice_says_which_option_is_chosen() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.hear_after("s tab tab tab tab space");
    let option = rig.ear.focused();
    assert_eq!((option.role(), option.toggled()), (Role::RadioButton, Some(Toggled::True)));
    assert_eq!([option.parent().unwrap().label().unwrap(), option.label().unwrap()], ["Music: 20", "20"]);
    assert_eq!((rig.get::<Settings>().music, rig.get::<Settings>().volume), (20, 60));
}

#[test]
fn one_key_mutes_everywhere_and_that_is_kept() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    for (place, words) in [("s", "off; F8 turns it on"), ("esc enter", "is on"), ("esc", "off")] {
        rig.press(place);
        assert_says(&rig.hear_after("f8"), words);
    }
    assert!(rig.restart().get::<Settings>().muted);
}
