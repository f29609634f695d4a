//! One finger is a pointer, and two move the view.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

/// Places and lengths are in the window's logical pixels.
#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Down(Vec2),
    Moved(Vec2),
    Up,
    /// A second finger has come, or the system has taken the first for itself.
    Abandoned,
    Pinched {
        centre: Vec2,
        factor: f32,
        moved: Vec2,
    },
}

#[derive(Default)]
pub struct Fingers {
    /// In the order in which they came.
    down: Vec<(u64, Vec2)>,
    /// Whether there have been two since the screen was last free. The one that stays is then no pointer.
    has_pinched: bool,
}

impl Fingers {
    pub fn follow(&mut self, touch: &TouchInput) -> Option<Gesture> {
        let index = self.down.iter().position(|&(id, _)| id == touch.id);
        match touch.phase {
            TouchPhase::Started => {
                self.down.retain(|&(id, _)| id != touch.id);
                self.down.push((touch.id, touch.position));
                self.has_pinched = self.down.len() > 1;
                Some(if self.has_pinched { Gesture::Abandoned } else { Gesture::Down(touch.position) })
            }
            TouchPhase::Moved => {
                let before = self.pair();
                self.down[index?].1 = touch.position;
                let Some(((old_centre, old_span), (centre, span))) = before.zip(self.pair()) else {
                    return (!self.has_pinched).then_some(Gesture::Moved(touch.position));
                };
                Some(Gesture::Pinched { centre, factor: span / old_span, moved: centre - old_centre })
            }
            TouchPhase::Ended | TouchPhase::Canceled => {
                self.down.remove(index?);
                let gesture = if touch.phase == TouchPhase::Ended { Gesture::Up } else { Gesture::Abandoned };
                (!self.has_pinched).then_some(gesture)
            }
        }
    }

    /// The point between the first two fingers, and how far they are apart.
    fn pair(&self) -> Option<(Vec2, f32)> {
        let &[(_, one), (_, other)] = self.down.first_chunk()?;
        Some((one.midpoint(other), one.distance(other).max(1.0)))
    }
}
