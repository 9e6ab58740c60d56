//! Moves from a record, each checked against the rules and the dice.

use anyhow::{Context, Result, bail, ensure};

use crate::contract::Solutions;
use crate::record::format::Line;
use crate::record::read::Reader;
use crate::sitting::driver::{Audience, Sitting};
use crate::sitting::event::{Act, Entry, Event, Need};
use crate::sitting::table::Table;
use crate::text::phrases::{dice, join};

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

/// Replays a record, and gives what `judge` makes of each game that stays finished.
pub fn finished_games<'a, T>(
    table: &'a Table,
    reader: &mut Reader,
    solutions: &'a Solutions,
    judge: impl Fn(&Sitting) -> Result<T>,
) -> Result<(Vec<T>, Sitting<'a>)> {
    let mut games = Vec::new();
    let sitting = replay(table, reader, solutions, &mut |sitting: &Sitting, event: Event| {
        match event {
            Event::Over => games.push(judge(sitting)?),
            Event::Undone { reopened: true } => drop(games.pop()),
            _ => {}
        }
        Ok(())
    })?;
    Ok((games, sitting))
}

fn enter(line: &Line, sitting: &mut Sitting, audience: &mut dyn Audience) -> Result<()> {
    sitting.table.check_faces(&line.faces)?;
    let act = allowed(sitting)?.into_iter().find(|act| act.to_string() == line.name);
    let act = act.with_context(|| format!("`{:.20}` is not a legal move here", line.name))?;
    let throw = sitting.throw(&act)?;
    let typed = if throw.count() > 0 { line.faces.get(throw.hidden..) } else { None };
    let typed = typed.unwrap_or_default().to_vec();
    // A move may wait for its dice, which then have a line of their own.
    let waits = typed.is_empty() && act != Act::Throw;
    ensure!(
        waits || typed.len() == throw.count(),
        "this throw needs {} from the player",
        dice(throw.count())
    );
    let entry = Entry { act, typed };
    if sitting.asks_person() {
        audience.tell(sitting, Event::Prompt)?;
        audience.tell(sitting, Event::Echo(&answer(sitting, &entry)))?;
    }
    sitting.enter(entry, &mut |sitting: &Sitting, event: Event| {
        if let Event::Entered(_, faces) = event {
            // The right faces are not named: they may be hidden ones.
            ensure!(faces == line.faces, "these are not the faces that the sitting's dice deal");
        }
        audience.tell(sitting, event)
    })
}

/// What the next line may hold.
fn allowed(sitting: &mut Sitting) -> Result<Vec<Act>> {
    let mut acts = match sitting.need() {
        Need::Throw | Need::Faces(_) => vec![Act::Throw],
        Need::Move(seat) => match sitting.table.seats.players[seat].stock() {
            Some(stock) if stock.family.pinned => vec![Act::Play(sitting.choose(stock)?)],
            _ => sitting.position().moves().into_iter().map(Act::Play).collect(),
        },
        Need::Again => vec![Act::Again, Act::Decline],
        Need::Nothing => bail!("a move follows the end of the sitting"),
    };
    acts.extend(sitting.can_undo().then_some(Act::Undo));
    Ok(acts)
}

/// What a person typed for `entry`.
fn answer(sitting: &Sitting, entry: &Entry) -> String {
    match &entry.act {
        _ if !entry.typed.is_empty() => join(&entry.typed, " "),
        Act::Play(chosen) => sitting.table.game.short(chosen),
        Act::Again => "y".into(),
        Act::Decline => "n".into(),
        act => act.to_string(),
    }
}
