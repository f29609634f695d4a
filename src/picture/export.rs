//! PNG and GIF files.

use std::collections::HashMap;

use color_quant::NeuQuant;
use resvg::tiny_skia::Pixmap;

use super::canvas::Canvas;
use crate::level::{Draft, Scenery, Size};
use crate::rules::{Move, Phase, Position, Puzzle, Round};
use crate::solver::Solution;
use crate::text::{Translate, t};

/// The longest line that is drawn round by round.
const MOST_ROUNDS: Round = 1000;
/// The most cells in all the boards or frames of one line.
const MOST_CELLS: u64 = 200_000_000;
/// A longer line has a frame for each round instead of each step.
const MOST_ROUNDS_STEP_BY_STEP: Round = 40;
/// The palette index of a pixel that is the same as in the frame before.
const UNCHANGED: u8 = 255;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.translated())]
pub enum PictureError {
    TooLong(Round),
    TooLarge { boards: usize, size: Size },
    Encoding(String),
}

impl Translate for PictureError {
    fn translated(&self) -> String {
        match self {
            Self::TooLong(rounds) => t!("picture-too-long", rounds, limit = MOST_ROUNDS),
            Self::TooLarge { boards, size } => t!("picture-too-large", boards, size, millions = MOST_CELLS / 1_000_000),
            Self::Encoding(why) => t!("picture-encoding", why),
        }
    }
}

impl From<gif::EncodingError> for PictureError {
    fn from(error: gif::EncodingError) -> Self {
        Self::Encoding(error.to_string())
    }
}

/// Refuses a line that is too long to watch, or too large to draw once a round.
pub fn check_length(puzzle: &Puzzle, solution: &Solution) -> Result<(), PictureError> {
    if solution.round > MOST_ROUNDS {
        return Err(PictureError::TooLong(solution.round));
    }
    check_cells(solution.round as usize + 1, puzzle.level().size())
}

fn check_cells(boards: usize, size: Size) -> Result<(), PictureError> {
    let cells = boards as u64 * size.cell_count() as u64;
    if cells > MOST_CELLS { Err(PictureError::TooLarge { boards, size }) } else { Ok(()) }
}

/// The level as it starts.
pub fn png(draft: &Draft, scenery: Scenery) -> Result<Vec<u8>, PictureError> {
    Canvas::new(draft, scenery, 64, 2400)
        .draft()
        .encode_png()
        .map_err(|error| PictureError::Encoding(error.to_string()))
}

/// `solution` being played from the start, over and over.
pub fn gif(puzzle: &Puzzle, solution: &Solution, scenery: Scenery) -> Result<Vec<u8>, PictureError> {
    check_length(puzzle, solution)?;
    let frames = frames(puzzle, solution);
    check_cells(frames.len(), puzzle.level().size())?;
    let mut canvas = Canvas::new(puzzle.level().draft(), scenery, 44, 1000);
    let samples = [0, frames.len() / 2, frames.len() - 1].map(|index| canvas.position(puzzle, frames[index].0));
    let mut palette = Palette::new(&samples);
    let [width, height] = [samples[0].width(), samples[0].height()].map(|side| side as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette.colours)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown: Option<Pixmap> = None;
    for (position, delay) in frames {
        let pixmap = canvas.position(puzzle, position);
        let old = shown.as_ref().map_or(&[][..], |shown| shown.data().as_chunks().0);
        let index = |(at, &pixel): (usize, &[u8; 4])| {
            if old.get(at) == Some(&pixel) { UNCHANGED } else { palette.index(pixel) }
        };
        let indices: Vec<u8> = pixmap.data().as_chunks().0.iter().enumerate().map(index).collect();
        let frame = gif::Frame::from_indexed_pixels(width, height, indices, Some(UNCHANGED));
        encoder.write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame })?;
        shown = Some(pixmap);
    }
    Ok(encoder.into_inner()?)
}

/// The positions to show, each with its time in hundredths of a second.
fn frames(puzzle: &Puzzle, solution: &Solution) -> Vec<(Position, u16)> {
    let is_short = solution.round <= MOST_ROUNDS_STEP_BY_STEP;
    let mut frames = vec![(puzzle.start(), 80)];
    let causes = [None].into_iter().chain(solution.moves.iter().map(Some));
    for (position, cause) in puzzle.positions(puzzle.start(), &solution.moves).zip(causes) {
        let is_new_round = frames.last().is_some_and(|(last, _)| last.haunted_round() < position.round);
        let delay = match cause {
            _ if position.phase == Phase::Met => 200,
            _ if is_new_round && is_short => 50,
            _ if is_new_round => 8,
            Some(Move::Step(_)) if is_short => 18,
            _ => continue,
        };
        frames.push((position, delay));
    }
    frames
}

/// One palette for all frames, so that nothing shimmers.
struct Palette {
    colours: Vec<u8>,
    indices: HashMap<[u8; 4], u8>,
    /// Present if there are too many colours to keep them all.
    quantiser: Option<NeuQuant>,
}

impl Palette {
    fn new(samples: &[Pixmap]) -> Self {
        let mut counts = std::collections::BTreeMap::new();
        for pixel in samples.iter().flat_map(|sample| sample.data().as_chunks::<4>().0) {
            *counts.entry(*pixel).or_insert(0_usize) += 1;
        }
        // Weighing colours by the root of their area keeps the small, bright figures from being lost to the floor.
        let weighted: Vec<u8> = counts.iter().flat_map(|(pixel, count)| pixel.repeat(count.isqrt())).collect();
        let exact: Vec<[u8; 4]> = counts.into_keys().collect();
        let quantiser = (exact.len() > usize::from(UNCHANGED)).then(|| NeuQuant::new(1, UNCHANGED.into(), &weighted));
        let mut colours = match &quantiser {
            Some(quantiser) => quantiser.color_map_rgb(),
            None => exact.iter().flat_map(|pixel| &pixel[..3]).copied().collect(),
        };
        colours.resize(3 * 256, 0);
        Self { colours, indices: HashMap::new(), quantiser }
    }

    fn index(&mut self, pixel: [u8; 4]) -> u8 {
        *self.indices.entry(pixel).or_insert_with(|| match &self.quantiser {
            Some(quantiser) => quantiser.index_of(&pixel) as u8,
            None => {
                let distance = |&index: &u8| {
                    let colour = &self.colours[3 * usize::from(index)..][..3];
                    colour.iter().zip(pixel).map(|(&one, other)| u32::from(one.abs_diff(other))).sum::<u32>()
                };
                (0..UNCHANGED).min_by_key(distance).unwrap_or(0)
            }
        })
    }
}
