//! The games. Each module fits one game crate to the traits in `game`.

mod pig;
mod twentyone;
mod yahtzee;

use crate::game::Game;

/// Something that can be made for any game.
pub trait PerGame {
    fn of<G: Game>() -> Self;
}

/// The only list of games, in the menu's order.
pub fn all<T: PerGame>() -> Vec<T> {
    vec![T::of::<yahtzee::Yahtzee>(), T::of::<pig::Pig>(), T::of::<twentyone::TwentyOne>()]
}
