//! The solver at the player's side: it moves the partner, and knows how the game stands.

use serde::{Deserialize, Serialize};

use super::Solution;
use super::known_lines::KnownLines;
use super::only_walking::is_only_walking;
use super::plan::Plan;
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
    /// Whether the partner has left its plan to win, and only flees.
    pub has_given_up: bool,
    /// Whether the haunt can no longer stop them, and no mechanism is left to work.
    pub is_only_walking: bool,
    pub par: Option<Round>,
}

/// Gives advice. What it remembers saves work, and may decide between equally good solutions. All else, the partner's
/// moves too, depends on the line of play alone.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Companion {
    partner: Option<Person>,
    moves: Vec<Move>,
    /// How many of the positions along `moves` are known to be winnable.
    winnable: usize,
    /// Whether the one after those is known to be lost.
    is_lost: bool,
    /// The plans that were made along `moves`, each with the number of moves before it.
    plans: Vec<(usize, Plan)>,
    known_lines: KnownLines,
}

impl Companion {
    pub fn new(partner: Option<Person>) -> Self {
        Self { partner, ..Self::default() }
    }

    /// Advice for the position that the legal `moves` lead to.
    pub fn advise(&mut self, puzzle: &Puzzle, moves: &[Move]) -> Advice {
        let positions: Vec<Position> = puzzle.positions(puzzle.start(), moves).collect();
        let now = positions[moves.len()];
        let par = self.known_lines.search(puzzle, positions[0]).map(|line| line.solution.round);
        let shared = self.turn_to(moves);
        let outlook = self.outlook(puzzle, &positions);
        let plan = self.partner.map(|partner| self.plan(puzzle, &positions, shared, partner));
        Advice {
            has_given_up: plan.as_ref().is_some_and(Plan::is_given_up),
            partner_walk: plan.unwrap_or_default().next_walk().to_vec(),
            is_dead_end: self.is_lost && is_out_of_danger(puzzle, now),
            is_only_walking: matches!(&outlook, Outlook::Winnable(best) if is_only_walking(puzzle, now, best)),
            outlook,
            par,
        }
    }

    /// Forgets what does not hold for these `moves`, and says how many of them it had seen.
    fn turn_to(&mut self, moves: &[Move]) -> usize {
        let shared = self.moves.iter().zip(moves).take_while(|(known, played)| known == played).count();
        self.plans.retain(|&(made_after, _)| made_after <= shared);
        self.is_lost &= self.winnable <= shared;
        self.winnable = self.winnable.min(shared + 1);
        self.moves = moves.to_vec();
        shared
    }

    fn outlook(&mut self, puzzle: &Puzzle, positions: &[Position]) -> Outlook {
        if !self.is_lost {
            if let Some(solution) = self.known_lines.best(puzzle, positions[self.moves.len()]) {
                self.winnable = positions.len();
                return Outlook::Winnable(solution);
            }
            // No move brings back a lost game, so the first lost position can be found by halving.
            let unknown = &positions[self.winnable..];
            self.winnable += unknown.partition_point(|&from| self.known_lines.best(puzzle, from).is_some());
            self.is_lost = true;
        }
        let lost_by = |blunder: usize| Outlook::Lost { blunder, round: positions[blunder].round };
        self.winnable.checked_sub(1).map_or(Outlook::Hopeless, lost_by)
    }

    fn plan(&mut self, puzzle: &Puzzle, positions: &[Position], shared: usize, partner: Person) -> Plan {
        if self.plans.is_empty() {
            let best = self.known_lines.search(puzzle, positions[0]);
            self.plans.push((0, best.map(|line| Plan::along(line, partner)).unwrap_or_default()));
        }
        let (made_after, mut plan) = self.plans.last().cloned().unwrap_or_default();
        for (played, &position) in positions.iter().enumerate().skip(made_after + 1) {
            if self.moves[played - 1] != Move::EndTurn {
                continue;
            }
            let is_its_turn = position.walker() == Some(partner);
            if !is_its_turn && positions[played - 1].walker() == Some(partner) {
                plan.finish_turn();
            }
            // A review of moves that were seen before has kept the plan, or there would be a later one.
            if is_its_turn && played > shared && !plan.expects(puzzle, position) {
                let before = plan.clone();
                let best = if played < self.winnable { self.known_lines.search(puzzle, position) } else { None };
                plan.review(puzzle, position, partner, best);
                self.plans.extend((plan != before).then(|| (played, plan.clone())));
            }
        }
        plan
    }
}

