//! Keeping score for real dice, as on a paper pad: filling a box by typing its points, and
//! correcting an earlier box.

use anyhow::{Result, anyhow, bail};
use game_yahtzee::scorecard::{self, Action, Category, Error, Game, Jokers, Keep, Score, View};
use game_yahtzee::{Face, Hand};

use super::play::State;
use super::typed;
use super::wire::{Event, leavers};
use crate::contract::{PointsReading, ScorePad, Step, StepKind, WrittenPoints};
use crate::plumbing::phrases::{either, join};
use crate::plumbing::refusal::Refusal;

impl ScorePad for State {
    fn read_box(&self, text: &str) -> Result<Action, Refusal> {
        typed::box_to_fill(text, self.game.view()).map(Action::Score)
    }

    fn dice(&self) -> Vec<u32> {
        let mut faces: Vec<_> =
            self.game.hand().into_iter().flat_map(|hand| hand.faces()).collect();
        faces.sort_unstable();
        faces
    }

    fn points(&self, action: Action) -> Option<u32> {
        let Action::Score(category) = action else { return None };
        Some(self.game.view().score(category).ok()?.points)
    }

    fn write(&mut self, action: Action, written: WrittenPoints) -> Result<Event> {
        let Action::Score(category) = action else { bail!("{action} is not a box") };
        let seat = self.game.seat();
        let points = written.points;
        let event = write(&mut self.game, category, written).map_err(|error| match error {
            Error::Points(Category::Yahtzee, 100 | 150) | Error::Filled(Category::Yahtzee) if points > 0 => {
                anyhow!("yahtzee is filled only once, with 50 or 0; another five alike go in another box, as in sixes 30+100 or 66666 sixes")
            }
            Error::NoYahtzeeYet if self.game.view().open().any(|open| open == Category::Yahtzee) => {
                anyhow!("{error}, so enter yahtzee 50 first, and then {category} {written}")
            }
            Error::Points(..) => anyhow!("{category} holds {}, never {points}", holds(category)),
            Error::JokerToUpper(_) | Error::JokerToLower if !written.is_extra => {
                anyhow!("only five alike make {points} in {category}, and {error}")
            }
            _ => error.into(),
        })?;
        self.follow(seat, event)
    }

    fn read_points(
        &self,
        action: Action,
        written: WrittenPoints,
        pending: Option<Action>,
    ) -> Result<PointsReading, Refusal> {
        let (Action::Score(category), Some(hand)) = (action, self.game.hand()) else {
            return Ok(PointsReading::Points(written));
        };
        let view = self.game.view();
        if let Some(Action::Keep(keep)) = pending {
            return after_keep(&self.game, keep, category, written);
        }
        let is_last_throw = hand.yahtzee().is_some() || view.rolls_left() == 0;
        let instead = match view.score(category) {
            Ok(score) if fits(score, written) => return Ok(PointsReading::OwnDice),
            Ok(score) if is_last_throw => format!("they score {} there", score.points),
            Err(joker @ (Error::JokerToUpper(_) | Error::JokerToLower)) => joker.to_string(),
            _ => return Ok(PointsReading::Points(written)),
        };
        Err(Refusal::Because(format!(
            "The dice are {hand}, which do not make {written} in {category}: {instead}. If the dice are wrong, undo them."
        )))
    }

    fn reread_points(filled: &Step<Self>, action: Action, written: WrittenPoints) -> PointsReading {
        let (Some(old), Action::Score(category)) = (Fill::of(filled), action) else {
            return PointsReading::Points(written);
        };
        let view = filled.before.game.view();
        if let Some(hand) = old.dice {
            let is_kept = makes(view, hand, category, written);
            return if is_kept { PointsReading::OwnDice } else { PointsReading::Points(written) };
        }
        // The old turn was typed as points, so its dice are unknown. If it had the bonus for an
        // extra Yahtzee, the bonus moves to another box when the same five alike fit both. Typing
        // the same box again without the bonus takes the bonus away.
        let makes_both = |hand| {
            makes(view, hand, old.category, WrittenPoints::extra(old.points))
                && makes(view, hand, category, written)
        };
        let is_moved = Self::was_extra(filled) && category != old.category;
        let is_extra = written.is_extra || is_moved && five_alikes().any(makes_both);
        PointsReading::Points(WrittenPoints { is_extra, ..written })
    }

