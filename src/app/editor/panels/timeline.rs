//! The bar that runs the solver's view through the rounds, and says what comes of the line that it follows.

use bevy::prelude::*;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Label, Margin, Panel, Rect, Sense, Ui, vec2};

use super::story_words;
use crate::app::editor::scrubber::{Lines, PlayingRounds, ScrubTo, ScrubbedLine, Scrubber};
use crate::app::editor::tools::Toolbox;
use crate::app::editor::trace::{Likeness, TracedWay};
use crate::app::gui::{self, Button, Controls, RootUi, TARGET, Track, fonts, theme};
use crate::app::input::Action;
use crate::design::{Approach, WayEnd};
use crate::picture::Sprite;
use crate::rules::{Phase, Round};
use crate::text::t;

const HEIGHT: f32 = 96.0;
const MARGIN: Margin = Margin::symmetric(16, 8);
/// Of each line in the choice of which to follow.
const CHOICE_WIDTH: f32 = 58.0;
const LEAST_ROOM_FOR_ROUND: f32 = 80.0;

/// The room for the caption. It does not shrink while one line is followed, so that the board stays put under a stroke.
#[derive(Default)]
pub struct CaptionRoom {
    line: ScrubbedLine,
    height: f32,
}

pub fn show(
    mut ui: ResMut<RootUi>,
    lines: Lines,
    scrubber: Res<Scrubber>,
    playing: Option<Single<&PlayingRounds>>,
    (toolbox, mut room): (Res<Toolbox>, Local<CaptionRoom>),
    mut controls: Controls,
) {
    let width = ui.available_width() - MARGIN.sum().x;
    let caption = scrubber.way(&lines).map(|way| ui.painter().layout_job(caption(way, width)));
    let needed = caption.as_ref().map_or(0.0, |caption| caption.size().y + 6.0);
    if room.line != scrubber.followed || (needed > room.height && !toolbox.is_dragging()) {
        *room = CaptionRoom { line: scrubber.followed, height: needed };
    }
    gui::bar(&mut ui, Panel::bottom("timeline"), HEIGHT + room.height, MARGIN, |ui| {
        let (above, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + room.height);
        if let Some(caption) = caption {
            let mut ui = gui::column(ui, above);
            ui.shrink_clip_rect(above);
            ui.add(Label::new(caption));
        }
        let (upper, lower) = rest.split_top_bottom_at_y(rest.top() + 24.0);
        heading(ui, upper, &lines, &scrubber, &mut controls);
        player(ui, lower, (&lines, &scrubber), playing.is_some(), &mut controls);
    });
}

/// The same as part of a phone's page.
pub fn show_in_page(ui: &mut Ui, lines: &Lines, scrubber: &Scrubber, is_playing: bool, controls: &mut Controls) {
    let width = ui.available_width();
    let [upper, lower] =
        [TARGET + 4.0, TARGET + 12.0].map(|height| ui.allocate_exact_size(vec2(width, height), Sense::hover()).0);
    heading(ui, upper, lines, scrubber, controls);
    player(ui, lower, (lines, scrubber), is_playing, controls);
    if let Some(way) = scrubber.way(lines) {
        ui.add(Label::new(caption(way, width)));
    }
}

fn player(ui: &mut Ui, room: Rect, (lines, scrubber): (&Lines, &Scrubber), is_playing: bool, controls: &mut Controls) {
    let icon = if is_playing { Sprite::IconPause } else { Sprite::IconPlay };
    let play = controls.symbol(icon, Action::PlayRounds).height(44.0).enabled(scrubber.last_mark(lines) > 0);
    controls.add(&mut gui::row(ui, room), play);
    let dragged = track(ui, room.with_min_x(room.left() + 60.0), lines, scrubber);
    if let Some(dragged) = dragged.filter(|&dragged| dragged != scrubber.mark(lines) || is_playing) {
        controls.write(ScrubTo(dragged));
    }
}

