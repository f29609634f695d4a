//! The one line of text under the board.

use bevy_egui::egui::Color32;

use crate::app::gui::theme;
use crate::app::play::advice::{Hint, SolverAdvice, next_walk};
use crate::app::play::forecast::CellForecast;
use crate::app::play::game::Game;
use crate::app::play::walks::{PlannedWalk, Reach, refused_push};
use crate::level::{Cell, Level, Person, Sack, Tile, Usable};
use crate::picture::Sprite;
use crate::picture::scene::{self, emblem};
use crate::solver::companion::Outlook;
use crate::text::{listed, sentence, t};

pub struct Status {
    pub icon: Option<Sprite>,
    pub text: String,
    pub colour: Color32,
}

impl Status {
    pub fn new(icon: Option<Sprite>, text: impl Into<String>, colour: Color32) -> Self {
        Self { icon, text: text.into(), colour }
    }

    /// What the solver has been asked to tell, or has to.
    pub fn from_solver(game: &Game, advice: &SolverAdvice) -> Option<Self> {
        let lost = |text: String| advice.has_told_of_loss.then(|| Self::new(Some(Sprite::Ghost), text, theme::DANGER));
        let solution = match &advice.current(game)?.outlook {
            Outlook::Hopeless => return lost(t!("cannot-be-won").into()),
            Outlook::Lost { round, .. } => return lost(t!("lost-in-round", round)),
            Outlook::Winnable(solution) => solution,
        };
        let text = match advice.hint(game) {
            Hint::None => return None,
            Hint::Whether if advice.next_hint_costs(game) => t!("hint-whether-free", round = solution.round),
            Hint::Whether => t!("hint-whether", round = solution.round),
            Hint::Where => t!("hint-where", round = solution.round),
            Hint::How => match &next_walk(solution)[..] {
                [] => t!("hint-stay").into(),
                walk => t!("hint-go", headings = listed(walk)),
            },
        };
        Some(Self::new(Some(Sprite::IconHint), text, theme::AMBER))
    }

    /// What a previewed walk would change on its way.
    pub fn about_walk(game: &Game, walk: &PlannedWalk) -> Option<Self> {
        let level = game.level();
        let on_the_way = walk.newly_used() - level.usable_at(walk.stop.cell);
        let [lamps, planks] = Usable::ALL.map(|kind| (on_the_way & level.usables_of(kind)).count());
        if walk.stop.pushes > 0 {
            return Some(Self::about_push(level, walk, lamps, planks));
        }
        let (icon, text) = match (lamps, planks) {
            (0, 0) if walk.can_push_next(&game.puzzle) && level.usable_at(walk.stop.cell).is_empty() => {
                return Some(Self::new(Some(Sprite::Sack), t!("walk-to-sack"), theme::TEXT));
            }
            (0, 0) => return None,
            (_, 0) => (Sprite::LampLit, t!("walk-lights", lamps)),
            (0, _) => (Sprite::Plank, t!("walk-drops", planks)),
            _ => (Sprite::Plank, t!("walk-lights-and-drops", lamps, planks)),
        };
        Some(Self::new(Some(icon), text, theme::AMBER))
    }

    fn about_push(level: &Level, walk: &PlannedWalk, lamps: u32, planks: u32) -> Self {
        let sinks = walk.moved_sacks(level).any(|sack| sack.is_sunk);
        let push = if sinks { t!("walk-sinks") } else { t!("walk-pushes") };
        let text = match (lamps, planks) {
            (0, 0) if walk.leaves_turn_open() => t!("walk-push-and-go-on", push),
            (0, 0) => t!("walk-push", push),
            (_, 0) => t!("walk-push-and-light", push, lamps),
            (0, _) => t!("walk-push-and-drop", push, planks),
            _ => t!("walk-push-light-and-drop", push, lamps, planks),
        };
        Self::new(Some(if sinks { Sprite::SackSunk } else { Sprite::Sack }), text, theme::AMBER)
    }

