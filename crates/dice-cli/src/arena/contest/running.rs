//! One game between computers, under way.

use anyhow::Result;
use dice_core::Seeded;

use crate::arena::compete::Compete;
use crate::arena::tally::GameEnd;
use crate::contract::{ROLL_LIMIT, endless};

/// A simulated game in progress. It counts its turns, and its moves so as to stop an endless game.
#[derive(Clone, Copy)]
pub struct RunningGame<S> {
    pub state: S,
    turns: u32,
    moves: u32,
}

impl<S: Compete> RunningGame<S> {
    pub fn new(opening: S) -> Self {
        Self { state: opening, turns: 0, moves: 0 }
    }

    /// Makes a move, or with `None` the throw that opens a turn.
    // A move of Pig costs less than a function call, so the path of a simulated move is inlined.
    #[inline(always)]
    pub fn apply(&mut self, action: Option<S::Action>, dice: &mut Seeded) -> Result<()> {
        self.turns += u32::from(action.is_none());
        self.moves += 1;
        if self.moves == ROLL_LIMIT {
            return Err(endless());
        }
        self.state.apply(action, dice).map(drop)
    }

    /// How the game ended. Call this only once it is over.
    pub fn game_end(&self) -> GameEnd {
        self.state.game_end(self.turns)
    }
}
