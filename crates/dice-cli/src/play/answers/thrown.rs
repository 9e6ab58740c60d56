//! Real dice, as people type them in.

use crate::contract::Throw;
use crate::plumbing::arguments::Faces;
use crate::plumbing::phrases::{dice, join};

/// The numbers in `answer`, if that is all it holds. Dice of one digit may be run together.
pub fn numbers(answer: &str, sides: u32) -> Option<Vec<u32>> {
    let faces = if sides <= 9 { Faces::run_together(answer) } else { answer.parse() };
    faces.ok().map(|faces| faces.0)
}

/// Each way to read `answer` as numbers and then some words. A box may start with a digit.
pub fn splits(answer: &str, sides: u32) -> impl Iterator<Item = (Vec<u32>, &str)> {
    answer.match_indices(|c: char| c.is_ascii_digit()).take(10).filter_map(move |(at, _)| {
        let (faces, rest) = answer.split_at(at + 1);
        let rest = rest.trim_start_matches([' ', ',', ';', ':']);
        Some((numbers(faces, sides)?, rest)).filter(|_| rest.contains(char::is_alphabetic))
    })
}

/// The faces just thrown. `typed` holds either those alone, or the kept dice as well. An error is a
/// sentence to show to the player.
pub fn faces(typed: Vec<u32>, throw: &Throw, sides: u32) -> Result<Vec<u32>, String> {
    if let Some(face) = typed.iter().find(|face| !(1..=sides).contains(face)) {
        return Err(format!("A die shows 1 to {sides}, never {face}."));
    }
    let (count, all) = (throw.count(), throw.places.len());
    if typed.len() == count {
        return Ok(typed);
    }
    if typed.len() != all {
        let or_all = if all > count { format!(", or all {all}") } else { String::new() };
        return Err(format!("Please enter {}{or_all}, not {}.", dice(count), typed.len()));
    }
    let pairs = || typed.iter().copied().zip(&throw.places);
    if pairs().all(|(face, place)| place.is_none_or(|kept| kept == face)) {
        return Ok(pairs().filter(|(_, place)| place.is_none()).map(|(face, _)| face).collect());
    }
    let mut thrown = typed;
    let kept = throw.places.iter().flatten();
    for face in kept.clone() {
        let index = thrown.iter().position(|typed| typed == face);
        let missing =
            || format!("The kept dice, {}, are not among those.", join(kept.clone(), " "));
        thrown.remove(index.ok_or_else(missing)?);
    }
    Ok(thrown)
}
