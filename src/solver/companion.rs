//! The solver at the player's side: it moves the partner, and knows how the game stands.

use serde::{Deserialize, Serialize};

use super::plan::Plan;
use super::{Solution, Solver, Terms};
use crate::level::{Grid, Heading, Person, UNREACHED};
use crate::rules::{Move, Position, Puzzle, Round};

/// How a game stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    Winnable(Solution),
    /// The move with this index in the game's line threw it away.
    Lost {
        blunder: usize,
        round: Round,
    },
    /// The level could never be won.
    Hopeless,
}

/// What the solver has to say after some moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub outlook: Outlook,
    /// The partner's walk: that of this turn if it is the partner's, and otherwise the one that it plans next.
    pub partner_walk: Vec<Heading>,
    /// Whether the game is lost although nobody can ever be caught.
    pub is_dead_end: bool,
}

/// Gives advice that depends on the line of play alone. What it remembers only saves work.
#[derive(Clone, Serialize, Deserialize)]
pub struct Companion {
    partner: Option<Person>,
    moves: Vec<Move>,
    /// The plans that were made along `moves`, each with the number of moves before it.
    plans: Vec<(usize, Plan)>,
}

impl Companion {
    pub fn new(partner: Option<Person>) -> Self {
        Self { partner, moves: Vec::new(), plans: Vec::new() }
    }

    /// Advice for the position that the legal `moves` lead to.
    pub fn advise(&mut self, puzzle: &Puzzle, moves: &[Move]) -> Advice {
        let positions: Vec<Position> = puzzle.positions(puzzle.start(), moves).collect();
        let plan = self.partner.map(|partner| self.plan(puzzle, moves, &positions, partner));
        let outlook = outlook(puzzle, &positions);
        let is_dead_end = !matches!(outlook, Outlook::Winnable(_))
            && positions.last().is_some_and(|&now| is_out_of_danger(puzzle, now));
        Advice { outlook, partner_walk: plan.unwrap_or_default().next_walk().to_vec(), is_dead_end }
    }

    fn plan(&mut self, puzzle: &Puzzle, moves: &[Move], positions: &[Position], partner: Person) -> Plan {
        let shared = self.moves.iter().zip(moves).take_while(|(known, played)| known == played).count();
        self.plans.retain(|&(made_after, _)| made_after <= shared);
        self.moves = moves.to_vec();
        if self.plans.is_empty() {
            self.plans.push((0, Plan::best(puzzle, positions[0], partner)));
        }
        let (made_after, mut plan) = self.plans.last().cloned().unwrap_or_default();
        for (played, &position) in positions.iter().enumerate().skip(made_after + 1) {
            if moves[played - 1] != Move::EndTurn {
                continue;
            }
            if position.walker() != Some(partner) && positions[played - 1].walker() == Some(partner) {
                plan.finish_turn();
            } else if position.walker() == Some(partner) {
                let before = plan.clone();
                // A review of moves that were seen before has kept the plan, or there would be a later one.
                if played > shared {
                    plan.review(puzzle, position, partner);
                }
                self.plans.extend((plan != before).then(|| (played, plan.clone())));
            }
        }
        plan
    }
}

/// Whether neither can get to a cell that is still to be haunted, even if every door were open.
fn is_out_of_danger(puzzle: &Puzzle, now: Position) -> bool {
    let (map, haunt) = (puzzle.level().map_after(now.changes), puzzle.haunt(now.changes));
    let is_safe = |who: Person| {
        let is_open = Grid::from_fn(map.size(), |cell| map[cell].admits(who) && !haunt.covers(cell, now.round));
        let distances = is_open.distances([now.cell(who)], |is_open| is_open && puzzle.level().speeds().of(who) > 0);
        distances.cells_where(|distance| distance != UNREACHED).all(|cell| haunt.arrival(cell).is_none())
    };
    Person::BOTH.into_iter().all(is_safe)
}

