//! A round is three systems: the ghosts spread, A moves, B moves.
//!
//! Each does nothing until its phase is due. It then applies the rules to the one [`Game`] and writes down what
//! [`Happened`], which is all that animation and sound go by.

use bevy::prelude::*;

use super::controllers::{Steps, Walker};
use super::game::Game;
use crate::app::frame::Stage;
use crate::app::screen::Screen;
use crate::level::Person;
use crate::rules::{Move, Position, Refusal};

pub fn plugin(app: &mut App) {
    app.add_message::<Happened>();
    app.add_systems(
        Update,
        (spread_ghosts, move_a, move_b).chain().in_set(Stage::Round).run_if(in_state(Screen::Play)),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happened {
    /// A spread, a step or the end of a turn.
    Transition {
        before: Position,
        after: Position,
    },
    Refused(Refusal),
}

fn spread_ghosts(mut game: ResMut<Game>, mut happened: MessageWriter<Happened>) {
    let before = game.position();
    if game.spread() {
        happened.write(Happened::Transition { before, after: game.position() });
    }
}

fn move_a(mut game: ResMut<Game>, walkers: Query<(&Walker, &mut Steps)>, mut happened: MessageWriter<Happened>) {
    take_turn(Person::A, &mut game, walkers, &mut happened);
}

fn move_b(mut game: ResMut<Game>, walkers: Query<(&Walker, &mut Steps)>, mut happened: MessageWriter<Happened>) {
    take_turn(Person::B, &mut game, walkers, &mut happened);
}

/// Plays the moves that the controller of `who` has supplied, for as long as it is their turn.
fn take_turn(
    who: Person,
    game: &mut Game,
    walkers: Query<(&Walker, &mut Steps)>,
    happened: &mut MessageWriter<Happened>,
) {
    let Some((_, mut steps)) = walkers.into_iter().find(|(walker, _)| walker.0 == who) else { return };
    while game.position().walker() == Some(who)
        && let Some(chosen) = steps.pop_front()
    {
        let before = game.position();
        happened.write(match game.play(chosen) {
            Ok(()) => Happened::Transition { before, after: game.position() },
            Err(refusal) => Happened::Refused(refusal),
        });
        steps.extend(game.turn_ends_by_itself().then_some(Move::EndTurn));
    }
    // Whatever is left was meant for a turn that has ended.
    steps.clear();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Heading, PlayAs};
    use crate::rules::Phase;
    use crate::testing::level;

    /// With the moves of both at hand, only the right order of the systems gets through a whole round in one frame.
    #[test]
    fn one_frame_runs_the_ghosts_then_a_then_b() {
        let mut app = App::new();
        app.add_plugins((bevy::state::app::StatesPlugin, plugin)).insert_state(Screen::Play);
        app.insert_resource(Game::new(level("Z...A.......B"), PlayAs::Both));
        for (who, heading) in [(Person::A, Heading::Right), (Person::B, Heading::Left)] {
            app.world_mut().spawn((Walker(who), Steps([Move::Step(heading), Move::EndTurn].into())));
        }
        app.update();

        let phase = |happened: Happened| match happened {
            Happened::Transition { before, .. } => before.walker(),
            Happened::Refused(refusal) => panic!("{refusal}"),
        };
        let phases: Vec<_> = app.world_mut().resource_mut::<Messages<Happened>>().drain().map(phase).collect();
        assert_eq!(phases, [None, Some(Person::A), Some(Person::A), Some(Person::B), Some(Person::B)]);
        let game = app.world().resource::<Game>();
        assert_eq!((game.history.line().to_string().as_str(), game.position().phase), ("R/L", Phase::Ghosts));
    }
}
