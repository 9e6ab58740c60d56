//! A sitting's events in words.

use std::path::Path;

use anyhow::Result;
use dice_core::console::{FAREWELL, Name, PLAY_AGAIN};

use crate::arena::bots::flag_for;
use crate::contract::explain;
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::{dice, join};
use crate::plumbing::shell::suggestion;
use crate::sitting::driver::Sitting;
use crate::sitting::event::{EndReason, Event, InputNeeded, SittingAction, UndoLabel};
use crate::sitting::table::TableSetup;
use crate::sitting::turns;

pub fn question(sitting: &Sitting) -> Result<String> {
    if let Some(turn) = sitting.fixing() {
        let steps = &sitting.steps()[..turn.steps.end];
        let owner = &sitting.table.seats.names[turn.seat].owner_within;
        let was_extra = sitting.points_being_fixed()?.is_extra;
        let bonus = if was_extra { " (it earned a bonus of 100)" } else { "" };
        return Ok(format!(
            "Enter {owner} round {} again{bonus}, as a box and its points, or dice and a box:",
            turns::round(steps)
        ));
    }
    Ok(match sitting.need() {
        InputNeeded::Again => PLAY_AGAIN.into(),
        InputNeeded::Faces(seat) => {
            let throw = sitting.throw(&SittingAction::Throw)?;
            let name = &sitting.table.seats.names[seat];
            let roll = if name.is_you { "Roll".into() } else { format!("{}, roll", name.subject) };
            let kept = join(throw.places.iter().flatten(), " ");
            let kept = if kept.is_empty() { kept } else { format!(" (keeping {kept})") };
            format!("{roll} {}{kept} and type the result:", dice(throw.count()))
        }
        InputNeeded::Nothing => "That is the end of the game.".into(),
        _ => sitting.position().question(),
    })
}

pub fn narrate(sitting: &Sitting, event: &Event, page: &mut Page) {
    let table = sitting.table;
    let scale = &table.about().scale;
    match event {
        Event::Start => {
            page.gap();
            page.say(Tone::Strong, table.opening.welcome());
        }
        Event::Refused(message) => page.say(Tone::Bad, message),
        Event::Help => page.prose(Tone::Aside, help(table)),
        Event::Hint(advice) => explain::moves(page, advice, scale, 1),
        // The table of moves says the rest, and the smallest board has one row for this line.
        Event::Costly { line: None, .. } if page.look.board => {
            page.say(Tone::Strong, "Costly. Enter plays it all the same.")
        }
        Event::Costly { verdict, line } => {
            let better = explain::better(table.rules.game, verdict);
            let again = line.clone().unwrap_or_else(|| sitting.position().short(&verdict.played));
            page.say(
                Tone::Aside,
                format!("Tutor: {better}.\nEnter {again} again to confirm, or change your move."),
            );
        }
        Event::Game(event) | Event::Fixed(event) | Event::Shown(event) => {
            event.narrate(&table.seats, page)
        }
        Event::Remark { seat, text } => page.say(Tone::Aside, table.seats.names[*seat].says(text)),
        Event::Fixing { seat, filled, points } => {
            let owner = &table.seats.names[*seat].owner_within;
            let label =
                if page.look.board { table.rules.game.label(filled) } else { filled.to_string() };
            page.say(Tone::Strong, format!("Fixing {owner} {points} in {label}."));
        }
        Event::Left(seat) => {
            let Name { subject, has, .. } = &table.seats.names[*seat];
            page.say(Tone::Strong, format!("{subject} {has} left the table."));
        }
        Event::Undone(label) if page.look.board => {
            page.say(Tone::Aside, format!("Took back {}.", taken_back(sitting, label)));
        }
        Event::Undone(_) if sitting.is_over() => page.say(Tone::Strong, "Taken back."),
        Event::Undone(_) => {
            let whose = sitting.position().next().seat().filter(|_| table.seats.count() > 1);
            let whose = whose.map(|seat| format!(" {} turn.", table.seats.names[seat].owner));
            page.say(
                Tone::Strong,
                format!(
                    "Taken back.{} {}.",
                    whose.unwrap_or_default(),
                    sitting.position().describe()
                ),
            );
        }
        Event::Declined if !table.asks_again() => {}
        Event::Declined | Event::Goodbye(EndReason::Quit) => page.say(Tone::Plain, FAREWELL),
        _ => {}
    }
}

