use super::*;
use crate::level::{Cell, Level, Person, PlayAs, Size};
use crate::solver::Solver;
use crate::testing::{Known, level};

const ISLET: Size = Size { rows: 7, cols: 11 };

fn warned(map: &str) -> Vec<String> {
    let level = level(map);
    let solver = Solver::new(&level);
    warnings(&solver, solver.par()).iter().map(ToString::to_string).collect()
}

fn options(seed: &str, difficulty: Difficulty, features: &[Feature]) -> GeneratorOptions {
    GeneratorOptions { seed: seed.into(), difficulty, features: features.into(), ..GeneratorOptions::default() }
}

#[test]
fn figures_agree_with_the_known_levels() {
    for known in Known::all() {
        let Known { rounds_without_ghosts, slack, idle_wins, legs, .. } = known;
        let (instinct_wins, rounds_avoiding) = (Some(known.instinct_wins), known.rounds_avoiding.clone());
        let expected = Figures { rounds_without_ghosts, slack, instinct_wins, idle_wins, legs, rounds_avoiding };
        assert_eq!(Figures::of(&Solver::new(&known.level()), known.rounds), expected, "{known:?}");
    }
}

#[test]
fn instinct_is_unknown_on_a_large_map() {
    let level = level(&format!("A{}B", ".".repeat(63)));
    assert_eq!(Figures::of(&Solver::new(&level), Some(16)).instinct_wins, None);
}

#[test]
fn legs_are_unknown_on_a_large_map() {
    let legs = |gap: usize| Figures::of(&Solver::new(&level(&format!("Z...A{}B", ".".repeat(gap)))), Some(7)).legs;
    assert_eq!((legs(26), legs(27)), (Some(1), None));
}

#[test]
fn each_reason_is_told_apart() {
    let reason = |map| Reason::of(&level(map));
    assert_eq!(reason("A.~.BZ"), Reason::NoPath);
    assert_eq!(reason("A1D.E.B"), Reason::DoorShut(Cell::new(0, 4)));
    assert_eq!(reason("1PA..E.DB"), Reason::DoorShut(Cell::new(0, 5)));
    assert_eq!(reason("1PA2.E..DB"), Reason::PlankFalls(Cell::new(0, 1)));
    assert_eq!(reason("A.S.B"), Reason::SackInTheWay(Cell::new(0, 2)));
    assert_eq!(reason("AS~.S.B"), Reason::SackInTheWay(Cell::new(0, 1)));
    assert_eq!(reason("A.S.S.B"), Reason::BothSacksInTheWay);
    assert_eq!(reason("SA.~B"), Reason::NoBridge(Cell::new(0, 3)));
    assert_eq!(reason("AS.~~B"), Reason::NoPath);
    assert_eq!(reason("~~A~/~~:~/Z.SB/~~.~"), Reason::SackFrozen { cell: Cell::new(2, 2), delay: 1 });
    assert_eq!(reason("A....B.Z"), Reason::CaughtAtStart { who: Person::B, cell: Cell::new(0, 5) });
    assert_eq!(reason("A......B/########/###Z####"), Reason::CutOff { cell: Cell::new(0, 3), delay: 3 });
}

#[test]
fn the_delay_in_a_reason_is_the_least_that_wins() {
    let mut tried = 0;
    for level in Known::all().filter(|known| known.rounds.is_none()).map(|known| known.level()) {
        if let Reason::CutOff { delay, .. } | Reason::SackFrozen { delay, .. } = Reason::of(&level) {
            let wins = |delay: u32| figures::survives_head_start(&Solver::new(&level), -i64::from(delay));
            assert!(wins(delay) && !wins(delay - 1), "{level:?}");
            tried += 1;
        }
    }
    assert!(tried > 20, "{tried}");
}

#[test]
fn each_warning_is_given() {
    assert_eq!(warned("A.D.B/2####"), ["door 1 has no plate", "plate 2 has no door"]);
    assert_eq!(warned("A.B"), ["the player wins by standing still"]);
    assert!(warned("A.B...........Z")[0].starts_with("the ghosts make no difference"));
    assert!(warned("A.B/.:.")[0].starts_with("salt makes no difference"));
    assert!(warned("A.B/.L.")[0].starts_with("lamp makes no difference to par, which is the same with floor"));
    assert_eq!(warned("APB")[0], "plank is used in every win, but par is the same with floor there");
    assert!(warned("A.B/.S.")[0].starts_with("sack makes no difference to par, which is the same with floor"));
    assert!(warned("ZSA.B")[0].starts_with("sack makes no difference to par, which is the same with water"));
    assert_eq!(warned("Z...A.......B"), [""; 0]);
}

#[test]
fn generated_levels_keep_their_promises() {
    let cases = [
        (options("a", Difficulty::Easy, &[Feature::Doors]), 3),
        (
            GeneratorOptions {
                play_as: PlayAs::B,
                ..options("b", Difficulty::Medium, &[Feature::Water, Feature::Salt])
            },
            5,
        ),
        (
            GeneratorOptions {
                size: Size { rows: 10, cols: 16 },
                ..options("c", Difficulty::Hard, &[Feature::Crawlspace])
            },
            8,
        ),
        (GeneratorOptions { play_as: PlayAs::Both, ..options("d", Difficulty::Hard, &Feature::ALL[..4]) }, 8),
        (options("e", Difficulty::Medium, &[Feature::Water, Feature::Planks]), 5),
        (
            GeneratorOptions {
                size: ISLET,
                least_legs: 4,
                ..options("f", Difficulty::Medium, &[Feature::Lamps, Feature::Doors])
            },
            5,
        ),
        (
            GeneratorOptions {
                size: ISLET,
                least_legs: 3,
                ..options("g", Difficulty::Easy, &[Feature::Water, Feature::Lamps, Feature::Planks])
            },
            3,
        ),
    ];
    for (options, least_par) in cases {
        let level = options.generate(|| true).unwrap();
        let solver = Solver::new(&level);
        let figures = Figures::of(&solver, solver.par());
        assert_eq!((level.size(), level.details().play_as), (options.size, options.play_as));
        assert!(solver.par() >= Some(least_par) && warnings(&solver, solver.par()).is_empty());
        assert!(figures.legs >= Some(options.least_legs));
        assert!(options.features.iter().all(|feature| level.has(feature.tile())));
        assert!(options.difficulty == Difficulty::Easy || figures.instinct_wins == Some(false));
        assert!(options.difficulty != Difficulty::Hard || matches!(figures.slack, Some(0..=1)));
    }
}

#[test]
fn a_seed_gives_one_level_with_any_number_of_threads() {
    let generate = |seed, threads| -> Level {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| options(seed, Difficulty::Hard, &[Feature::Water]).generate(|| true).unwrap())
    };
    assert_eq!(generate("moon", 1), generate("moon", 5));
    assert_ne!(generate("moon", 1).map(), generate("mist", 1).map());
}

#[test]
fn an_impossible_request_ends() {
    for (rows, cols) in [(1, 1), (2, 2), (3, 3), (1, 5), (65, 65)] {
        assert!(
            GeneratorOptions { size: Size { rows, cols }, ..options("a", Difficulty::Hard, &[]) }
                .generate(|| true)
                .is_err()
        );
        let deep = GeneratorOptions {
            size: Size { rows, cols },
            least_legs: 4,
            ..options("a", Difficulty::Hard, &[Feature::Planks])
        };
        assert!(deep.generate(|| true).is_err());
    }
}
