//! A sitting as it is played, with each move from whoever holds the seat.

use std::ops::ControlFlow::{Break, Continue};

use anyhow::Result;
use dice_core::Die;

use super::keyboard::{Keyboard, Person};
use crate::bots::{Bot, Bots, Reply};
use crate::contract::{Move, Player};
use crate::sitting::driver::Sitting;
use crate::sitting::event::{Act, End, Event, Need};
use crate::text::arguments::usage;
use crate::text::shell;

/// Plays on until the sitting is finished or a person stops.
pub fn play(
    sitting: &mut Sitting,
    person: Person,
    bots: &Bots,
    keyboard: &mut dyn Keyboard,
) -> Result<End> {
    keyboard.tell(sitting, Event::Live)?;
    loop {
        let entry = match sitting.need() {
            Need::Nothing => Break(End::Finished),
            Need::Throw => Continue(Act::Throw.into()),
            Need::Faces(_) | Need::Again => person.ask(sitting, keyboard)?,
            Need::Move(seat) => match &sitting.table.seats.players[seat] {
                Player::Person(_) => person.ask(sitting, keyboard)?,
                Player::Stock(stock) => Continue(Act::Play(sitting.choose(*stock)?).into()),
                Player::Bot(name) => {
                    Continue(Act::Play(bot_move(sitting, seated(bots, name)?, keyboard)?).into())
                }
            },
        };
        match entry {
            Continue(entry) => sitting.enter(entry, keyboard)?,
            Break(end) => return Ok(end),
        }
    }
}

/// The bot for a seat. A record has only its name, so its command must be given again.
pub fn seated<'a>(bots: &'a Bots, name: &str) -> Result<&'a Bot> {
    let missing = || usage(format!("the bot {name} needs its command: add {}", flag_for(name)));
    Ok(bots.named(name).ok_or_else(missing)?)
}

pub fn flag_for(name: &str) -> String {
    format!("--bot {}=COMMAND", shell::word(name.as_bytes()))
}

fn bot_move(sitting: &Sitting, bot: &Bot, keyboard: &mut dyn Keyboard) -> Result<Move> {
    const STEPS: u32 = 1 << 31;
    let mut waited = Ok(());
    let reply = bot.ask_while(sitting.position().prompt(), || {
        waited = keyboard.wait_for_bot();
        waited.is_ok()
    });
    waited?;
    let reply = match reply? {
        Reply::Chance(chance) => {
            let draw = Die::new(STEPS, &mut sitting.bot_coin())?.value();
            Reply::Choice(usize::from(f64::from(draw) <= chance * f64::from(STEPS)))
        }
        choice => choice,
    };
    reply.pick(sitting.position().moves())
}
