//! Copying or sharing text, and saying so only once it has worked. A browser may refuse, and answers late.

use bevy::prelude::*;

use super::notices::Notice;
use crate::app::platform::{Arrival, Clipboard};
use crate::app::schedule::FrameSet;

pub fn plugin(app: &mut App) {
    app.init_resource::<LastCopy>().add_observer(hand_over).add_systems(Update, confirm.in_set(FrameSet::React));
}

#[derive(Event, Clone)]
pub struct CopyText {
    text: String,
    once_copied: Notice,
    is_for_friend: bool,
    /// The share sheet shows its own success, so this is only for a warning.
    once_shared: Option<Notice>,
}

impl CopyText {
    pub fn new(text: String, once_copied: Notice) -> Self {
        Self { text, once_copied, is_for_friend: false, once_shared: None }
    }

    /// On a phone it goes to the share sheet instead.
    pub fn for_friend(self, once_shared: Option<Notice>) -> Self {
        Self { is_for_friend: true, once_shared, ..self }
    }
}

/// Until it is confirmed.
#[derive(Resource, Default)]
struct LastCopy(Option<CopyText>);

fn hand_over(copy: On<CopyText>, mut clipboard: Clipboard, mut last: ResMut<LastCopy>) {
    if copy.is_for_friend {
        clipboard.share(copy.text.clone());
    } else {
        clipboard.copy(copy.text.clone());
    }
    last.0 = Some(copy.clone());
}

fn confirm(mut arrivals: MessageReader<Arrival>, mut last: ResMut<LastCopy>, mut commands: Commands) {
    for arrival in arrivals.read() {
        let mut take = |text: &str| last.0.take_if(|copy| copy.text == text);
        let notice = match arrival {
            Arrival::Copied(text) => take(text).map(|copy| copy.once_copied),
            Arrival::Shared(text) => take(text).and_then(|copy| copy.once_shared),
            _ => None,
        };
        if let Some(notice) = notice {
            commands.trigger(notice);
        }
    }
}
