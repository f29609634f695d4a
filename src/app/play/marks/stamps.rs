//! The marks that lie on the ground: the cells in reach, and the partner's plan.

use crate::app::board::ink;
use crate::app::gui::theme;
use crate::app::play::foresight::Foresight;
use crate::app::play::game::Game;
use crate::app::play::walks::{PlannedWalk, Reach};
use crate::level::{Cell, Heading, Person, Tile};
use crate::picture::Sprite;
use crate::picture::scene::{Stamp, centre_of, emblem};
use crate::rules::Prospect;

#[derive(Default)]
pub struct Marks {
    pub under_figures: Vec<Stamp>,
    pub over_figures: Vec<Stamp>,
}

/// Whether a mark in the middle of a cell would hide nothing.
pub fn is_clear(game: &Game, cell: Cell) -> bool {
    let tile = game.tile_at(cell);
    (ink::is_plain(tile) || tile.person().is_some()) && !game.position().cells.contains(&cell)
}

/// The cells that `walk` passes from where `who` stands, that one first.
pub fn cells_of(game: &Game, who: Person, walk: &[Heading]) -> Vec<Cell> {
    let mut steps = walk.iter();
    let next = |&cell: &Cell| game.level().size().step(cell, *steps.next()?);
    std::iter::successors(Some(game.position().cell(who)), next).collect()
}

fn of(who: Person, sprite: Sprite, cell: Cell) -> Stamp {
    Stamp { tint: theme::colour_of(who).to_array(), ..Stamp::on(sprite, cell) }
}

impl Marks {
    /// Where the player can get to, and what would come of the walk that a click there makes.
    pub fn add_reach(
        &mut self,
        game: &Game,
        reach: &Reach,
        who: Person,
        foresight: &Foresight,
        shown: Option<&PlannedWalk>,
    ) {
        let (puzzle, position) = (&game.puzzle, game.position());
        for walk in &reach.walks {
            let cell = walk.stop.cell;
            let prospect = match walk.prospect {
                // Space stands still, even if a walk out and back would do better.
                Prospect::Safe if cell == position.cell(who) => reach.standing.unwrap_or(Prospect::Safe),
                prospect => prospect,
            };
            let ground = if is_clear(game, cell) { Sprite::Reachable } else { Sprite::ReachableRim };
            match prospect {
                Prospect::Meeting => {
                    self.under_figures.push(of(who, Sprite::ReachableRim, cell));
                    self.add_sign(game, cell, Stamp::at(Sprite::Meeting, centre_of(cell), 0.62));
                }
                Prospect::Safe => {
                    self.under_figures.push(of(who, ground, cell));
                    if walk.outruns_hatching(puzzle) && is_clear(game, cell) {
                        self.add_in_corner(Stamp::on(walk.emblem(game.level()), cell), 0.42);
                    }
                }
                // The warnings are about the present haunt, and would contradict the one on show.
                _ if foresight.0.is_some() && shown != Some(walk) => {}
                Prospect::Rescuable => {
                    self.under_figures.push(of(who.other(), ground, cell));
                    self.add_in_corner(Stamp::on(emblem(Tile::start_of(who.other())), cell), 0.46);
                }
                Prospect::Passable if cell == position.cell(who) => {}
                Prospect::Passable => self.add_sign(game, cell, of(who, Sprite::Passable, cell)),
                Prospect::Fatal => self.add_sign(game, cell, Stamp::on(Sprite::Fatal, cell)),
            }
        }
    }

    /// In the middle of its cell; or in a lower corner, where that would hide a face or a mechanism.
    fn add_sign(&mut self, game: &Game, cell: Cell, sign: Stamp) {
        if is_clear(game, cell) {
            self.under_figures.push(sign);
        } else {
            self.add_in_corner(sign, sign.span[0] * 0.8);
        }
    }

    fn add_in_corner(&mut self, sign: Stamp, span: f32) {
        self.over_figures.push(Stamp { centre: sign.centre.map(|middle| middle + 0.27), span: [span; 2], ..sign });
    }

    /// An arrow for each step. On a mechanism it is small, and at the edge by which it enters.
    pub fn add_plan(&mut self, game: &Game, who: Person, walk: &[Heading]) {
        for (cell, &facing) in cells_of(game, who, walk).into_iter().skip(1).zip(walk) {
            let ([x, y], (down, right)) = (centre_of(cell), facing.offset());
            let (back, span) = if is_clear(game, cell) { (0.0, 0.8) } else { (0.42, 0.48) };
            let centre = [x - back * right as f32, y - back * down as f32];
            self.under_figures.push(Stamp { facing, centre, span: [span; 2], ..of(who, Sprite::PlanArrow, cell) });
        }
    }
}
