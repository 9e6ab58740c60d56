//! Each sentence, question and accepted answer of the five-of-a-kind assignment. Nothing here reads or
//! prints.

use crate::console::{Name, tidy};
use crate::{Action, Face, Game};

/// The first line of each game.
pub const WELCOME: &str = "Welcome to Yahtzee!!!";
/// What the player is asked in each turn.
pub const QUESTION: &str = "Pick a number to hold (usually the number with the most dice):";
/// What that accepts, to follow "Please enter".
pub const ACCEPTS: &str = "a number from 1 to 6";

/// The move that an answer means, with any padding.
pub fn read_answer(answer: &str) -> Option<Action> {
    tidy(answer).parse().ok()
}

/// "Here is your roll:", and the dice on a line of their own.
pub fn roll(game: &Game, player: &Name) -> String {
    let first = if game.turns() == 1 { "first " } else { "" };
    format!("Here is {} {first}roll:\n{}", player.owner_within, game.hand())
}

/// "You got a yahtzee!! with the number 5, in 3 turns"
pub fn ending(face: Face, turns: u32, player: &Name) -> String {
    let s = if turns == 1 { "" } else { "s" };
    format!("{} got a yahtzee!! with the number {face}, in {turns} turn{s}", player.subject)
}
