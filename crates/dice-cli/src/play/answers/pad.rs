//! Reads the answers that keep score for real dice: `sixes 18`, `12346 ss` and `fix Ann fours`.
//! Also reads `leave Ann`, which works with any dice.
//!
//! [`turn`], [`fix`] and [`leave`] give [`Refusal::Unknown`] for an answer that is not of their
//! form, so that the caller can try another.
//!
//! # Points
//!
//! The game checks written points against the dice typed in that turn, through
//! [`Sitting::input_for_points`]:
//!
//! - Points that those dice would score mean those dice, with any joker or bonus.
//! - Points that only five alike can make mean five alike: `sixes 30`, or `4k 25` after keeping
//!   four 5s.
//! - Other points mean a later throw while a roll is left, since people need not type every throw.
//! - After five alike or the last roll, other points are refused, as no later throw explains them.
//!
//! An extra Yahtzee earns its bonus only once the Yahtzee box holds 50. So a card that is copied
//! from paper needs `yahtzee 50` before `4k 25+100`. A review cannot judge a turn whose dice it
//! does not know, so a turn written as points counts as luck.
//!
//! # Fixes
//!
//! A *fix* enters an earlier turn again, in the same box or in any open one.
//!
//! - Points that the turn's own dice would score keep those dice and their bonus. Any others
//!   replace both. So fixing `4k 25+100` as `4k 25` takes the bonus off.
//! - Later turns are played again unchanged, which works out the totals, bonuses and winner afresh.
//!   A fix is refused if one of them would become illegal or score other points in its box, since a
//!   fix must change only the turn that it names.
//! - A filled box cannot be taken, so to swap two boxes, one is first moved to an open box.
//! - A finished game can be fixed until "play again" is answered, and `undo` takes a fix back.
//! - A computer's box cannot be fixed, since nobody typed it in.

use super::thrown;
use crate::contract::{Move, WrittenPoints, scratched_box};
use crate::play::words;
use crate::plumbing::phrases::{as_seen, join, normal};
use crate::plumbing::refusal::Refusal;
use crate::sitting::driver::Sitting;
use crate::sitting::event::{InputNeeded, SittingAction, SittingInput};

/// Reads a whole turn from one line: a box and its points, or the last dice and a box.
pub fn turn(sitting: &Sitting, answer: &str) -> Result<SittingInput, Refusal> {
    let answer = without_name(sitting, answer.trim_end_matches(['.', '!']))?;
    let input = match box_and_points(sitting, answer) {
        Err(Refusal::Unknown) => dice_and_box(sitting, answer)?,
        input => input?,
    };
    sitting.check(&input)?;
    Ok(input)
}

/// `answer`, without the name of the person who is asked, if it starts with that.
fn without_name<'a>(sitting: &Sitting, answer: &'a str) -> Result<&'a str, Refusal> {
    let seats = &sitting.table.seats;
    let (InputNeeded::Faces(asked) | InputNeeded::Move(asked)) = sitting.need() else {
        return Ok(answer);
    };
    for (end, _) in answer.match_indices(' ') {
        let name = answer[..end].trim_end_matches([':', ',']);
        // Somebody may be called Chance, or 3.
        let is_move =
            !name.contains(char::is_alphabetic) || sitting.turn_start().read_box(name).is_ok();
        // The answer is in lower case, and two names may differ only in case.
        let is_own = normal(&seats.names[asked].subject) == name;
        let named = if is_own { Some(asked) } else { seats.find(name) };
        match named.filter(|_| !is_move) {
            Some(seat) if seat == asked => return Ok(&answer[end + 1..]),
            Some(_) => {
                return Err(Refusal::Because(words::out_of_turn(sitting, asked)));
            }
            None => {}
        }
    }
    Ok(answer)
}

