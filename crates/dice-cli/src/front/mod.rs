//! What a person or a program sees of a sitting, and where their answers come from.

pub mod advice;
pub mod answers;
pub mod console;
pub mod dialogue;
pub mod json;
pub mod review;
pub mod words;

use std::ops::ControlFlow;

use anyhow::Result;

use crate::seats::keyboard::Keyboard;
use crate::sitting::event::End;

/// A keyboard with the means to speak outside a game.
pub trait Front: Keyboard {
    /// Says something that is meant for standard error.
    fn warn(&mut self, message: &str) -> Result<()>;

    /// Leaves a note that only a terminal gets.
    fn note(&mut self, message: &str) -> Result<()>;

    /// Asks which of `items` is wanted, and gives its index.
    fn choose(&mut self, what: &str, items: &[Item]) -> Result<ControlFlow<End, usize>>;
}

/// An entry in a menu.
pub struct Item {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub summary: String,
}

impl Item {
    /// The index of the item that `answer` picks, by its number or its name.
    fn find(items: &[Self], answer: &str) -> Option<usize> {
        let letters = |name: &str| name.to_lowercase().replace(['-', ' '], "");
        (1..).zip(items).position(|(number, item): (usize, _)| {
            answer == number.to_string()
                || letters(answer) == letters(item.name)
                || item.aliases.contains(&answer)
        })
    }
}