    pub fn about_held_walk(walk: &PlannedWalk, is_touch: bool) -> Self {
        let text = match (is_touch, walk.headings.is_empty()) {
            (true, true) => t!("tap-again-to-stay"),
            (true, false) => t!("tap-again-to-walk"),
            (false, _) => t!("click-again-to-walk"),
        };
        Self::new(None, text, theme::MUTED)
    }

    /// When each could be on a cell that is out of reach, and when it is haunted.
    pub fn about_forecast(game: &Game, forecast: CellForecast) -> Self {
        let arrival = |(who, round): (Person, Option<u32>)| {
            round.map_or(t!("arrives-never", who), |round| t!("arrives-in", who, round))
        };
        let [a, b] = [(Person::A, forecast.arrivals[0]), (Person::B, forecast.arrivals[1])].map(arrival);
        let haunted = match forecast.haunted {
            Some(round) if round > game.position().round => t!("haunted-from", round),
            Some(_) => t!("haunted-now").into(),
            None => t!("haunted-never").into(),
        };
        let has_sack_to_push = game.level().lying_sacks(game.position().changes).next().is_some();
        let text = match (game.level().has_doors(), has_sack_to_push) {
            (false, false) => t!("forecast", a, b, haunted),
            (true, false) => t!("forecast-with-doors", a, b, haunted),
            (false, true) => t!("forecast-with-sacks", a, b, haunted),
            (true, true) => t!("forecast-with-doors-and-sacks", a, b, haunted),
        };
        Self::new(None, text, theme::MUTED)
    }

    /// What the tile under the mouse does, unless that is obvious.
    pub fn about_cell(game: &Game, reach: &Reach, cell: Cell) -> Option<Self> {
        if let Some(sack) = game.level().sack_at(cell, game.position().changes) {
            return Some(Self::about_sack(game, reach, sack));
        }
        let tile = game.level().map()[cell];
        let is_changed = game.puzzle.is_changed(cell, game.position());
        let text = match tile {
            _ if tile.counterpart().is_some_and(|other| !game.level().has(other)) => {
                if tile.plate().is_some() {
                    t!("about-lone-plate")
                } else {
                    t!("about-lone-door")
                }
            }
            Tile::Plate1 | Tile::Plate2 | Tile::Plate3 => t!("about-plate"),
            Tile::Door1 | Tile::Door2 | Tile::Door3 => t!("about-door"),
            Tile::Lamp if is_changed => t!("about-lit-lamp"),
            Tile::Lamp => t!("about-lamp"),
            Tile::Plank if is_changed => t!("about-fallen-plank"),
            Tile::Plank => t!("about-plank"),
            Tile::Salt => t!("about-salt"),
            Tile::Water => t!("about-water"),
            Tile::Crawlspace => t!("about-crawlspace"),
            Tile::Floor | Tile::Wall | Tile::Sack | Tile::StartA | Tile::StartB | Tile::Ghost => return None,
        };
        Some(Self::new(Some(emblem(tile)), text, theme::TEXT))
    }

    fn about_sack(game: &Game, reach: &Reach, sack: Sack) -> Self {
        let now = game.position();
        let plate = game.level().map()[sack.cell].plate();
        let text = if sack.is_sunk {
            t!("about-sunk-sack").into()
        } else if game.puzzle.is_pinned(sack, now.changes, now.haunted_round()) {
            t!("about-pinned-sack").into()
        } else if let Some(refusal) = refused_push(&game.puzzle, now, &reach.stops, sack.cell) {
            sentence(refusal)
        } else if plate.is_some_and(|circuit| game.level().has(circuit.door())) {
            t!("about-sack-on-plate").into()
        } else {
            t!("about-sack").into()
        };
        Self::new(Some(scene::sack(sack).sprite), text, theme::TEXT)
    }
}
