//! The one line of text under the board.

use bevy_egui::egui::Color32;

use crate::app::gui::theme;
use crate::app::play::advice::{Hint, SolverAdvice, next_walk};
use crate::app::play::forecast::CellForecast;
use crate::app::play::game::Game;
use crate::app::play::walks::PlannedWalk;
use crate::level::{Cell, Heading, Person, Tile};
use crate::picture::Sprite;
use crate::picture::scene::emblem;
use crate::solver::companion::Outlook;
use crate::words::count;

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
            Outlook::Hopeless => return lost("This level cannot be won.".into()),
            Outlook::Lost { round, .. } => return lost(format!("The game was lost in round {round}.")),
            Outlook::Winnable(solution) => solution,
        };
        let text = match advice.hint(game) {
            Hint::None => return None,
            Hint::Whether if advice.next_hint_costs(game) => {
                format!(
                    "You can still meet in round {}. That hint was free; the next, for where, leaves you one star.",
                    solution.round
                )
            }
            Hint::Whether => format!("You can still meet in round {}. Hint again for where.", solution.round),
            Hint::Where => format!("Meet at the ringed heart in round {}. Hint again for how.", solution.round),
            Hint::How => match &next_walk(solution)[..] {
                [] => "Stay where you are, and end the turn.".into(),
                walk => format!("Go {}.", walk.iter().map(Heading::to_string).collect::<Vec<_>>().join(", ")),
            },
        };
        Some(Self::new(Some(Sprite::IconHint), text, theme::AMBER))
    }

    /// What a previewed walk would use on its way.
    pub fn about_walk(game: &Game, walk: &PlannedWalk) -> Option<Self> {
        let (level, uses) = (game.level(), walk.uses() - game.level().usable_at(walk.stop.cell));
        let (lamps, planks) = ((uses & level.lamps()).count(), (uses & level.planks()).count());
        let (icon, deeds) = match (lamps, planks) {
            (0, 0) => return None,
            (_, 0) => (Sprite::LampLit, format!("lights {}", count(lamps, "lamp"))),
            (0, _) => (Sprite::Plank, format!("drops {}", count(planks, "plank"))),
            _ => (Sprite::Plank, format!("lights {} and drops {}", count(lamps, "lamp"), count(planks, "plank"))),
        };
        Some(Self::new(Some(icon), format!("This walk {deeds}. The haunt is shown as it would then be."), theme::AMBER))
    }

    pub fn about_held_walk(walk: &PlannedWalk) -> Self {
        let deed = if walk.headings.is_empty() { "stay here and end the turn" } else { "walk there" };
        Self::new(None, format!("Tap the cell again to {deed}."), theme::MUTED)
    }

    /// When each could be on a cell that is out of reach, and when it is haunted.
    pub fn about_forecast(game: &Game, forecast: CellForecast) -> Self {
        let arrival = |(who, round): (Person, Option<u32>)| {
            round.map_or(format!("{who} never"), |round| format!("{who} in round {round}"))
        };
        let [a, b] = [(Person::A, forecast.arrivals[0]), (Person::B, forecast.arrivals[1])].map(arrival);
        let haunted = match forecast.haunted {
            Some(round) if round > game.position().round => format!("Haunted from round {round}"),
            Some(_) => "Haunted now".into(),
            None => "Never haunted".into(),
        };
        let doors = if game.level().has_doors() { ", doors allowing" } else { "" };
        Self::new(None, format!("Could be here{doors}: {a}, {b}. {haunted}."), theme::MUTED)
    }

    /// What the tile under the mouse does, unless that is obvious.
    pub fn about_cell(game: &Game, cell: Cell) -> Option<Self> {
        let tile = game.level().map()[cell];
        let is_changed = game.puzzle.is_changed(cell, game.position());
        let text = match tile {
            _ if tile.counterpart().is_some_and(|other| !game.level().has(other)) => {
                if tile.plate().is_some() {
                    "This plate has no door."
                } else {
                    "This door has no plate."
                }
            }
            Tile::Plate1 | Tile::Plate2 | Tile::Plate3 => "While someone stands here, the ringed doors are open.",
            Tile::Door1 | Tile::Door2 | Tile::Door3 => "This door is open while someone stands on a ringed plate.",
            Tile::Lamp if is_changed => "This lamp is lit, and keeps the haunt two rounds behind.",
            Tile::Lamp => "A lamp: step on it, and the haunt goes back two rounds.",
            Tile::Plank if is_changed => "This plank has fallen. Water stops people and ghosts alike.",
            Tile::Plank => "A plank: it falls when someone steps off, and then stops ghosts too.",
            Tile::Salt => "Salt: you can stand here, and ghosts never can.",
            Tile::Water => "Water stops people and ghosts alike.",
            Tile::Crawlspace => "A crawlspace: B fits through, and A does not.",
            Tile::Floor | Tile::Wall | Tile::StartA | Tile::StartB | Tile::Ghost => return None,
        };
        Some(Self::new(Some(emblem(tile)), text, theme::TEXT))
    }
}
