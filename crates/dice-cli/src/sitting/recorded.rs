//! Moves from a record, each checked against the rules and the dice.

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::driver::Sitting;
use super::event::{Event, Help, InputNeeded, SittingAction, SittingInput};
use super::record::format::MoveLine;
use super::record::read::RecordReader;
use super::table::TableSetup;
use crate::contract::{AnyStep, Move, Solutions, StepKind, WrittenPoints};
use crate::plumbing::phrases::{dice, join};

type Observer<'a> = &'a mut dyn FnMut(&Sitting, &Event) -> Result<()>;

/// Plays a record to its end, and returns the sitting as it then stands.
pub fn replay<'a>(
    table: &'a TableSetup,
    reader: &mut RecordReader,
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
            tell(&sitting, &Event::GameFinal)?;
        }
        anyhow::Ok(sitting)
    };
    play().with_context(|| reader.place())
}

/// Replays a record silently, and calls `each` for every game that is over for good.
pub fn finished_games<'a>(
    table: &'a TableSetup,
    reader: &mut RecordReader,
    solutions: &'a Solutions,
    mut each: impl FnMut(&Sitting) -> Result<()>,
) -> Result<Sitting<'a>> {
    replay(table, reader, solutions, &mut |sitting, event| match event {
        Event::GameFinal => each(sitting),
        _ => Ok(()),
    })
}

/// Replays a record silently, and fails if it is damaged or has an illegal move.
pub fn check<'a>(
    table: &'a TableSetup,
    reader: &mut RecordReader,
    solutions: &'a Solutions,
) -> Result<Sitting<'a>> {
    finished_games(table, reader, solutions, |_| Ok(()))
}

/// The line of a record that saves `input` and all the faces that fell. `sitting` must already have
/// taken the input.
pub fn line(input: &SittingInput, faces: Vec<u32>, sitting: &Sitting) -> MoveLine {
    let box_after = input.box_after.as_ref().map(Move::to_string);
    let over = sitting.need() == InputNeeded::Again;
    let line =
        MoveLine { name: input.action.to_string(), faces, box_after, over, ..MoveLine::default() };
    match &input.action {
        SittingAction::Write(_, WrittenPoints { points, is_extra }) => MoveLine {
            points: Some(*points),
            bonus: is_extra.then_some(WrittenPoints::BONUS),
            ..line
        },
        SittingAction::Fix(seat, filled) => {
            MoveLine { seat: Some(*seat), filled: Some(filled.to_string()), ..line }
        }
        SittingAction::Helped(Help::Warning(stopped)) => {
            MoveLine { stopped: stopped.as_ref().map(Move::to_string), ..line }
        }
        SittingAction::Leave(seat) => MoveLine { seat: Some(*seat), ..line },
        _ => line,
    }
}

/// The input that a record's line stands for, if the sitting allows it. It reads what [`line()`]
/// writes.
fn input(line: &MoveLine, sitting: &mut Sitting) -> Result<SittingInput> {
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
        (points, None) => points.map(WrittenPoints::plain),
        (Some(points), Some(WrittenPoints::BONUS)) => Some(WrittenPoints::extra(points)),
        _ => return Err(illegal(&line.name)),
    };
    let action = match (written, line.seat, &line.filled, &box_after) {
        (None, None, None, None) => {
            let action =
                allowed(sitting)?.into_iter().find(|action| action.to_string() == line.name);
            action.ok_or_else(|| illegal(&line.name))?
        }
        (None, None, None, Some(_)) => SittingAction::Throw,
        (Some(written), None, None, None) => SittingAction::Write(a_box(&line.name)?, written),
        (None, Some(seat), Some(filled), None) if sitting.can_fix(seat, &a_box(filled)?) => {
            SittingAction::Fix(seat, a_box(filled)?)
        }
        (None, Some(seat), None, None) if sitting.why_no_leave(seat).is_none() => {
            SittingAction::Leave(seat)
        }
        _ => return Err(illegal(&line.name)),
    };
    ensure!(action.to_string() == line.name, illegal(&line.name));
    if let Some(stopped) = &line.stopped {
        ensure!(action == SittingAction::Helped(Help::Warning(None)), illegal(&line.name));
        return stopped_move(stopped, &line.faces, sitting).ok_or_else(|| illegal(stopped));
    }
    let throw = sitting.throw(&action)?;
    let typed = if throw.count() > 0 { line.faces.get(throw.hidden..) } else { None };
    let typed = typed.unwrap_or_default().to_vec();
    // A move may wait for its dice, which then have a line of their own.
    let waits = typed.is_empty() && action != SittingAction::Throw;
    ensure!(
        waits || typed.len() == throw.count(),
        "this throw needs {} from the player",
        dice(throw.count())
    );
    Ok(SittingInput { action, typed, box_after })
}

