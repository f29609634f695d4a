//! What the searches are asked for, on each day of the week.
//!
//! These recipes gave the levels that models liked best in blind tries. `docs/campaign.md` has the method.

use rand::prelude::*;
use rand_pcg::Pcg32;

use crate::level::Person::{A, B};
use crate::level::Tile::{self, Crawlspace, Door1, Door2, Lamp, Plank, Plate1, Plate2, Sack, Water};
use crate::level::{PlayAs, Size};
use crate::rules::Round;
use crate::twist::Twist::{self, *};

pub struct Recipe {
    pub size: Size,
    pub play_as: PlayAs,
    /// The least. One more round is as good.
    pub par: Round,
    /// What it has besides hedges and the pieces. A first door brings its plate.
    pub tiles: Vec<Tile>,
    pub twists: &'static [Twist],
}

/// Whom one plays, the tiles besides water, and the twists.
type Idea = (PlayAs, &'static [Tile], &'static [Twist]);

struct Day {
    par: Round,
    /// The least and the most columns, and rows.
    sides: [[usize; 2]; 2],
    ideas: &'static [Idea],
}

const WEEK: [Day; 7] = [
    Day {
        par: 4,
        sides: [[7, 8], [5, 6]],
        ideas: &[
            (PlayAs::A, &[Sack], &[ThereAndBack, SharedSack]),
            (PlayAs::A, &[Sack], &[Shelter, Corner, SharedSack]),
            (PlayAs::B, &[Sack], &[Shelter, SharedSack]),
            (PlayAs::A, &[Sack, Plank], &[SackOn(Plank), DropPlank, Corner]),
            (PlayAs::A, &[Sack, Lamp], &[Thaw, Corner, PushBy(A)]),
        ],
    },
    Day {
        par: 5,
        sides: [[7, 8], [5, 6]],
        ideas: &[
            (PlayAs::A, &[Sack, Sack], &[ThereAndBack, PushBy(A), PushBy(B)]),
            (PlayAs::A, &[Sack, Sack], &[Island, Shelter, PushBy(A), PushBy(B)]),
            (PlayAs::A, &[Sack, Sack], &[SharedSack, SackOn(Water), Corner]),
            (PlayAs::B, &[Sack, Sack], &[ThereAndBack, SharedSack, Shelter]),
            (PlayAs::A, &[Sack, Crawlspace], &[StepOn(B, Crawlspace), ThereAndBack, SharedSack]),
        ],
    },
    Day {
        par: 5,
        sides: [[7, 8], [5, 6]],
        ideas: &[
            (PlayAs::B, &[Sack, Plank], &[SackOn(Plank), StepOn(B, Plank), SharedSack]),
            (PlayAs::A, &[Sack, Plank, Plank], &[PushFrom(Plank), ThereAndBack]),
            (PlayAs::A, &[Sack, Plank, Plank], &[SackOn(Plank), DropPlank, Corner]),
            (PlayAs::A, &[Sack, Sack, Plank], &[SackOn(Plank), Shelter, PushBy(B)]),
            (PlayAs::A, &[Sack, Plank], &[Shelter, DropPlank, PushBy(B)]),
        ],
    },
    Day {
        par: 6,
        sides: [[7, 8], [5, 6]],
        ideas: &[
            (PlayAs::A, &[Sack, Door1], &[PastPlate, SackOn(Water), StepOn(B, Plate1)]),
            (PlayAs::A, &[Sack, Door1], &[PastPlate, ThereAndBack, SharedSack]),
            (PlayAs::A, &[Sack, Door1], &[Uncork, SackOn(Plate1), ThereAndBack]),
            (PlayAs::A, &[Sack, Door1], &[PushFrom(Door1), ThereAndBack]),
            (PlayAs::A, &[Sack, Sack, Door1], &[PastPlate, Shelter, PushBy(B)]),
        ],
    },
    Day {
        par: 6,
        sides: [[7, 8], [6, 6]],
        ideas: &[
            (PlayAs::A, &[Sack, Lamp], &[Thaw, ThereAndBack]),
            (PlayAs::A, &[Sack, Lamp], &[Shelter, SharedSack, StepOn(B, Lamp)]),
            (PlayAs::A, &[Sack, Lamp], &[Winding, StepOn(B, Lamp)]),
            (PlayAs::A, &[Sack, Lamp, Plank], &[SackOn(Plank), Thaw]),
            (PlayAs::A, &[Door1, Plank, Lamp], &[StepOn(A, Lamp), StepOn(B, Plate1), DropPlank]),
        ],
    },
    Day {
        par: 7,
        sides: [[7, 8], [6, 6]],
        ideas: &[
            (PlayAs::A, &[Sack, Door1, Door2, Plate2], &[PastPlate, SackOn(Plate2), Shelter]),
            (PlayAs::A, &[Sack, Sack, Door1], &[SackOn(Plate1), Shelter, PushBy(A), PushBy(B)]),
            (PlayAs::A, &[Sack, Sack], &[ThereAndBack, Shelter, PushBy(B)]),
            (PlayAs::A, &[Sack, Sack], &[Uncork, Shelter, PushBy(A), PushBy(B)]),
        ],
    },
    Day {
        par: 7,
        sides: [[8, 9], [6, 6]],
        ideas: &[
            (PlayAs::A, &[Sack, Sack, Lamp], &[Thaw, Shelter, PushBy(A), PushBy(B)]),
            (PlayAs::A, &[Sack, Sack, Plank], &[SackOn(Plank), Shelter, PushBy(A), PushBy(B)]),
            (PlayAs::A, &[Sack, Lamp, Plank], &[SackOn(Plank), SharedSack]),
            (PlayAs::A, &[Sack, Door1, Lamp], &[PastPlate, ThereAndBack]),
        ],
    },
];

impl Recipe {
    /// For the `day` that is counted from a Monday. Each week has the next idea, and so has each further `attempt`.
    pub fn for_day(day: usize, attempt: usize, rng: &mut Pcg32) -> Self {
        let Day { par, sides, ideas } = WEEK[day % WEEK.len()];
        let (play_as, tiles, twists) = ideas[(day / WEEK.len() + attempt) % ideas.len()];
        let [cols, rows] = sides.map(|[least, most]| rng.random_range(least..=most));
        Self { size: Size { rows, cols }, play_as, par, tiles: [&[Water], tiles].concat(), twists }
    }
}
