//! Yahtzee, the assignment: roll five dice until they all show the same number.
//!
//! The rules are in `game.rs`, and the sentences in `words.rs`.
//!
//! The `Console` comes from `dice-core`. `say` prints a line, and `gap` a blank one. `ask` takes a
//! question, what to suggest after a bad answer, and a function that reads a good one.

use std::io::{BufRead, Write};

use crate::console::{Console, FAREWELL, Name, Stop};
use crate::{Game, Roller, words};

/// Plays games for as long as the player wants another.
///
/// # Errors
///
/// Whatever stops the dialogue early, such as the end of the input.
pub fn play(
    console: &mut Console<impl BufRead, impl Write>,
    dice: &mut impl Roller,
) -> Result<(), Stop> {
    let you = Name::you();
    let mut wants_a_game = true;
    while wants_a_game {
        console.gap()?;
        console.say(words::WELCOME)?;

        // Making a game rolls all five dice, and counts that as the first turn.
        let mut game = Game::new(dice)?;
        console.say(words::roll(&game, &you))?;

        // The dice that show the number picked stay, and the rest are rolled, until all five match.
        while !game.is_over() {
            let hold = console.ask(words::QUESTION, words::ACCEPTS, words::read_answer)?;
            game.play(hold, dice)?;
            console.say(words::roll(&game, &you))?;
        }

        // Say which number it was, and how many turns it took.
        if let Some(face) = game.yahtzee() {
            console.say(words::ending(face, game.turns(), &you))?;
        }

        // "y" or "yes" plays again, and any other word ends the program.
        wants_a_game = console.play_again()?;
    }
    console.say(FAREWELL)
}
