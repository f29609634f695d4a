//! The scrubber, which runs the solver's view through the rounds.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Margin, Panel, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::action::Action;
use super::insight::{Insight, Survey};
use crate::app::frame::{Pace, Seconds};
use crate::app::gui::{self, Button, fonts, theme};
use crate::picture::Sprite;
use crate::rules::Round;

const SECONDS_A_ROUND: Seconds = 0.5;
/// Many rounds play faster, so that they take no longer than this.
const LONGEST_PLAYING: Seconds = 12.0;

#[derive(Resource, Default)]
pub struct Scrubber {
    /// 0 is the start.
    round: Round,
    /// While playing: when round 0 was, or would have been.
    began: Option<Seconds>,
}

impl Scrubber {
    pub fn round(&self, survey: &Survey) -> Round {
        self.round.min(survey.last_round)
    }
}

pub fn show(
    InMut(ui): InMut<Ui>,
    insight: Res<Insight>,
    mut scrubber: ResMut<Scrubber>,
    mut pace: ResMut<Pace>,
    mut actions: MessageReader<Action>,
) {
    let (mut round, last) =
        insight.survey.as_ref().map_or((0, 0), |survey| (scrubber.round(survey), survey.last_round));
    let is_won = insight.survey.as_ref().is_some_and(|survey| !survey.routes.is_empty());
    let (clicked, dragged) = gui::bar(ui, Panel::bottom("timeline"), 96.0, Margin::symmetric(16, 8), |ui| {
        let room = ui.max_rect();
        let (heading, lower) = room.split_top_bottom_at_y(room.top() + 24.0);
        let mut right = gui::row_from_right(ui, heading);
        let steps = [("→", Action::LaterRound), ("←", Action::EarlierRound)]
            .map(|(arrow, action)| (Button::new(arrow).height(24.0), action));
        let stepped = gui::clicked_among(&mut right, steps);
        let mut left = gui::row(ui, heading.with_max_x(right.min_rect().left()));
        gui::section(&mut left, if is_won { "Best route" } else { "The spread" });
        gui::truncated(
            &mut left,
            gui::bold(if round == 0 { "Start".into() } else { format!("Round {round} of {last}") }, 13.0, theme::TEXT),
        );

        let icon = if scrubber.began.is_some() { Sprite::IconPause } else { Sprite::IconPlay };
        let plays = Button::symbol(icon, "Play the rounds (P)")
            .height(44.0)
            .enabled(last > 0)
            .clicked(&mut gui::row(ui, lower));
        (
            stepped.or(plays.then_some(Action::PlayRounds)),
            track(ui, lower.with_min_x(lower.left() + 60.0), round, last, is_won),
        )
    });

    let interval = SECONDS_A_ROUND.min(LONGEST_PLAYING / Seconds::from(last.max(1)));
    let before = round;
    for action in actions.read().copied().chain(clicked) {
        match action {
            Action::EarlierRound => (round, scrubber.began) = (round.saturating_sub(1), None),
            Action::LaterRound => (round, scrubber.began) = ((round + 1).min(last), None),
            Action::PlayRounds => {
                let from = if round == last { 0 } else { round + 1 };
                scrubber.began = scrubber.began.xor(Some(pace.now - Seconds::from(from) * interval));
            }
            _ => {}
        }
    }
    if let Some(dragged) = dragged {
        (round, scrubber.began) = (dragged, None);
    } else if let Some(began) = scrubber.began {
        round = (((pace.now - began) / interval + 1e-6) as Round).min(last);
        scrubber.began = scrubber.began.filter(|_| round < last);
        pace.wake_at(began + Seconds::from(round + 1) * interval);
    }
    // The round is remembered through strokes that make the level shorter for a moment.
    if round != before {
        scrubber.round = round;
    }
}

/// Gives the round that is being pointed at with the button down.
fn track(ui: &Ui, rect: Rect, now: Round, last: Round, is_won: bool) -> Option<Round> {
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
        let label = if round == 0 { "Start".into() } else { round.to_string() };
        painter.text(
            at(round) + vec2(0.0, 24.0),
            Align2::CENTER_CENTER,
            label,
            fonts::regular(12.0),
            if round == now { theme::TEXT } else { theme::MUTED },
        );
    }
    if is_won {
        gui::paint_icon(painter, Sprite::Meeting, Rect::from_center_size(at(last), vec2(26.0, 26.0)), Color32::WHITE);
    }
    painter.circle(at(now), 8.0, theme::AMBER, Stroke::new(4.0, theme::TEXT));
    response.interact_pointer_pos().map(|pointer| (((pointer.x - range.min) / spacing).round() as Round).min(last))
}
