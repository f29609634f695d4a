//! The one line of text under the board.

use bevy_egui::egui::Color32;

use crate::app::gui::theme;
use crate::app::play::advice::{Hint, SolverAdvice, next_walk};
use crate::app::play::game::Game;
use crate::level::{Cell, Heading, Tile};
use crate::picture::Sprite;
use crate::picture::scene::emblem;
use crate::solver::companion::Outlook;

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
            Hint::Whether => format!("You can still meet in round {}. Hint again for where.", solution.round),
            Hint::Where => format!("Meet at the ringed heart in round {}. Hint again for how.", solution.round),
            Hint::How => match &next_walk(solution)[..] {
                [] => "Stay where you are, and end the turn.".into(),
                walk => format!("Go {}.", walk.iter().map(Heading::to_string).collect::<Vec<_>>().join(", ")),
            },
        };
        Some(Self::new(Some(Sprite::IconHint), text, theme::AMBER))
    }

    /// What the tile under the mouse does, unless that is obvious.
    pub fn about_cell(game: &Game, cell: Cell) -> Option<Self> {
        let tile = game.level().map()[cell];
        let text = match (tile, tile.plate(), tile.door()) {
            (_, Some(circuit), _) if !game.level().has(circuit.door()) => "This plate has no door.",
            (_, Some(_), _) => "While someone stands here, the ringed doors are open.",
            (_, _, Some(circuit)) if !game.level().has(circuit.plate()) => "This door has no plate.",
            (_, _, Some(_)) => "This door is open while someone stands on a ringed plate.",
            (Tile::Salt, ..) => "Salt: you can stand here, and ghosts never can.",
            (Tile::Water, ..) => "Water stops people and ghosts alike.",
            (Tile::Crawlspace, ..) => "A crawlspace: B fits through, and A does not.",
            _ => return None,
        };
        Some(Self::new(Some(emblem(tile)), text, theme::TEXT))
    }
}
