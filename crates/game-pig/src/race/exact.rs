//! Exact chances, from how many turns each seat needs.
//!
//! A seat wins in its nth turn if it reaches the goal then, the seats before it have not within n
//! turns, and those after it have not within n - 1.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::Racer;
use crate::solver::flow::Flow;
use crate::{Error, Game, Rules};

/// The most turns of one seat that are followed.
const MOST_TURNS: usize = 50_000;
/// Turns are followed until the chance that nobody has won yet is at most this share of the
/// smallest chance of winning.
const NEGLIGIBLE: f64 = 1e-16;
/// A chance below this counts as none, which keeps the arithmetic out of slow subnormal numbers.
const TINY: f64 = 1e-290;

/// Works out each seat's exact chance of winning, for one goal and die. The work for each [`Racer`]
/// is cached, so many seatings cost little more than one.
#[derive(Clone, Debug)]
pub struct Races {
    rules: Rules,
    paces: HashMap<Racer, Pace>,
}

impl Races {
    /// Starts with nothing solved. The number of seats in `rules` makes no difference.
    pub fn new(rules: Rules) -> Self {
        Self { rules, paces: HashMap::new() }
    }

    /// Each seat's chance of winning, or `None` if the game may well last over 50,000 rounds.
    ///
    /// # Errors
    ///
    /// [`Error::Seats`] for a table of the wrong size.
    pub fn chances(&mut self, seats: &[Racer]) -> Result<Option<Vec<f64>>, Error> {
        self.rules.with_seats(seats.len())?;
        let mut turns = 64;
        loop {
            for &racer in seats {
                match self.paces.entry(racer) {
                    Entry::Occupied(known) => known.into_mut().follow(turns),
                    Entry::Vacant(new) => new.insert(Pace::new(self.rules, racer)?).follow(turns),
                }
            }
            let paces: Vec<&Pace> = seats.iter().map(|racer| &self.paces[racer]).collect();
            let wins: Vec<f64> =
                (0..seats.len()).map(|seat| wins_within(&paces, seat, turns)).collect();
            let going: f64 = paces.iter().map(|pace| pace.unfinished[turns]).product();
            if wins.iter().all(|&win| going <= NEGLIGIBLE * win.max(TINY)) {
                // Dividing by the sum keeps a near certainty from passing 1.
                let all: f64 = wins.iter().sum();
                return Ok(Some(wins.iter().map(|win| win / all).collect()));
            }
            if turns == MOST_TURNS {
                return Ok(None);
            }
            turns = (turns + turns / 2).min(MOST_TURNS);
        }
    }
}

fn wins_within(paces: &[&Pace], seat: usize, turns: usize) -> f64 {
    let wins_in = |turn: usize| {
        let before = paces[..seat].iter().map(|pace| pace.unfinished[turn + 1]);
        let after = paces[seat + 1..].iter().map(|pace| pace.unfinished[turn]);
        paces[seat].finishes[turn] * before.chain(after).product::<f64>()
    };
    (0..turns).map(wins_in).sum()
}

/// How many turns one strategy takes to reach the goal when it plays alone.
#[derive(Clone, Debug)]
struct Pace {
    /// For each turn total, the chance that a turn ends by holding there.
    banks: Vec<f64>,
    /// `makes[n]` is the chance that one turn reaches the goal from `n` points away.
    makes: Vec<f64>,
    /// `busts[n]` is the chance that a turn from `n` points away ends in a 1.
    busts: Vec<f64>,
    /// `needs[n]` is the chance of still needing `n` points, after the turns followed so far.
    needs: Vec<f64>,
    /// For each turn, from 0, the chance of reaching the goal in that turn.
    finishes: Vec<f64>,
    /// `unfinished[n]` is the chance of not having reached the goal within `n` turns.
    unfinished: Vec<f64>,
}

impl Pace {
    fn new(rules: Rules, racer: Racer) -> Result<Self, Error> {
        let (goal, sides) = (rules.goal() as usize, rules.sides() as usize);
        let flow = Flow::of(Game::new(rules).view(), &racer)?;
        let mut makes = vec![0.0; goal + sides];
        let mut busts = vec![0.0; goal + 1];
        for total in 0..goal {
            let each_face = flow.each_face.get(total).copied().unwrap_or(0.0);
            busts[total + 1] = busts[total] + each_face;
            for short in 1..=sides {
                // The factor counts the faces, other than 1, that are at least `short`.
                makes[total + short] += each_face * (sides + 1 - short.max(2)) as f64;
            }
        }
        let mut needs = vec![0.0; goal + 1];
        needs[goal] = 1.0;
        Ok(Self {
            banks: flow.holds().into(),
            makes,
            busts,
            needs,
            finishes: Vec::new(),
            unfinished: vec![1.0],
        })
    }

    /// Extends `finishes` and `unfinished` to cover at least this many turns.
    fn follow(&mut self, turns: usize) {
        let product = |(a, b): (&f64, &f64)| a * b;
        while self.finishes.len() < turns {
            self.finishes.push(self.needs.iter().zip(&self.makes).map(product).sum());
            let mut after: Vec<f64> = self.needs.iter().zip(&self.busts).map(product).collect();
            for (banked, &chance) in
                self.banks.iter().enumerate().filter(|(_, chance)| **chance > 0.0)
            {
                for (after, before) in after[1..].iter_mut().zip(&self.needs[1 + banked..]) {
                    *after += before * chance;
                }
            }
            after.iter_mut().filter(|chance| **chance < TINY).for_each(|chance| *chance = 0.0);
            self.unfinished.push(after.iter().sum());
            self.needs = after;
        }
    }
}
