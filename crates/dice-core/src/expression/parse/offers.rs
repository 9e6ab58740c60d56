//! Making sure that each spelling which a refusal offers is itself accepted.
//!
//! A spelling mends one place, and the text may have others. Where another is of the same kind, the
//! writer is taken to have meant the same there. Where it is not, the offer branches.

use super::error::{ParseError, Reading};
use super::{ListedRoll, Wanted, read};

/// The most readings that are tried. Nobody would read a longer list of them.
const MOST_TRIED: usize = 12;
/// The bytes that may be read again in all, since a list can have thousands of unclear places.
const MOST_REREAD: usize = 2_000_000;

/// `error`, which parsing `text` gave, with its suggested spellings mended or removed so that each
/// one parses.
pub fn checked(mut error: ParseError, text: &str, wanted: Wanted) -> ParseError {
    if error.problem.readings.is_empty() {
        return error;
    }
    let mut waiting = std::mem::take(&mut error.problem.readings);
    waiting.reverse();
    let mut other_fault = None;
    let mut tried = 0;
    let mut reread = 0;
    while let Some(mut reading) =
        waiting.pop().filter(|_| tried < MOST_TRIED && reread < MOST_REREAD)
    {
        reread += text.len();
        match reading.spelling.as_deref().map(|spelling| (spelling, read(spelling, wanted))) {
            Some((_, Err(next))) if !next.problem.readings.is_empty() => {
                waiting.extend(going_on(&reading, next.problem.readings).into_iter().rev());
                continue;
            }
            Some((spelling, Err(mut fault))) => {
                let moved = fault.position + text.chars().count();
                fault.position = moved.saturating_sub(spelling.chars().count());
                other_fault = other_fault.or(Some(fault));
                tried += 1;
                continue;
            }
            Some((spelling, Ok(rolls))) if !wanted.takes_comparison() => {
                reading.spelling = Some(with_comparisons_bracketed(spelling, &rolls));
            }
            _ => {}
        }
        tried += 1;
        let is_new = |other: &Reading| match reading.spelling {
            Some(_) => other.spelling != reading.spelling,
            None => other.meanings != reading.meanings,
        };
        if error.problem.readings.iter().all(is_new) {
            error.problem.readings.push(reading);
        }
    }
    // If no reading is sound, the text has a fault that comes first.
    other_fault.filter(|_| error.spellings().is_empty()).unwrap_or(error)
}

/// What `reading` becomes, given the readings of the next unclear place in its spelling.
fn going_on(reading: &Reading, mut next: Vec<Reading>) -> Vec<Reading> {
    let is_chosen = |one: &Reading| reading.meanings.contains(&one.meanings[0]);
    if let Some(same) = next.iter().position(is_chosen) {
        return vec![Reading { spelling: next.swap_remove(same).spelling, ..reading.clone() }];
    }
    for one in &mut next {
        one.meanings.splice(..0, reading.meanings.iter().copied());
    }
    next
}

/// `text` with each comparison put in brackets, since only then can it be rolled.
fn with_comparisons_bracketed(text: &str, rolls: &[ListedRoll]) -> String {
    let mut text = text.to_owned();
    for ListedRoll { span, .. } in rolls.iter().rev().filter(|roll| roll.relation_at.is_some()) {
        text.insert(span.end, ')');
        text.insert(span.start, '(');
    }
    text
}