fn box_and_points(sitting: &Sitting, answer: &str) -> Result<SittingInput, Refusal> {
    if let Some(name) = scratched_box(answer) {
        return sitting
            .input_for_points(sitting.turn_start().read_box(name)?, WrittenPoints::plain(0));
    }
    let answer = answer.strip_suffix(" points").unwrap_or(answer);
    let (answer, bonus) = match answer.rsplit_once('+') {
        Some((before, bonus)) if before.trim_end().ends_with(|c: char| c.is_ascii_digit()) => {
            (before.trim_end(), Some(bonus.trim()))
        }
        _ => (answer, None),
    };
    let input = |filled, points| match bonus {
        None => sitting.input_for_points(filled, WrittenPoints::plain(points)),
        // The card shows 135 where the same turn earns the upper bonus.
        Some("100" | "135") => sitting.input_for_points(filled, WrittenPoints::extra(points)),
        Some(_) => Err(Refusal::Because(
            "Only an extra Yahtzee's bonus is written, as in 4k 25+100. The 35 is added for you."
                .into(),
        )),
    };
    let name = answer.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = &answer[name.len()..];
    let being_fixed = sitting.step_being_fixed().and_then(|step| step.chosen.clone());
    if let (Some(filled), "", Ok(points @ 0..100)) = (being_fixed, name, digits.parse()) {
        return input(filled, points);
    }
    // "Sixes -6" is no way to write 6.
    if digits.is_empty() || name.ends_with(" -") || !name.contains(char::is_alphabetic) {
        return Err(Refusal::Unknown);
    }
    let name = name.trim_end_matches([' ', ':', '=', ',', ';', '\t']);
    let filled = sitting.turn_start().read_box(name).map_err(|refusal| {
        let is_digit = |c: char| c.is_ascii_digit() || c == ' ';
        let bare = [name.trim_start_matches(is_digit), name.trim_end_matches(is_digit)];
        match bare.iter().any(|bare| sitting.turn_start().read_box(bare).is_ok()) {
            true => Refusal::Because(
                "Give a box and one number, as in sixes 18, or dice and a box, as in 66612 sixes."
                    .into(),
            ),
            false => refusal,
        }
    })?;
    let too_large = |_| Refusal::Because("No box holds that many points.".into());
    input(filled, digits.parse().map_err(too_large)?)
}

/// Reads a turn's last dice and its box, as in `12346 ss`. A box may start with a digit, so there
/// may be several places to part it from the dice.
fn dice_and_box(sitting: &Sitting, answer: &str) -> Result<SittingInput, Refusal> {
    let sides = sitting.table.rules.sides;
    let throw = sitting.throw(&SittingAction::Throw).map_err(|_| Refusal::Unknown)?;
    let mut wrong_dice = None;
    let mut wrong_box = Refusal::Unknown;
    for (numbers, name) in thrown::splits(answer, sides) {
        let digits = join(&numbers, "");
        let holds = |filled: &Move| {
            digits.parse().is_ok_and(|points| {
                sitting.turn_start().write(filled, WrittenPoints::plain(points)).is_ok()
            })
        };
        let scratched = scratched_box(name);
        let filled = sitting.turn_start().read_box(scratched.unwrap_or(name));
        match (thrown::faces(numbers, &throw, sides), filled) {
            (Ok(typed), Ok(filled)) => {
                if let (Some(_), Ok(position)) = (scratched, sitting.after_last_throw(&typed)) {
                    position.read(name)?;
                }
                return Ok(SittingInput {
                    action: SittingAction::Throw,
                    typed,
                    box_after: Some(filled),
                });
            }
            (Err(cause), Ok(ref filled)) if holds(filled) => {
                wrong_dice =
                    Some(format!("{cause} To write points, put the box first: {filled} {digits}."));
            }
            (Err(cause), Ok(_)) => wrong_dice = Some(cause),
            (_, Err(Refusal::Unknown)) => {
                wrong_box = Refusal::Because("What follows those dice is not a box.".into());
            }
            (_, Err(refusal)) => wrong_box = refusal,
        }
    }
    Err(wrong_dice.map_or(wrong_box, Refusal::Because))
}

/// The reply to an answer that names only a box, when there are no dice to score in it.
pub fn box_alone(sitting: &Sitting, answer: &str) -> Option<String> {
    let position = sitting.turn_start();
    let filled = position.read_box(answer).ok()?;
    let fits = |&points: &u32| position.write(&filled, WrittenPoints::plain(points)).is_ok();
    let likely = [18, 12, 15, 9, 6, 3, 25, 30, 40, 50];
    let example = likely.into_iter().find(fits);
    Some(match example {
        Some(points) => {
            format!("Add its points, as in {filled} {points}, or type the dice before it.")
        }
        None => format!("That cannot be played: {filled} is already filled."),
    })
}