    fn was_extra(filled: &Step<Self>) -> bool {
        Fill::of(filled).is_some_and(|fill| fill.bonus >= WrittenPoints::BONUS)
    }

    fn before_last_throw(&self) -> Option<Self> {
        Some(Self { last_throw: true, ..*self })
    }

    fn leave(&mut self, seat: usize) -> Result<()> {
        if seat == self.game.seat() {
            self.held = [false; 5];
        }
        Ok(self.game.leave(seat)?)
    }

    fn leavers(&self) -> Vec<usize> {
        leavers(&self.game)
    }

    fn fixed(&self, step: &Step<Self>) -> Option<Event> {
        let Fill { seat, category, points, bonus, .. } = Fill::of(step)?;
        Some(Event::Score { seat, category, points, bonus, total: self.game.cards()[seat].total() })
    }
}

fn write(
    game: &mut Game,
    category: Category,
    written: WrittenPoints,
) -> Result<scorecard::Event, Error> {
    match written.is_extra {
        true => game.write_extra_yahtzee(category, written.points),
        false => game.write(category, written.points),
    }
}

/// Whether `score` agrees with the points that were typed. A bonus may be left untyped, but one
/// that is typed must have been earned.
fn fits(score: Score, written: WrittenPoints) -> bool {
    score.points == written.points && (!written.is_extra || score.bonus >= WrittenPoints::BONUS)
}

/// Whether `hand` would score the `written` points in `category`.
fn makes(view: View, hand: Hand, category: Category, written: WrittenPoints) -> bool {
    let score = view.with_dice(hand, 0).and_then(|view| view.score(category));
    score.is_ok_and(|score| fits(score, written))
}

fn five_alikes() -> impl Iterator<Item = Hand> {
    Face::ALL.into_iter().filter_map(|face| Hand::new([face.get(); 5]).ok())
}

/// Works out what typed points mean when the dice of `keep` were kept, and the next throw has not
/// been typed.
fn after_keep(
    game: &Game,
    keep: Keep,
    category: Category,
    written: WrittenPoints,
) -> Result<PointsReading, Refusal> {
    // The joker rule is for the game to enforce, once the dice are known.
    let view = game.cards()[game.seat()].view(game.rules().with_jokers(Jokers::Free));
    let kept: Vec<u32> = keep.faces().collect();
    let could_be =
        |hand: &Hand| hand.faces().starts_with(&kept) && makes(view, *hand, category, written);
    let is_open = view.open().any(|open| open == category);
    match Hand::all().filter(could_be).collect::<Vec<_>>()[..] {
        [only] if only.yahtzee().is_some() => {
            Ok(PointsReading::LastThrow(only.faces()[kept.len()..].into()))
        }
        [] if game.view().rolls_left() == 1 && !kept.is_empty() && is_open => {
            Err(Refusal::Because(format!(
                "The dice kept are {}, and no last throw makes {written} in {category} with them. If they are wrong, undo them.",
                join(&kept, " ")
            )))
        }
        _ => Ok(PointsReading::Points(written)),
    }
}

/// The points that a box can hold, in words: "0 or 25", or "0, or 5 to 30".
fn holds(category: Category) -> String {
    match category.possible_points().collect::<Vec<_>>()[..] {
        ref few if few.len() <= 6 => either(few),
        [0, lowest, .., highest] => format!("0, or {lowest} to {highest}"),
        [lowest, .., highest] => format!("{lowest} to {highest}"),
        _ => String::new(),
    }
}

/// A box that was filled.
pub struct Fill {
    pub seat: usize,
    pub category: Category,
    pub points: u32,
    pub bonus: u32,
    /// The dice that were scored. `None` if only the points were given.
    pub dice: Option<Hand>,
}

impl Fill {
    pub fn of(step: &Step<State>) -> Option<Self> {
        let Some(Action::Score(category)) = step.action else { return None };
        let mut game = step.before.game;
        let seat = game.seat();
        if let StepKind::Points(written) = step.kind {
            let scorecard::Event::Scored { points, bonus, .. } =
                write(&mut game, category, written).ok()?
            else {
                return None;
            };
            return Some(Self { seat, category, points, bonus, dice: None });
        }
        let score = game.view().score(category).ok()?;
        Some(Self { seat, category, points: score.points, bonus: score.bonus, dice: game.hand() })
    }
}