fn caption(way: &TracedWay, width: f32) -> LayoutJob {
    let mut job = LayoutJob::simple(story_words::way(way), fonts::bold(13.0), theme::TEXT, width);
    if let Some(account) = story_words::account(way) {
        job.append(&format!(" {account}"), 0.0, TextFormat::simple(fonts::regular(13.0), theme::TEXT));
    }
    job
}

fn heading(ui: &mut Ui, room: Rect, lines: &Lines, scrubber: &Scrubber, controls: &mut Controls) {
    let mut right = gui::row_from_right(ui, room);
    let steps = [("→", Action::LaterRound), ("←", Action::EarlierRound)];
    controls.add_all(&mut right, steps.map(|(arrow, action)| Button::new(arrow).action(action).height(24.0)));
    let mut left = gui::row(ui, room.with_max_x(right.min_rect().left()));

    let mut choices = vec![(ScrubbedLine::Best, t!("timeline-best"))];
    if lines.analysis.survey.as_ref().is_some_and(|survey| survey.intended.is_some()) {
        choices.push((ScrubbedLine::Intended, t!("timeline-yours")));
    }
    match scrubber.followed {
        other @ ScrubbedLine::Other(approach) if approach != Approach::Pasted => {
            choices.push((other, t!("timeline-other")))
        }
        _ if lines.way(Approach::Pasted).is_some() => {
            choices.push((ScrubbedLine::Other(Approach::Pasted), t!("timeline-pasted")));
        }
        _ => {}
    }
    let mut followed = scrubber.followed;
    if choices.len() == 1 {
        let has_line = scrubber.trace(lines).is_some();
        gui::section(&mut left, if has_line { t!("timeline-best-route") } else { t!("timeline-spread") });
    } else if gui::choice(&mut left, CHOICE_WIDTH * choices.len() as f32, &mut followed, &choices) {
        controls.write(followed);
    }
    let place = match (scrubber.mark(lines), scrubber.last_round(lines)) {
        (0, _) => t!("timeline-start").into(),
        (mark, rounds) if mark > rounds => t!("timeline-the-end").into(),
        (mark, rounds) => t!("timeline-round", mark, rounds),
    };
    // The track says the same, so it can give way in a narrow window.
    if left.available_width() > LEAST_ROOM_FOR_ROUND {
        gui::truncated(&mut left, gui::bold(place, 13.0, theme::TEXT));
    }
}

/// Gives the mark that is being dragged to.
fn track(ui: &Ui, room: Rect, lines: &Lines, scrubber: &Scrubber) -> Option<Round> {
    let (trace, last) = (scrubber.trace(lines), scrubber.last_mark(lines) as usize);
    let label = |mark: usize| {
        Some(match mark {
            0 => t!("timeline-start").into(),
            _ if mark == last && trace.is_some() => t!("timeline-end").into(),
            _ => mark.to_string(),
        })
    };
    let ending = trace.and_then(|trace| match trace.end().phase {
        Phase::Met => Some((last, Sprite::Meeting)),
        Phase::Caught => Some((last, Sprite::Ghost)),
        Phase::Ghosts | Phase::Walk { .. } => None,
    });
    let turning_point = scrubber.way(lines).and_then(|traced| match (&traced.way.end, traced.likeness) {
        (WayEnd::Lost(loss), _) => Some((loss.round as usize, Sprite::Fatal)),
        (WayEnd::BreaksRule(_), _) => Some((last, Sprite::Fatal)),
        (_, Likeness::Parts(round, _)) => Some((round as usize, Sprite::IconHint)),
        (_, Likeness::Matches | Likeness::Unknown) => None,
    });
    let signs = ending.into_iter().chain(turning_point).collect();
    Track { now: scrubber.mark(lines) as usize, last, label: &label, signs }.show(ui, room).map(|mark| mark as Round)
}
