//! A sitting as it is played, with each move from whoever holds the seat.

use std::ops::ControlFlow::{Break, Continue};

use anyhow::Result;

use super::keyboard::{Keyboard, Person};
use crate::contract::Player;
use crate::sitting::driver::Sitting;
use crate::sitting::event::{Act, End, Event, Need};

/// Plays on until the sitting is finished or a person stops.
pub fn play(sitting: &mut Sitting, person: Person, keyboard: &mut dyn Keyboard) -> Result<End> {
    keyboard.tell(sitting, Event::Live)?;
    loop {
        let entry = match sitting.need() {
            Need::Nothing => Break(End::Finished),
            Need::Throw => Continue(Act::Throw.into()),
            Need::Faces(_) | Need::Again => person.ask(sitting, keyboard)?,
            Need::Move(seat) => match sitting.table.seats.players[seat] {
                Player::Person(_) => person.ask(sitting, keyboard)?,
                Player::Stock(stock) => Continue(Act::Play(sitting.choose(stock)?).into()),
            },
        };
        match entry {
            Continue(entry) => sitting.enter(entry, keyboard)?,
            Break(end) => return Ok(end),
        }
    }
}
