//! Each sentence, question and accepted answer of the assignment. Nothing here reads or prints.
//!
//! Where a function takes `names`, it has a name for each seat, in order. A seat that has none is
//! called by its number.

use dice_core::text::hint::{RatedMove, sentence};
use dice_core::text::percent;

use crate::console::{Name, tidy};
use crate::solver::Solution;
use crate::{Action, Error, Event, Game, Rules, View};

/// What a person is asked after a safe roll.
pub const QUESTION: &str = "Hold or roll again? (h/r)";
/// The answers that [`QUESTION`] accepts, worded to follow "Please enter".
pub const ACCEPTS: &str = "h to hold or r to roll again";
/// The first line of a [`hint`], above its moves.
pub const HINT_LEAD: &str = "Your chance of winning if you";

/// The move that an answer means, in any letter case and with any padding.
pub fn read_answer(answer: &str) -> Option<Action> {
    match tidy(answer).as_str() {
        "r" | "roll" | "roll again" => Some(Action::Roll),
        "h" | "hold" => Some(Action::Hold),
        _ => None,
    }
}

/// The first line of each game.
pub fn welcome(rules: Rules) -> String {
    let s = if rules.goal() == 1 { "" } else { "s" };
    format!("Welcome to PIG! The first to {} point{s} wins.", rules.goal())
}

/// The line that opens a turn: "Your turn. You have 10 points; the computer has 9." The game must
/// not be over.
pub fn turn(game: &Game, names: &[Name]) -> String {
    let Name { owner, again, has, .. } = name(names, game.seat());
    let mut line = format!("{owner} turn. {again} {has} {} points", game.view().score);
    for (seat, score) in others(game) {
        let Name { within, has, .. } = name(names, seat);
        line += &format!("; {within} {has} {score}");
    }
    line + "."
}

/// "The computer rolls again.", for a player whose choice nobody has typed.
pub fn rolls_again(mover: &Name) -> String {
    format!("{} roll{} again.", mover.subject, mover.s)
}

/// What a move did, given the position `before` it: "You rolled a 4. Your score is 10 (10 this
/// turn)."
pub fn event(before: View, event: Event, mover: &Name) -> String {
    let Name { subject, s, owner_again, .. } = mover;
    let score_is = |points: u32| format!("{owner_again} score is {}", before.score + points);
    match event {
        Event::Rolled { face } | Event::Won { face } => {
            let a = if matches!(face, 8 | 11 | 18 | 80..=89) { "an" } else { "a" };
            let this_turn = before.turn_total + face;
            format!("{subject} rolled {a} {face}. {} ({this_turn} this turn).", score_is(this_turn))
        }
        Event::Busted { lost } => {
            format!("{subject} rolled a 1 and lost {lost} points. {}.", score_is(0))
        }
        Event::Held { banked } => format!("{subject} hold{s}. {}.", score_is(banked)),
    }
}

/// The line that ends a game: `You shout "PIG!" and win, 104 to 80.` `None` until the game is over.
pub fn ending(game: &Game, names: &[Name]) -> Option<String> {
    let Name { subject, s, .. } = name(names, game.winner()?);
    let mut line = format!("{subject} shout{s} \"PIG!\" and win{s}, {}", game.view().score);
    for (_, score) in others(game) {
        line += &format!(" to {score}");
    }
    Some(line + ".")
}

/// Each move with its chance of winning, such as "roll: 56.9% (best)   hold: 49.5%", after
/// [`HINT_LEAD`].
///
/// # Errors
///
/// [`Error::GameOver`] or [`Error::OtherRules`] for a view of a finished or a different game, and
/// [`Error::HoldChance`] if the mover's strategy gives a chance outside 0 to 1.
pub fn hint(solution: &Solution, view: View) -> Result<String, Error> {
    let best = solution.best(view)?;
    // Until the game is over nothing is certain, though a chance may round to 0 or 1.
    let rated = |(action, chance): (Action, f64)| {
        RatedMove::new(action, chance.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down()), action == best)
    };
    let moves: Vec<_> = solution.moves(view)?.into_iter().map(rated).collect();
    Ok(sentence(HINT_LEAD, &moves, percent))
}

/// Each seat but the one to move, with its score.
fn others(game: &Game) -> impl Iterator<Item = (usize, u32)> {
    game.scores().iter().copied().enumerate().filter(|&(seat, _)| seat != game.seat())
}

fn name(names: &[Name], seat: usize) -> Name {
    names.get(seat).cloned().unwrap_or_else(|| Name::person(&format!("Player {}", seat + 1)))
}
