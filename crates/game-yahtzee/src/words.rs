//! Each sentence, question and accepted answer of the five-of-a-kind assignment. Nothing here reads
//! or prints.

use dice_core::text::hint::{RatedMove, sentence};

use crate::console::{Name, tidy};
use crate::solver::Solution;
use crate::{Action, Face, Game, Hand};

/// The first line of each game.
pub const WELCOME: &str = "Welcome to Yahtzee!!!";
/// What the player is asked in each turn.
pub const QUESTION: &str = "Pick a number to hold (usually the number with the most dice):";
/// The answers that [`QUESTION`] accepts, worded to follow "Please enter".
pub const ACCEPTS: &str = "a number from 1 to 6";
/// The first line of a [`hint`], above its moves.
pub const HINT_LEAD: &str = "Rolls still to come, on average, if you hold";

/// The move that an answer means, with any padding.
pub fn read_answer(answer: &str) -> Option<Action> {
    tidy(answer).parse().ok()
}

/// "Here is your roll:", and the dice on a line of their own.
pub fn roll(game: &Game, player: &Name) -> String {
    let first = if game.turns() == 1 { "first " } else { "" };
    format!("Here is {} {first}roll:\n{}", player.owner_within, game.hand())
}

/// The line that ends a game: "You got a yahtzee!! with the number 5, in 3 turns"
pub fn ending(face: Face, turns: u32, player: &Name) -> String {
    let s = if turns == 1 { "" } else { "s" };
    format!("{} got a yahtzee!! with the number {face}, in {turns} turn{s}", player.subject)
}

/// Each face with the rolls to come if it is held, such as "5: 10.5 (best)", after [`HINT_LEAD`].
pub fn hint(solution: &Solution, hand: Hand) -> String {
    // Equal moves may differ by a rounding.
    let fewest = solution.value(hand) + 1e-12;
    let rated = |(action, rolls): (Action, f64)| RatedMove::new(action, rolls, rolls <= fewest);
    let moves: Vec<_> = solution.moves(hand).into_iter().map(rated).collect();
    sentence(HINT_LEAD, &moves, |rolls, decimals| format!("{rolls:.decimals$}"))
}
