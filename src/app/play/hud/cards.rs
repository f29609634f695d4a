//! The cards over the board: after a win, after a loss, and before the very first move.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Sense, Stroke, Ui, vec2};

use crate::app::board::View;
use crate::app::gui::{self, Button, Controls, Device, theme};
use crate::app::input::{Action, Egui};
use crate::app::library::{Campaign, Generated, Progress, stars};
use crate::app::platform::{Clock, Seconds, host};
use crate::app::play::advice::SolverAdvice;
use crate::app::play::animation::{CARD_DELAY, Playback};
use crate::app::play::game::{Game, Session};
use crate::app::play::hints::Hints;
use crate::level::{Cell, Tile};
use crate::picture::Sprite;
use crate::rules::{Phase, Round};
use crate::solver::companion::Outlook;
use crate::text::t;

/// From one star's landing to the next.
const STAR_DELAY: Seconds = 0.12;
/// About that of a card, in points.
const CARD_SIZE: egui::Vec2 = vec2(520.0, 140.0);

/// The cells by which the haunt came to those whom it has caught.
fn ghosts_ways(game: &Game) -> Vec<Cell> {
    let now = game.position();
    game.caught(now).into_iter().flat_map(|who| game.puzzle.haunt(now.changes).way_to(now.cell(who))).collect()
}

/// The place for a card that hides least of what has happened.
fn quiet_side(game: &Game, view: &View) -> Align2 {
    let (people, ways) = (game.position().cells, ghosts_ways(game));
    let ghosts: Vec<Cell> = ways.iter().copied().filter(|&cell| game.level().map()[cell] == Tile::Ghost).collect();
    let hidden = |side: &Align2| {
        let room = side.align_size_within_rect(CARD_SIZE.min(view.viewport.size()), view.viewport);
        let count =
            |cells: &[Cell]| cells.iter().filter(|&&cell| room.intersects(view.cell_rect(cell).shrink(6.0))).count();
        let nearness = -(room.center().y - view.cell_rect(people[0]).center().y).abs() as i32;
        (8 * count(&people) + 4 * count(&ghosts) + count(&ways), nearness)
    };
    let corners = [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM, Align2::LEFT_TOP, Align2::RIGHT_TOP];
    [Align2::CENTER_BOTTOM, Align2::CENTER_TOP]
        .into_iter()
        .chain(corners)
        .min_by_key(hidden)
        .unwrap_or(Align2::CENTER_TOP)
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
    let earned = stars(rounds, advice.par().unwrap_or(0), is_helped);
    let landed = (1..=earned).filter(has_landed).count() as u8;
    let (finished, generated) = (session.finished_chapter(&campaign, &progress), &session.start.level.generated);
    let onward = match session.levels_to_come(&campaign).first() {
        Some(_) if finished.is_some() => t!("end-chapter"),
        None if finished.is_some() => t!("see-dawn"),
        None if matches!(generated, Some(Generated::Random(_))) => controls.label(Action::AnotherLevel),
        Some(_) => controls.label(Action::NextLevel),
        None if session.start.is_playtest => controls.label(Action::EndPlaytest),
        None => t!("all-levels"),
    };
    card(&egui, &view, quiet_side(&game, &view), theme::AMBER, |ui| {
        gui::announce_contents(ui);
        let is_phone = Device::of(ui).is_phone;
        ui.set_min_width(ui.available_width().min(490.0));
        let star = if is_phone { 24.0 } else { 36.0 };
        ui.horizontal(|ui| {
            let (rect, picture) = ui.allocate_exact_size(vec2(3.4 * star, 48.0), Sense::hover());
            gui::name_picture(&picture, &t!("reader-won", stars = earned));
            gui::paint_stars(ui.painter(), rect.left_center(), star, landed);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(gui::bold(t!("won-title", rounds), if is_phone { 18.0 } else { 21.0 }, theme::TEXT));
                let remark = advice.par().map(|par| remark_on_win(rounds, par, is_helped));
                ui.label(gui::text(remark.unwrap_or_default(), 13.0, theme::MUTED));
            });
        });
        let next = controls.button(Action::NextLevel).label(onward).main();
        let mut offers =
            vec![next, controls.button(Action::Restart).label(t!("try-again")), controls.button(Action::Replay)];
        offers.extend(session.start.is_playtest.then(|| controls.button(Action::KeepSolution)));
        let result = if host::has_share_sheet() { t!("share-result") } else { controls.label(Action::CopyResult) };
        let is_daily = matches!(generated, Some(Generated::Daily(_)));
        offers.extend(is_daily.then(|| controls.button(Action::CopyResult).label(result)));
        buttons(ui, &mut controls, offers);
    });
}

