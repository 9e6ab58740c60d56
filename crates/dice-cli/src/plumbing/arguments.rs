//! Parsers for the values of command-line arguments.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use dice_core::Seeded;
use dice_core::text::is_padding;

use super::phrases::grouped;

/// The most characters in the name of a person or a bot.
pub const LONGEST_NAME: usize = 40;

/// An error in the arguments, which ends the program with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(String);

pub fn usage(cause: impl Display) -> anyhow::Error {
    UsageError(cause.to_string()).into()
}

/// `error` with all its causes, as an error in the arguments.
pub fn as_usage_error(error: anyhow::Error) -> anyhow::Error {
    usage(format!("{error:#}"))
}

/// The words given for a flag that only some games have.
pub fn words<'a>(flags: &'a clap::ArgMatches, id: &str) -> Option<Vec<&'a str>> {
    Some(flags.try_get_many::<String>(id).ok()??.map(String::as_str).collect())
}

/// The seed given, or a fresh one.
pub fn seed_or_fresh(seed: Option<u64>) -> anyhow::Result<u64> {
    Ok(seed.map_or_else(Seeded::fresh_seed, Ok)?)
}

/// A parser of whole numbers in `range`, also written as 1e6, 1_000_000 or 1,000,000.
pub fn whole<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: Copy + PartialOrd + Into<u64> + TryFrom<u64>,
{
    move |text| {
        number(text.trim())
            .and_then(|n| T::try_from(n).ok())
            .filter(|n| range.contains(n))
            .ok_or_else(|| {
                format!(
                    "expected a whole number from {} to {}",
                    grouped(*range.start()),
                    grouped(*range.end())
                )
            })
    }
}

/// A parser of a time in seconds, also written as 0,5 or 2s.
pub fn seconds(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<Duration, String> + Clone {
    move |text| {
        let text = text.trim().trim_end_matches(['s', 'S']);
        // "1,000" could be one second or a thousand.
        let ambiguous = text.split_once(',').is_some_and(|(_, after)| after.len() == 3);
        let seconds = text
            .replace(',', ".")
            .trim()
            .parse()
            .ok()
            .filter(|seconds| !ambiguous && range.contains(seconds));
        let expected =
            || format!("expected seconds from {} to {}, such as 0.5", range.start(), range.end());
        seconds.map(Duration::from_secs_f64).ok_or_else(expected)
    }
}

fn number(text: &str) -> Option<u64> {
    let digits = text.replace(['_', ','], "");
    let number = digits.parse().ok().or_else(|| {
        // Beyond 2^53 a float no longer holds every whole number.
        let exact = |n: &f64| n.fract() == 0.0 && (0.0..2_f64.powi(53)).contains(n);
        digits.parse().ok().filter(exact).map(|n: f64| n as u64)
    })?;
    // "1,5" is not fifteen.
    (!text.contains(',') || grouped(number) == text).then_some(number)
}

/// Faces, with spaces, commas, semicolons or line ends between them.
#[derive(Clone)]
pub struct Faces(pub Vec<u32>);

impl Faces {
    /// The five dice in these arguments, or `None` if there are no arguments.
    pub fn hand(arguments: Vec<Self>) -> anyhow::Result<Option<[u32; 5]>> {
        let faces: Vec<u32> = arguments.into_iter().flat_map(|faces| faces.0).collect();
        match faces[..].try_into() {
            Ok(five) => Ok(Some(five)),
            Err(_) if faces.is_empty() => Ok(None),
            Err(_) => anyhow::bail!("a hand has 5 dice, not {}", faces.len()),
        }
    }

    /// Parses faces of one digit each, which may be separated or run together: `5 5 2` or `552`.
    pub fn run_together(text: &str) -> Result<Self, String> {
        let apart = |c: char| if c.is_ascii_digit() { format!("{c} ") } else { c.into() };
        text.chars().map(apart).collect::<String>().parse()
    }
}

impl FromStr for Faces {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words =
            text.split(|c| is_padding(c) || c == ',' || c == ';').filter(|word| !word.is_empty());
        let faces =
            words.map(|word| word.parse().map_err(|_| format!("`{word}` is not a face of a die")));
        let faces = faces.collect::<Result<Vec<_>, _>>()?;
        if faces.is_empty() { Err("expected at least one face".into()) } else { Ok(Self(faces)) }
    }
}

#[cfg(test)]
mod tests {
    use super::whole;

    #[test]
    fn numbers_are_read_as_people_write_them() {
        let parse = whole(1..=2_000_000_u32);
        for text in ["1500000", "1.5e6", "1_500_000", "1,500,000", " 15E5 "] {
            assert_eq!(parse(text), Ok(1_500_000), "{text}");
        }
        for text in ["", "0", "-1", "1.5", "1,5", "1e99", "nan", "inf", "2000001", "²"] {
            assert_eq!(
                parse(text),
                Err("expected a whole number from 1 to 2,000,000".into()),
                "{text}"
            );
        }
    }
}
