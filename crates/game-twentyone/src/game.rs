use std::fmt;

use dice_core::{Die, RollError, Roller};

use crate::rules::{LIMIT, SIDES};
use crate::view::reachable;
use crate::{Action, Error, Outcome, Rules, View};

/// What a move did, as far as the player sees. [`Game::outcome`] has the rest, at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Event {
    /// A round was played. A total past 21 ends the game.
    Rolled {
        /// The player's two dice.
        faces: [u32; 2],
        /// The player's new total.
        total: u32,
    },
    /// The player stood.
    Stood,
}

/// A game of twenty-one. It has no `PartialEq` or `Hash`, since either would give away the hidden
/// total.
#[derive(Clone, Copy)]
pub struct Game {
    pub(crate) rules: Rules,
    /// The two `Die` objects that the original assignment asks for. Making a die rolls it, so the
    /// first throw makes them.
    pub(crate) dice: Option<[Die; 2]>,
    pub(crate) view: View,
    pub(crate) computer: u32,
    pub(crate) over: bool,
}

impl Game {
    /// A game at 0 to 0.
    #[inline]
    pub fn new(rules: Rules) -> Self {
        Self { rules, dice: None, view: View::default(), computer: 0, over: false }
    }

    /// A game at `view`, where the computer's total for the same rounds is `computer`.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`] if those rounds cannot make `computer`, and [`Error::GameOver`] if
    /// `view` is past 21.
    pub fn at(rules: Rules, view: View, computer: u32) -> Result<Self, Error> {
        let view = View::new(view.rounds, view.total)?;
        reachable(view.rounds, computer)?;
        Ok(Self { view, computer, ..Self::new(rules) })
    }

    /// Makes a move. One that fails leaves the game as it was.
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`], or [`Error::Roll`] if the dice fail.
    #[inline]
    pub fn play(
        &mut self,
        action: Action,
        roller: &mut (impl Roller + ?Sized),
    ) -> Result<Event, Error> {
        if self.over {
            return Err(Error::GameOver);
        }
        // Play on a copy, in case the roller fails part of the way along.
        let mut next = *self;
        // The computer's throw is hidden, so one made "before asking" can wait for the answer:
        // the same dice fall in the same order.
        if action == Action::Roll || self.rules.roll_before_asking {
            let [first, second] = next.throw(roller)?;
            next.computer += first + second;
        }
        let event = match action {
            Action::Roll => {
                let faces = next.throw(roller)?;
                next.view.rounds += 1;
                next.view.total += faces[0] + faces[1];
                Event::Rolled { faces, total: next.view.total }
            }
            Action::Stand => Event::Stood,
        };
        next.over = action == Action::Stand || next.view.total > LIMIT;
        *self = next;
        Ok(event)
    }

    #[inline]
    fn throw(&mut self, roller: &mut (impl Roller + ?Sized)) -> Result<[u32; 2], RollError> {
        match &mut self.dice {
            Some([first, second]) => Ok([first.roll(roller)?, second.roll(roller)?]),
            None => {
                let dice = [Die::new(SIDES, roller)?, Die::new(SIDES, roller)?];
                Ok(self.dice.insert(dice).map(|die| die.value()))
            }
        }
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// The legal moves: none once the game is over.
    pub fn actions(&self) -> impl Iterator<Item = Action> + use<> {
        let goes_on = !self.over;
        Action::ALL.into_iter().filter(move |_| goes_on)
    }

    /// The rules in play.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What the player knows.
    #[inline]
    pub fn view(&self) -> View {
        self.view
    }

    /// Both totals and the winner, once the game is over.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.over.then(|| Outcome::new(self.view.total, self.computer))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rules", &self.rules)
            .field("view", &self.view)
            .field("over", &self.over)
            .finish_non_exhaustive()
    }
}
