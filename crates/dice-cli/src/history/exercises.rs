//! Picking the positions that `dice train` asks about, from a person's latest finished games.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use anyhow::{Context, Result};
use dice_core::{Die, Scripted, Seeded};

use super::luck::{GameLog, ReviewDetail};
use super::people::SeatedPerson;
use super::standings::RECENT_GAMES;
use super::survey::{RecordSurvey, SurveyedRecord};
use crate::contract::{
    Advice, AnyGame, AnyStep, Move, NextStep, Position, Solutions, StepHelp, StepKind, Verdict,
};
use crate::sitting::dice::random_fraction;
use crate::sitting::recorded;
use crate::sitting::saved::{self, Records, SavedSitting};
use crate::sitting::table::TableSetup;

/// How many questions a lesson has, if the games give that many.
const QUESTIONS: usize = 10;
/// The most attempts to play on from a position, in search of one where the other move is best.
const MOST_CONTINUATIONS: usize = 200;

/// A finished game, and the seat of the person who is to train.
pub struct PastGame {
    pub table: Rc<TableSetup>,
    pub seat: usize,
    steps: Vec<AnyStep>,
    end: Rc<dyn Position>,
}

/// A position to find the best move in.
#[derive(Clone)]
pub struct Exercise {
    pub table: Rc<TableSetup>,
    pub seat: usize,
    /// The moves and throws that led to the position.
    pub steps: Vec<AnyStep>,
    pub position: Rc<dyn Position>,
    /// The move that the person made in the position. `None` if the position was reached by playing
    /// on from their game.
    pub played: Option<Move>,
}

/// A person's latest finished games of one kind, the latest first. `game` defaults to that of the
/// latest finished game, and `player` to the first person who finished it.
pub fn latest_games(
    mut game: Option<&'static dyn AnyGame>,
    player: Option<&str>,
    records: &Records,
    solutions: &Solutions,
    mut warn: impl FnMut(&str),
) -> Result<Vec<PastGame>> {
    let survey = RecordSurvey::of(records.folder.records()?, records);
    let mut person = player.map(|name| survey.cased_names.key(name));
    let mut games = Vec::new();
    let mut add = |record: &SurveyedRecord, games: &mut Vec<PastGame>| {
        let SavedSitting { table, mut reader } = records.open(&record.path)?;
        let mut people = survey.cased_names.people(&table.seats);
        people.retain(|seated| person.as_ref().is_none_or(|key| *key == seated.key));
        if people.is_empty() || game.is_some_and(|game| game.about().name != table.about().name) {
            return Ok(());
        }
        let table = Rc::new(table);
        let mut latest_by_person: Vec<_> = people.iter().map(|_| VecDeque::new()).collect();
        recorded::finished_games(&table, &mut reader, solutions, |sitting| {
            for (&SeatedPerson { seat, .. }, latest) in people.iter().zip(&mut latest_by_person) {
                if !sitting.has_left(seat) && sitting.games > record.shared_games {
                    let (steps, end) = (sitting.steps().to_vec(), sitting.shared_position());
                    latest.push_front(PastGame { table: table.clone(), seat, steps, end });
                    latest.truncate(RECENT_GAMES - games.len());
                }
            }
            Ok(())
        })?;
        let mut all = people.into_iter().zip(latest_by_person);
        if let Some((seated, latest)) = all.find(|(_, latest)| !latest.is_empty()) {
            game = Some(table.rules.game);
            person = Some(seated.key);
            games.extend(latest);
        }
        anyhow::Ok(())
    };
    for record in &survey.records {
        if games.len() == RECENT_GAMES {
            break;
        } else if let Err(error) = add(record, &mut games) {
            warn(&saved::skipped(&error));
        }
    }
    Ok(games)
}

/// A position that could become an exercise. It stands for every decision that the person made in
/// exactly that position.
struct Candidate<'a> {
    game: &'a PastGame,
    step: usize,
    /// The verdict on the person's costliest move in this position.
    verdict: Verdict,
    /// The total cost of all the person's moves in this position.
    total_cost: f64,
}

impl Candidate<'_> {
    fn exercise(&self) -> Exercise {
        let PastGame { table, seat, steps, .. } = self.game;
        Exercise {
            table: table.clone(),
            seat: *seat,
            steps: steps[..self.step].into(),
            position: steps[self.step].before.clone(),
            played: Some(self.verdict.played.clone()),
        }
    }
}

/// The questions of one lesson. `None` if the games have no decision that can be judged, and an
/// empty list if they have no mistake.
pub fn pick(games: &[PastGame], seed: u64, solutions: &Solutions) -> Result<Option<Vec<Exercise>>> {
    let dice = &mut Seeded::new(seed);
    let (mistakes, right): (Vec<_>, Vec<_>) =
        candidates(games, solutions)?.into_iter().partition(|one| one.total_cost > 0.0);
    let Some(any) = mistakes.first().or(right.first()) else { return Ok(None) };
    let moves = any.exercise().position.moves();
    let has_two_moves = any.game.table.about().has_two_moves;
    let mistakes = shuffled(mistakes, |one| one.total_cost, dice)?;
    let exercises = match has_two_moves {
        _ if mistakes.is_empty() => Vec::new(),
        true => {
            let all: Vec<_> = mistakes.into_iter().chain(shuffled(right, |_| 1.0, dice)?).collect();
            balanced(&all, &moves, solutions, dice)?
        }
        false => real_mistakes(&mistakes, solutions)?,
    };
    shuffled(exercises, |_| 1.0, dice).map(Some)
}

