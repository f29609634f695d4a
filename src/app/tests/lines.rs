//! How a line of play comes to be watched: in a link, or pasted.

use bevy::prelude::*;

use super::links::{SITE, arrive, follow, guests};
use super::packs::paste;
use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::library::Share;
use crate::app::navigation::WatchLine;
use crate::app::platform::Arrival;
use crate::app::states::Screen;
use crate::format::to_link;

const LEVEL: &str = r#"(name: "Lane", map: ["A.........B"])"#;

/// Each line that was to be watched, whether as a game began or during one.
#[derive(Resource, Default)]
struct Asked(Vec<String>);

fn listening(mut rig: Rig) -> Rig {
    rig.app.init_resource::<Asked>();
    rig.app.add_observer(|line: On<WatchLine>, mut asked: ResMut<Asked>| asked.0.push(line.0.to_string()));
    rig
}

fn menu() -> Rig {
    listening(Rig::launch(new_home(), Launch::Menu))
}

fn asked(rig: &mut Rig) -> Vec<String> {
    std::mem::take(&mut rig.world().resource_mut::<Asked>().0)
}

fn link(ron: &str, line: &str) -> String {
    format!("{}&line={line}", to_link(SITE, ron).unwrap())
}

#[test]
fn a_link_opens_on_its_line_however_it_comes() {
    let (mut rig, link) = (menu(), link(LEVEL, "RR/L.R%2B"));
    paste(&mut rig, &format!("Look ({link})."));
    assert_eq!((asked(&mut rig), guests(&rig)), (vec!["RR/L R+".into()], vec!["Shared level".into()]));
    paste(&mut rig, &link);
    assert_eq!(asked(&mut rig), ["RR/L R+"]);
    arrive(&mut rig, link.clone());
    assert_eq!(asked(&mut rig), ["RR/L R+"]);

    let path = rig.path("link.txt");
    std::fs::write(&path, link).unwrap();
    rig.world().write_message(Arrival::File(path));
    rig.frame();
    rig.settle();
    assert_eq!((asked(&mut rig), rig.screen()), (vec!["RR/L R+".into()], Screen::Play));
}

#[test]
fn a_level_that_has_been_kept_still_opens_on_the_line() {
    let mut rig = listening(follow(to_link(SITE, LEVEL).unwrap()));
    rig.click("Keep the level");
    arrive(&mut rig, link(LEVEL, "R/L"));
    assert_eq!((asked(&mut rig), guests(&rig)), (vec!["R/L".into()], vec![]));
}

#[test]
fn a_level_that_cannot_be_won_opens_on_its_line_without_a_question() {
    let mut rig = menu();
    arrive(&mut rig, link(r#"(map: ["A.#.B"])"#, "R/L"));
    assert_eq!((asked(&mut rig), rig.screen()), (vec!["R/L".into()], Screen::Play));
}

#[test]
fn a_bad_line_is_told_of_and_its_level_opens() {
    let pack = format!("(levels: [{LEVEL}])");
    for (ron, line, why) in
        [(LEVEL, "RX", "not a line of play"), (LEVEL, "U/L", "cannot go up"), (&pack, "R/L", "not a pack")]
    {
        let mut rig = menu();
        arrive(&mut rig, link(ron, line));
        assert!(rig.shows(why), "{why}");
        assert_eq!((asked(&mut rig), rig.screen()), (vec![], Screen::Play));
    }
}

#[test]
fn a_pasted_line_is_watched_in_a_game_and_needs_its_level_elsewhere() {
    let mut rig = menu();
    paste(&mut rig, "RR/L R+");
    assert!(rig.shows("open its level first") && asked(&mut rig).is_empty());
    paste(&mut rig, LEVEL);
    paste(&mut rig, " \n");
    assert!(rig.shows("Cannot open") && asked(&mut rig).is_empty());
    paste(&mut rig, "`RR/L R+`\n");
    assert_eq!(asked(&mut rig), ["RR/L R+"]);
}

#[test]
fn a_shared_line_waits_for_the_address_of_the_site() {
    let mut rig = menu();
    let draft = crate::format::Cases::read(LEVEL.as_bytes(), None).unwrap().pick(1).unwrap().draft;
    let share = Share { line: "RR/L R+".parse().ok(), ..Share::level(draft) };
    rig.act(share.clone());
    rig.expect("enter the address of a site");
    assert!(rig.shows("Copy only the moves") && !rig.shows("Save a file"));
    rig.copy(SITE);
    rig.press("ctrl+v enter");
    assert_eq!(rig.clipboard(), link(&share.to_ron(), "RR/L.R%2B"));
}
