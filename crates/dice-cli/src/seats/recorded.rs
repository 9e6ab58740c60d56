//! Moves from a record, each checked against the rules and the dice.

use anyhow::{Context, Result, bail, ensure};

use crate::contract::Solutions;
use crate::record::format::Line;
use crate::record::read::Reader;
use crate::sitting::driver::{Audience, Sitting};
use crate::sitting::event::{Act, Event, Need};
use crate::sitting::table::Table;

/// Plays a record to its end, and returns the sitting as it then stands.
pub fn replay<'a>(
    table: &'a Table,
    reader: &mut Reader,
    solutions: &'a Solutions,
    audience: &mut dyn Audience,
) -> Result<Sitting<'a>> {
    let mut play = || {
        let mut sitting = Sitting::start(table, &reader.header, solutions, audience)?;
        while let Some(line) = reader.next()? {
            enter(&line, &mut sitting, audience)?;
        }
        anyhow::Ok(sitting)
    };
    play().with_context(|| reader.place())
}

/// Like [`replay`], with nobody watching.
pub fn check<'a>(
    table: &'a Table,
    reader: &mut Reader,
    solutions: &'a Solutions,
) -> Result<Sitting<'a>> {
    replay(table, reader, solutions, &mut |_: &Sitting, _: Event| Ok(()))
}

fn enter(line: &Line, sitting: &mut Sitting, audience: &mut dyn Audience) -> Result<()> {
    sitting.table.check_faces(&line.faces)?;
    let act = allowed(sitting)?.into_iter().find(|act| act.to_string() == line.name);
    let act = act.with_context(|| format!("`{:.20}` is not a legal move here", line.name))?;
    if let Some(answer) = answer(sitting, &act) {
        audience.tell(sitting, Event::Prompt)?;
        audience.tell(sitting, Event::Echo(&answer))?;
    }
    sitting.enter(act, &mut |sitting: &Sitting, event: Event| {
        if let Event::Entered(_, faces) = event {
            // The right faces are not named: they may be hidden ones.
            ensure!(faces == line.faces, "these are not the faces that the sitting's dice deal");
        }
        audience.tell(sitting, event)
    })
}

/// What the next line may hold.
fn allowed(sitting: &mut Sitting) -> Result<Vec<Act>> {
    Ok(match sitting.need() {
        Need::Throw => vec![Act::Throw],
        Need::Move(seat) => match sitting.table.seats.players[seat].stock() {
            Some(stock) if stock.family.pinned => vec![Act::Play(sitting.choose(stock)?)],
            _ => sitting.position.moves().into_iter().map(Act::Play).collect(),
        },
        Need::Again => vec![Act::Again, Act::Decline],
        Need::Nothing => bail!("a move follows the end of the sitting"),
    })
}

/// What a person typed for `act`, if a person was asked.
fn answer(sitting: &Sitting, act: &Act) -> Option<String> {
    match (sitting.need(), act) {
        (Need::Move(seat), Act::Play(chosen)) if sitting.table.seats.players[seat].is_person() => {
            Some(sitting.table.game.short(chosen))
        }
        (_, Act::Again) => Some("y".into()),
        (_, Act::Decline) => Some("n".into()),
        _ => None,
    }
}
