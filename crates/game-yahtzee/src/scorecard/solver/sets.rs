//! The 462 sets of up to five dice, and how they fit together.
//!
//! The order of the dice makes no difference to a turn, so a solver needs only these. A *keep* is a
//! set of up to four dice, and a *hand* is a set of five. Each kind is numbered from 0, and a
//! number fits a byte.

use std::array::from_fn;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use crate::hand::{DICE, SIDES};
use crate::scorecard::keep::Keep;
use crate::{Face, Hand};

pub const KEEPS: usize = 210;
pub const HANDS: usize = 252;
/// The number of the first keep that has four dice. Keeps are numbered as [`Keep::all`] lists them,
/// with fewer dice first.
pub const FIRST_OF_FOUR: usize = 84;
/// The number of the keep with no dice.
pub const NOTHING: usize = 0;

/// Every set of up to five dice, numbered, with links to the sets one die larger and smaller. A
/// *hand* has five dice, and a *keep* has fewer.
pub struct Sets {
    pub keeps: Vec<Keep>,
    pub hands: Vec<Hand>,
    /// For each keep, the set with one more die of each face. After four dice that is a hand.
    pub larger: [[u8; SIDES as usize]; KEEPS],
    /// What each keep becomes without one of its dice. Keeps with fewer dice come first.
    pub keep_groups: Vec<SetGroup>,
    /// What each hand becomes without one of its dice.
    pub hand_groups: Vec<SetGroup>,
    /// For each hand, every keep that it allows.
    pub within: Vec<Vec<u8>>,
    /// For each hand, how many of the 7,776 throws of five dice give it.
    pub throws: [f64; HANDS],
}

/// Sets with the same number of different faces, which is the number of `ways` to take a die away.
/// They are grouped so that the loop over those ways has a fixed length.
pub struct SetGroup {
    pub ways: usize,
    pub sets: Vec<SetAndSmaller>,
}

/// The number of a set of dice, with the numbers of the sets that have one die fewer.
pub struct SetAndSmaller {
    pub set: u8,
    /// The keeps that are one die smaller. Only the first `ways` are used.
    pub keeps: [u8; DICE],
}

impl Sets {
    pub fn new() -> Self {
        // Each set grows by one die of each face, so they are numbered by size and then by their
        // faces.
        let mut sets: Vec<Vec<u32>> = vec![Vec::new()];
        let mut larger = [[0; SIDES as usize]; KEEPS];
        let mut smaller: Vec<Vec<u8>> = vec![Vec::new(); KEEPS + HANDS];
        let mut known = HashMap::new();
        for keep in 0..KEEPS {
            for face in 1..=SIDES {
                let mut grown = [&sets[keep][..], &[face]].concat();
                grown.sort_unstable();
                let set = *known.entry(grown).or_insert_with_key(|grown| {
                    sets.push(grown.clone());
                    sets.len() - 1
                });
                larger[keep][face as usize - 1] = number_within_kind(set);
                smaller[set].push(keep as u8);
            }
        }
        let hands: Vec<Hand> =
            sets[KEEPS..].iter().map(|faces| Hand(from_fn(|die| faces[die]))).collect();
        let within = |&hand: &Hand| {
            Keep::all(hand).map(|keep| number(&larger, keep.faces()) as u8).collect()
        };
        Self {
            keeps: sets[..KEEPS].iter().filter_map(|faces| Keep::new(faces).ok()).collect(),
            keep_groups: grouped(1..KEEPS, &sets, &smaller),
            hand_groups: grouped(KEEPS..KEEPS + HANDS, &sets, &smaller),
            within: hands.iter().map(within).collect(),
            throws: from_fn(|hand| throws(hands[hand])),
            larger,
            hands,
        }
    }

    pub fn number_of_keep(&self, keep: Keep) -> usize {
        number(&self.larger, keep.faces())
    }

    pub fn number_of_hand(&self, hand: Hand) -> usize {
        number(&self.larger, hand.faces().into_iter())
    }
}

fn number(larger: &[[u8; SIDES as usize]; KEEPS], faces: impl Iterator<Item = u32>) -> usize {
    faces.fold(NOTHING, |keep, face| larger[keep][face as usize - 1].into())
}

/// Turns an index into the list of all sets into a keep's or a hand's own number. In that list the
/// keeps come first.
fn number_within_kind(set: usize) -> u8 {
    set.checked_sub(KEEPS).unwrap_or(set) as u8
}

/// Groups some of `sets` by their size, the smaller first, and by how many `smaller` ones each has.
fn grouped(which: Range<usize>, sets: &[Vec<u32>], smaller: &[Vec<u8>]) -> Vec<SetGroup> {
    let mut groups = BTreeMap::new();
    for set in which {
        let ways = smaller[set].len();
        let group =
            groups.entry((sets[set].len(), ways)).or_insert(SetGroup { ways, sets: Vec::new() });
        let keeps = from_fn(|way| smaller[set].get(way).copied().unwrap_or(0));
        group.sets.push(SetAndSmaller { set: number_within_kind(set), keeps });
    }
    groups.into_values().collect()
}

/// The number of orders in which the dice of `hand` can fall.
fn throws(hand: Hand) -> f64 {
    let factorial = |count: usize| (1..=count).product::<usize>() as f64;
    factorial(DICE) / Face::ALL.map(|face| factorial(hand.count(face))).iter().product::<f64>()
}
