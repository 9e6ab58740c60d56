//! Each sentence, question and accepted answer of the assignment. Nothing here reads or prints.

use dice_core::text::hint::{RatedMove, sentence};
use dice_core::text::percent;

use crate::console::{Name, tidy};
use crate::rules::LIMIT;
use crate::solver::{Odds, Solution};
use crate::{Action, Outcome, View, Winner};

/// The first line of the game.
pub const WELCOME: &str = "Let's play a game of 21!";
/// What the player is asked in each round.
pub const QUESTION: &str = "Would you like to roll the dice?\nEnter Y for yes or N for no:";
/// The answers that [`QUESTION`] accepts, worded to follow "Please enter".
pub const ACCEPTS: &str = "Y to roll or N to stand";
/// The first line of a [`hint`], above its moves.
pub const HINT_LEAD: &str = "Your chance of winning, with no winner as half a win, if you";
/// The line above the [`ending`].
pub const DIVIDER: &str = "------------";
/// The last line of the game.
pub const GAME_OVER: &str = "Game Over";

/// The move that an answer means, in any letter case and with any padding.
pub fn read_answer(answer: &str) -> Option<Action> {
    match tidy(answer).as_str() {
        "y" | "yes" | "r" | "roll" => Some(Action::Roll),
        "n" | "no" | "s" | "stand" => Some(Action::Stand),
        _ => None,
    }
}

/// The line after a roll: "You have 12 points."
pub fn total(total: u32, player: &Name) -> String {
    format!("{} {} {total} points.", player.subject, player.has)
}

/// Two lines that give the final totals: the computer's, and then the player's.
pub fn totals(outcome: Outcome, player: &Name) -> [String; 2] {
    [
        format!("The computer had {} points.", outcome.computer),
        format!("{} had {} points.", player.subject, outcome.player),
    ]
}

/// The line that gives the result, such as "Congratulations! You won!"
pub fn verdict(outcome: Outcome, player: &Name) -> String {
    match outcome.winner {
        Some(Winner::Player) => format!("Congratulations! {} won!", player.subject),
        None if outcome.player <= LIMIT => "It's a tie. Nobody wins.".into(),
        _ => "Better luck next time.".into(),
    }
}

/// All the lines that end a game.
pub fn ending(outcome: Outcome, player: &Name) -> String {
    let [computers, players] = totals(outcome, player);
    [DIVIDER, &computers, &players, &verdict(outcome, player), GAME_OVER].join("\n")
}

/// Each move with its chance of winning, such as "roll: 61.3% (best)   stand: 48.0%", after
/// [`HINT_LEAD`].
pub fn hint(solution: &Solution, view: View) -> String {
    let best = solution.best(view);
    let rated =
        |(action, odds): (Action, Odds)| RatedMove::new(action, odds.value(), Some(action) == best);
    let moves: Vec<_> = solution.moves(view).into_iter().map(rated).collect();
    sentence(HINT_LEAD, &moves, percent)
}
