//! The haunt to come, as a contour for each round.

use super::Sprite;
use super::scene::Stamp;
use crate::level::{Area, Cell, Grid, Heading};
use crate::rules::{Haunt, Round};

/// How much of its opacity a contour keeps from one round to the next, and the least that is left in the end.
const FADING: f32 = 0.8;
const FAINTEST: f32 = 0.4;

/// Of the contour of `round`, if that of `first` is the nearest.
pub fn opacity(round: Round, first: Round) -> f32 {
    FADING.powi(round.saturating_sub(first).min(8) as i32).max(FAINTEST)
}

/// The lines that the haunt will have reached in round `first` and in each after it.
///
/// A line runs between the middles of cells' sides, so that a diamond has straight edges and not stairs. It ends where
/// it meets ground that is never haunted.
pub fn lines(haunt: &Haunt, area: Area, first: Round) -> Vec<Stamp> {
    let size = haunt.size();
    let corners = (area.corner.row..=area.last().row + 1)
        .flat_map(|row| (area.corner.col..=area.last().col + 1).map(move |col| Cell::new(row, col)));
    let mut stamps = Vec::new();
    for corner in corners {
        // Clockwise from the top left. The side between each and the next points up, right, down and left.
        let around = [(-1, -1), (-1, 0), (0, 0), (0, -1)].map(|offset| haunt.arrival(size.offset(corner, offset)?));
        let crossed = |side: usize| {
            let (one, other) = (around[side % 4]?, around[(side + 1) % 4]?);
            (one != other && one.min(other) >= first).then_some(one.min(other))
        };
        let mut is_drawn = [false; 4];
        for (side, facing) in Heading::ALL.into_iter().enumerate() {
            let (Some(round), false) = (crossed(side), is_drawn[side]) else { continue };
            let joined = (side + 1..4).find(|&other| !is_drawn[other] && crossed(other) == Some(round));
            let (sprite, facing) = match joined.map(|other| other - side) {
                None => (Sprite::ContourEnd, facing),
                Some(1) => (Sprite::ContourBend, facing),
                Some(2) => (Sprite::Contour, facing),
                Some(_) => (Sprite::ContourBend, Heading::Left),
            };
            is_drawn[joined.unwrap_or(side)] = true;
            let stamp = Stamp { facing, ..Stamp::at(sprite, [corner.col as f32, corner.row as f32], 1.0) };
            stamps.push(stamp.faded(opacity(round, first)));
        }
    }
    stamps
}

/// One cell to number in each stretch of ground that is haunted in the same round, from `first` on.
///
/// It is the one of least `cost`. A stretch in which no cell has a cost is not numbered.
pub fn numbered_cells<Cost: Ord>(
    haunt: &Haunt,
    area: Area,
    first: Round,
    cost: impl Fn(Cell) -> Option<Cost>,
) -> Vec<(Cell, Round)> {
    let within = |cell: Cell| Cell::new(cell.row - area.corner.row, cell.col - area.corner.col);
    let (mut is_seen, mut numbered) = (Grid::filled(area.size, false), Vec::new());
    for seed in area.cells() {
        let Some(round) = haunt.arrival(seed).filter(|&round| round >= first) else { continue };
        if std::mem::replace(&mut is_seen[within(seed)], true) {
            continue;
        }
        let (mut stretch, mut index) = (vec![seed], 0);
        while let Some(&cell) = stretch.get(index) {
            for near in haunt.size().around(Area::between(cell, cell), 1).cells() {
                if area.contains(near) && haunt.arrival(near) == Some(round) && !is_seen[within(near)] {
                    is_seen[within(near)] = true;
                    stretch.push(near);
                }
            }
            index += 1;
        }
        let best = stretch.into_iter().filter_map(|cell| Some((cost(cell)?, cell))).min();
        numbered.extend(best.map(|(_, cell)| (cell, round)));
    }
    numbered
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    fn haunt(rows: &str) -> Haunt {
        Haunt::new(level(rows).draft())
    }

    #[test]
    fn a_line_crosses_a_corridor_after_each_round_and_safe_ground_has_none() {
        let haunt = haunt("Z.......:...AB");
        let stamps = lines(&haunt, haunt.size().area(), 2);
        let places: Vec<_> = stamps.iter().map(|stamp| (stamp.centre, stamp.facing)).collect();
        let [down, up] = [Heading::Down, Heading::Up];
        assert_eq!(places, [([5.0, 0.0], down), ([7.0, 0.0], down), ([5.0, 1.0], up), ([7.0, 1.0], up)]);
        assert!(stamps[1].tint[3] < stamps[0].tint[3]);
    }

    #[test]
    fn a_diamond_has_no_stairs() {
        let haunt = haunt("Z....A/....../....../....../....../.....B");
        let inner = |stamp: &&Stamp| stamp.centre.iter().all(|place| (1.0..6.0).contains(place));
        let stamps = lines(&haunt, haunt.size().area(), 1);
        assert!(stamps.iter().filter(inner).count() > 10);
        assert!(stamps.iter().filter(inner).all(|stamp| stamp.sprite == Sprite::ContourBend));
    }

    #[test]
    fn each_stretch_is_numbered_once() {
        let haunt = haunt("A....Z....B");
        let numbered = numbered_cells(&haunt, haunt.size().area(), 2, |cell| (cell.col < 10).then_some(cell.col));
        assert_eq!(numbered, [(Cell::new(0, 0), 3), (Cell::new(0, 1), 2), (Cell::new(0, 8), 2)]);
    }
}
