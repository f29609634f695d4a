//! `generate`: a new level.

use std::io::Write;

use super::outcome::{Answer, Outcome, say, stdout};
use super::progress::progress_bar;
use super::source::Role;
use crate::design::{Difficulty, Feature, GenerateError, GeneratorOptions};
use crate::format::to_ron;
use crate::level::{MAX_SIDE, Size};

#[derive(clap::Args)]
pub struct Generate {
    /// Any text; the same seed and options give the same level [default: random]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    /// The width and height of the map; with sacks, at most 120 cells
    /// [default: 19x11; with sacks 11x7, or 13x9 if hard and without water]
    #[arg(long, value_name = "COLSxROWS", value_parser = parse_size)]
    size: Option<Size>,
    /// How hard the way is to see
    #[arg(long, default_value = "medium")]
    difficulty: Difficulty,
    /// Whom the player controls
    #[arg(long = "as", value_name = "WHO", default_value = "a", ignore_case = true)]
    role: Role,
    /// Kinds of tile to use besides walls, with commas between them
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    tiles: Vec<Feature>,
    /// The fewest legs that a win may take: each is one shortest walk
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(0..=99))]
    legs: u32,
}

fn parse_size(text: &str) -> Result<Size, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let size = text.split_once(['x', 'X']).and_then(|(cols, rows)| Some(Size { cols: side(cols)?, rows: side(rows)? }));
    size.ok_or_else(|| format!("write columns and rows from 1 to {MAX_SIDE}, as in 19x11"))
}

impl Generate {
    pub fn run(self) -> Outcome {
        let Self { seed, size, difficulty, role, tiles, legs } = self;
        let seed = seed.unwrap_or_else(|| {
            let seed = GeneratorOptions::random_seed();
            say(format_args!("seed: {seed}"));
            seed
        });
        let size = size.unwrap_or_else(|| GeneratorOptions::default_size(&tiles, difficulty));
        let options =
            GeneratorOptions { seed, size, difficulty, play_as: role.into(), features: tiles, least_legs: legs };
        let progress = progress_bar("{spinner} searching, {elapsed}", 0);
        let found = options.generate_briefly(|| true);
        progress.finish_and_clear();
        match found {
            Ok(level) => {
                write!(stdout(), "{}", to_ron(level.draft()))?;
                Ok(Answer::Yes)
            }
            Err(failure) => {
                say(failure);
                let [planks, water] = [Feature::Planks, Feature::Water].map(|kind| options.features.contains(&kind));
                let has_searched = matches!(
                    failure,
                    GenerateError::NotFound(_) | GenerateError::TooManyLegs(_) | GenerateError::NotFoundWithSacks(_)
                );
                if planks && !water && has_searched {
                    say("planks find a use sooner with water among the tiles");
                }
                Ok(Answer::No)
            }
        }
    }
}
