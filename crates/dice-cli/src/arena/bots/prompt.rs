//! A question for a bot, and its answer.

use anyhow::{Context, Result, bail};
use dice_core::Roller;
use dice_core::text::escape;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::contract::{Move, Position, State};
use crate::plumbing::phrases::{either, normal};
use crate::plumbing::refusal::Refusal;
use crate::sitting::dice::random_fraction;

/// A position to ask a bot about.
pub trait BotQuestion {
    /// The names of the legal moves.
    fn choices(&self) -> Vec<String>;

    /// All that the bot may know, as a JSON object.
    fn known(&self) -> impl Serialize;

    /// Whether a bot may answer with its chance of making the last choice rather than the first.
    fn takes_chances(&self) -> bool;

    /// The name of the move that a person would mean by `answer`, or else why the rules refuse it.
    fn meaning(&self, answer: &str) -> Result<String, Refusal>;
}

impl<S: State> BotQuestion for S {
    fn choices(&self) -> Vec<String> {
        self.moves().map(|action| action.to_string()).collect()
    }

    fn known(&self) -> impl Serialize {
        self.fields()
    }

    fn takes_chances(&self) -> bool {
        S::TAKES_CHANCES
    }

    fn meaning(&self, answer: &str) -> Result<String, Refusal> {
        self.read(answer).map(|action| action.to_string())
    }
}

impl BotQuestion for &dyn Position {
    fn choices(&self) -> Vec<String> {
        self.moves().iter().map(Move::to_string).collect()
    }

    fn known(&self) -> impl Serialize {
        self.fields()
    }

    fn takes_chances(&self) -> bool {
        Position::takes_chances(*self)
    }

    fn meaning(&self, answer: &str) -> Result<String, Refusal> {
        self.read(answer).map(|chosen| chosen.to_string())
    }
}

/// A question with its choices listed, ready to be sent and to have its answer read.
pub(super) struct Prompt<'a, Q> {
    question: &'a Q,
    choices: Vec<String>,
}

impl<'a, Q: BotQuestion> Prompt<'a, Q> {
    pub fn new(question: &'a Q) -> Self {
        Self { question, choices: question.choices() }
    }

    /// The line that the bot is sent, which ends with `rule_fields`.
    pub fn line(&self, rule_fields: &Map<String, Value>) -> String {
        #[derive(Serialize)]
        struct Json<'a, K> {
            event: &'static str,
            choices: &'a [String],
            #[serde(flatten)]
            known: K,
            #[serde(flatten)]
            rule_fields: &'a Map<String, Value>,
        }
        let (choices, known) = (&self.choices, self.question.known());
        serde_json::to_string(&Json { event: "prompt", choices, known, rule_fields })
            .unwrap_or_default()
    }

    /// Reads a bot's `answer`. The error says what is wrong, in words that follow "the bot NAME".
    pub fn read(&self, answer: &str) -> Result<BotReply, String> {
        let choice = |name: &str| self.choices.iter().position(|choice| choice == name);
        // Most answers are exactly a choice's name, and tidying them would be most of the work.
        if let Some(index) = choice(answer) {
            return Ok(BotReply::Choice(index));
        }
        // An answer may also be a JSON string.
        let word = normal(answer.trim_matches('"'));
        if let Some(index) = choice(&word) {
            return Ok(BotReply::Choice(index));
        }
        if self.question.takes_chances()
            && let Ok(chance @ 0.0..=1.0) = word.parse()
        {
            return Ok(BotReply::with_chance(chance));
        }
        let fault = match self.question.meaning(&word).map(|name| choice(&name)) {
            Ok(Some(index)) => return Ok(BotReply::Choice(index)),
            Err(Refusal::Because(reason)) => format!(" ({reason})"),
            _ if self.choices.len() > 6 => ", not one of its choices,".into(),
            _ => {
                let chance = self.question.takes_chances().then_some("a chance from 0 to 1");
                format!(", not {},", either(self.choices.iter().map(String::as_str).chain(chance)))
            }
        };
        Err(format!("said `{}`{fault}", quoted(answer)))
    }
}

/// A bot's line, escaped and cut to 80 characters for use in a message.
pub(super) fn quoted(answer: &str) -> String {
    let rest = if answer.chars().count() > 80 { "..." } else { "" };
    escape(&format!("{answer:.80}{rest}"))
}

/// A bot's valid answer to one question.
#[derive(Clone, Copy, PartialEq)]
pub enum BotReply {
    /// A move, as an index into the prompt's choices.
    Choice(usize),
    /// The chance of making the second of two choices, above 0 and below 1.
    Chance(f64),
}

impl BotReply {
    /// The reply that makes the last of two choices with this chance, from 0 to 1.
    pub fn with_chance(chance: f64) -> Self {
        match chance {
            0.0 => Self::Choice(0),
            1.0 => Self::Choice(1),
            _ => Self::Chance(chance),
        }
    }

    /// This reply to `question`, as a bot would write it.
    pub fn written(self, question: &impl BotQuestion) -> String {
        match self {
            Self::Choice(index) => question.choices().swap_remove(index),
            Self::Chance(chance) => chance.to_string(),
        }
    }

    /// The chance that this reply makes the second of two choices.
    pub fn chance(self) -> f64 {
        match self {
            Self::Choice(index) => index as f64,
            Self::Chance(chance) => chance,
        }
    }

    /// Turns a chance into a definite choice by tossing `coin`. A reply that is already a choice
    /// does not use the coin.
    pub fn drawn(self, coin: &mut impl Roller) -> Result<Self> {
        let Self::Chance(chance) = self else { return Ok(self) };
        let last = random_fraction(coin)? <= chance;
        Ok(Self::Choice(last.into()))
    }

    /// The one of `choices` that this reply picks. A chance is an error, so call
    /// [`drawn`](Self::drawn) first.
    pub fn pick<T>(self, choices: impl IntoIterator<Item = T>) -> Result<T> {
        let Self::Choice(index) = self else { bail!("this game takes no chance as an answer") };
        choices.into_iter().nth(index).context("the position has no such choice")
    }
}
