//! A round is three systems: the ghosts spread, A moves, B moves.
//!
//! Each does nothing until its phase is due. It then applies the rules to the one [`Game`] and writes a
//! [`GameEvent`], which is all that the entities, animation, sound and saving go by.

use bevy::prelude::*;

use super::game::{Game, GameEvent};
use super::walker::Steps;
use crate::app::board::Character;
use crate::app::schedule::{Resolve, ResolveSet};
use crate::level::Person;
use crate::rules::{Move, Phase};

pub fn plugin(app: &mut App) {
    app.add_systems(Resolve, (spread_ghosts, move_a, move_b).chain().in_set(ResolveSet::Round));
}

type Walkers<'w, 's> = Query<'w, 's, (&'static Character, &'static mut Steps)>;

fn spread_ghosts(mut game: ResMut<Game>, mut events: MessageWriter<GameEvent>) {
    let before = game.position();
    if before.phase == Phase::Ghosts {
        game.spread();
        events.write(GameEvent::Advanced { before, after: game.position() });
    }
}

fn move_a(game: ResMut<Game>, walkers: Walkers, events: MessageWriter<GameEvent>) {
    take_turn(Person::A, game, walkers, events);
}

fn move_b(game: ResMut<Game>, walkers: Walkers, events: MessageWriter<GameEvent>) {
    take_turn(Person::B, game, walkers, events);
}

/// Plays the moves that the controller of `who` has supplied, for as long as it is their turn.
fn take_turn(who: Person, mut game: ResMut<Game>, walkers: Walkers, mut events: MessageWriter<GameEvent>) {
    let Some((_, mut steps)) = walkers.into_iter().find(|(character, _)| character.0 == who) else {
        return;
    };
    while game.position().walker() == Some(who)
        && let Some(chosen) = steps.pop_front()
    {
        let before = game.position();
        events.write(match game.play(chosen) {
            Ok(()) => GameEvent::Advanced { before, after: game.position() },
            Err(refusal) => GameEvent::Refused(refusal),
        });
        if game.turn_ends_by_itself() {
            steps.push_back(Move::EndTurn);
        }
    }
    // Whatever is left was meant for a turn that has ended.
    steps.clear();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Cell, Heading, PlayAs};
    use crate::testing::level;

    /// With the moves of both at hand, only the right order of the systems gets through a whole round in one run.
    #[test]
    fn one_run_is_the_ghosts_then_a_then_b() {
        let mut app = App::new();
        let game = Game::new(level("Z...A.......B"), PlayAs::Both);
        for (who, heading) in [(Person::A, Heading::Right), (Person::B, Heading::Left)] {
            let steps = Steps([Move::Step(heading), Move::EndTurn].into());
            app.world_mut().spawn((Character(who), steps));
        }
        app.add_plugins(plugin).add_message::<GameEvent>().insert_resource(game);
        app.world_mut().run_schedule(Resolve);

        let phase = |event: GameEvent| match event {
            GameEvent::Advanced { before, .. } => before.walker(),
            other => panic!("{other:?}"),
        };
        let phases: Vec<_> = app.world_mut().resource_mut::<Messages<GameEvent>>().drain().map(phase).collect();
        assert_eq!(phases, [None, Some(Person::A), Some(Person::A), Some(Person::B), Some(Person::B)]);
        let game = app.world().resource::<Game>();
        assert_eq!((game.history.line().to_string().as_str(), game.position().phase), ("R/L", Phase::Ghosts));
        assert_eq!(game.position().cells, [Cell::new(0, 5), Cell::new(0, 11)]);
    }
}
