//! What is marked on the board in play: the cells in reach, the partner's plan, hints, and the end of a game.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Color32, Painter};

use super::counsel::{Counsel, Hint};
use super::game::Game;
use super::motion::Motion;
use super::status::next_walk;
use crate::app::board::{View, ink};
use crate::app::frame::Seconds;
use crate::app::gui::theme;
use crate::level::{Cell, Heading, Person};
use crate::picture::Sprite;
use crate::picture::scene::{Stamp, centre_of};
use crate::rules::Phase;
use crate::solver::companion::Outlook;

/// Gathers the marks of one frame.
pub struct Marker<'a> {
    pub game: &'a Game,
    pub view: &'a View,
    pub painter: Painter,
    pub marks: Vec<Stamp>,
    pub crowns: Vec<Stamp>,
}

impl Marker<'_> {
    /// The cells that `walk` passes from where `who` stands, that one first.
    fn cells(&self, who: Person, walk: &[Heading]) -> Vec<Cell> {
        let mut steps = walk.iter();
        let next = |&cell: &Cell| self.game.level().size().step(cell, *steps.next()?);
        std::iter::successors(Some(self.game.position().cell(who)), next).collect()
    }

    fn path(&mut self, who: Person, walk: &[Heading]) {
        let cells = self.cells(who, walk);
        ink::route(&self.painter, self.view, who, &cells);
        for (number, &cell) in cells.iter().enumerate().skip(1) {
            // The last number would hide a heart or a cross, which say more.
            let (puzzle, position) = (&self.game.puzzle, self.game.position());
            let is_marked =
                puzzle.meets_after_stopping(position, cell) || puzzle.haunt().covers(cell, position.round + 1);
            if number < walk.len() || !is_marked {
                ink::stop(
                    &self.painter,
                    self.view,
                    who,
                    (cell, self.game.level().map()[cell]),
                    &number.to_string(),
                    if number == walk.len() { 1.25 } else { 0.9 },
                );
            }
        }
        self.marks.extend(cells.last().map(|&end| Stamp::at(Sprite::Cursor, centre_of(end), 1.08)));
    }

    /// Where the player can stop, and the way to the stop under the mouse.
    pub fn reach(&mut self, who: Person, hovered: Option<Cell>) {
        let (puzzle, position) = (&self.game.puzzle, self.game.position());
        let stops = puzzle.stops(position);
        for cell in stops.iter().map(|stop| stop.cell) {
            let [x, y] = centre_of(cell);
            let is_taken = position.cells.contains(&cell);
            if puzzle.meets_after_stopping(position, cell) {
                self.marks.push(Stamp::on(Sprite::Reachable, cell));
                self.crowns.push(if is_taken {
                    Stamp::at(Sprite::Meeting, [x + 0.3, y - 0.45], 0.5)
                } else {
                    Stamp::at(Sprite::Meeting, [x, y], 0.62)
                });
            } else if puzzle.haunt().covers(cell, position.round + 1) {
                // On the walker's own cell it goes over the figure, which would hide it.
                if is_taken { &mut self.crowns } else { &mut self.marks }.push(Stamp::on(Sprite::Fatal, cell));
            } else {
                self.marks.push(Stamp::on(Sprite::Reachable, cell));
            }
        }
        if let Some(stop) = stops.iter().find(|stop| Some(stop.cell) == hovered) {
            self.path(who, &stop.walk(&stops));
        }
    }

    pub fn plan(&mut self, partner: Person, walk: &[Heading]) {
        let arrows = self.cells(partner, walk).into_iter().skip(1).zip(walk);
        self.marks
            .extend(arrows.map(|(cell, &facing)| {
                Stamp { facing, ..Stamp::at(Sprite::Intent, centre_of(cell), 0.8) }.faded(0.75)
            }));
    }

    pub fn hint(&mut self, who: Person, counsel: &Counsel) {
        let Some(Outlook::Winnable(solution)) = counsel.advice(self.game).map(|advice| &advice.outlook) else { return };
        if counsel.hint(self.game) >= Hint::Where {
            self.crowns.push(Stamp::at(Sprite::Meeting, centre_of(solution.meeting), 0.62));
            ink::ring(&self.painter, self.view, solution.meeting, theme::TEXT);
            ink::pointer(&self.painter, self.view, Sprite::Meeting, theme::TEXT, solution.meeting);
        }
        if counsel.hint(self.game) == Hint::How {
            self.path(who, &next_walk(solution));
        }
    }

    /// Rings the doors of the plate on `cell`, or the plates of the door.
    pub fn wiring(&self, cell: Cell) {
        let map = self.game.level().map();
        let Some(other) = map[cell].counterpart() else { return };
        for cell in self.view.visible().cells().filter(|&cell| map[cell] == other) {
            ink::ring(&self.painter, self.view, cell, theme::TEXT);
        }
    }

    /// The heart that pops over a meeting, or the ghost that rises on whoever is caught.
    pub fn ending(&mut self, motion: &Motion, now: Seconds) {
        let shown = motion.shown();
        let [x, y] = centre_of(shown.cells[0]);
        let (merged, popped) = (motion.ending(Phase::Met, now, 0.0, 0.3), motion.ending(Phase::Met, now, 0.15, 0.3));
        if merged > 0.0 {
            self.marks.push(Stamp { tint: [0xff, 0xe2, 0xb0, 150], ..Stamp::at(Sprite::Glow, [x, y], 6.0 * merged) });
            self.crowns.push(Stamp::at(
                Sprite::Meeting,
                [x, y - 0.95],
                0.75 * EaseFunction::BackOut.sample_clamped(popped),
            ));
        }
        let risen = motion.ending(Phase::Caught, now, 0.25, 0.3);
        for cell in
            shown.cells.into_iter().filter(|&cell| risen > 0.0 && self.game.puzzle.haunt().covers(cell, shown.round))
        {
            let [x, y] = centre_of(cell);
            self.crowns.push(Stamp::at(Sprite::Ghost, [x, y - 0.55 * risen], 1.3).faded(risen));
        }
        let dimmed = motion.ending(Phase::Caught, now, 0.55, 0.15);
        self.painter.rect_filled(
            self.view.rect(self.view.size.area()),
            0,
            Color32::from_black_alpha((dimmed * 110.0) as u8),
        );
    }
}
