//! One turn, solved in one pass from its highest total down.
//!
//! A *running score* is the banked score plus the turn total. The pass works out how the turn goes
//! from each running score, given the mover's chances after a 1.
//!
//! Two short cuts save time, and change no value:
//!
//! - If a player holds at as many totals in a row as the die has sides, no roll can jump past them
//!   all. Such a run is called a *wall*. Higher totals cannot come up, so a pass starts there.
//!   `coin` is never sure to hold, so its pass starts at a total that is too unlikely to change an
//!   `f64`.
//! - The chances after a 1 are at first a guess. If the guess was off by less than the gap between
//!   the two moves in the closest choice, no choice would change, and no second pass is made.

use super::chance::{Chance, Ending};
use crate::strategy::checked_chance;
use crate::{Error, Rules, Strategy, View};

/// A chance so small that adding it to 1 changes nothing.
const NEGLIGIBLE: f64 = f64::EPSILON / 2.0;

/// A run of consecutive running scores (banked plus turn total) at which best play holds. It is as
/// long as the die has sides, so no roll can jump it. A wall is for one score of the opponent's.
#[derive(Clone, Copy)]
pub(crate) struct Wall {
    /// The lowest running score in the run.
    pub score: usize,
    /// The mover's chances after a 1, at the time when this wall was found. If those chances fall,
    /// holding only gets better, so the wall is still valid.
    after_bust: Chance,
}

/// Working space for solving turns. Its lists are indexed by running score: banked plus turn total.
pub(crate) struct Turn {
    goal: usize,
    sides: usize,
    /// How the turn goes from each running score, the choice made there included.
    endings: Vec<Ending>,
    partial_sums: Vec<Ending>,
    hold_chances: Vec<f64>,
    /// The mover's chances after a 1, as given to the last call of `best`.
    after_bust: Chance,
    /// How far `after_bust` can move before any choice of the last `best` would change.
    slack: f64,
}

impl Turn {
    pub fn new(rules: Rules) -> Self {
        let (goal, sides) = (rules.goal() as usize, rules.sides() as usize);
        Self {
            goal,
            sides,
            endings: vec![Ending::WON; goal + sides],
            partial_sums: vec![Ending::NONE; sides - 1],
            hold_chances: Vec::new(),
            after_bust: Chance::EVEN,
            slack: 0.0,
        }
    }

    /// How a roll from running score `from` goes, with the best choice after it each time.
    ///
    /// `opponent_chances[n]` is the opponent's chance once this seat has banked a score of `n`.
    /// `known` is a wall found earlier, at which the pass starts if that wall is still valid.
    pub fn best(
        &mut self,
        from: usize,
        opponent_chances: &[Chance],
        after_bust: Chance,
        known: Option<Wall>,
    ) -> Ending {
        let known = known.filter(|wall| wall.after_bust.lead(after_bust) >= 0.0);
        let mut slack = known.map_or(1.0, |wall| wall.after_bust.lead(after_bust));
        let ending =
            self.descend(from, known.map(|wall| wall.score), opponent_chances, |_, hold, roll| {
                let rolled = roll.given(after_bust);
                let gap = hold.lead(rolled).abs();
                slack = if slack < gap { slack } else { gap };
                if !hold.beats(rolled) {
                    return roll;
                }
                // Keeps this a branch, which the processor predicts, where a select would stall it.
                std::hint::black_box(());
                Ending::held(hold)
            });
        (self.after_bust, self.slack) = (after_bust, slack);
        ending
    }

    /// The best turn from running score `from`, when the `opponent`'s turn is known. It is found by
    /// Newton's method, starting from `guess`.
    pub fn reply(
        &mut self,
        from: usize,
        opponent_chances: &[Chance],
        opponent: Ending,
        guess: Ending,
        known: Option<Wall>,
    ) -> Ending {
        let mut own = self.best(from, opponent_chances, opponent.against(guess).flip(), known);
        while let Some(better) = self.improve(from, opponent_chances, [own, opponent], known) {
            own = better;
        }
        own
    }

    /// A turn that does better than `own` against the `opponent`'s, if there is one. `own` must be
    /// the result of the last [`best`](Self::best).
    pub fn improve(
        &mut self,
        from: usize,
        opponent_chances: &[Chance],
        [own, opponent]: [Ending; 2],
        known: Option<Wall>,
    ) -> Option<Ending> {
        let after_bust = opponent.against(own).flip();
        if self.still_best(after_bust) {
            return None;
        }
        let new = self.best(from, opponent_chances, after_bust, known);
        new.against(opponent).beats(own.against(opponent)).then_some(new)
    }

    /// Whether the choices of the last `best` are sure to be best for this `after_bust` too.
    /// A roll's value moves less than a 1's does, so it cannot overtake a hold that led by more.
    fn still_best(&self, after_bust: Chance) -> bool {
        after_bust.lead(self.after_bust).abs() <= self.slack
    }

