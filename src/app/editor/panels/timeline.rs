//! The bar that runs the solver's view through the rounds.

use bevy::prelude::*;
use bevy_egui::egui::{Margin, Panel};

use crate::app::editor::analysis::Analysis;
use crate::app::editor::scrubber::{PlayingRounds, ScrubTo, ScrubbedLine, Scrubber};
use crate::app::gui::{self, Button, Controls, RootUi, Track, theme};
use crate::app::input::Action;
use crate::picture::Sprite;
use crate::rules::Round;
use crate::text::t;

const HEIGHT: f32 = 96.0;

pub fn show(
    mut ui: ResMut<RootUi>,
    analysis: Res<Analysis>,
    scrubber: Res<Scrubber>,
    playing: Option<Single<&PlayingRounds>>,
    mut controls: Controls,
) {
    let (mark, last, trace) = (scrubber.mark(&analysis), scrubber.last_mark(&analysis), scrubber.trace(&analysis));
    let ending = trace.map(|trace| if trace.meeting().is_some() { Sprite::Meeting } else { Sprite::Ghost });
    gui::bar(&mut ui, Panel::bottom("timeline"), HEIGHT, Margin::symmetric(16, 8), |ui| {
        let room = ui.max_rect();
        let (heading, lower) = room.split_top_bottom_at_y(room.top() + 24.0);
        let mut right = gui::row_from_right(ui, heading);
        let steps = [("→", Action::LaterRound), ("←", Action::EarlierRound)];
        controls.add_all(&mut right, steps.map(|(arrow, action)| Button::new(arrow).action(action).height(24.0)));
        let mut left = gui::row(ui, heading.with_max_x(right.min_rect().left()));
        if analysis.survey.as_ref().is_some_and(|survey| survey.intended.is_some()) {
            let mut followed = scrubber.followed;
            if gui::choice(
                &mut left,
                112.0,
                &mut followed,
                &[(ScrubbedLine::Best, t!("timeline-best")), (ScrubbedLine::Intended, t!("timeline-yours"))],
            ) {
                controls.write(followed);
            }
        } else {
            gui::section(&mut left, if trace.is_some() { t!("timeline-best-route") } else { t!("timeline-spread") });
        }
        let place = match scrubber.last_round(&analysis) {
            _ if mark == 0 => t!("timeline-start").into(),
            rounds if mark > rounds => t!("timeline-the-end").into(),
            rounds => t!("timeline-round", mark, rounds),
        };
        gui::truncated(&mut left, gui::bold(place, 13.0, theme::TEXT));

        let icon = if playing.is_some() { Sprite::IconPause } else { Sprite::IconPlay };
        controls
            .add(&mut gui::row(ui, lower), controls.symbol(icon, Action::PlayRounds).height(44.0).enabled(last > 0));
        let label = |round: usize| {
            Some(match round {
                0 => t!("timeline-start").into(),
                _ if round == last as usize && ending.is_some() => t!("timeline-end").into(),
                _ => round.to_string(),
            })
        };
        let signs = Vec::from_iter(ending.map(|ending| (last as usize, ending)));
        let track = Track { now: mark as usize, last: last as usize, label: &label, signs };
        let dragged = track.show(ui, lower.with_min_x(lower.left() + 60.0)).map(|mark| mark as Round);
        if let Some(dragged) = dragged.filter(|&dragged| dragged != mark || playing.is_some()) {
            controls.write(ScrubTo(dragged));
        }
    });
}
