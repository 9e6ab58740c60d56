//! The best reply to two strategies, at a table of three.
//!
//! The other two seats' choices are known, so each of their turns is only a weighted sum. Together
//! they act as one opponent, whose turn is their two turns, and the reply is found as for two seats.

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
/// Each question names the seat that replies, so one solve serves any seat that has these two
/// strategies after it. They are shown positions as seats 1 and 2.
///
/// It takes 16 bytes for each three scores: 16 MB to 100.
pub struct ReplyToTwo {
    rules: Rules,
    others: [Box<dyn Strategy + Send + Sync>; 2],
    /// The others' chance when the replier has just ended a turn: by the next seat's score, the last
    /// seat's, and then its own. Every other chance is a short way from these.
    chances: Vec<Chance>,
}

/// The scores in the order of play, from the replier's.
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
    /// [`Error::NotThreeSeats`], [`Error::GoalForThree`], or [`Error::HoldChance`] if a strategy gives
    /// a chance outside 0 to 1.
    pub fn new(
        rules: Rules,
        next: impl Strategy + Send + Sync + 'static,
        last: impl Strategy + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        Self::with_progress(rules, next, last, |_| {})
    }

    /// Like [`new`](Self::new), and reports the share of the work done, from 0 to 1.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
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

        // The replier's chances at its present score: when it is to move, by the next seat's score
        // and then the last's, and when the last seat is, the other way round.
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

    /// The rules that it was solved for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The chance that `seat` wins as the replier, whoever is to move.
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

    /// Each legal move of the seat to move, with the chance that `seat` then wins as the replier.
    ///
    /// # Errors
    ///
    /// As for [`value`](Self::value).
    pub fn moves(&self, game: &Game, seat: usize) -> Result<Vec<(Action, f64)>, Error> {
        let (roll, hold) = self.options(game, seat)?;
        let hold = (game.view().turn_total > 0).then_some((Action::Hold, hold.win));
        Ok([(Action::Roll, roll.win)].into_iter().chain(hold).collect())
    }

    /// The best move of the seat to move, as the replier. Of equals it is to roll.
    ///
    /// # Errors
    ///
    /// As for [`value`](Self::value).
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

    /// The others' chance at these scores of theirs, for each score that the replier may bank.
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

/// How a turn of one of the others can end.
struct KnownTurn {
    /// The chance of holding at each turn total, from `first` on.
    first: usize,
    holds: Vec<f64>,
    wins: f64,
    bust: f64,
}

impl KnownTurn {
    /// The turn as the replier sees it. `onward` has its chances, by the points that are banked.
    fn ending(&self, onward: &[Chance]) -> Ending {
        let unheld = Ending { win: 0.0, lose: self.wins, bust: self.bust };
        let held = self.holds.iter().zip(&onward[self.first..]);
        held.fold(unheld, |sum, (&share, &chance)| sum + Ending::held(chance) * share)
    }
}