    /// How a roll from `view` goes, with `strategy` choosing after it.
    pub fn fixed(
        &mut self,
        view: View,
        opponent_chances: &[Chance],
        strategy: &dyn Strategy,
    ) -> Result<Ending, Error> {
        let from = (view.score + view.turn_total) as usize;
        let mut chances = std::mem::take(&mut self.hold_chances);
        // A roll adds at least 2, so the first two entries are never used.
        chances.clear();
        chances.extend([0.0; 2]);
        let mut run = 0;
        // Split the turn totals into stretches of `sides` totals. No roll can jump a whole stretch,
        // so each offers at least one chance to hold. `least` is the lowest chance of holding in
        // this stretch. `unheld` is an upper bound on the chance of passing all the earlier ones
        // without a hold.
        let (mut unheld, mut least, mut in_stretch) = (1.0, 1.0, 0);
        while from + chances.len() < self.goal && run < self.sides && unheld > NEGLIGIBLE {
            let turn_total = view.turn_total + chances.len() as u32;
            let chance = checked_chance(strategy, View { turn_total, ..view })?;
            run = if chance == 1.0 { run + 1 } else { 0 };
            chances.push(chance);
            least = if chance < least { chance } else { least };
            in_stretch += 1;
            if in_stretch == self.sides {
                (unheld, least, in_stretch) = (unheld * (1.0 - least), 1.0, 0);
            }
        }
        // Totals that the turn almost never reaches are treated as holds.
        let wall = (run == self.sides || unheld <= NEGLIGIBLE).then(|| from + chances.len() - run);
        let ending = self.descend(from, wall, opponent_chances, |score, hold, roll| {
            let chance = chances[score - from];
            Ending::held(hold) * chance + roll * (1.0 - chance)
        });
        self.hold_chances = chances;
        Ok(ending)
    }

    /// Fills `endings` downwards to `from`, starting at `wall` or else at the goal. `choose` is
    /// given each running score and the results of holding and of rolling there. Returns how a roll
    /// at `from` goes.
    ///
    /// A roll averages a window of endings. Sliding a sum along would need subtraction, so the
    /// scores go in blocks as long as the window: each window is then the part filled in during
    /// this block, plus a partial sum of the block before. A step costs the same for any die.
    fn descend(
        &mut self,
        from: usize,
        wall: Option<usize>,
        opponent_chances: &[Chance],
        mut choose: impl FnMut(usize, Chance, Ending) -> Ending,
    ) -> Ending {
        let (endings, partial_sums) = (&mut self.endings[..], &mut self.partial_sums[..]);
        let mut top = wall.unwrap_or(self.goal);
        for (ending, chance) in
            endings[top..].iter_mut().zip(&opponent_chances[top..]).take(self.sides)
        {
            *ending = Ending::held(chance.flip());
        }
        let share = 1.0 / self.sides as f64;
        let (mut roll, mut above) = (Ending::NONE, endings[top]);
        while top > from {
            let mut sum = Ending::BUST;
            for (partial, &ending) in partial_sums.iter_mut().zip(&endings[top + 1..]) {
                sum = sum + ending;
                *partial = sum;
            }
            let mut recent = Ending::NONE;
            let below = endings[from..top].iter_mut().zip(&opponent_chances[from..top]).rev();
            for (&older, (ending, opponent_chances)) in partial_sums.iter().rev().zip(below) {
                top -= 1;
                roll = (older + recent) * share;
                recent = recent + above;
                above = choose(top, opponent_chances.flip(), roll);
                *ending = above;
            }
        }
        roll
    }

    /// Each turn total, and whether to hold there. Call [`best`](Self::best) from `score` first. If
    /// that call was given a [`Wall`], answers above the wall are not valid.
    pub fn holds(&self, score: usize) -> impl Iterator<Item = (u32, bool)> {
        // Only a hold has no risk of a 1.
        (0..)
            .zip(&self.endings[score..self.goal])
            .skip(2)
            .map(|(total, end)| (total, end.bust == 0.0))
    }

    /// How a roll at this running score goes. Call [`best`](Self::best) from a lower score first.
    pub fn roll(&self, score: usize) -> Ending {
        let safe = &self.endings[score + 2..=score + self.sides];
        safe.iter().fold(Ending::BUST, |sum, &ending| sum + ending) * (1.0 / self.sides as f64)
    }

    /// The lowest [`Wall`] of the turn. Call [`best`](Self::best) from `score` first.
    pub fn wall(&self, score: usize) -> Option<Wall> {
        let mut start = score + 2;
        // A roll anywhere in a stretch rules out every run that starts at or below it.
        while let Some(stretch) = self.endings[..self.goal].get(start..start + self.sides) {
            match stretch.iter().rposition(|ending| ending.bust > 0.0) {
                Some(roll) => start += roll + 1,
                None => return Some(Wall { score: start, after_bust: self.after_bust }),
            }
        }
        None
    }
}
