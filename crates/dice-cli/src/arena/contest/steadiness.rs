//! Finding out whether a bot is *steady*: whether its answer depends on the position alone.
//!
//! Only a steady bot can be asked out of order, which is quick and gives exact values. A bot counts as
//! steady until it gives two answers to one position. It is checked in two ways. It plays a few real
//! games, whose answers are compared with those that it gives out of order. And some of the answers
//! that it gave out of order are asked for a second time.

use std::time::{Duration, Instant};

use anyhow::Result;
use dice_core::{Die, Seeded};

use super::real_games::{self, Afterwards, Answer, Mover};
use crate::arena::batches::Batch;
use crate::arena::bots::{Bot, FAILS_OUT_OF_ORDER, Question, Reply};
use crate::arena::compete::Compete;
use crate::contract::Solutions;

/// Checks `bot` in `seat`, and gives its whole strategy there. That is `None` if it is not steady, or
/// if there are too many positions to ask about.
pub fn check_and_learn<S: Compete>(
    opening: &S,
    bot: &Bot,
    seat: usize,
    solutions: &Solutions,
) -> Result<Option<S::Strategy>> {
    if !bot.is_steady() {
        return Ok(None);
    }
    let in_games = trial_games(opening, bot, seat, solutions)?;
    // It has just answered these, so a failure now comes of their order.
    if ask_again(bot, &in_games, IN_A_GAME).is_err() {
        bot.mark_unsteady(FAILS_OUT_OF_ORDER);
    }
    if !bot.is_steady() {
        return Ok(None);
    }
    let strategy = match opening.learn(bot, seat, solutions) {
        _ if !bot.is_steady() => return Ok(None),
        strategy => strategy?,
    };
    if let Some(strategy) = &strategy {
        for answer in &in_games {
            compare(bot, answer, IN_A_GAME, answer.position.learnt_reply(strategy)?);
        }
    }
    Ok(strategy.filter(|_| bot.is_steady()))
}

/// Its answers in a few real games. Their dice are always the same, and so is the finding.
fn trial_games<S: Compete>(
    opening: &S,
    bot: &Bot,
    seat: usize,
    solutions: &Solutions,
) -> Result<Vec<Answer<S>>> {
    let opponent = opening.trial_opponent();
    let mover = |other: usize| match &opponent {
        Some(strategy) if other != seat => Mover::Strategy(strategy),
        _ => Mover::Bot(bot),
    };
    let mut batch = Batch { games: S::TRIAL_GAMES, dice: Seeded::new(1), coin: Seeded::new(2) };
    let task = solutions.progress.start("Checking");
    let mut answers = Vec::new();
    for game in 0..batch.games {
        task.show(game as f64 / batch.games as f64);
        let played = real_games::play(*opening, mover, &mut batch, Afterwards::ListenThenStop)?;
        answers.extend(played.answers);
    }
    Ok(answers)
}

/// How a bot's two answers came about, each in words that can follow "it said `hold`".
#[derive(Clone, Copy)]
struct Circumstances {
    first: &'static str,
    second: &'static str,
}

const IN_A_GAME: Circumstances =
    Circumstances { first: "in a real game", second: "when asked out of order" };
const TWICE: Circumstances = Circumstances { first: "at first", second: "when asked again" };

/// Asks in the reverse order, which shows up a bot that remembers earlier questions.
fn ask_again<S: Compete>(
    bot: &Bot,
    answers: &[Answer<S>],
    circumstances: Circumstances,
) -> Result<()> {
    let Some(asked_last) = answers.first() else { return Ok(()) };
    let questions = answers.iter().rev().map(|answer| answer.position.asked_again());
    let replies = bot.ask_out_of_order(questions, |_| {})?;
    bot.expect_silence(&asked_last.position.asked_again())?;
    for (answer, &again) in answers.iter().zip(replies.iter().rev()) {
        compare(bot, answer, circumstances, again);
    }
    Ok(())
}

fn compare<S: Compete>(bot: &Bot, answer: &Answer<S>, circumstances: Circumstances, again: Reply) {
    let Circumstances { first, second } = circumstances;
    if again != answer.reply && bot.is_steady() {
        let prompt = answer.position.prompt();
        bot.mark_unsteady(&format!(
            "{}, it said `{}` {first}, but `{}` {second}. {}",
            answer.position.describe_fully(),
            prompt.written(answer.reply),
            prompt.written(again),
            S::STEADINESS
        ));
    }
}

/// Some answers, spread evenly over all that were given out of order, to be asked for again.
pub struct SpotCheck<S> {
    kept: Vec<Answer<S>>,
    offered: usize,
    /// One in this many is kept.
    stride: usize,
}

impl<S: Compete> SpotCheck<S> {
    pub fn new() -> Self {
        Self { kept: Vec::new(), offered: 0, stride: 1 }
    }

    pub fn offer(&mut self, answer: Answer<S>) {
        if self.offered.is_multiple_of(self.stride) {
            self.kept.push(answer);
        }
        self.offered += 1;
        // A few hundred, and one in fifty beyond that, add little to the time.
        if self.kept.len() > (400 + self.offered / 50).min(20_000) {
            self.kept = self.kept.iter().copied().step_by(2).collect();
            self.stride *= 2;
        }
    }

    pub fn run(self, bot: &Bot) -> Result<()> {
        ask_again(bot, &self.kept, TWICE)?;
        if self.stride == 1 { self.ask_in_many_orders(bot) } else { Ok(()) }
    }

    /// In a small game, one more order shows too little. A bot may remember something that matters
    /// only after one particular question. A slow bot gets fewer orders.
    fn ask_in_many_orders(mut self, bot: &Bot) -> Result<()> {
        const ORDERS: usize = 200;
        const TIME: Duration = Duration::from_millis(500);
        let start = Instant::now();
        let mut dice = Seeded::new(1);
        for _ in (0..ORDERS).take_while(|_| bot.is_steady() && start.elapsed() < TIME) {
            for last in 1..self.kept.len() {
                let other = Die::new(last as u32 + 1, &mut dice)?.value() - 1;
                self.kept.swap(last, other as usize);
            }
            let questions = self.kept.iter().map(|answer| answer.position);
            for (answer, again) in self.kept.iter().zip(bot.ask_out_of_order(questions, |_| {})?) {
                compare(bot, answer, TWICE, again);
            }
        }
        Ok(())
    }
}
