//! How to start a bot, and put a group of questions to it.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Map, Value};

use super::process::{BotFault, Process};
use super::prompt::{BotQuestion, BotReply, Prompt};
use super::stderr::BotStderr;
use crate::plumbing::signal_cleanups::SignalCleanups;

/// How many questions are written at a time, so that the bot works while the rest are made.
const PIECE: usize = 256;
/// How long to listen, after the last answer, for one too many.
pub const AFTERTHOUGHT: Duration = Duration::from_millis(20);

/// What all the processes of one bot have in common.
pub struct Program {
    pub name: String,
    pub command: Vec<OsString>,
    /// An example of the bot's flag with an interpreter in it, shown if the bot cannot start.
    pub example: String,
    /// The longest wait for one answer.
    pub patience: Duration,
    /// The fields that every prompt has beside the position: the game's name, and each rule flag
    /// that a position does not already give.
    pub rule_fields: Map<String, Value>,
    pub stderr: Arc<BotStderr>,
    pub signal_cleanups: SignalCleanups,
}

/// The first question that got no good answer, of a group that was sent together.
pub struct BadBotAnswer {
    pub index: usize,
    pub fault: BotFault,
}

impl Program {
    /// Starts a process of the bot. The error is worded to follow "the bot NAME".
    pub fn start(&self) -> Result<Process, String> {
        Process::start(&self.command, Some(self.stderr.clone()), &self.signal_cleanups).map_err(
            |cause| {
                let program = self.command[0].to_string_lossy();
                let advice = if program.starts_with('~')
                    || program.contains('=') && !program.starts_with('.')
                {
                    "no shell runs it, so ~ and NAME=value are not expanded".into()
                } else {
                    format!("a script needs its interpreter, as in {}", self.example)
                };
                format!("cannot start `{program}`: {cause}; {advice}")
            },
        )
    }

    /// Starts a process in which to reproduce a fault. Its standard error is thrown away, since it
    /// would only repeat the first process's.
    pub fn start_quietly(&self) -> Option<Process> {
        Process::start(&self.command, None, &self.signal_cleanups).ok()
    }

    /// Sends all the questions of `round`, and then reads their answers.
    pub fn exchange(
        &self,
        process: &mut Process,
        round: &[impl BotQuestion],
    ) -> Result<Vec<BotReply>, BadBotAnswer> {
        let mut prompts = Vec::new();
        for piece in round.chunks(PIECE) {
            let start = prompts.len();
            prompts.extend(piece.iter().map(Prompt::new));
            process.send(prompts[start..].iter().map(|it| it.line(&self.rule_fields)).collect());
        }
        let receive = |index: usize| {
            let answer = process.receive(self.patience)?;
            prompts[index].read(&answer).map_err(BotFault::Refused)
        };
        (0..round.len())
            .map(|index| receive(index).map_err(|fault| BadBotAnswer { index, fault }))
            .collect()
    }
}
