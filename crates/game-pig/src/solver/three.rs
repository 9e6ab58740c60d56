//! The best reply to two strategies, at a table of three.
//!
//! The *replier* is the seat that plays its best. The other two seats' choices are known, so each
//! of their turns is only a weighted sum: the chance of each total that it may bank, times the
//! replier's chance from there.
//!
//! The two turns are then folded into one, which ends with no score only if both seats roll a 1. So
//! the others act as one opponent, and the reply is found as for two seats.

use std::fmt;

use super::chance::{Chance, Ending};
use super::flow::Flow;
use super::turn::Turn;
use crate::strategy::checked_chance;
use crate::{Action, Error, Game, Rules, Strategy, View};

/// Best play for one seat of three, when it knows how the other two play.
///
/// ```
/// use game_pig::{Action, Coin, Game, HoldAt, Rules, solver::ReplyToTwo};
///
/// let rules = Rules::default().with_goal(30)?.with_seats(3)?;
/// let reply = ReplyToTwo::new(rules, Coin, HoldAt(20))?;
///
/// let game = Game::at(rules, &[10, 0, 25], 0, 6)?;
/// assert_eq!(reply.best(&game)?, Action::Roll);
/// println!("{:?}", reply.moves(&game, 0)?);
/// # Ok::<(), game_pig::Error>(())
/// ```
///
/// The seat that plays its best is the *replier*. Each method is told which seat that is, so one
/// solve serves any seat that has these two strategies after it. The strategies always see
/// themselves as seats 1 and 2.
///
/// The solution takes 16 bytes for each triple of scores: 16 MB for a goal of 100.
pub struct ReplyToTwo {
    rules: Rules,
    others: [Box<dyn Strategy + Send + Sync>; 2],
    /// The other two seats' joint chances when the replier has just ended a turn. The index is the
    /// next seat's score, then the last seat's, then the replier's. All other chances are worked
    /// out from these on demand.
    chances: Vec<Chance>,
}

/// The three scores in the order of play, starting with the seat that plays its best.
type Scores = [usize; 3];
const NEXT: usize = 1;
const LAST: usize = 2;

impl ReplyToTwo {
    /// The highest goal. Time and memory grow with its cube.
    pub const MAX_GOAL: u32 = 200;

    /// Solves the game for a seat that is followed by `next`, and then by `last`.
    ///
    /// # Errors
    ///
    /// [`Error::NotThreeSeats`], [`Error::GoalForThree`], or [`Error::HoldChance`] if a strategy
    /// gives a chance outside 0 to 1.
    pub fn new(
        rules: Rules,
        next: impl Strategy + Send + Sync + 'static,
        last: impl Strategy + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        Self::with_progress(rules, next, last, |_| {})
    }

    /// Solves the game for a seat that is followed by `next` and then by `last`, and tells
    /// `progress` the share of the work done, from 0 to 1.
    ///
    /// # Errors
    ///
    /// [`Error::NotThreeSeats`], [`Error::GoalForThree`], or [`Error::HoldChance`] if a strategy
    /// gives a chance outside 0 to 1.
    pub fn with_progress(
        rules: Rules,
        next: impl Strategy + Send + Sync + 'static,
        last: impl Strategy + Send + Sync + 'static,
        mut progress: impl FnMut(f64),
    ) -> Result<Self, Error> {
        if rules.seats() != 3 {
            return Err(Error::NotThreeSeats(rules.seats()));
        }
        if rules.goal() > Self::MAX_GOAL {
            return Err(Error::GoalForThree(rules.goal()));
        }
        let goal = rules.goal() as usize;
        let chances = vec![Chance::EVEN; goal.pow(3)];
        let mut reply = Self { rules, others: [Box::new(next), Box::new(last)], chances };
        let (next_turns, last_turns) = (reply.all_turns(NEXT)?, reply.all_turns(LAST)?);

        // The replier's chances at its present score. `own_move[next][last]` is for when the
        // replier is to move, and `last_move[last][next]` for when the last seat is.
        let mut own_move = vec![vec![Chance::EVEN; goal]; goal];
        let mut last_move = own_move.clone();
        let mut walls = vec![vec![None; goal]; goal];
        let (mut turn, mut own_turn) = (Turn::new(rules), Ending::WON);
        for own in (0..goal).rev() {
            for next in (0..goal).rev() {
                for last in (0..goal).rev() {
                    let next_turn =
                        next_turns[next][own.max(last)].ending(&last_move[last][next..]);
                    let last_turn = last_turns[last][own.max(next)].ending(&own_move[next][last..]);
                    let both = next_turn.then(last_turn).flip();
                    let row = reply.row(next, last);
                    // The turn at the neighbouring scores is a good first guess.
                    own_turn = turn.reply(own, row, both, own_turn, walls[next][last]);
                    walls[next][last] = turn.wall(own);
                    own_move[next][last] = own_turn.against(both);
                    last_move[last][next] = last_turn.given(own_move[next][last]);
                    reply.chances[(next * goal + last) * goal + own] = both.against(own_turn);
                }
            }
            progress((goal - own) as f64 / goal as f64);
        }
        Ok(reply)
    }

