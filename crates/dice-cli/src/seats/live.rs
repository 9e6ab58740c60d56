//! A sitting as it is played, with each move from whoever holds the seat.

use std::ops::ControlFlow::{Break, Continue};

use anyhow::Result;

use super::keyboard::{Keyboard, Person};
use crate::contract::Player;
use crate::sitting::driver::Sitting;
use crate::sitting::event::{Act, End, Need};

/// Plays on until the sitting is finished or a person stops.
pub fn play(sitting: &mut Sitting, person: Person, keyboard: &mut dyn Keyboard) -> Result<End> {
    loop {
        let act = match sitting.need() {
            Need::Nothing => Break(End::Finished),
            Need::Throw => Continue(Act::Throw),
            Need::Again => person.ask(sitting, keyboard)?,
            Need::Move(seat) => match sitting.table.seats.players[seat] {
                Player::Person(_) => person.ask(sitting, keyboard)?,
                Player::Stock(stock) => Continue(Act::Play(sitting.choose(stock)?)),
            },
        };
        match act {
            Continue(act) => sitting.enter(act, keyboard)?,
            Break(end) => return Ok(end),
        }
    }
}
