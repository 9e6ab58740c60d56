//! `dice train`: a lesson of positions from a person's own games. Nothing of it is recorded.

use std::time::Duration;

use anyhow::{Context, Result};
use dice_core::console::is_quit;
use dice_core::text::escape;

use super::front::Frontend;
use super::lesson::{LessonQuestion, LessonScore};
use super::streams::Streams;
use crate::contract::{AnyGame, Games, Move, Solutions};
use crate::history::exercises::{self, Exercise};
use crate::plumbing::arguments::{as_usage_error, seed_or_fresh, whole};
use crate::plumbing::format::JsonFlag;
use crate::plumbing::phrases::{count, either, normal};
use crate::plumbing::refusal::Refusal;
use crate::sitting::event::{EndReason, Interruption};
use crate::sitting::saved::Records;

#[derive(clap::Args)]
pub struct Flags {
    /// yahtzee, pig, twentyone or scorecard [default: that of the latest finished game]
    game: Option<String>,
    /// Whose games to train on [default: the first person who finished that game]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Ask the questions of this seed
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    #[command(flatten)]
    output: JsonFlag,
}

/// Whose mistakes to train on, and in which game. What is left out is taken from the latest
/// finished game.
#[derive(Default)]
pub struct Trainee<'a> {
    pub game: Option<&'static dyn AnyGame>,
    pub player: Option<&'a str>,
}

pub fn run(
    flags: Flags,
    streams: &mut Streams,
    records: &Records,
    solutions: &Solutions,
) -> Result<()> {
    let game = flags.game.map(|word| game_called(&word, &records.games)).transpose()?;
    let subject = Trainee { game, player: flags.player.as_deref() };
    let front = &mut *streams.front(flags.output.json, Duration::ZERO)?;
    lesson(subject, flags.seed, front, records, solutions).map(drop)
}

fn game_called(word: &str, games: &Games) -> Result<&'static dyn AnyGame> {
    let word = normal(word);
    let is_it =
        |game: &&dyn AnyGame| game.about().name == word || game.about().aliases.contains(&&*word);
    let names = either(games.0.iter().map(|game| game.about().name));
    let game = games.0.iter().copied().find(is_it);
    game.with_context(|| format!("`{word}` is not a game; expected {names}"))
        .map_err(as_usage_error)
}

pub fn lesson(
    subject: Trainee,
    seed: Option<u64>,
    front: &mut dyn Frontend,
    records: &Records,
    solutions: &Solutions,
) -> Result<EndReason> {
    front.busy("Reading your games...")?;
    let mut warnings = Vec::new();
    let warn = |warning: &str| warnings.push(warning.to_owned());
    let games = exercises::latest_games(subject.game, subject.player, records, solutions, warn)?;
    warnings.iter().try_for_each(|warning| front.warn(warning))?;
    let exercises = exercises::pick(&games, seed_or_fresh(seed)?, solutions)?;

    let mut score = LessonScore::default();
    let mut end = EndReason::Finished;
    let sentence = match (games.first(), exercises) {
        (None, _) => {
            let game = subject.game.map(|game| format!(" of {}", game.about().title));
            let player = subject.player.map(|name| format!(" with {}", escape(name)));
            let which = game.unwrap_or_default() + &player.unwrap_or_default();
            format!("There is no finished game{which} to train on yet.")
        }
        (Some(_), Some(exercises)) if !exercises.is_empty() => {
            if let Err(stop) = ask_all(&exercises, &mut score, front, solutions) {
                end = stop.into_end()?;
            }
            score.in_words()
        }
        (Some(latest), judged) => {
            let owner = &latest.table.seats.names[latest.seat].owner_within;
            let last =
                if games.len() == 1 { "game".into() } else { count(games.len() as u64, "game") };
            let games = format!("{owner} last {last} of {}", latest.table.about().title);
            match judged {
                Some(_) => format!("There is no mistake to train on in {games}."),
                None => format!("There is no move that can be judged in {games}."),
            }
        }
    };
    front.end_lesson(score, &sentence)?;
    Ok(end)
}

fn ask_all(
    exercises: &[Exercise],
    score: &mut LessonScore,
    front: &mut dyn Frontend,
    solutions: &Solutions,
) -> Result<(), Interruption> {
    for (number, exercise) in (1..).zip(exercises) {
        let title = format!("Question {number} of {}", exercises.len());
        let question = LessonQuestion { exercise, title, solutions };
        let answer = ask(&question, front)?;
        front.busy("Working out the odds...")?;
        let judged = question.judge(&answer)?;
        score.asked += 1;
        score.right += u64::from(judged.answer.is_best());
        front.explain_answer(&question, &judged)?;
    }
    Ok(())
}

/// Asks until the answer is a legal move.
fn ask(question: &LessonQuestion, front: &mut dyn Frontend) -> Result<Move, Interruption> {
    let position = &question.exercise.position;
    let mut typed = front.pose(question)?;
    loop {
        let answer = normal(&typed);
        let refusal = match position.read(&answer) {
            Ok(chosen) => return Ok(chosen),
            _ if is_quit(&answer) => return Err(Interruption::Ended(EndReason::Quit)),
            _ if answer.is_empty() => None,
            Err(Refusal::Because(reason)) => Some(reason),
            Err(Refusal::Unknown) => Some(
                "Please make a move as you would in the game, or quit. The odds come afterwards."
                    .into(),
            ),
        };
        typed = front.pose_again(question, refusal.as_deref())?;
    }
}