/// As much of `walk` as `partner` could take in its next turn, if the player did nothing more.
pub fn legal_walk(puzzle: &Puzzle, now: Position, partner: Person, walk: &[Heading]) -> Vec<Heading> {
    let mut position = puzzle.spread(now);
    if position.walker() != Some(partner) {
        position = puzzle.advance(position, Move::EndTurn).unwrap_or(position);
    }
    let is_legal = |&heading: &Heading| puzzle.apply(position, Move::Step(heading)).map(|next| position = next).is_ok();
    walk.iter().copied().take_while(is_legal).collect()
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::level::PlayAs;
    use crate::rules::{History, Line, Phase};
    use crate::testing::{any_level, brute_force, every_move, puzzle, seeded};

    /// If A stops on the salt, the haunt comes between the two.
    const CUT_OFF: &str = "A:~~~~~~~~/~.......B:/~.~~~~~~~~/~.~~~~~~~~/~.~~~~~~~~/~Z~~~~~~~~";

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
        assert_eq!(partnered(CUT_OFF, &["R", "-", "-", "-", "-", "-"]), "R/L -/L -/R -/R -/R -/-");
    }

    #[test]
    fn a_lost_game_names_the_move_that_lost_it() {
        let puzzle = puzzle("Z...A.......B");
        let outlook = |line: &str| Companion::new(None).advise(&puzzle, line.parse::<Line>().unwrap().moves()).outlook;
        assert!(matches!(outlook("L+"), Outlook::Winnable(Solution { round: 3, .. })));
        assert_eq!(outlook("LRL/L"), Outlook::Lost { blunder: 2, round: 1 });
    }

    /// How many searches it takes to advise after each of these lines in turn, and after every move on the way.
    fn searches(map: &str, lines: &[&str]) -> usize {
        let (puzzle, mut companion) = (puzzle(map), Companion::new(Some(Person::B)));
        for line in lines.iter().map(|line| line.parse::<Line>().unwrap()) {
            for played in 0..=line.moves().len() {
                companion.advise(&puzzle, &line.moves()[..played]);
            }
        }
        companion.known_lines.searches()
    }

    #[test]
    fn a_line_that_is_known_is_not_searched_again() {
        let map = "Z....A..L...........B";
        assert_eq!(searches(map, &["RRR/L RRR/L RRR/L RRR+"]), 1);

        let (puzzle, detour) = (puzzle(map), "RRL/+".parse::<Line>().unwrap());
        let astray = puzzle.positions(puzzle.start(), detour.moves()).last().unwrap();
        let rest = Solution::find(&puzzle, astray).unwrap().moves;
        let whole = Line::open([detour.moves(), &rest].concat()).to_string();
        assert_eq!(searches(map, &[&whole, &whole, "RRR/L RRR/L"]), searches(map, &["RRL/+"]));
    }

    #[test]
    fn a_game_that_is_known_to_be_lost_is_not_searched_again() {
        assert_eq!(searches(CUT_OFF, &["R/+"]), searches(CUT_OFF, &["R/L -/L -/R -/R"]));
    }

    #[test]
    fn the_partner_says_when_it_gives_up_its_plan() {
        let puzzle = puzzle(CUT_OFF);
        let advise =
            |line: &str| Companion::new(Some(Person::B)).advise(&puzzle, line.parse::<Line>().unwrap().moves());
        assert_eq!(["R/+", "R/L -/+", "R/L -/L -/+"].map(|line| advise(line).has_given_up), [false, false, true]);
    }

    #[test]
    fn a_planned_walk_is_shown_only_as_far_as_it_is_legal() {
        let puzzle = puzzle("Z.....A..D1B");
        let now = puzzle.turn_of(Person::B, puzzle.start());
        assert_eq!(legal_walk(&puzzle, now, Person::A, &[Heading::Left; 3]), [Heading::Left]);
        assert_eq!(legal_walk(&puzzle, now, Person::A, &[Heading::Right; 3]), [Heading::Right; 2]);
        assert_eq!(legal_walk(&puzzle, now, Person::B, &[Heading::Left]), [Heading::Left]);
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
                let fresh = Companion::new(play_as.partner()).advise(&puzzle, &history.moves());
                prop_assert_eq!((&advice.partner_walk, advice.has_given_up), (&fresh.partner_walk, fresh.has_given_up));
                if let Outlook::Winnable(best) = &advice.outlook {
                    let end = puzzle.positions(history.position(), &best.moves).last().unwrap();
                    prop_assert_eq!((end.phase, end.round, end.cells[0]), (Phase::Met, best.round, best.meeting));
                    prop_assert!(history.position().phase == Phase::Met || earliest(&history) == Some(best.round));
                } else {
                    prop_assert_eq!(&advice.outlook, &fresh.outlook);
                }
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