/// The input for a tutor's warning, if the move called `name` could have been made with these
/// `faces`.
fn stopped_move(name: &str, faces: &[u32], sitting: &Sitting) -> Option<SittingInput> {
    let could_be_typed = sitting.takes_whole_turn()
        && sitting.throw(&SittingAction::Throw).ok()?.count() == faces.len();
    let is_asked = matches!(sitting.need(), InputNeeded::Move(_));
    let position = sitting.position_after(faces).ok()?;
    let stopped = position.moves().into_iter().find(|legal| legal.name() == name)?;
    let action = SittingAction::Helped(Help::Warning(Some(stopped)));
    let input = SittingInput { action, typed: faces.into(), box_after: None };
    if faces.is_empty() { is_asked } else { could_be_typed }.then_some(input)
}

fn enter(line: &MoveLine, sitting: &mut Sitting, tell: Observer) -> Result<()> {
    let input = input(line, sitting)?;
    let is_asked = sitting.asks_person()
        && (sitting.need() != InputNeeded::Again || sitting.table.asks_again());
    if is_asked && !matches!(input.action, SittingAction::Helped(_)) {
        tell(sitting, &Event::Prompt)?;
        tell(sitting, &Event::Echo(answer(sitting, &input)))?;
    }
    if input.action == SittingAction::Again {
        tell(sitting, &Event::GameFinal)?;
    }
    let result = sitting.enter(&input)?;
    // The right faces are not named: they may be hidden ones.
    ensure!(result.faces == line.faces, "these are not the faces that the sitting's dice deal");
    ensure!(sitting.is_over() || !line.over, "the game is not over here");
    result.events.iter().try_for_each(|event| tell(sitting, event))
}

/// The actions that the record's next line may hold, apart from entering a whole turn, starting a
/// correction or leaving.
fn allowed(sitting: &mut Sitting) -> Result<Vec<SittingAction>> {
    let mut actions = match sitting.need() {
        InputNeeded::Faces(_) if sitting.fixing().is_some() => own_dice_in_a_box(sitting),
        InputNeeded::Throw | InputNeeded::Faces(_) => vec![SittingAction::Throw],
        InputNeeded::Move(seat) => match sitting.table.seats.players[seat].builtin() {
            Some(builtin) if builtin.family.pinned => {
                vec![SittingAction::Play(sitting.choose(builtin)?)]
            }
            _ => sitting.position().moves().into_iter().map(SittingAction::Play).collect(),
        },
        InputNeeded::Again => vec![SittingAction::Again, SittingAction::Decline],
        InputNeeded::Nothing => bail!("a move follows the end of the sitting"),
    };
    if sitting.asks_person() && sitting.need() != InputNeeded::Again && sitting.fixing().is_none() {
        actions.extend([Help::Hint, Help::Warning(None)].map(SittingAction::Helped));
    }
    actions.extend(sitting.why_no_undo().is_none().then_some(SittingAction::Undo));
    Ok(actions)
}

/// While a turn is being corrected: a move for each box that its dice could fill, if it had dice.
fn own_dice_in_a_box(sitting: &Sitting) -> Vec<SittingAction> {
    let step = sitting.step_being_fixed().filter(|step| step.kind == StepKind::Ordinary);
    let Some(AnyStep { before, .. }) = step else { return Vec::new() };
    before
        .moves()
        .into_iter()
        .filter(|one| before.points(one).is_some())
        .map(SittingAction::Play)
        .collect()
}

/// What a person typed for `input`.
fn answer(sitting: &Sitting, input: &SittingInput) -> String {
    match &input.action {
        _ if !input.typed.is_empty() => join(
            input
                .typed
                .iter()
                .map(u32::to_string)
                .chain(input.box_after.iter().map(Move::to_string)),
            " ",
        ),
        SittingAction::Play(chosen) => match sitting.step_being_fixed() {
            Some(step) => format!("{chosen} {}", step.before.points(chosen).unwrap_or(0)),
            None => sitting.position().short(chosen),
        },
        SittingAction::Write(filled, written) => format!("{filled} {written}"),
        SittingAction::Fix(seat, filled) => {
            format!("fix {} {filled}", sitting.table.seats.names[*seat].within)
        }
        SittingAction::Leave(seat) => format!("leave {}", sitting.table.seats.names[*seat].within),
        SittingAction::Again => "y".into(),
        SittingAction::Decline => "n".into(),
        action => action.to_string(),
    }
}
