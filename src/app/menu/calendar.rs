//! The Dailies of past days, with their stars.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, Ui, WidgetInfo, WidgetType, vec2};
use chrono::{Datelike, Months, NaiveDate};
use serde::{Deserialize, Serialize};

use super::slot::SelectedCard;
use crate::app::dialogs::{OpenFrom, OpenLevel, Purpose};
use crate::app::gui::{self, Button, Controls, TARGET, fonts, theme};
use crate::app::input::{Action, Egui};
use crate::app::library::{Dailies, Entry, LevelId, Progress, Sources};
use crate::app::platform::{Clock, Job, Length, Reporter, Work, Workers};
use crate::app::schedule::{FrameSet, PanelSet, Panels};
use crate::app::states::{Dialog, StateScopedResources};
use crate::text::t;

const DAY: [f32; 2] = [58.0, 46.0];
const GAP: f32 = 5.0;
const NARROW_GAP: f32 = 2.0;
const NARROW_COLUMNS: usize = 5;

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(turn_to).remove_resource_on_exit::<Calendar>(Dialog::Calendar);
    app.add_systems(Update, gather.in_set(FrameSet::React).run_if(resource_exists::<Calendar>));
    app.add_systems(Panels, show.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::Calendar)));
}

#[derive(Resource)]
struct Calendar {
    /// Of the month on show.
    first_day: NaiveDate,
    today: NaiveDate,
    stars: HashMap<NaiveDate, u8>,
    counting: Work<CountStars>,
}

/// Shows the month that a date is in.
#[derive(Event)]
struct TurnTo(NaiveDate);

fn days_of_month(first_day: NaiveDate) -> impl Iterator<Item = NaiveDate> {
    first_day.iter_days().take(first_day.num_days_in_month().into())
}

#[derive(Serialize, Deserialize)]
pub struct CountStars {
    days: Vec<NaiveDate>,
    dailies: Dailies,
    progress: Progress,
}

impl Job for CountStars {
    type Report = (NaiveDate, u8);
    type Output = ();

    const LENGTH: Length<Self> = Length::LONG_WITH_FILES;

    fn run(self, reporter: &Reporter<Self::Report>) {
        for day in self.days {
            reporter.report((day, Entry::new(self.dailies.of(day, &self.progress), &self.progress).stars));
        }
    }
}

fn open(action: On<Action>, clock: Res<Clock>, mut commands: Commands) {
    if *action == Action::Calendar {
        commands.trigger(TurnTo(clock.today()));
        commands.set_state_if_neq(Dialog::Calendar);
    }
}

fn turn_to(
    month: On<TurnTo>,
    sources: Res<Sources>,
    progress: Res<Progress>,
    clock: Res<Clock>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    let (first_day, today) = (month.0.with_day(1).unwrap_or(month.0), clock.today());
    let days = days_of_month(first_day).filter(|&day| day <= today).collect();
    let counting =
        Work::new(&workers, CountStars { days, dailies: sources.dailies.clone(), progress: progress.clone() });
    commands.insert_resource(Calendar { first_day, today, stars: default(), counting });
}

fn gather(mut calendar: ResMut<Calendar>, clock: Res<Clock>) {
    calendar.today = clock.today();
    let Calendar { stars, counting, .. } = &mut *calendar;
    // A day that cannot be counted shows no stars.
    let _ = counting.poll_with(|found| stars.extend([found]));
}