fn candidates<'a>(games: &'a [PastGame], solutions: &Solutions) -> Result<Vec<Candidate<'a>>> {
    let mut games: Vec<_> = games.iter().filter(|game| game.end.unsolvable().is_none()).collect();
    // This brings together the games that share a solution.
    games.sort_by_cached_key(|game| (game.table.title_for(game.seat), game.seat));
    let task = solutions.progress.start("Reading your games");
    let mut candidates: Vec<Candidate> = Vec::new();
    let mut places = HashMap::new();
    for (done, &game) in games.iter().enumerate() {
        task.show(done as f64 / games.len() as f64);
        let PastGame { table, seat, steps, end } = game;
        let history = GameLog {
            steps,
            end: &**end,
            seats: &table.seats,
            scale: &table.about().scale,
            undos: 0,
        };
        for made in history.review(*seat, ReviewDetail::Sums, solutions)?.decisions {
            let key = (table.title_for(*seat), made.position.fields());
            let total_cost = made.verdict.cost;
            let new = Candidate { game, step: made.step, verdict: made.verdict, total_cost };
            let place = *places.entry(key).or_insert(candidates.len());
            match candidates.get_mut(place) {
                None => candidates.push(new),
                Some(old) if new.verdict.cost > old.verdict.cost => {
                    *old = Candidate { total_cost: old.total_cost + total_cost, ..new };
                }
                Some(old) => old.total_cost += total_cost,
            }
        }
    }
    Ok(candidates)
}

/// Exercises from the first few `mistakes`, skipping endgame moves that rightly gave up points.
fn real_mistakes(mistakes: &[Candidate], solutions: &Solutions) -> Result<Vec<Exercise>> {
    let mut exercises = Vec::new();
    for mistake in mistakes {
        let exercise = mistake.exercise();
        if exercises.len() == QUESTIONS {
            break;
        } else if !exercise.judge(&mistake.verdict.played, solutions)?.is_best() {
            exercises.push(exercise);
        }
    }
    Ok(exercises)
}

/// Exercises from the first few `candidates`, picked so that each of the two `moves` is best about
/// as often as the other. Otherwise one habit would make every answer the same.
fn balanced(
    candidates: &[Candidate],
    moves: &[Move],
    solutions: &Solutions,
    dice: &mut Seeded,
) -> Result<Vec<Exercise>> {
    let mut halves = Vec::new();
    for best in moves {
        let own = candidates.iter().filter(|one| one.verdict.best == *best);
        let mut half: Vec<_> = own.take(QUESTIONS / 2).map(Candidate::exercise).collect();
        // Somebody who always holds early never comes to a position in which that is right.
        let others = candidates.iter().filter(|one| one.verdict.best != *best);
        for other in others.cycle().take(MOST_CONTINUATIONS) {
            if half.len() == QUESTIONS / 2 {
                break;
            }
            let is_new = |new: &Exercise| {
                half.iter().all(|old| old.position.fields() != new.position.fields())
            };
            let found = other.exercise().played_on_until(best, solutions, dice)?.filter(is_new);
            half.extend(found);
        }
        halves.push(half);
    }
    let most = 1 + halves.iter().map(Vec::len).min().unwrap_or(0);
    Ok(halves.into_iter().flat_map(|half| half.into_iter().take(most)).collect())
}

impl Exercise {
    pub fn advice(&self, solutions: &Solutions) -> Result<Advice> {
        self.position.advice(&self.table.seats, solutions)
    }

    /// Judges a move as a review would.
    pub fn judge(&self, played: &Move, solutions: &Solutions) -> Result<Verdict> {
        Ok(Verdict::of(played, &self.advice(solutions)?, &self.table.about().scale))
    }

    /// Plays best moves until `wanted` is the best. `None` if the turn ends first.
    fn played_on_until(
        mut self,
        wanted: &Move,
        solutions: &Solutions,
        dice: &mut Seeded,
    ) -> Result<Option<Self>> {
        self.played = None;
        while self.position.next() == NextStep::Choice(self.seat) {
            let best = self.advice(solutions)?.best.context("a choice has a best move")?;
            if best == *wanted {
                return Ok(Some(self));
            }
            let throw = self.position.throw(Some(&best))?;
            let sides = self.table.rules.sides;
            let faces =
                (0..throw.hidden + throw.count()).map(|_| Ok(Die::new(sides, dice)?.value()));
            let faces = faces.collect::<Result<Vec<_>>>()?;
            let after = self.position.apply(Some(&best), &mut Scripted::new(faces.clone()))?.after;
            self.steps.push(AnyStep {
                before: std::mem::replace(&mut self.position, after),
                chosen: Some(best),
                faces,
                kind: StepKind::Ordinary,
                help: StepHelp::default(),
            });
        }
        Ok(None)
    }
}

/// `items` in a random order, in which each comes next with a chance in proportion to its `weight`.
fn shuffled<T>(items: Vec<T>, weight: impl Fn(&T) -> f64, dice: &mut Seeded) -> Result<Vec<T>> {
    // Each item waits for a random time, at a rate that is its weight.
    let mut timed = Vec::new();
    for item in items {
        timed.push((-random_fraction(dice)?.ln() / weight(&item), item));
    }
    timed.sort_by(|a, b| a.0.total_cmp(&b.0));
    Ok(timed.into_iter().map(|(_, item)| item).collect())
}
