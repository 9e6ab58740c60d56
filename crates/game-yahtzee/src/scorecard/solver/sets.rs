//! The 462 sets of up to five dice, and how they fit together.
//!
//! The order of the dice makes no difference to a turn, so a solver needs only these. A *keep* is a set
//! of up to four dice, and a *hand* is a set of five. Each kind is numbered from 0, and a number fits
//! a byte.

use std::array::from_fn;
use std::collections::HashMap;

use crate::hand::{DICE, SIDES};
use crate::scorecard::keep::Keep;
use crate::scorecard::rules::sorted_hands;
use crate::{Face, Hand};

pub const KEEPS: usize = 210;
pub const HANDS: usize = 252;
/// Keeps are numbered in the order of [`Keep::all`], the smaller first. From here on they have four dice.
pub const FIRST_OF_FOUR: usize = 84;
/// The number of the keep with no dice.
pub const NOTHING: usize = 0;

pub struct Sets {
    pub keeps: Vec<Keep>,
    pub hands: Vec<Hand>,
    /// For each keep, the set with one more die of each face. After four dice that is a hand.
    pub larger: [[u8; SIDES as usize]; KEEPS],
    /// What each keep becomes without one of its dice, the smaller keeps first. And each hand.
    pub shrinking_keeps: Vec<Shrinking>,
    pub shrinking_hands: Vec<Shrinking>,
    /// For each hand, every keep that it allows.
    pub within: Vec<Vec<u8>>,
    /// For each hand, how many of the 7,776 throws of five dice give it.
    pub throws: [f64; HANDS],
}

/// Sets that have equally many different faces, and so equally many ways to lose a die.
pub struct Shrinking {
    pub ways: usize,
    pub sets: Vec<Smaller>,
}

pub struct Smaller {
    pub set: u8,
    /// The keeps that are one die smaller. Only the first `ways` are used.
    pub keeps: [u8; DICE],
}

impl Sets {
    pub fn new() -> Self {
        let hands: Vec<Hand> = sorted_hands().collect();
        let mut keeps: Vec<Keep> = hands.iter().flat_map(|&hand| Keep::all(hand)).collect();
        keeps.sort_by_cached_key(|keep| (keep.faces().count(), keep.faces().collect::<Vec<_>>()));
        keeps.dedup();

        let keep_faces: Vec<Vec<u32>> = keeps.iter().map(|keep| keep.faces().collect()).collect();
        let hand_faces: Vec<Vec<u32>> = hands.iter().map(|hand| hand.faces().into()).collect();
        let numbers: HashMap<&[u32], u8> = [&keep_faces, &hand_faces]
            .into_iter()
            .flat_map(|all| all.iter().map(Vec::as_slice).zip(0..=u8::MAX))
            .collect();
        let with = |keep: usize, face: Face| {
            let mut faces = [&keep_faces[keep][..], &[face.get()]].concat();
            faces.sort_unstable();
            numbers[&faces[..]]
        };
        let number_of = |keep: Keep| numbers[&keep.faces().collect::<Vec<_>>()[..]];
        Self {
            larger: from_fn(|keep| Face::ALL.map(|face| with(keep, face))),
            shrinking_keeps: shrinking(&keep_faces[1..], &numbers),
            shrinking_hands: shrinking(&hand_faces, &numbers),
            within: hands.iter().map(|&hand| Keep::all(hand).map(number_of).collect()).collect(),
            throws: from_fn(|hand| throws(hands[hand])),
            keeps,
            hands,
        }
    }

    pub fn number_of_keep(&self, keep: Keep) -> usize {
        self.number(keep.faces())
    }

    pub fn number_of_hand(&self, hand: Hand) -> usize {
        self.number(hand.faces().into_iter())
    }

    fn number(&self, faces: impl Iterator<Item = u32>) -> usize {
        faces.fold(NOTHING, |keep, face| self.larger[keep][face as usize - 1].into())
    }
}

/// Groups `sets`, which are in order of size, by their size and their number of different faces.
fn shrinking(sets: &[Vec<u32>], numbers: &HashMap<&[u32], u8>) -> Vec<Shrinking> {
    let mut groups = Vec::new();
    for same_size in sets.chunk_by(|a, b| a.len() == b.len()) {
        let mut by_ways: Vec<_> =
            (1..=same_size[0].len()).map(|ways| Shrinking { ways, sets: Vec::new() }).collect();
        for faces in same_size {
            let without = |place| numbers[&[&faces[..place], &faces[place + 1..]].concat()[..]];
            let mut smaller: Vec<u8> = (0..faces.len()).map(without).collect();
            smaller.dedup();
            let keeps = from_fn(|way| smaller.get(way).copied().unwrap_or(0));
            by_ways[smaller.len() - 1].sets.push(Smaller { set: numbers[&faces[..]], keeps });
        }
        groups.extend(by_ways);
    }
    groups
}

/// The number of orders in which the dice of `hand` can fall.
fn throws(hand: Hand) -> f64 {
    let factorial = |count: usize| (1..=count).product::<usize>() as f64;
    factorial(DICE) / Face::ALL.map(|face| factorial(hand.count(face))).iter().product::<f64>()
}
