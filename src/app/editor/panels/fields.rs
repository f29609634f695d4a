//! The inspector's tab for the level's words, solution and speeds, and for the overlays.

use bevy::prelude::{On, Res};
use bevy_egui::egui::{DragValue, Grid, Id, Key, Response, TextEdit, Ui};
use strum::VariantArray;

use crate::app::editor::document::DocumentReplaced;
use crate::app::editor::editing::FinishField;
use crate::app::editor::poses::Overlays;
use crate::app::gui::{self, Controls, Device, theme};
use crate::app::input::{Action, Egui, Overlay};
use crate::level::{Details, InLanguage, Speeds, Translation};
use crate::text::{Language, t};

const FIELD: f32 = 208.0;

/// Whether the fields hold a translation. egui keeps it for each language, so that it outlasts the emptying of one.
#[derive(Clone, Copy)]
struct EditsTranslation(bool);

/// While egui keeps this, the name's field is to take the focus as soon as it is shown.
#[derive(Clone, Copy, Default)]
struct NameWantsFocus;

pub fn focus_name(ui: &Ui) {
    ui.data_mut(|data| data.insert_temp(Id::NULL, NameWantsFocus));
}

/// Each level begins on the words that play would show.
pub fn reset_words_switch(_: On<DocumentReplaced>, egui: Res<Egui>) {
    egui.data_mut(|data| data.remove_by_type::<EditsTranslation>());
}

pub fn show(ui: &mut Ui, details: &mut Details, overlays: &Overlays, controls: &mut Controls) {
    let is_phone = Device::of(ui).is_phone;
    let rows = |ui: &mut Ui| {
        words(ui, details, controls);
        text_field(ui, t!("field-author"), &mut details.author, "", controls);
        long_text_field(ui, t!("solution"), &mut details.solution, t!("solution-none"), controls);
        gui::field(ui, t!("play-as"), |ui| _ = gui::choice(ui, FIELD, &mut details.play_as, &gui::roles()));
        gui::field(ui, t!("field-steps"), |ui| speeds(ui, &mut details.speeds));
    };
    if is_phone {
        gui::form(ui, "details", rows);
    } else {
        Grid::new("details").num_columns(2).spacing([8.0, 4.0]).show(ui, rows);
    }
    ui.add_space(4.0);
    gui::section(ui, t!("show-on-board"));
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (index, &overlay) in Overlay::VARIANTS.iter().enumerate() {
            let (column, action) = (&mut columns[index % 2], Action::Toggle(overlay));
            column.spacing_mut().item_spacing.y = 3.0;
            if gui::tick_box(column, &mut overlays.shows(overlay), controls.label(action)).changed() {
                controls.write(action);
            }
        }
    });
}

/// The name, the note and the hint: the originals, or one translation.
fn words(ui: &mut Ui, details: &mut Details, controls: &mut Controls) {
    let language = Language::current();
    let id = Id::new(language.tag());
    let at_first = EditsTranslation(details.shown_tag().is_some());
    let mut translates = ui.data_mut(|data| data.get_temp_mut_or(id, at_first).0);
    let may_translate = translates || language != Language::ENGLISH;
    let tag = details.shown_tag().cloned().or(may_translate.then(|| language.tag().into()));
    if tag.is_some() {
        gui::field(ui, t!("field-words"), |ui| {
            if gui::choice(ui, FIELD, &mut translates, &[(false, t!("field-original")), (true, language.name())]) {
                ui.data_mut(|data| data.insert_temp(id, EditsTranslation(translates)));
            }
        });
    }

    let tag = if translates { tag } else { None };
    let mut translation = tag.as_ref().and_then(|tag| details.translations.get(tag)).cloned().unwrap_or_default();
    let [name, note, hint] = if translates {
        [&mut translation.name, &mut translation.note, &mut translation.hint]
    } else {
        [&mut details.name, &mut details.note, &mut details.hint]
    };
    let name = text_field(ui, t!("field-name"), name, t!("untitled"), controls);
    if ui.data_mut(|data| data.remove_temp::<NameWantsFocus>(Id::NULL)).is_some() {
        name.request_focus();
        name.scroll_to_me(None);
    }
    long_text_field(ui, t!("field-note"), note, t!("field-note-text"), controls);
    long_text_field(ui, t!("field-hint"), hint, t!("field-hint-text"), controls);
    match tag {
        Some(tag) if translation == Translation::default() => drop(details.translations.remove(&tag)),
        Some(tag) => drop(details.translations.insert(tag, translation)),
        None => {}
    }
}

/// One row of a grid.
fn text_field(ui: &mut Ui, name: &str, text: &mut String, hint: &str, controls: &mut Controls) -> Response {
    let field = gui::text_edit(ui, text, FIELD);
    add_field(ui, name, field, hint, controls)
}

/// The same for text that wraps, so that all of it shows. It is still one line, which Enter finishes.
fn long_text_field(ui: &mut Ui, name: &str, text: &mut String, hint: &str, controls: &mut Controls) {
    let field = gui::wrapping_text_edit(ui, text, FIELD);
    let response = add_field(ui, name, field, hint, controls);
    if response.changed() {
        *text = text.replace(['\n', '\r'], " ");
    }
    if response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        response.surrender_focus();
    }
}

fn add_field(ui: &mut Ui, name: &str, field: TextEdit, hint: &str, controls: &mut Controls) -> Response {
    let label = ui.label(gui::text(name, 13.0, theme::MUTED));
    let field = field.hint_text(gui::text(hint, 13.0, theme::DISABLED)).font(gui::fonts::regular(13.0));
    let response = ui.add(field).labelled_by(label.id);
    if response.lost_focus() {
        controls.write(FinishField);
    }
    ui.end_row();
    response
}

fn speeds(ui: &mut Ui, Speeds { a, b, ghosts }: &mut Speeds) {
    ui.spacing_mut().item_spacing.x = 5.0;
    ui.spacing_mut().interact_size.x = Device::of(ui).target(34.0);
    for (name, colour, speed) in [("A", theme::AMBER, a), ("B", theme::TEAL, b), (t!("ghosts"), theme::VIOLET, ghosts)]
    {
        ui.label(gui::bold(name, 13.0, colour));
        ui.add(DragValue::new(speed).range(0..=Speeds::MAX).speed(0.05));
    }
}
