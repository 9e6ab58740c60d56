//! Pig, the assignment: a person against the computer, and the first to 100 points wins.
//!
//! The rules are in `game.rs`, the sentences in `words.rs`, and the taunts in `remarks.rs`.
//!
//! The `Console` comes from `dice-core`. `say` prints a line, and `gap` a blank one. `ask` takes a
//! question, what to suggest after a bad answer, and a function that reads a good one.

use std::io::{BufRead, Write};

use crate::console::{Console, FAREWELL, Manners, Name, Remarks, Stop};
use crate::{Action, Coin, Event, Game, Roller, Rules, Seeded, Strategy, View, remarks, words};

/// The person has seat 0, and so moves first.
const COMPUTER: usize = 1;

/// The computer player: its coin and its remarks. Neither draws on the dice, so they never change a
/// roll.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Computer {
    /// Flipped to decide whether to hold.
    pub coin: Seeded,
    /// Picks what the computer says.
    pub remarks: Remarks,
}

impl Computer {
    /// The computer that goes with the dice of this seed. It taunts, as the assignment asks.
    pub fn new(seed: u64) -> Self {
        Self { coin: Seeded::coin(seed), remarks: Remarks::new(seed, Manners::Taunting) }
    }

    /// The computer's remark on a move from the position `before`, if it makes one. The computer is
    /// taken to have seat 1.
    pub fn remark(&mut self, before: View, event: Event) -> Option<&'static str> {
        let is_own_move = before.seat == COMPUTER;
        self.remarks.on(remarks::occasion(before, event)?, is_own_move)
    }
}

/// Plays games for as long as the person wants another.
///
/// # Errors
///
/// Whatever stops the dialogue early, such as the end of the input.
pub fn play(
    console: &mut Console<impl BufRead, impl Write>,
    dice: &mut impl Roller,
    computer: &mut Computer,
) -> Result<(), Stop> {
    let names = [Name::you(), Name::computer()];
    let mut wants_a_game = true;
    while wants_a_game {
        // Both players start with zero points.
        let mut game = Game::new(Rules::default());
        console.gap()?;
        console.say(words::welcome(game.rules()))?;

        // Each time round this loop is one roll, or one hold.
        while !game.is_over() {
            let before = game.view();
            let mover = &names[before.seat];
            let action = if before.turn_total == 0 {
                // A turn opens with the scores, and its first roll is made without asking.
                console.gap()?;
                console.say(words::turn(&game, &names))?;
                Action::Roll
            } else if before.seat == COMPUTER {
                // The computer flips a coin: one side holds, and the other rolls again.
                let action = Coin.choose(before, &mut computer.coin)?;
                if action == Action::Roll {
                    console.say(words::rolls_again(mover))?;
                }
                action
            } else {
                console.ask(words::QUESTION, words::ACCEPTS, words::read_answer)?
            };

            // A hold banks this turn's points, and a 1 loses them. Either passes the die.
            let event = game.play(action, dice)?;
            console.say(words::event(before, event, mover))?;

            // Whoever reaches 100 shouts "PIG!" at once.
            if let Some(shout) = words::ending(&game, &names) {
                console.say(shout)?;
            }

            // Some moves are an occasion for a remark, such as a big hold or a 1 after a long run.
            if let Some(remark) = computer.remark(before, event) {
                console.say(names[COMPUTER].says(remark))?;
            }
        }
        wants_a_game = console.play_again()?;
    }
    console.say(FAREWELL)
}
