//! A question for a bot, and its answer.

use anyhow::{Context, Result, bail};
use dice_core::text::escape;
use dice_core::{Die, Roller};
use serde::Serialize;
use serde_json::Value;

use crate::console::phrases::{either, normal};
use crate::console::refusal::Refusal;
use crate::contract::{Move, Position, State};

/// A position to ask about.
pub trait Question {
    fn prompt(&self) -> Prompt;

    /// The name of the move that a person would mean by `answer`, or else why the rules refuse it.
    fn meaning(&self, answer: &str) -> Result<String, Refusal>;
}

impl<S: State> Question for S {
    fn prompt(&self) -> Prompt {
        let choices = self.moves().map(|action| action.to_string()).collect();
        Prompt { choices, fields: self.fields(), takes_chances: S::TAKES_CHANCES }
    }

    fn meaning(&self, answer: &str) -> Result<String, Refusal> {
        self.read(answer).map(|action| action.to_string())
    }
}
impl Question for &dyn Position {
    fn prompt(&self) -> Prompt {
        let choices = self.moves().iter().map(Move::to_string).collect();
        Prompt { choices, fields: self.fields(), takes_chances: self.takes_chances() }
    }

    fn meaning(&self, answer: &str) -> Result<String, Refusal> {
        self.read(answer).map(|chosen| chosen.to_string())
    }
}

pub struct Prompt {
    pub choices: Vec<String>,
    /// All that the bot may know, as a JSON object.
    pub fields: Value,
    /// Whether it may answer with its chance of making the last choice rather than the first.
    pub takes_chances: bool,
}

impl Prompt {
    /// What the bot is sent.
    pub(super) fn line(&self) -> String {
        #[derive(Serialize)]
        struct Json<'a> {
            event: &'static str,
            choices: &'a [String],
            #[serde(flatten)]
            fields: &'a Value,
        }
        let line = Json { event: "prompt", choices: &self.choices, fields: &self.fields };
        serde_json::to_string(&line).unwrap_or_default()
    }

    /// The reply in `answer`, or what is wrong with it, to follow "the bot NAME".
    pub(super) fn read(&self, answer: &str, question: &impl Question) -> Result<Reply, String> {
        // An answer may also be a JSON string.
        let word = normal(answer.trim_matches('"'));
        let choice = |name: &str| self.choices.iter().position(|choice| choice == name);
        if let Some(index) = choice(&word) {
            return Ok(Reply::Choice(index));
        }
        if self.takes_chances
            && let Ok(chance @ 0.0..=1.0) = word.parse()
        {
            return Ok(Reply::with_chance(chance));
        }
        let fault = match question.meaning(&word).map(|name| choice(&name)) {
            Ok(Some(index)) => return Ok(Reply::Choice(index)),
            Err(Refusal::Because(reason)) => format!(" ({reason})"),
            _ if self.choices.len() > 6 => ", not one of its choices,".into(),
            _ => {
                let chance = self.takes_chances.then_some("a chance from 0 to 1");
                format!(", not {},", either(self.choices.iter().map(String::as_str).chain(chance)))
            }
        };
        Err(format!("said `{}`{fault}", quoted(answer)))
    }

    /// `reply`, as a bot would write it.
    pub fn written(&self, reply: Reply) -> String {
        match reply {
            Reply::Choice(index) => self.choices[index].clone(),
            Reply::Chance(chance) => chance.to_string(),
        }
    }
}

pub(super) fn quoted(answer: &str) -> String {
    let rest = if answer.chars().count() > 80 { "..." } else { "" };
    escape(&format!("{answer:.80}{rest}"))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    /// By its place in the prompt's choices.
    Choice(usize),
    /// Above 0 and below 1.
    Chance(f64),
}

impl Reply {
    /// The reply that makes the last of two choices with this chance, from 0 to 1.
    pub fn with_chance(chance: f64) -> Self {
        match chance {
            0.0 => Self::Choice(0),
            1.0 => Self::Choice(1),
            _ => Self::Chance(chance),
        }
    }

    /// Of two choices, the chance of the last.
    pub fn chance(self) -> f64 {
        match self {
            Self::Choice(index) => index as f64,
            Self::Chance(chance) => chance,
        }
    }

    /// The choice that it comes to. `coin` is drawn on only if that is left to chance.
    pub fn drawn(self, coin: &mut impl Roller) -> Result<Self> {
        const STEPS: u32 = 1 << 31;
        let Self::Chance(chance) = self else { return Ok(self) };
        let last = f64::from(Die::new(STEPS, coin)?.value()) <= chance * f64::from(STEPS);
        Ok(Self::Choice(last.into()))
    }

    /// The one of `choices` that it picks.
    pub fn pick<T>(self, choices: impl IntoIterator<Item = T>) -> Result<T> {
        let Self::Choice(index) = self else { bail!("this game takes no chance as an answer") };
        choices.into_iter().nth(index).context("the position has no such choice")
    }
}
