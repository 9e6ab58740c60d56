//! Parsers for the values of command-line arguments.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::lines::is_padding;
use super::phrases::grouped;

/// An error in the arguments, which ends the program with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(String);

pub fn usage(cause: impl Display) -> anyhow::Error {
    Usage(cause.to_string()).into()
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

/// The N of a strategy such as `hold-at-N`, or `None` if `name` is another strategy.
pub fn numbered(
    name: &str,
    prefix: &str,
    range: RangeInclusive<u32>,
) -> Option<Result<u32, String>> {
    name.strip_prefix(prefix)
        .map(|n| whole(range)(n).map_err(|cause| format!("in {prefix}N, {cause}")))
}

/// One strategy, or a range of them such as `hold-at-15..30`.
#[derive(Clone)]
pub struct Ranged<S>(pub Vec<S>);

impl<S: FromStr<Err = String>> FromStr for Ranged<S> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some((first, last)) = text.trim().split_once("..") else {
            return Ok(Self(vec![text.parse()?]));
        };
        let prefix = first.trim_end_matches(|c: char| c.is_ascii_digit());
        match (first[prefix.len()..].parse::<u64>(), last.parse()) {
            // The first number that the strategy refuses ends even a huge range.
            (Ok(low), Ok(high)) if low <= high => (low..=high)
                .map(|n| format!("{prefix}{n}").parse())
                .collect::<Result<_, _>>()
                .map(Self),
            _ => Err("a range ends in two numbers, the lower first, such as 15..30".into()),
        }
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
