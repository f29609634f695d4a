//! The Daily as the days go by. The rig begins at noon on Monday 21 December.

use super::backup::menu_with;
use super::rig::Rig;
use crate::app::platform::Seconds;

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
