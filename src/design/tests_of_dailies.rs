//! The standard that the levels in `assets/dailies.ron` are held to.

use rayon::prelude::*;

use super::sack_levels::sketch::clutter;
use super::tests_of_campaign::story;
use super::{Spare, warnings};
use crate::format::Cases;
use crate::level::Level;
use crate::solver::Solver;

#[test]
fn each_has_two_needs_and_nothing_to_spare_and_the_week_grows() {
    let cases = Cases::read(include_bytes!("../../assets/dailies.ron").as_slice(), None).unwrap();
    let levels: Vec<Level> = cases.map(|case| case.unwrap().into_level().unwrap()).collect();
    assert_eq!(levels.len(), 364);
    assert!(2 * levels.iter().filter(|level| level.has_sacks()).count() >= levels.len());
    levels.par_iter().enumerate().for_each(|(day, level)| {
        let story = story(level);
        assert!(story.par >= [4, 5, 5, 6, 6, 7, 7][day % 7], "{day}");
        assert!(story.agenda.unwrap().needs().len() >= 2, "{day}");
        assert_eq!(warnings(&Solver::new(level), Some(story.par)), [], "{day}");
        let is_clutter = |spare: &Spare| matches!(spare, Spare::Mechanism(..) | Spare::Ground(_));
        assert!(clutter(level.map()) == 0 && !story.spare.iter().any(is_clutter), "{day}");
    });
}
