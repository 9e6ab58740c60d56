//! Twenty-one, the assignment: beat the computer's hidden total without passing 21.
//!
//! The rules are in `game.rs`, and the sentences in `words.rs`.
//!
//! The `Console` comes from `dice-core`. `say` prints a line, and `gap` a blank one. `ask` takes a
//! question, what to suggest after a bad answer, and a function that reads a good one.

use std::io::{BufRead, Write};

use crate::console::{Console, Name, Stop};
use crate::{Event, Game, Roller, Rules, words};

/// Plays one game.
///
/// # Errors
///
/// Whatever stops the dialogue early, such as the end of the input.
pub fn play(
    console: &mut Console<impl BufRead, impl Write>,
    dice: &mut impl Roller,
) -> Result<(), Stop> {
    let you = Name::you();
    let mut game = Game::new(Rules::default());
    console.say(words::WELCOME)?;

    // Each time round this loop is one round. It goes on for as long as the player agrees to roll,
    // and their total has not passed 21.
    while !game.is_over() {
        let action = console.ask(words::QUESTION, words::ACCEPTS, words::read_answer)?;

        // On a yes, the game rolls two dice for the computer and then two for the player. The event
        // tells only of the player's, so the computer's total stays hidden.
        if let Event::Rolled { total, .. } = game.play(action, dice)? {
            console.say(words::total(total, &you))?;
        }
    }

    // Only a finished game has an outcome, which reveals the computer's total and the winner: the
    // higher total of at most 21. Nobody wins a tie, or if both have passed 21.
    if let Some(outcome) = game.outcome() {
        console.gap()?;
        console.say(words::ending(outcome, &you))?;
    }
    Ok(())
}
