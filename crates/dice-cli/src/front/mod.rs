//! What a person or a program sees of a sitting, and where their answers come from.

pub mod advice;
pub mod answers;
pub mod board;
pub mod console;
pub mod dialogue;
pub mod json;
pub mod review;
pub mod words;

use std::ops::ControlFlow;

use anyhow::Result;

use crate::seats::keyboard::{Keyboard, normal};
use crate::sitting::event::End;
use crate::ui::page::Line;

/// A keyboard with the means to speak outside a game.
pub trait Front: Keyboard {
    /// Says something that is meant for standard error.
    fn warn(&mut self, message: &str) -> Result<()>;

    /// Leaves some lines that only a terminal gets.
    fn note(&mut self, lines: Vec<Line>) -> Result<()>;

    /// Says something between sittings.
    fn say(&mut self, message: &str) -> Result<()>;

    /// Asks for a line of text, which is given as it was typed and is not blank.
    fn ask(&mut self, question: &str) -> Result<ControlFlow<End, String>>;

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
    const NOT_LISTED: &str = "Please enter a number or a name from the list, or q.";

    pub fn new(name: &'static str, summary: &str) -> Self {
        Self { name, aliases: &[], summary: summary.into() }
    }

    fn line(&self, number: usize) -> String {
        format!("{number}. {}: {}", self.name, self.summary)
    }

    fn question(what: &str, items: &[Self]) -> String {
        format!("Pick {what} (1-{}), or q to quit:", items.len())
    }

    /// The index of the item that `answer` picks, by its number or its name.
    fn find(items: &[Self], answer: &str) -> Option<usize> {
        let answer = normal(answer);
        let letters = |name: &str| name.to_lowercase().replace(['-', ' '], "");
        (1..).zip(items).position(|(number, item): (usize, _)| {
            answer == number.to_string()
                || letters(&answer) == letters(item.name)
                || item.aliases.contains(&answer.as_str())
        })
    }
}