    /// The rules that the game was solved for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The chance that `seat` wins by playing its best, whoever is to move.
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`], [`Error::OtherRules`], [`Error::NoSuchSeat`], or [`Error::HoldChance`].
    pub fn value(&self, game: &Game, seat: usize) -> Result<f64, Error> {
        let (roll, hold) = self.options(game, seat)?;
        let holds = match place_of_mover(game, seat) {
            _ if game.view().turn_total == 0 => 0.0,
            0 => f64::from(hold.beats(roll)),
            place => checked_chance(&*self.others[place - 1], View { seat: place, ..game.view() })?,
        };
        Ok(holds * hold.win + (1.0 - holds) * roll.win)
    }

    /// Each legal move of the seat to move, with the chance that `seat` then wins by playing its
    /// best.
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`], [`Error::OtherRules`], [`Error::NoSuchSeat`], or [`Error::HoldChance`].
    pub fn moves(&self, game: &Game, seat: usize) -> Result<Vec<(Action, f64)>, Error> {
        let (roll, hold) = self.options(game, seat)?;
        let hold = (game.view().turn_total > 0).then_some((Action::Hold, hold.win));
        Ok([(Action::Roll, roll.win)].into_iter().chain(hold).collect())
    }

    /// The best move for the seat to move, if the two strategies sit after it. A tie goes to
    /// rolling.
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`], [`Error::OtherRules`], [`Error::NoSuchSeat`], or [`Error::HoldChance`].
    pub fn best(&self, game: &Game) -> Result<Action, Error> {
        let (roll, hold) = self.options(game, game.seat())?;
        Ok(if game.view().turn_total > 0 && hold.beats(roll) { Action::Hold } else { Action::Roll })
    }

    /// The chances of `seat` after the mover rolls, and after the mover holds.
    fn options(&self, game: &Game, seat: usize) -> Result<(Chance, Chance), Error> {
        match game.winner() {
            _ if game.rules() != self.rules => return Err(Error::OtherRules),
            _ if seat > LAST => return Err(Error::NoSuchSeat(seat)),
            Some(_) => return Err(Error::GameOver),
            None => {}
        }
        let scores = [0, NEXT, LAST].map(|place| game.scores()[(seat + place) % 3] as usize);
        let place = place_of_mover(game, seat);
        let turn_total = game.view().turn_total as usize;
        Ok((self.roll(scores, place, turn_total)?, self.bank(scores, place, turn_total)?))
    }

    /// The replier's chances when the seat at `place` rolls, with `turn_total` at stake.
    fn roll(&self, scores: Scores, place: usize, turn_total: usize) -> Result<Chance, Error> {
        let after_bust = self.bank(scores, place, 0)?;
        let ending = if place == 0 {
            let row = self.row(scores[NEXT], scores[LAST]);
            Turn::new(self.rules).best(scores[0] + turn_total, row, after_bust, None)
        } else {
            let best_other = scores[0].max(scores[NEXT + LAST - place]);
            let turn = self.known_turn(place, scores[place], best_other, turn_total)?;
            let mut onward = vec![Chance::EVEN; turn.first + turn.holds.len()];
            for (points, chance) in onward.iter_mut().enumerate().skip(turn.first) {
                *chance = self.bank(scores, place, points)?;
            }
            turn.ending(&onward)
        };
        let Chance { win, lose } = ending.given(after_bust);
        Ok(Chance::from_odds(win, lose))
    }

    /// The replier's chances when the seat at `place` ends its turn with these points.
    fn bank(&self, mut scores: Scores, place: usize, points: usize) -> Result<Chance, Error> {
        scores[place] += points;
        match place {
            0 => Ok(self.row(scores[NEXT], scores[LAST])[scores[0]].flip()),
            _ => self.roll(scores, (place + 1) % 3, 0),
        }
    }

    /// The other two seats' joint chances when they have the scores `next` and `last`, for each
    /// score that the replier may bank.
    fn row(&self, next: usize, last: usize) -> &[Chance] {
        let goal = self.rules.goal() as usize;
        &self.chances[(next * goal + last) * goal..][..goal]
    }

    /// Every turn of the seat at `place`: by its score, and then by the highest other score.
    fn all_turns(&self, place: usize) -> Result<Vec<Vec<KnownTurn>>, Error> {
        let scores = || 0..self.rules.goal() as usize;
        let row = |score| scores().map(|other| self.known_turn(place, score, other, 0)).collect();
        scores().map(row).collect()
    }

    fn known_turn(
        &self,
        place: usize,
        score: usize,
        best_other: usize,
        turn_total: usize,
    ) -> Result<KnownTurn, Error> {
        let [score, opponent_score, turn_total] = [score, best_other, turn_total].map(|n| n as u32);
        let view = View { rules: self.rules, seat: place, score, opponent_score, turn_total };
        let flow = Flow::of(view, &*self.others[place - 1])?;
        let holds = flow.holds();
        let first = holds.iter().position(|&chance| chance > 0.0).unwrap_or(0);
        let end = holds.iter().rposition(|&chance| chance > 0.0).map_or(0, |last| last + 1);
        let wins = flow.scores[holds.len()..].iter().sum();
        Ok(KnownTurn { first, holds: holds[first..end].into(), wins, bust: flow.bust() })
    }
}

/// How many seats after `seat` the mover sits.
fn place_of_mover(game: &Game, seat: usize) -> usize {
    (game.seat() + 3 - seat) % 3
}

impl fmt::Debug for ReplyToTwo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ReplyToTwo").field("rules", &self.rules).finish_non_exhaustive()
    }
}

/// How a turn can end for a seat whose strategy is known.
struct KnownTurn {
    /// The lowest turn total at which the seat may hold.
    first: usize,
    /// The chance of ending with a hold at each turn total, from `first` on.
    holds: Vec<f64>,
    wins: f64,
    bust: f64,
}

impl KnownTurn {
    /// The turn's result for the seat that plays its best. `onward[n]` is that seat's chances once
    /// this turn has banked `n` points.
    fn ending(&self, onward: &[Chance]) -> Ending {
        let unheld = Ending { win: 0.0, lose: self.wins, bust: self.bust };
        let held = self.holds.iter().zip(&onward[self.first..]);
        held.fold(unheld, |sum, (&share, &chance)| sum + Ending::held(chance) * share)
    }
}
