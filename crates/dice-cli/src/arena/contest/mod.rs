//! Games between strategies and bots, for any game.
//!
//! An entrant is first [entered](Contest::enter): a strategy is built, or a bot goes through its
//! [`check`]. That gives a [`Contestant`], which can be solved, played in bulk by [`lanes`], or
//! given a [`grade`].

mod asking;
mod check;
mod contestant;
mod feedback;
mod grade;
mod lanes;
mod real_games;
mod running;
mod side_by_side;

use anyhow::Result;

use super::batches::{Batch, GameCounter, SampleRunner};
use super::compete::{Compete, ExactResult};
use super::entrant::Entrant;
use super::sampling::Sampler;
use super::tally::Tally;
use crate::contract::{About, Solutions};
pub use asking::moves_by_view;
pub use contestant::{Contestant, ContestantKind};
use feedback::MistakeLedger;
pub use feedback::MistakeSummary;
pub use grade::SampledGrade;

/// How many batches a thread plays in step when a bot has a seat. The bot is sent a question from
/// each of them at once.
const LANES: u64 = 256;

/// One game under one set of rules, and the means to play it.
pub struct Contest<'a, S> {
    pub about: &'static About,
    pub opening: S,
    pub sampler: &'a Sampler,
    pub solutions: &'a Solutions,
}

impl<S: Compete> Contest<'_, S> {
    /// Makes `who` ready to play. A bot is checked in `seats`, since it may play differently in
    /// each.
    pub fn enter(&self, who: &Entrant, seats: &[usize]) -> Result<Contestant<S>> {
        let kind = match who {
            Entrant::Builtin(builtin) => {
                ContestantKind::Builtin(self.opening.builtin(*builtin, self.solutions)?)
            }
            Entrant::Bot(bot) => self.check(bot, seats)?,
        };
        Ok(Contestant { name: who.to_string(), kind })
    }

    /// The exact results of a game between the contestants of `table`, one to a seat. `None` unless
    /// every strategy is known in full and the game has a solver for them.
    pub fn solve(&self, table: &[&Contestant<S>]) -> Result<Option<ExactResult>> {
        strategies(table).map_or(Ok(None), |all| self.opening.exact(&all, self.solutions))
    }

    /// The exact mistakes of `who` in the first seat. Empty unless its strategy is known in full.
    pub fn solved_feedback(&self, who: &Contestant<S>) -> Result<MistakeSummary> {
        let mut ledger = MistakeLedger::new();
        if let Some(strategy) = who.strategy(0) {
            self.opening.mistakes(strategy, self.solutions, &mut |mistake| ledger.add(mistake))?;
        }
        Ok(ledger.close(1.0))
    }

    /// Plays a sample of games between the contestants of `table`, and counts how they end.
    pub fn play(&self, table: &[&Contestant<S>], sampling: SampleRunner) -> Result<Tally> {
        let opening = self.opening;
        if table.iter().any(|who| who.unsteadiness().is_some()) {
            let mut tally = Tally::default();
            let play = |batch| real_games::play(opening, |seat| table[seat].mover(seat), batch);
            sampling.one_by_one(play, |game| {
                tally.add(1, game.game_end);
                Ok(())
            })?;
            return Ok(tally);
        }
        let strategies = strategies(table);
        if let Some(kernel) = strategies.as_ref().and_then(|all| self.opening.kernel(all)) {
            let play = |mut batches: Vec<Batch>, ended: GameCounter| {
                let Batch { games, dice, .. } = &mut batches[0];
                kernel(*games, dice).inspect(|_| ended(*games))
            };
            return sampling.play(S::KERNEL_BATCH, 1, play);
        }
        let movers: Vec<_> = table.iter().enumerate().map(|(seat, who)| who.mover(seat)).collect();
        let batches_per_call = if strategies.is_some() { 1 } else { LANES };
        let play = |batches, ended: GameCounter| lanes::play(opening, &movers, batches, ended);
        sampling.play(S::BATCH, batches_per_call, play)
    }
}

/// Each seat's whole strategy, or `None` if any of them is not known.
fn strategies<'a, S: Compete>(table: &[&'a Contestant<S>]) -> Option<Vec<&'a S::Strategy>> {
    table.iter().enumerate().map(|(seat, who)| who.strategy(seat)).collect()
}
