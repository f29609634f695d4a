//! The palette, and egui's own widgets dressed in it.

use bevy_egui::egui::{self, Color32, CornerRadius, FontId, Margin, Shadow, Stroke, TextStyle, Theme, vec2};

use crate::level::Person;

const fn hex(colour: u32) -> Color32 {
    let [_, red, green, blue] = colour.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub const NIGHT: Color32 = hex(0x0d1022);
pub const PANEL: Color32 = hex(0x161a30);
pub const WELL: Color32 = hex(0x1d2239);
pub const RAISED: Color32 = hex(0x242a48);
pub const HOVERED: Color32 = hex(0x30385e);
pub const LINE: Color32 = hex(0x3a4269);
pub const TEXT: Color32 = hex(0xf4eedf);
pub const MUTED: Color32 = hex(0xa6adcb);
pub const DISABLED: Color32 = hex(0x7c85ad);
pub const AMBER: Color32 = hex(0xffb84a);
pub const TEAL: Color32 = hex(0x4fdccb);
pub const VIOLET: Color32 = hex(0xcdb4ff);
pub const SKY: Color32 = hex(0x8cc4ff);
pub const STRAW: Color32 = hex(0xffe27a);
pub const DANGER: Color32 = hex(0xff8577);
pub const DANGER_CARD: Color32 = hex(0x351d2e);
pub const INK: Color32 = hex(0x14122b);
pub const SOLVED: Color32 = hex(0x8fe3a0);
pub const SOLVED_CARD: Color32 = hex(0x15302f);
pub const SOLVED_LABEL: Color32 = hex(0xb5cfc8);

/// Of the bars along the top and bottom of a screen, in points.
pub const BAR_HEIGHT: f32 = 56.0;

pub fn colour_of(who: Person) -> Color32 {
    match who {
        Person::A => AMBER,
        Person::B => TEAL,
    }
}

pub fn apply(ctx: &egui::Context) {
    ctx.set_theme(Theme::Dark);
    ctx.options_mut(|options| {
        // The keys that egui would zoom with belong to the board.
        options.zoom_with_keyboard = false;
        // Panels act on what the user did, which must happen once in a frame.
        options.max_passes = std::num::NonZeroUsize::MIN;
        // A click counts however long the button was down.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    ctx.global_style_mut(|style| {
        for (kind, size) in
            [(TextStyle::Small, 12.0), (TextStyle::Body, 14.0), (TextStyle::Button, 14.0), (TextStyle::Heading, 18.0)]
        {
            style.text_styles.insert(kind, FontId::proportional(size));
        }
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.3;
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.button_padding = vec2(10.0, 4.0);
        style.spacing.interact_size.y = 24.0;
        style.spacing.menu_margin = Margin::same(8);
        style.spacing.window_margin = Margin::same(12);
        style.spacing.scroll.dormant_handle_opacity = 0.6;

        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color, visuals.faint_bg_color) =
            (PANEL, PANEL, NIGHT, RAISED);
        visuals.window_stroke = Stroke::new(1.0, LINE);
        (visuals.window_corner_radius, visuals.menu_corner_radius) = (CornerRadius::same(10), CornerRadius::same(8));
        visuals.window_shadow = Shadow { offset: [0, 6], blur: 24, spread: 0, color: Color32::from_black_alpha(150) };
        visuals.popup_shadow = visuals.window_shadow;
        (visuals.selection.bg_fill, visuals.selection.stroke) = (hex(0x4a3a28), Stroke::new(1.5, AMBER));
        (visuals.weak_text_color, visuals.error_fg_color, visuals.warn_fg_color) = (Some(MUTED), DANGER, AMBER);
        visuals.slider_trailing_fill = true;
        // A blinking cursor would keep the game awake.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke.color = AMBER;
        let widgets = &mut visuals.widgets;
        for (widget, fill, outline) in [
            (&mut widgets.noninteractive, PANEL, LINE),
            (&mut widgets.inactive, RAISED, LINE),
            (&mut widgets.hovered, HOVERED, DISABLED),
            (&mut widgets.active, LINE, AMBER),
            (&mut widgets.open, RAISED, LINE),
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, Stroke::new(1.0, outline));
            (widget.fg_stroke.color, widget.corner_radius, widget.expansion) = (TEXT, CornerRadius::same(6), 0.0);
        }
    });
}
