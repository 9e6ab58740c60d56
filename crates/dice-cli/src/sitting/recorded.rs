//! Moves from a record, each checked against the rules and the dice.

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::driver::Sitting;
use super::event::{Act, Entry, Event, Help, Need};
use super::record::format::MoveLine;
use super::record::read::Reader;
use super::table::Table;
use crate::console::phrases::{dice, join};
use crate::contract::{AnyStep, Entered, Move, Solutions, Written};

type Observer<'a> = &'a mut dyn FnMut(&Sitting, &Event) -> Result<()>;

/// Plays a record to its end, and returns the sitting as it then stands.
pub fn replay<'a>(
    table: &'a Table,
    reader: &mut Reader,
    solutions: &'a Solutions,
    tell: Observer,
) -> Result<Sitting<'a>> {
    let mut play = || {
        let mut sitting = Sitting::new(table, &reader.header, solutions);
        sitting.announce().iter().try_for_each(|event| tell(&sitting, event))?;
        while let Some(line) = reader.next()? {
            enter(&line, &mut sitting, tell)?;
        }
        if sitting.is_over() {
            tell(&sitting, &Event::Settled)?;
        }
        anyhow::Ok(sitting)
    };
    play().with_context(|| reader.place())
}

/// Replays a record with nobody watching, and shows `each` every game that stays finished.
pub fn finished_games<'a>(
    table: &'a Table,
    reader: &mut Reader,
    solutions: &'a Solutions,
    mut each: impl FnMut(&Sitting) -> Result<()>,
) -> Result<Sitting<'a>> {
    replay(table, reader, solutions, &mut |sitting, event| match event {
        Event::Settled => each(sitting),
        _ => Ok(()),
    })
}

/// Finds out whether a record is sound.
pub fn check<'a>(
    table: &'a Table,
    reader: &mut Reader,
    solutions: &'a Solutions,
) -> Result<Sitting<'a>> {
    finished_games(table, reader, solutions, |_| Ok(()))
}

/// How an entry is saved, with all the faces that fell, once `sitting` has taken it.
pub fn line(entry: &Entry, faces: Vec<u32>, sitting: &Sitting) -> MoveLine {
    let box_after = entry.box_after.as_ref().map(Move::to_string);
    let over = sitting.need() == Need::Again;
    let line =
        MoveLine { name: entry.act.to_string(), faces, box_after, over, ..MoveLine::default() };
    match &entry.act {
        Act::Write(_, Written { points, is_extra }) => {
            MoveLine { points: Some(*points), bonus: is_extra.then_some(Written::BONUS), ..line }
        }
        Act::Fix(seat, filled) => {
            MoveLine { seat: Some(*seat), filled: Some(filled.to_string()), ..line }
        }
        Act::Helped(Help::Warning(stopped)) => {
            MoveLine { stopped: stopped.as_ref().map(Move::to_string), ..line }
        }
        Act::Leave(seat) => MoveLine { seat: Some(*seat), ..line },
        _ => line,
    }
}

/// The reverse of [`line()`], if the sitting allows that entry.
fn entry(line: &MoveLine, sitting: &mut Sitting) -> Result<Entry> {
    sitting.table.check_faces(&line.faces)?;
    let illegal = |name: &str| anyhow!("`{name:.20}` is not a legal move here");
    let opening = sitting.table.opening.clone();
    let a_box = |name: &String| {
        opening
            .read_box(name)
            .ok()
            .filter(|filled| filled.name() == name)
            .ok_or_else(|| illegal(name))
    };
    let box_after = line.box_after.as_ref().map(a_box).transpose()?;
    let written = match (line.points, line.bonus) {
        (points, None) => points.map(Written::plain),
        (Some(points), Some(Written::BONUS)) => Some(Written::extra(points)),
        _ => return Err(illegal(&line.name)),
    };
    let act = match (written, line.seat, &line.filled, &box_after) {
        (None, None, None, None) => {
            let act = allowed(sitting)?.into_iter().find(|act| act.to_string() == line.name);
            act.ok_or_else(|| illegal(&line.name))?
        }
        (None, None, None, Some(_)) => Act::Throw,
        (Some(written), None, None, None) => Act::Write(a_box(&line.name)?, written),
        (None, Some(seat), Some(filled), None) if sitting.can_fix(seat, &a_box(filled)?) => {
            Act::Fix(seat, a_box(filled)?)
        }
        (None, Some(seat), None, None) if sitting.bars_leave(seat).is_none() => Act::Leave(seat),
        _ => return Err(illegal(&line.name)),
    };
    ensure!(act.to_string() == line.name, illegal(&line.name));
    if let Some(stopped) = &line.stopped {
        ensure!(act == Act::Helped(Help::Warning(None)), illegal(&line.name));
        return stopped_move(stopped, &line.faces, sitting).ok_or_else(|| illegal(stopped));
    }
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
    Ok(Entry { act, typed, box_after })
}

