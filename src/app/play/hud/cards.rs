//! The cards over the board: after a win, after a loss, and before the very first move.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Sense, Stroke, Ui, vec2};

use crate::app::board::View;
use crate::app::gui::{self, Button, Controls, Device, theme};
use crate::app::input::{Action, Egui};
use crate::app::library::{Campaign, Generated, Progress, stars};
use crate::app::platform::{Clock, Seconds};
use crate::app::play::advice::SolverAdvice;
use crate::app::play::animation::{CARD_DELAY, Playback};
use crate::app::play::game::{Game, Session};
use crate::level::Person;
use crate::picture::Sprite;
use crate::rules::{Phase, Round};
use crate::solver::companion::Outlook;
use crate::words::count;

/// From one star's landing to the next.
const STAR_DELAY: Seconds = 0.12;
/// The half of the window in which nothing is happening.
fn quiet_side(game: &Game, view: &View) -> Align2 {
    let focus = game.position().cell(game.puzzle.caught(game.position()).unwrap_or(Person::A));
    let is_high = view.cell_rect(focus).center().y < view.viewport.center().y;
    if is_high { Align2::CENTER_BOTTOM } else { Align2::CENTER_TOP }
}

fn card(ctx: &egui::Context, view: &View, side: Align2, outline: Color32, content: impl FnOnce(&mut Ui)) {
    gui::floating(("card", outline), side, view.viewport).default_width(620.0).show(ctx, |ui| {
        let frame = gui::card().inner_margin(14).stroke(Stroke::new(1.5, outline)).shadow(ui.visuals().window_shadow);
        ui.set_max_width(view.viewport.width().max(80.0));
        frame.show(ui, content);
    });
}

fn buttons(ui: &mut Ui, controls: &mut Controls, buttons: impl IntoIterator<Item = Button>) {
    ui.add_space(2.0);
    gui::flow(ui, |ui| controls.add_all(ui, buttons.into_iter().map(|button| button.height(40.0))));
}

pub fn show_win(
    egui: Res<Egui>,
    view: Single<&View>,
    game: Res<Game>,
    session: Res<Session>,
    (campaign, progress): (Res<Campaign>, Res<Progress>),
    advice: Res<SolverAdvice>,
    (playback, clock): (Res<Playback>, Res<Clock>),
    mut controls: Controls,
) {
    let (rounds, is_helped) = (game.position().round, game.history.is_helped());
    let has_landed =
        |&star: &u8| playback.ending(Phase::Met, clock.now, CARD_DELAY + STAR_DELAY * Seconds::from(star), 0.01) > 0.0;
    let landed = (1..=stars(rounds, advice.par().unwrap_or(0), is_helped)).filter(has_landed).count() as u8;
    let (finished, generated) = (session.finished_chapter(&campaign, &progress), &session.start.level.generated);
    let onward = match session.levels_to_come(&campaign).first() {
        Some(_) if finished.is_some() => "End the chapter",
        None if finished.is_some() => "See the dawn",
        None if matches!(generated, Some(Generated::Random(_))) => controls.label(Action::AnotherLevel),
        Some(_) => controls.label(Action::NextLevel),
        None if session.start.is_playtest => controls.label(Action::EndPlaytest),
        None => "All levels",
    };
    card(&egui, &view, quiet_side(&game, &view), theme::AMBER, |ui| {
        let is_phone = Device::of(ui).is_phone;
        ui.set_min_width(ui.available_width().min(490.0));
        let star = if is_phone { 24.0 } else { 36.0 };
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(3.4 * star, 48.0), Sense::hover());
            gui::paint_stars(ui.painter(), rect.left_center(), star, landed);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(gui::bold(
                    format!("Together in {}", count(rounds, "round")),
                    if is_phone { 18.0 } else { 21.0 },
                    theme::TEXT,
                ));
                let remark = advice.par().map(|par| remark_on_win(rounds, par, is_helped));
                ui.label(gui::text(remark.unwrap_or_default(), 13.0, theme::MUTED));
            });
        });
        let next = controls.button(Action::NextLevel).label(onward).main();
        let mut offers =
            vec![next, controls.button(Action::Restart).label("Try again"), controls.button(Action::Replay)];
        offers.extend(session.start.is_playtest.then(|| controls.button(Action::KeepSolution)));
        offers.extend(matches!(generated, Some(Generated::Daily(_))).then(|| controls.button(Action::CopyResult)));
        buttons(ui, &mut controls, offers);
    });
}