/// The reply to a move that is made for somebody other than the `mover`.
pub fn out_of_turn(sitting: &Sitting, mover: usize) -> String {
    let owner = &sitting.table.seats.names[mover].owner_within;
    match (sitting.fixing(), sitting.takes_whole_turn()) {
        (Some(_), _) => format!("It is {owner} box that is being fixed."),
        (None, true) => format!("It is {owner} turn. To mend an earlier box, use fix."),
        (None, false) => format!("It is {owner} turn."),
    }
}

/// What an undo took back, in words: "Zoë's 12 in Fours".
fn taken_back(sitting: &Sitting, label: &UndoLabel) -> String {
    let game = sitting.table.rules.game;
    let owner = |seat: &usize| &sitting.table.seats.names[*seat].owner_within;
    match label {
        UndoLabel::Threw { seat, faces } => {
            format!("{} throw of {}", owner(seat), join(faces, " "))
        }
        UndoLabel::Played { seat, chosen } => {
            format!("{} move: {}", owner(seat), game.label(chosen))
        }
        UndoLabel::Filled { seat, filled, points } => {
            format!("{} {points} in {}", owner(seat), game.label(filled))
        }
        UndoLabel::Left { seat } => format!("{} leaving", owner(seat)),
        UndoLabel::Fixed { seat, filled } => {
            format!("the fix of {} {}", owner(seat), game.label(filled))
        }
    }
}

/// Writes the parting words: how to resume, review or replay `record`, and the seed.
pub fn parting(sitting: &Sitting, record: Option<&Path>, page: &mut Page) {
    let (purpose, command) = match (sitting.is_over(), sitting.reviewed_seat()) {
        (true, Some(_)) => ("To see if it was luck or skill", "review"),
        (true, None) => ("To see it again", "replay"),
        (false, _) => ("To go on", "resume"),
    };
    // A sitting in which nobody has done anything is not worth going back to.
    let has_move = sitting.games > 1
        || sitting.is_over()
        || sitting.is_begun()
        || sitting.steps().iter().any(|step| step.chosen.is_some());
    if has_move && !sitting.is_over() {
        let place = sitting.position().describe();
        page.prose(Tone::Aside, format!("The game is unfinished. {place}."));
    }
    if let Some(record) = record.filter(|_| has_move) {
        page.prose(Tone::Aside, format!("Saved. {purpose}:"));
        let bots = sitting.table.seats.bots().filter(|_| !sitting.is_over()).map(flag_for);
        // The command is not wrapped, since a line end would spoil pasting it.
        page.row(Tone::Plain, join([suggestion(command, record)].into_iter().chain(bots), " "));
    }
    if let Some(seed) = seed(sitting) {
        page.prose(Tone::Aside, seed);
    }
}

/// The line "Seed: 42", unless the seed would give away dice.
pub fn seed(sitting: &Sitting) -> Option<String> {
    sitting.public_seed().map(|seed| format!("Seed: {seed}"))
}

pub fn help(table: &TableSetup) -> String {
    let hint = table.opening.advisable().map_or("", |()| "hint for the odds of each move, or ");
    let real = if table.style.real_dice {
        "\nType your dice as you throw them. Enter undo to take back a slip."
    } else {
        ""
    };
    let pad = if table.style.real_dice && table.about().has_card {
        "\nOne line can be a whole turn: a box and its points (sixes 18), or the last dice and a box (12346 ss). \
         An extra Yahtzee is written as 4k 25+100. \
         To mend an earlier box, enter fix Ann fours."
    } else {
        ""
    };
    let leave = if table.about().has_card && table.seats.people().count() > 1 {
        "\nIf somebody has to go, enter leave Ann. The others play on."
    } else {
        ""
    };
    format!(
        "{}\nEnter {}. Enter {hint}quit to stop.{real}{pad}{leave}",
        table.rules.explanation,
        table.about().accepts
    )
}