fn show(egui: Res<Egui>, calendar: Res<Calendar>, selection: Res<SelectedCard>, mut controls: Controls) {
    let width = 7.0 * (DAY[0] + GAP) - GAP;
    let is_dismissed = gui::dialog(&egui, t!("calendar-title"), width + 8.0, |ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        let width_of_one_in = |columns: usize| (ui.available_width() + NARROW_GAP) / columns as f32 - NARROW_GAP;
        // Where a week would be too fine for a finger, each day names its weekday instead.
        let has_weeks = width_of_one_in(7) >= TARGET;
        let columns = if has_weeks { 7 } else { NARROW_COLUMNS };
        let day_width = width_of_one_in(columns).min(DAY[0]);
        if day_width < DAY[0] {
            ui.spacing_mut().item_spacing.x = NARROW_GAP;
        }
        heading(ui, &calendar, &mut controls);
        let mut days: Vec<Option<NaiveDate>> = Vec::new();
        if has_weeks {
            weekdays(ui, day_width);
            days.resize(calendar.first_day.weekday().num_days_from_monday() as usize, None);
        }
        days.extend(days_of_month(calendar.first_day).map(Some));
        // Every month takes the same room, so that the arrows stay under the mouse.
        days.resize(if has_weeks { 6 * 7 } else { 31 }, None);
        for row in days.chunks(columns) {
            ui.horizontal(|ui| {
                for day in row.iter().filter_map(|&day| day_card(ui, &calendar, day_width, day, has_weeks)) {
                    let daily = OpenFrom::Library(LevelId::Daily(day.to_string()));
                    controls.write(OpenLevel::new(daily, Purpose::Play(selection.play_as)));
                }
            });
        }
        ui.label(gui::text(t!("calendar-text"), 13.0, theme::MUTED));
        controls.add(ui, controls.button(Action::CloseDialog).label(t!("done")).height(40.0));
    });
    if is_dismissed {
        controls.write(Action::CloseDialog);
    }
}

fn heading(ui: &mut Ui, calendar: &Calendar, controls: &mut Controls) {
    ui.horizontal(|ui| {
        let months = [
            (t!("calendar-earlier"), calendar.first_day.checked_sub_months(Months::new(1))),
            (
                t!("calendar-later"),
                calendar.first_day.checked_add_months(Months::new(1)).filter(|&next| next <= calendar.today),
            ),
        ];
        for (label, month) in months {
            if let (true, Some(month)) = (Button::new(label).height(28.0).enabled(month.is_some()).clicked(ui), month) {
                controls.write(TurnTo(month));
            }
        }
        ui.add_space(8.0);
        ui.label(gui::bold(
            t!("month-of-year", month = calendar.first_day.month(), year = calendar.first_day.year().to_string()),
            16.0,
            theme::VIOLET,
        ));
    });
}

fn weekdays(ui: &mut Ui, day_width: f32) {
    ui.horizontal(|ui| {
        for weekday in 1..=7_u8 {
            let name = t!("weekday-short", weekday);
            let (rect, _) = ui.allocate_exact_size(vec2(day_width, 16.0), Sense::hover());
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, name, fonts::regular(12.0), theme::MUTED);
        }
    });
}

/// Gives the day if it was clicked.
fn day_card(
    ui: &mut Ui,
    calendar: &Calendar,
    width: f32,
    day: Option<NaiveDate>,
    is_in_week: bool,
) -> Option<NaiveDate> {
    let has_come = day.is_some_and(|day| day <= calendar.today);
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, DAY[1]), if has_come { Sense::click() } else { Sense::hover() });
    let day = day?;
    let stars = calendar.stars.get(&day).copied().unwrap_or(0);
    if has_come {
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, true, t!("with-stars", name = day.to_string(), stars))
        });
        gui::paint_card(ui, &response, response.has_focus(), theme::RAISED);
        gui::paint_stars(ui.painter(), rect.center() + vec2(-19.5, 11.0), 12.0, stars);
    }
    let colour = if day == calendar.today {
        theme::AMBER
    } else if has_come {
        theme::TEXT
    } else {
        theme::DISABLED
    };
    let weekday = t!("weekday-short", weekday = day.weekday().number_from_monday());
    let (words, size) =
        if is_in_week { (day.day().to_string(), 14.0) } else { (t!("calendar-day", weekday, day = day.day()), 12.0) };
    ui.painter().text(rect.center() - vec2(0.0, 8.0), Align2::CENTER_CENTER, words, fonts::bold(size), colour);
    response.clicked().then_some(day)
}
