//! The Daily as the days go by. The rig begins at noon on Monday 21 December.

use super::backup::menu_with;
use super::rig::Rig;
use crate::app::platform::Seconds;
use crate::app::play::Game;
use crate::testing::map;

const HALF_A_DAY: Seconds = 12.0 * 3600.0;

fn menu() -> Rig {
    menu_with(&[
        ("dailies/2026-12-20.ron", r#"(name: "Old", map: ["A.....B"])"#),
        ("dailies/2026-12-21.ron", r#"(name: "First", map: ["A......B"])"#),
        ("dailies/2026-12-22.ron", r#"(name: "Second", map: ["A.......B"])"#),
    ])
}

#[test]
fn the_level_select_and_the_calendar_move_on_at_midnight_untouched() {
    let mut rig = menu();
    rig.press("shift+d");
    rig.pass(HALF_A_DAY - 60.0);
    assert!(rig.shows("Monday 21 December") && !rig.shows("2026-12-22"));
    rig.pass(120.0);
    assert!(rig.shows("Tuesday 22 December") && rig.shows("2026-12-22"));
    rig.press("esc d");
    assert!(rig.shows("DAILY · TUESDAY 22 DECEMBER"));
}

#[test]
fn a_daily_that_is_continued_is_still_that_of_its_day() {
    for (day, caption) in [("2026-12-20", "DAILY · SUNDAY 20 DECEMBER"), ("2026-12-21", "DAILY · MONDAY 21 DECEMBER")]
    {
        let mut rig = menu();
        rig.press("shift+d");
        rig.click(&format!("{day}, 0 stars"));
        rig.press("right");
        let mut rig = rig.restart();
        rig.press("c");
        assert!(rig.shows(caption) && rig.line() == "R+", "{day}");
        rig.win();
        rig.click("Copy result");
        assert!(rig.clipboard().contains(day));
    }
}

#[test]
fn a_shipped_daily_is_continued_as_that_of_its_day_and_is_not_stored() {
    let mut rig = menu_with(&[]);
    rig.press("shift+d");
    rig.click("2026-12-15, 0 stars");
    let map = rig.get::<Game>().level().map().clone();
    rig.press(".");
    let mut rig = rig.restart();
    rig.press("c");
    assert!(rig.shows("DAILY · TUESDAY 15 DECEMBER") && *rig.get::<Game>().level().map() == map);
    assert!(!rig.path("dailies").exists());
}

#[test]
fn a_daily_that_was_won_or_begun_in_the_first_release_stays_that_days() {
    let rows = "...#...........#.../.#.#.#.#####.#.#.#./.....#.#####.#...../.#.#.#.#####.#.#.#./\
        .....#....A..#...../.#.#####.#.#####.#./.#.......#.......#./.#.###.#.#.#.###.#./\
        ...#...#...#...#B../##Z#.#.#.#Z#.#.#.##/...#...#.#.#...#...";
    for stars in [3, 0] {
        let mut rig = Rig::play(rows);
        if stars > 0 {
            rig.win()
        } else {
            rig.press("left")
        }
        let mut rig = rig.restart();
        rig.pass(8.0 * HALF_A_DAY);
        rig.press("shift+d");
        rig.click(&format!("2026-12-25, {stars} stars"));
        assert_eq!(rig.get::<Game>().level().map(), &map(rows));
    }
    let mut rig = menu_with(&[]);
    rig.pass(8.0 * HALF_A_DAY);
    rig.press("d");
    assert!(rig.shows("FRIDAY 25 DECEMBER") && rig.get::<Game>().level().map() != &map(rows));
}

#[test]
fn a_daily_that_was_won_stays_that_days_when_an_older_one_is_imported() {
    let mut rig = menu_with(&[]);
    rig.press("d");
    rig.win();
    std::fs::create_dir(rig.path("dailies")).unwrap();
    std::fs::write(rig.path("dailies/2026-12-21.ron"), r#"(map: ["A......B"])"#).unwrap();
    let mut rig = rig.restart();
    rig.press("shift+d");
    assert!(rig.shows("2026-12-21, 3 stars"));
}