fn outlook(puzzle: &Puzzle, positions: &[Position]) -> Outlook {
    if let Some(solution) = positions.last().and_then(|&now| Solution::find(puzzle, now)) {
        return Outlook::Winnable(solution);
    }
    // No move brings back a lost game, so the first lost position can be found by halving.
    let solver = Solver::new(puzzle.level());
    let winnable =
        positions.partition_point(|&from| solver.rounds(Terms { from, ..Terms::of(puzzle.level()) }).is_some());
    winnable
        .checked_sub(1)
        .map_or(Outlook::Hopeless, |blunder| Outlook::Lost { blunder, round: positions[blunder].round })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::level::PlayAs;
    use crate::rules::{History, Line, Phase};
    use crate::testing::{any_level, brute_force, every_move, puzzle, seeded};

    /// The line after A has made these `walks`, with B played by the solver.
    fn partnered(map: &str, walks: &[&str]) -> String {
        let (puzzle, mut companion) = (puzzle(map), Companion::new(Some(Person::B)));
        let mut line = String::new();
        for walk in walks {
            line += &format!(" {walk}/");
            let moves = format!("{line}+").parse::<Line>().unwrap();
            let steps = companion.advise(&puzzle, moves.moves()).partner_walk;
            line.extend(steps.iter().map(|heading| heading.letter()).chain(steps.is_empty().then_some('-')));
        }
        line.trim().to_owned()
    }

    #[test]
    fn the_partner_does_not_dither_between_equal_ways() {
        let ring = ".........../A#########B/...........";
        let line = partnered(ring, &["-"; 6]);
        assert!(["-/U -/L -/L -/L -/L -/L", "-/D -/L -/L -/L -/L -/L"].contains(&line.as_str()), "{line}");
    }

    #[test]
    fn the_partner_changes_its_plan_when_another_is_sooner() {
        let ring = ".........../A#########B/...........";
        assert_eq!([partnered(ring, &["URR"]), partnered(ring, &["DRR"])], ["URR/U", "DRR/D"]);
    }

    #[test]
    fn in_a_lost_game_the_partner_follows_its_plan_and_then_keeps_safe() {
        let map = "A:~~~~~~~~/~.......B:/~.~~~~~~~~/~.~~~~~~~~/~.~~~~~~~~/~Z~~~~~~~~";
        assert_eq!(partnered(map, &["R", "-", "-", "-", "-", "-"]), "R/L -/L -/R -/R -/R -/-");
    }

    #[test]
    fn a_lost_game_names_the_move_that_lost_it() {
        let puzzle = puzzle("Z...A.......B");
        let outlook = |line: &str| Companion::new(None).advise(&puzzle, line.parse::<Line>().unwrap().moves()).outlook;
        assert!(matches!(outlook("L+"), Outlook::Winnable(Solution { round: 3, .. })));
        assert_eq!(outlook("LRL/L"), Outlook::Lost { blunder: 2, round: 1 });
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_partner_keeps_the_earliest_meeting_and_depends_on_the_line_alone(
            level in any_level(),
            choices in prop::collection::vec(any::<Index>(), 1..14),
            plays_a in any::<bool>(),
        ) {
            let (puzzle, play_as) = (Puzzle::new(level), if plays_a { PlayAs::A } else { PlayAs::B });
            let (mut history, mut companion) = (History::new(&puzzle, play_as), Companion::new(play_as.partner()));
            let earliest = |history: &History| brute_force(&puzzle, history.position()).first().map(|win| win.round);
            for choice in choices {
                history.spread(&puzzle);
                let advice = companion.advise(&puzzle, &history.moves());
                prop_assert_eq!(&advice, &Companion::new(play_as.partner()).advise(&puzzle, &history.moves()));
                if history.position().walker() == play_as.partner() {
                    let before = earliest(&history);
                    for chosen in advice.partner_walk.into_iter().map(Move::Step).chain([Move::EndTurn]) {
                        prop_assert!(history.position().phase == Phase::Met || history.play(&puzzle, chosen).is_ok());
                    }
                    prop_assert_eq!(earliest(&history), before);
                } else if choice.index(60) % 6 == 0 {
                    history.undo();
                } else {
                    let _ = history.play(&puzzle, *choice.get(&every_move().collect::<Vec<_>>()));
                }
            }
        }
    }
}
