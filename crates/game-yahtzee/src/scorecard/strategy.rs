use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use dice_core::Roller;
use dice_core::console::tidy;

use super::action::Action;
use super::card::Card;
use super::error::Error;
use super::game::{Event, Game};
use super::rules::Rules;
use super::solver::{Aim, Onward, PointsTurn, Solution, Tables, position_key};
use super::view::View;

/// A way to play. Any `Fn(View) -> Action` is one.
pub trait Strategy {
    /// The move to make in this position. Before a turn's first roll, that is [`Action::Roll`].
    fn choose(&self, view: View) -> Action;
}

impl<F: Fn(View) -> Action> Strategy for F {
    fn choose(&self, view: View) -> Action {
        self(view)
    }
}

dice_core::impl_for_dyn_pointers!(Strategy {
    #[inline]
    fn choose(&self, view: View) -> Action {
        (**self).choose(view)
    }
});

/// The strategy that is called `name`, in any letter case: `optimal` or `greedy`. [`ToWin`] needs
/// the whole game, so it is not among them.
///
/// # Errors
///
/// [`Error::UnknownStrategy`].
pub fn strategy(name: &str, rules: Rules) -> Result<Box<dyn Strategy + Send + Sync>, Error> {
    match tidy(name).as_str() {
        "optimal" => Ok(Box::new(Optimal::new(rules))),
        "greedy" => Ok(Box::new(Greedy::default())),
        _ => Err(Error::UnknownStrategy),
    }
}

/// `optimal`: plays for the highest expected total, whatever the other seats hold.
#[derive(Clone, Debug)]
pub struct Optimal(Solution);

impl Optimal {
    /// Returns at once. The game is solved as moves are asked for, and clones share that work.
    pub fn new(rules: Rules) -> Self {
        Self(Solution::optimal(rules))
    }

    /// Plays every seat of each of these games to its end, with the moves of
    /// [`choose`](Strategy::choose). This is the quickest way to play many. The games go round by
    /// round, and cards in the same position share one solve of their turn, so pass thousands at a
    /// time.
    ///
    /// # Errors
    ///
    /// [`Error::Roll`] if the dice fail. The moves made until then stay made.
    pub fn play_out(
        &self,
        games: &mut [Game],
        roller: &mut (impl Roller + ?Sized),
    ) -> Result<(), Error> {
        while !games.iter().all(Game::is_over) {
            let unfinished = games.iter_mut().filter(|game| !game.is_over());
            let mut round: Vec<_> =
                unfinished.map(|game| (position_key(game.view()), game)).collect();
            round.sort_by_key(|(number, _)| *number);
            for alike in round.chunk_by_mut(|a, b| a.0 == b.0) {
                let view = alike[0].1.view();
                let turn = self.0.turn(View::before_rolling(view.jokers, view.standing));
                for (_, game) in alike {
                    play_solved_turn(&turn, game, roller)?;
                }
            }
        }
        Ok(())
    }

    /// The solved game from which this strategy takes its moves.
    pub fn solution(&self) -> &Solution {
        &self.0
    }
}

fn play_solved_turn(
    turn: &PointsTurn,
    game: &mut Game,
    roller: &mut (impl Roller + ?Sized),
) -> Result<(), Error> {
    loop {
        let action = turn.best(game.view()).unwrap_or(Action::Roll);
        if let Event::Scored { .. } = game.play(action, roller)? {
            return Ok(());
        }
    }
}

impl Strategy for Optimal {
    fn choose(&self, view: View) -> Action {
        view.hand.and_then(|_| self.0.best(view)).unwrap_or(Action::Roll)
    }
}

impl fmt::Display for Optimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("optimal")
    }
}

/// `to-win`: plays as [`Optimal`] does until the [endgame](Game::is_endgame), and then for the best
/// chance of winning. It needs the whole game, so it does not implement [`Strategy`].
#[derive(Debug)]
pub struct ToWin {
    optimal: Optimal,
    /// The turn that was solved last, cached so that its later moves need no new solve.
    latest: Mutex<Option<Solved>>,
}

/// One turn solved for winning, with the state of the game that it was solved for.
#[derive(Debug)]
struct Solved {
    rules: Rules,
    cards: Vec<Card>,
    contenders: Vec<usize>,
    aim: Aim,
}

impl ToWin {
    /// Makes the strategy, which shares the solved positions of `optimal`.
    pub fn new(optimal: Optimal) -> Self {
        Self { optimal, latest: Mutex::default() }
    }

    /// The move for the seat whose turn it is.
    pub fn choose(&self, game: &Game) -> Action {
        let best = game.hand().and_then(|_| self.aim(game)?.best(game.view()));
        best.unwrap_or_else(|| self.optimal.choose(game.view()))
    }

    /// The chances of winning from which this turn's moves are picked. `None` outside the
    /// [endgame](Game::is_endgame).
    pub fn aim(&self, game: &Game) -> Option<Aim> {
        if !game.is_endgame() {
            return None;
        }
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let is_same_turn = |turn: &Solved| {
            turn.rules == game.rules()
                && turn.cards == game.cards()
                && game.contenders().eq(turn.contenders.iter().copied())
        };
        if !latest.as_ref().is_some_and(is_same_turn) {
            let aim = self.optimal.0.to_win(game).ok()?;
            *latest = Some(Solved {
                rules: game.rules(),
                cards: game.cards().into(),
                contenders: game.contenders().collect(),
                aim,
            });
        }
        latest.as_ref().map(|turn| turn.aim.clone())
    }
}

impl fmt::Display for ToWin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("to-win")
    }
}

/// `greedy`: plays for the most points this turn, bonuses included, and in a tie takes the move
/// that [`View::actions`] lists first.
#[derive(Clone)]
pub struct Greedy(Arc<Tables>);

impl Default for Greedy {
    fn default() -> Self {
        Self(Arc::new(Tables::new()))
    }
}

impl fmt::Debug for Greedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Greedy").finish_non_exhaustive()
    }
}

impl Strategy for Greedy {
    fn choose(&self, view: View) -> Action {
        let best = |_| PointsTurn::new(&self.0, view, &Onward::NOTHING).best(view);
        view.hand.and_then(best).unwrap_or(Action::Roll)
    }
}

impl fmt::Display for Greedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("greedy")
    }
}
