//! What a lesson of `dice train` shows, on the board or in the line dialogue.

use anyhow::Result;

use crate::contract::habits::Habit;
use crate::contract::{Advice, Move, Solutions, Verdict, explain};
use crate::history::exercises::Exercise;
use crate::plumbing::look::Tone;
use crate::plumbing::page::Line;
use crate::plumbing::phrases::count;

/// An exercise, and its place in the lesson.
pub struct LessonQuestion<'a> {
    pub exercise: &'a Exercise,
    /// The heading: "Question 3 of 10".
    pub title: String,
    pub solutions: &'a Solutions,
}

/// An answer in a lesson, and how it compares with the best move and with the move in the game.
pub struct JudgedAnswer {
    pub advice: Advice,
    pub answer: Verdict,
    /// The move that was made in the game, if the position came up there.
    pub in_game: Option<Verdict>,
    /// The kind of mistake that was made in the game, or else the kind that the answer makes.
    pub habit: Option<Habit>,
}

/// How a lesson went.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct LessonScore {
    pub asked: u64,
    pub right: u64,
}

impl LessonQuestion<'_> {
    /// The rules and the opponents: "Pig to 100, against coin."
    pub fn setting(&self) -> String {
        format!("{}.", self.exercise.table.title_for(self.exercise.seat))
    }

    pub fn judge(&self, answer: &Move) -> Result<JudgedAnswer> {
        let Exercise { table, position, played, .. } = self.exercise;
        let advice = self.exercise.advice(self.solutions)?;
        let verdict = |chosen: &Move| Verdict::of(chosen, &advice, &table.about().scale);
        let (answer, in_game) = (verdict(answer), played.as_ref().map(verdict));
        let habit = in_game.iter().chain([&answer]).find_map(|mistake| {
            Some(position.habit(&mistake.played, &mistake.shortfall.as_ref()?.better))
        });
        Ok(JudgedAnswer { habit: habit.transpose()?, advice, answer, in_game })
    }

    /// Whether the answer was right, and then what was done in the game.
    pub fn comments(&self, judged: &JudgedAnswer) -> Vec<Line> {
        let game = self.exercise.table.rules.game;
        let JudgedAnswer { answer, in_game, habit, .. } = judged;
        let verdict = match answer.is_best() {
            true => Line::Prose(Tone::Good, "Right.".into()),
            false => Line::Prose(Tone::Bad, format!("No: {}.", explain::better(game, answer))),
        };
        let past = match in_game {
            Some(Verdict { played, shortfall: Some(short), .. }) => {
                format!("In the game, {} cost {}.", game.gerund(played), short.in_words())
            }
            Some(_) => "In the game, you found the best move.".into(),
            None => "This position follows on from one in your games.".into(),
        };
        let habit = habit.map(|habit| format!(" Habit: {}.", habit.words)).unwrap_or_default();
        vec![verdict, Line::Prose(Tone::Plain, past + &habit)]
    }
}

impl JudgedAnswer {
    /// The moves that are worth a row beside the best: the answer, the game's, and what beats
    /// either.
    pub fn moves(&self) -> Vec<&Move> {
        [&self.answer].into_iter().chain(&self.in_game).flat_map(Verdict::moves).collect()
    }
}

impl LessonScore {
    pub fn in_words(self) -> String {
        format!("You found the best move in {} of {}.", self.right, count(self.asked, "position"))
    }
}