/// The entry for a warning, if the move called `name` could have been made with these `faces`.
fn stopped_move(name: &str, faces: &[u32], sitting: &Sitting) -> Option<Entry> {
    let could_be_typed =
        sitting.takes_whole_turn() && sitting.throw(&Act::Throw).ok()?.count() == faces.len();
    let is_asked = matches!(sitting.need(), Need::Move(_));
    let position = sitting.position_after(faces).ok()?;
    let stopped = position.moves().into_iter().find(|legal| legal.name() == name)?;
    let act = Act::Helped(Help::Warning(Some(stopped)));
    let entry = Entry { act, typed: faces.into(), box_after: None };
    if faces.is_empty() { is_asked } else { could_be_typed }.then_some(entry)
}

fn enter(line: &MoveLine, sitting: &mut Sitting, tell: Observer) -> Result<()> {
    let entry = entry(line, sitting)?;
    let is_asked =
        sitting.asks_person() && (sitting.need() != Need::Again || sitting.table.asks_again());
    if is_asked && !matches!(entry.act, Act::Helped(_)) {
        tell(sitting, &Event::Prompt)?;
        tell(sitting, &Event::Echo(answer(sitting, &entry)))?;
    }
    if entry.act == Act::Again {
        tell(sitting, &Event::Settled)?;
    }
    let entered = sitting.enter(&entry)?;
    // The right faces are not named: they may be hidden ones.
    ensure!(entered.faces == line.faces, "these are not the faces that the sitting's dice deal");
    ensure!(sitting.is_over() || !line.over, "the game is not over here");
    entered.events.iter().try_for_each(|event| tell(sitting, event))
}

/// What the next line may hold, but for a whole turn or a fix.
fn allowed(sitting: &mut Sitting) -> Result<Vec<Act>> {
    let mut acts = match sitting.need() {
        Need::Faces(_) if sitting.fixing().is_some() => own_dice_in_a_box(sitting),
        Need::Throw | Need::Faces(_) => vec![Act::Throw],
        Need::Move(seat) => match sitting.table.seats.players[seat].builtin() {
            Some(builtin) if builtin.family.pinned => {
                vec![Act::Play(sitting.choose(builtin)?)]
            }
            _ => sitting.position().moves().into_iter().map(Act::Play).collect(),
        },
        Need::Again => vec![Act::Again, Act::Decline],
        Need::Nothing => bail!("a move follows the end of the sitting"),
    };
    if sitting.asks_person() && sitting.need() != Need::Again && sitting.fixing().is_none() {
        acts.extend([Help::Hint, Help::Warning(None)].map(Act::Helped));
    }
    acts.extend(sitting.bars_undo().is_none().then_some(Act::Undo));
    Ok(acts)
}

/// In a fix: each box that the turn's own dice could fill, if it had any.
fn own_dice_in_a_box(sitting: &Sitting) -> Vec<Act> {
    let step = sitting.step_being_fixed().filter(|step| step.entered == Entered::InFull);
    let Some(AnyStep { before, .. }) = step else { return Vec::new() };
    before.moves().into_iter().filter(|one| before.points(one).is_some()).map(Act::Play).collect()
}

/// What a person typed for `entry`.
fn answer(sitting: &Sitting, entry: &Entry) -> String {
    match &entry.act {
        _ if !entry.typed.is_empty() => join(
            entry
                .typed
                .iter()
                .map(u32::to_string)
                .chain(entry.box_after.iter().map(Move::to_string)),
            " ",
        ),
        Act::Play(chosen) => match sitting.step_being_fixed() {
            Some(step) => format!("{chosen} {}", step.before.points(chosen).unwrap_or(0)),
            None => sitting.position().short(chosen),
        },
        Act::Write(filled, written) => format!("{filled} {written}"),
        Act::Fix(seat, filled) => {
            format!("fix {} {filled}", sitting.table.seats.names[*seat].within)
        }
        Act::Leave(seat) => format!("leave {}", sitting.table.seats.names[*seat].within),
        Act::Again => "y".into(),
        Act::Decline => "n".into(),
        act => act.to_string(),
    }
}
