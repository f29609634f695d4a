//! The bar that runs the solver's view through the rounds.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Margin, Panel, Rect, Sense, Stroke, Ui, pos2, vec2};

use crate::app::editor::analysis::Analysis;
use crate::app::editor::scrubber::{PlayingRounds, ScrubTo, ScrubbedLine, Scrubber};
use crate::app::gui::{self, Button, Controls, RootUi, fonts, theme};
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
        let dragged = track(ui, lower.with_min_x(lower.left() + 60.0), mark, last, ending);
        if let Some(dragged) = dragged.filter(|&dragged| dragged != mark || playing.is_some()) {
            controls.write(ScrubTo(dragged));
        }
    });
}

/// Gives the mark that is being pointed at with the button down.
fn track(ui: &Ui, rect: Rect, now: Round, last: Round, ending: Option<Sprite>) -> Option<Round> {
    let response = ui.interact(rect, "scrubber".into(), Sense::CLICK | Sense::DRAG);
    let (range, y) = (rect.shrink(16.0).x_range(), rect.center().y - 6.0);
    let spacing = range.span() / last.max(1) as f32;
    let at = |round: Round| pos2(range.min + spacing * round as f32, y);
    let painter = ui.painter();
    painter.hline(range, y, Stroke::new(4.0, theme::LINE));
    painter.line_segment([at(0), at(now)], Stroke::new(4.0, theme::AMBER));
    for round in (0..=last).step_by((34.0 / spacing.max(0.001)).ceil() as usize) {
        let (fill, outline) = if round <= now { (theme::AMBER, theme::AMBER) } else { (theme::NIGHT, theme::DISABLED) };
        painter.circle(at(round), 5.0, fill, Stroke::new(2.0, outline));
        let label = match round {
            0 => t!("timeline-start").into(),
            _ if round == last && ending.is_some() => t!("timeline-end").into(),
            _ => round.to_string(),
        };
        painter.text(
            at(round) + vec2(0.0, 24.0),
            Align2::CENTER_CENTER,
            label,
            fonts::regular(12.0),
            if round == now { theme::TEXT } else { theme::MUTED },
        );
    }
    if let Some(ending) = ending {
        gui::paint_icon(painter, ending, Rect::from_center_size(at(last), vec2(26.0, 26.0)), Color32::WHITE);
    }
    painter.circle(at(now), 8.0, theme::AMBER, Stroke::new(4.0, theme::TEXT));
    response.interact_pointer_pos().map(|pointer| (((pointer.x - range.min) / spacing).round() as Round).min(last))
}