fn remark_on_win(rounds: Round, par: Round, is_helped: bool) -> String {
    match rounds - par {
        _ if is_helped => format!("Par is {par}. Play it again without help for more stars."),
        0 => "That is par: it cannot be done sooner.".to_owned(),
        over => format!("Par is {par}: find a way {} sooner for the third star.", count(over, "round")),
    }
}

pub fn show_loss_or_welcome(
    egui: Res<Egui>,
    view: Single<&View>,
    game: Res<Game>,
    session: Res<Session>,
    campaign: Res<Campaign>,
    advice: Res<SolverAdvice>,
    (playback, clock): (Res<Playback>, Res<Clock>),
    mut controls: Controls,
) {
    let (position, advice) = (game.position(), advice.current(&game));
    let title = match game.puzzle.caught(position).filter(|_| position.phase == Phase::Caught) {
        Some(who) => (playback.rest(clock.now) >= CARD_DELAY).then(|| format!("The ghosts caught {who}")),
        None => advice
            .filter(|advice| advice.is_dead_end && game.history.has_begun())
            .map(|_| "Safe, but apart for good".into()),
    };
    if let Some((title, advice)) = title.zip(advice) {
        card(&egui, &view, quiet_side(&game, &view), theme::DANGER, |ui| {
            loss(ui, &title, &advice.outlook, &mut controls)
        });
    } else if session.welcomes(&campaign, &game) && !Device::of(&egui).is_phone {
        card(&egui, &view, Align2::CENTER_TOP, theme::LINE, welcome);
    }
}

fn loss(ui: &mut Ui, title: &str, outlook: &Outlook, controls: &mut Controls) {
    ui.label(gui::bold(title, 21.0, theme::TEXT));
    let mut offers = vec![controls.button(Action::Restart)];
    if let Outlook::Lost { round, .. } = outlook {
        ui.label(gui::text(format!("The last chance to meet went in round {round}."), 14.0, theme::MUTED));
        offers.insert(0, controls.button(Action::Rewind).label(format!("Rewind to round {round}")).main());
    } else {
        ui.label(gui::text("This level cannot be won.", 14.0, theme::MUTED));
    }
    buttons(ui, controls, offers);
}

fn welcome(ui: &mut Ui) {
    ui.horizontal(|ui| {
        gui::icon(ui, Sprite::Meeting, 36.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(gui::bold("Reach your partner before the ghosts reach either of you.", 16.0, theme::TEXT));
            ui.label(gui::text(how_to_walk(ui), 14.0, theme::MUTED));
        });
    });
}

pub fn how_to_walk(ui: &Ui) -> String {
    let how = if Device::of(ui).is_touch {
        "Tap a marked cell, and tap it again to walk there."
    } else {
        "Walk with the arrow keys, or click a marked cell."
    };
    format!("{how} Stripes show where the ghosts spread next.")
}

pub fn ask_about_cost(egui: Res<Egui>, mut controls: Controls) {
    let words = "Being shown a win counts as help, which leaves this try one star. The first hint is free.";
    let answers = [(Button::new("Keep thinking").main(), false), (Button::new("Show me anyway"), true)];
    if let Some(goes_ahead) = gui::question(&egui, "That costs stars", words, answers, false) {
        controls.write(Action::CloseDialog);
        if goes_ahead {
            controls.write(Action::ShowMeAnyway);
        }
    }
}
