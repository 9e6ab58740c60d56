//! Asking a bot about positions. Its process starts at the first question, and again after each `stop`.

use std::slice;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::blame::blame;
use super::process::{Fault, Process};
use super::program::{AFTERTHOUGHT, Lapse, Program};
use super::prompt::{Question, Reply};

/// The most questions that wait for answers. All are answered before more are sent, so a missing
/// answer is known to be among these.
const ROUND: usize = 4096;

/// A bot that has broken down. It is not asked again.
#[derive(Clone, Debug, thiserror::Error)]
#[error("the bot {name} {problem}")]
pub struct Broken {
    pub name: String,
    problem: String,
    /// Whether it ended when it was asked out of order, at a question that it answers from a fresh start.
    pub minds_order: bool,
}

pub struct Bot {
    program: Arc<Program>,
    /// `None` until it is first needed.
    process: Mutex<Option<Result<Process, Broken>>>,
}

impl Bot {
    pub(super) fn new(program: Arc<Program>) -> Self {
        Self { program, process: Mutex::default() }
    }

    pub fn name(&self) -> &str {
        &self.program.name
    }

    /// The same program, with a process of its own that has heard nothing yet.
    pub fn fresh(&self) -> Self {
        Self::new(self.program.clone())
    }

    /// Starts it now, to find out early if it cannot.
    pub fn start(&self) -> Result<(), Broken> {
        self.with_process(|_| Ok(()))
    }

    /// Kills its process, at the end of a game. The next question starts another.
    pub fn stop(&self) {
        if let Some(Ok(mut process)) = self.process().take() {
            process.kill();
        }
    }

    /// Lets its process end by itself, once there is no more to ask for now.
    pub fn wind_up(&self) {
        self.process().take_if(|process| process.is_ok());
    }

    /// Asks for its move in the game that it is playing.
    pub fn ask_in_game(&self, question: &impl Question) -> Result<Reply, Broken> {
        let round = slice::from_ref(question);
        self.with_process(|process| match self.program.exchange(process, round) {
            Ok(replies) => Ok(replies[0]),
            Err(lapse) => {
                let needs_history =
                    matches!(lapse.fault, Fault::Ended) && self.answers_afresh(question);
                let note = if needs_history {
                    ", but only after the game's earlier questions"
                } else {
                    ""
                };
                Err(blame(&self.program, process, round, lapse) + note)
            }
        })
    }

    /// Asks about positions from no one game, many at a time.
    pub fn ask_out_of_order<Q: Question>(&self, questions: &[Q]) -> Result<Vec<Reply>, Broken> {
        let mut replies = Vec::new();
        for round in questions.chunks(ROUND) {
            replies.extend(self.ask_round(round)?);
        }
        Ok(replies)
    }

    fn ask_round(&self, round: &[impl Question]) -> Result<Vec<Reply>, Broken> {
        let mut minds_order = false;
        let replies = self.with_process(|process| {
            self.program.exchange(process, round).map_err(|lapse| {
                // A bot may keep a list that is long enough for any game, but not for a million questions.
                minds_order =
                    matches!(lapse.fault, Fault::Ended) && self.answers_afresh(&round[lapse.index]);
                blame(&self.program, process, round, lapse)
            })
        });
        replies.map_err(|broken| Broken { minds_order, ..broken })
    }

    fn answers_afresh(&self, question: &impl Question) -> bool {
        self.program.start_quietly().is_some_and(|mut process| {
            self.program.exchange(&mut process, slice::from_ref(question)).is_ok()
        })
    }

    /// Makes sure that it says no more after its answer to `last`.
    pub fn expect_silence(&self, last: &impl Question) -> Result<(), Broken> {
        self.with_process(|process| match process.receive(AFTERTHOUGHT) {
            Err(fault @ Fault::Extra(_)) => {
                Err(blame(&self.program, process, slice::from_ref(last), Lapse { index: 0, fault }))
            }
            _ => Ok(()),
        })
    }

    fn with_process<T>(
        &self,
        work: impl FnOnce(&mut Process) -> Result<T, String>,
    ) -> Result<T, Broken> {
        let broken = |problem| Broken { name: self.name().into(), problem, minds_order: false };
        let mut process = self.process();
        let process = process.get_or_insert_with(|| self.program.start().map_err(broken));
        let done = work(process.as_mut().map_err(|broken| broken.clone())?).map_err(broken);
        done.inspect_err(|broken| {
            // A signal kills every bot, and that is no fault of theirs to report.
            self.program.exits.unless_ending(|| {});
            // This also stops the process.
            *process = Err(broken.clone());
            self.program.chatter.flush();
        })
    }

    fn process(&self) -> MutexGuard<'_, Option<Result<Process, Broken>>> {
        self.process.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
