//! What a total's weight is: its chance, or its number of throws.

use std::ops::{Add, Div, Mul};

/// How likely a total is: a chance (`f64`), or an exact count of the throws that give it (`u128`).
pub trait Weight:
    Copy + PartialEq + From<u32> + Add<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    /// The weight of `ways` outcomes, out of `all` equally likely ones.
    fn share(ways: u64, all: u64) -> Self;

    /// The divisor that makes weights conditional on an event of weight `possible`. For chances it
    /// is that chance, kept above 0. Counts of throws are not rescaled, so for them it is 1.
    fn given(possible: Self) -> Self;

    /// The factors that bring two lists of weights to a common denominator, given the sum of each.
    fn to_same_whole(sums: [Self; 2]) -> [Self; 2];
}

/// A chance.
impl Weight for f64 {
    fn share(ways: u64, all: u64) -> Self {
        ways as f64 / all as f64
    }

    fn given(possible: Self) -> Self {
        possible.max(f64::MIN_POSITIVE)
    }

    fn to_same_whole(_: [Self; 2]) -> [Self; 2] {
        [1.0; 2]
    }
}

/// A number of throws.
impl Weight for u128 {
    fn share(ways: u64, _: u64) -> Self {
        ways.into()
    }

    fn given(_: Self) -> Self {
        1
    }

    fn to_same_whole([first, second]: [Self; 2]) -> [Self; 2] {
        [second / gcd(first, second), first / gcd(first, second)]
    }
}

pub fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
