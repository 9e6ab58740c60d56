//! Asking a bot about positions.

use std::slice;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::blame::blame;
use super::process::{BotFault, Process};
use super::program::{AFTERTHOUGHT, BadBotAnswer, Program};
use super::prompt::{BotQuestion, BotReply};

/// The most questions in a *round*, which is a group that is sent without waiting for answers. All
/// are answered before more are sent, so a missing answer is known to be among them.
const ROUND: usize = 4096;

/// The error of a bot that has broken down. The bot is not asked again.
#[derive(Clone, Debug, thiserror::Error)]
#[error("the bot {name} {problem}")]
pub struct BrokenBot {
    pub name: String,
    problem: String,
    /// Whether the bot ended while it was asked out of order, at a question that it does answer
    /// from a fresh start.
    pub minds_order: bool,
}

/// Somebody's program that chooses moves. Its process starts at the first question, and again at
/// the first one after each [`stop`](Self::stop).
pub struct Bot {
    program: Arc<Program>,
    /// The running process, or how the bot broke down. `None` until a process is needed.
    process: Mutex<Option<Result<Process, BrokenBot>>>,
}

impl Bot {
    pub(super) fn new(program: Arc<Program>) -> Self {
        Self { program, process: Mutex::default() }
    }

    pub fn name(&self) -> &str {
        &self.program.name
    }

    /// A copy of this bot with a process of its own, which has been asked nothing yet.
    pub fn fresh(&self) -> Self {
        Self::new(self.program.clone())
    }

    /// Starts the bot's process now, to find out early if it cannot start.
    pub fn start(&self) -> Result<(), BrokenBot> {
        self.with_process(|_| Ok(()))
    }

    /// Kills the bot's process, at the end of a game. The next question starts another.
    pub fn stop(&self) {
        if let Some(Ok(mut process)) = self.process().take() {
            process.kill();
        }
    }

    /// Closes the bot's input once there is no more to ask for now. Its process gets a moment to
    /// end by itself before it is killed.
    pub fn wind_up(&self) {
        self.process().take_if(|process| process.is_ok());
    }

    /// Asks the bot for its next move in the game that it is playing.
    pub fn ask_in_game(&self, question: &impl BotQuestion) -> Result<BotReply, BrokenBot> {
        let round = slice::from_ref(question);
        self.with_process(|process| match self.program.exchange(process, round) {
            Ok(replies) => Ok(replies[0]),
            Err(failed) => {
                let needs_history =
                    matches!(failed.fault, BotFault::Ended) && self.answers_afresh(question);
                let note = if needs_history {
                    ", but only after the game's earlier questions"
                } else {
                    ""
                };
                Err(blame(&self.program, process, round, failed) + note)
            }
        })
    }

    /// Asks the bot about positions that need not come from one game, many at a time.
    pub fn ask_out_of_order<Q: BotQuestion>(
        &self,
        questions: &[Q],
    ) -> Result<Vec<BotReply>, BrokenBot> {
        let mut replies = Vec::new();
        for round in questions.chunks(ROUND) {
            replies.extend(self.ask_round(round)?);
        }
        Ok(replies)
    }

    fn ask_round(&self, round: &[impl BotQuestion]) -> Result<Vec<BotReply>, BrokenBot> {
        let mut minds_order = false;
        let replies = self.with_process(|process| {
            self.program.exchange(process, round).map_err(|failed| {
                // A bot may keep a list with room for any one game, but not for a million
                // questions.
                minds_order = matches!(failed.fault, BotFault::Ended)
                    && self.answers_afresh(&round[failed.index]);
                blame(&self.program, process, round, failed)
            })
        });
        replies.map_err(|broken| BrokenBot { minds_order, ..broken })
    }

    fn answers_afresh(&self, question: &impl BotQuestion) -> bool {
        self.program.start_quietly().is_some_and(|mut process| {
            self.program.exchange(&mut process, slice::from_ref(question)).is_ok()
        })
    }

    /// Checks that the bot prints nothing more after its answer to `last`.
    pub fn expect_silence(&self, last: &impl BotQuestion) -> Result<(), BrokenBot> {
        self.with_process(|process| match process.receive(AFTERTHOUGHT) {
            Err(fault @ BotFault::Extra(_)) => Err(blame(
                &self.program,
                process,
                slice::from_ref(last),
                BadBotAnswer { index: 0, fault },
            )),
            _ => Ok(()),
        })
    }

    fn with_process<T>(
        &self,
        work: impl FnOnce(&mut Process) -> Result<T, String>,
    ) -> Result<T, BrokenBot> {
        let broken = |problem| BrokenBot { name: self.name().into(), problem, minds_order: false };
        let mut process = self.process();
        let process = process.get_or_insert_with(|| self.program.start().map_err(broken));
        let done = work(process.as_mut().map_err(|broken| broken.clone())?).map_err(broken);
        done.inspect_err(|broken| {
            // If a signal is ending `dice`, this never returns. The signal kills every bot, which
            // must not be reported as the bot's fault.
            self.program.signal_cleanups.unless_ending(|| {});
            // This also stops the process.
            *process = Err(broken.clone());
            self.program.stderr.flush();
        })
    }

    fn process(&self) -> MutexGuard<'_, Option<Result<Process, BrokenBot>>> {
        self.process.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