/// Reads `fix Ann fours`, or `fix fours` for the person to move. Gives the input that begins the
/// fix, and the corrected turn too if points follow, as in `fix Ann fours 12`. `answer` is as it
/// was typed, since two names may differ only in their letter case.
pub fn fix(
    sitting: &Sitting,
    answer: &str,
) -> Result<(SittingInput, Option<SittingInput>), Refusal> {
    let refuse = |sentence: &str| Refusal::Because(sentence.into());
    let mut words = answer
        .split(|c: char| c.is_whitespace() || ",:".contains(c))
        .filter(|word| !word.is_empty());
    if !words.next().is_some_and(|word| word.eq_ignore_ascii_case("fix"))
        || !sitting.table.about().has_card
    {
        return Err(Refusal::Unknown);
    }
    if !sitting.table.style.real_dice {
        return Err(refuse("A box can be fixed only in a game with real dice. Here, use undo."));
    }
    if sitting.fixing().is_some() {
        return Err(refuse("Finish this fix first, or undo it."));
    }
    let words: Vec<&str> = words.collect();
    let is_of_points = |word: &&&str| word.chars().all(|c| c.is_ascii_digit() || c == '+');
    let (words, points) =
        words.split_at(words.len() - words.iter().rev().take_while(is_of_points).count());
    let mut refusal = refuse("Name the box to fix, as in fix fours or fix Ann fours.");
    for split in 0..words.len() {
        let (name, filled) = words.split_at(split);
        let filled = sitting.table.opening.read_box(&normal(&filled.join(" ")));
        match (person(sitting, &name.join(" ")), filled) {
            (Ok(seat), Ok(filled)) if sitting.can_fix(seat, &filled) => {
                let line = (!points.is_empty()).then(|| format!("{filled} {}", points.join(" ")));
                let fix = SittingAction::Fix(seat, filled).into();
                let turn = line.map(|line| turn_after_fix(sitting, &fix, &line)).transpose()?;
                return Ok((fix, turn));
            }
            (Ok(seat), Ok(filled)) => {
                let owner = &sitting.table.seats.names[seat].owner;
                return Err(refuse(&format!(
                    "{owner} {filled} is still open, so there is nothing to fix."
                )));
            }
            // The words before this box name another box, and not a person.
            (Err(_), Ok(_))
                if name
                    .iter()
                    .any(|word| sitting.table.opening.read_box(&normal(word)).is_ok()) =>
            {
                return Err(refuse(
                    "Name one box, as in fix Ann fours. Its turn is then asked for again.",
                ));
            }
            (Err(cause), Ok(_)) => return Err(refuse(&cause)),
            (Ok(_), Err(unclear @ Refusal::Because(_))) => refusal = unclear,
            _ => {}
        }
    }
    Err(refusal)
}

/// Reads `line` as the answer to `fix`, on a copy of the sitting, so that a refusal changes
/// nothing.
fn turn_after_fix(
    sitting: &Sitting,
    fix: &SittingInput,
    line: &str,
) -> Result<SittingInput, Refusal> {
    let mut fixing = sitting.clone();
    fixing.enter(fix).map_err(|cause| Refusal::Because(format!("{cause:#}.")))?;
    turn(&fixing, line)
}

/// Reads `leave Dad`, which takes a person out of the game. `answer` is as it was typed.
pub fn leave(sitting: &Sitting, answer: &str) -> Result<SittingInput, Refusal> {
    let answer = as_seen(answer);
    let (verb, name) = answer.split_once(' ').unwrap_or((&answer, ""));
    if !verb.trim_end_matches([':', ',']).eq_ignore_ascii_case("leave")
        || !sitting.table.about().has_card
    {
        return Err(Refusal::Unknown);
    }
    if name.is_empty() {
        return Err(Refusal::Because(
            "Say who leaves, as in leave Ann. To stop, enter quit.".into(),
        ));
    }
    let seat = seat_called(sitting, name).map_err(Refusal::Because)?;
    match sitting.why_no_leave(seat) {
        Some(reason) => Err(Refusal::Because(reason.into())),
        None => Ok(SittingAction::Leave(seat).into()),
    }
}

/// The seat of the person who is called `name`, or with no name of the one to move.
fn person(sitting: &Sitting, name: &str) -> Result<usize, String> {
    let people: Vec<_> = sitting.table.seats.people().collect();
    if name.is_empty() {
        let only = people.first().copied().filter(|_| people.len() == 1);
        let mover = sitting.position().next().seat().or(only);
        return mover
            .ok_or(format!("Say whose box it is, as in fix Ann fours. {}", who_is_here(sitting)));
    }
    let seat = seat_called(sitting, name)?;
    people.contains(&seat).then_some(seat).ok_or("A computer's box cannot be fixed.".into())
}

/// The seat of the person, bot or strategy that is called `name`.
fn seat_called(sitting: &Sitting, name: &str) -> Result<usize, String> {
    let seats = &sitting.table.seats;
    let bare = ["'s", "’s"].iter().find_map(|ending| name.strip_suffix(ending));
    let is_strategy = |seat: &usize| seats.players[*seat].to_string() == normal(name);
    let seat = seats.find(name).or_else(|| seats.find(bare?));
    seat.or_else(|| (0..seats.count()).find(is_strategy))
        .ok_or_else(|| format!("Nobody here is called that. {}", who_is_here(sitting)))
}

fn who_is_here(sitting: &Sitting) -> String {
    let seats = &sitting.table.seats;
    format!("The people are: {}.", join(seats.people().map(|seat| &seats.names[seat].within), ", "))
}