fn remark_on_win(rounds: Round, par: Round, is_helped: bool) -> String {
    match rounds - par {
        _ if is_helped => t!("won-with-help", par),
        0 => t!("won-at-par").to_owned(),
        over => t!("won-over-par", par, over),
    }
}

pub fn show_loss_or_welcome(
    egui: Res<Egui>,
    view: Single<&View>,
    game: Res<Game>,
    session: Res<Session>,
    campaign: Res<Campaign>,
    advice: Res<SolverAdvice>,
    hints: Res<Hints>,
    (playback, clock): (Res<Playback>, Res<Clock>),
    mut controls: Controls,
) {
    let (position, advice) = (game.position(), advice.current(&game));
    let title = match game.caught(position)[..] {
        // The reason is shown on the board, which the card would hide.
        _ if hints.has_asked_why => None,
        [] => advice.filter(|advice| advice.is_dead_end && game.history.has_begun()).map(|_| t!("apart-title").into()),
        _ if position.phase != Phase::Caught || playback.rest(clock.now) < CARD_DELAY => None,
        [who] => Some(t!("caught-title", who)),
        _ => Some(t!("caught-both-title").into()),
    };
    if let Some((title, advice)) = title.zip(advice) {
        card(&egui, &view, quiet_side(&game, &view), theme::DANGER, |ui| {
            loss(ui, &title, &game, &advice.outlook, &mut controls)
        });
    } else if session.welcomes(&campaign, &game) && !Device::of(&egui).is_phone {
        card(&egui, &view, Align2::CENTER_TOP, theme::LINE, |ui| welcome(ui, &controls));
    }
}

fn loss(ui: &mut Ui, title: &str, game: &Game, outlook: &Outlook, controls: &mut Controls) {
    gui::announce_contents(ui);
    ui.label(gui::bold(title, if Device::of(ui).is_phone { 18.0 } else { 21.0 }, theme::TEXT));
    let way = ghosts_ways(game);
    if !way.is_empty() {
        let is_through_wall = way.iter().any(|&cell| game.tile_at(cell) == Tile::Wall);
        let words = if is_through_wall { t!("came-through-walls") } else { t!("came-this-way") };
        let label = ui.label(gui::text(words, 14.0, theme::MUTED));
        // The arrows are of no use by ear.
        let from_ghost = t!("reader-caught-from", cell = way[0]);
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_description(from_ghost));
    }
    let mut offers = vec![controls.button(Action::Restart)];
    if let Outlook::Lost { round, .. } = outlook {
        let rewind = controls.button(Action::Rewind).label(t!("rewind-to", round)).main();
        offers.splice(..0, [rewind, controls.button(Action::Hint).label(t!("hint-why-button"))]);
    }
    buttons(ui, controls, offers);
}

fn welcome(ui: &mut Ui, controls: &Controls) {
    ui.horizontal(|ui| {
        gui::icon(ui, Sprite::Meeting, 36.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(gui::bold(t!("welcome"), 16.0, theme::TEXT));
            ui.label(gui::text(how_to_walk(ui, controls), 14.0, theme::MUTED));
        });
    });
}

pub fn how_to_walk(ui: &Ui, controls: &Controls) -> String {
    let device = Device::of(ui);
    let keys: Vec<String> = Action::STEPS.into_iter().filter_map(|step| controls.key(step)).collect();
    let keys = keys.join(" ");
    let how = if device.is_gamepad && !keys.is_empty() {
        t!("welcome-gamepad", keys)
    } else if device.is_touch {
        t!("welcome-touch").into()
    } else if keys.is_empty() {
        t!("welcome-mouse").into()
    } else {
        t!("welcome-keys", keys)
    };
    t!("welcome-stripes", how)
}

pub fn ask_about_cost(egui: Res<Egui>, mut controls: Controls) {
    let words = t!("cost-text");
    let answers = [(Button::new(t!("cost-decline")).main(), false), (Button::new(t!("cost-accept")), true)];
    if let Some(goes_ahead) = gui::question(&egui, t!("cost-title"), words, answers, false) {
        controls.write(Action::CloseDialog);
        if goes_ahead {
            controls.write(Action::ShowMeAnyway);
        }
    }
}
