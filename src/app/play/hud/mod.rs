//! The bars and cards around the board.

mod bottom_bar;
mod cards;
mod legend;
mod lines;
mod offer;
mod pause_menu;
mod phone;
mod pointed;
mod scrubber;
mod side_cards;
mod status;
mod top_bar;

use bevy::prelude::*;
use bevy_egui::egui::vec2;

pub use self::lines::StatusLines;
pub use self::pointed::{far_outcome, outcome, rescue};
pub use self::scrubber::status as replay_status;
pub use self::status::Status;
use crate::app::board::BoardRoom;
use crate::app::gui::{Device, RootUi, on_phone};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, Pause, PlayMode, Screen};

/// Between the board and whatever is beside it, in points. The figures of the top row need more above.
const BOARD_MARGIN: f32 = 14.0;
const PHONE_MARGIN: f32 = 8.0;
const HEADROOM: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Panels,
        (
            (
                (top_bar::show, bottom_bar::show).chain().run_if(not(on_phone)),
                phone::show.run_if(on_phone),
                offer::show,
                leave_room,
            )
                .chain()
                .in_set(PanelSet::Bars),
            (
                side_cards::show,
                cards::show_win.run_if(in_state(PlayMode::Won)),
                cards::show_loss_or_welcome.run_if(in_state(PlayMode::Playing)),
            )
                .chain()
                .in_set(PanelSet::Cards),
            legend::show_dialog.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::Legend)),
            cards::ask_about_cost.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::ShowMeCost)),
            pause_menu::show.in_set(PanelSet::Dialogs).run_if(in_state(Pause::Paused).and_then(in_state(Dialog::None))),
        )
            .run_if(in_state(Screen::Play)),
    );
}

fn leave_room(ui: Res<RootUi>, mut board: BoardRoom) {
    let room = ui.available_rect_before_wrap();
    let margin = if Device::of(&ui).is_phone { PHONE_MARGIN } else { side_cards::margin(room.width()) + BOARD_MARGIN };
    let viewport = room.shrink2(vec2(margin, BOARD_MARGIN + 2.0));
    board.leave(room, viewport.with_min_y(viewport.top() + HEADROOM));
}
