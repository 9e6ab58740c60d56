//! A bot's process, behind threads that do the waiting, so that nothing it does can hang us.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdout, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use dice_core::text::Lines;

use super::child::Child;
use super::stderr::BotStderr;
use crate::plumbing::signal_cleanups::SignalCleanups;

const LINE_LIMIT_KIB: usize = 4;
/// How many of the latest questions are kept, since an extra answer comes to light only later.
const RECENT: usize = 8192;
/// The wait for an answer is made of steps this long, so a suspension by Ctrl-Z uses up only one.
const TICK: Duration = Duration::from_millis(250);
/// While more answers than this are due, the reader rests for [`REST`] between reads. Otherwise
/// each line that a bot flushes would wake it, which costs more than the answer did.
const MANY_DUE: u64 = 256;
/// How long the reader sleeps between reads while more than [`MANY_DUE`] answers are due.
const REST: Duration = Duration::from_micros(500);
/// How long a bot gets to end by itself once its input is closed, and to finish its standard error.
const GRACE: Duration = Duration::from_millis(200);

/// What came instead of an answer.
pub enum BotFault {
    Silent(Silence),
    /// The bot closed its output, perhaps by ending.
    Ended,
    /// The bot printed this line when no answer was due.
    Extra(String),
    Unreadable(io::Error),
    /// The answer was not a legal move. The text says why, in words that follow "the bot NAME".
    Refused(String),
}

/// What is known of a bot when the wait for its answer runs out.
#[derive(Clone, Copy)]
pub enum Silence {
    Total,
    BlankLines,
    /// The bot has ended, but a process that it started keeps its output open.
    Ended(ExitStatus),
}

/// What a process shares with the thread that reads its output.
#[derive(Default)]
struct Traffic {
    asked: AtomicU64,
    answered: AtomicU64,
    /// Whether the bot has printed a blank line since it was last asked anything.
    blank_line: AtomicBool,
}

/// One running process of a bot. Other threads read and write its pipes, so every wait can time
/// out.
pub struct Process {
    child: Child,
    /// The channel to the thread that writes the bot's input. `None` once that input is closed.
    questions: Option<Sender<Vec<u8>>>,
    traffic: Arc<Traffic>,
    /// The latest questions, the oldest first.
    pub recent: VecDeque<String>,
    answers: Receiver<Result<String, BotFault>>,
    /// Disconnects once all of the bot's standard error has been passed on.
    stderr_ended: Receiver<()>,
}

impl Process {
    /// Starts `command`. Its standard error goes to `stderr`, or with `None` is thrown away.
    pub fn start(
        command: &[OsString],
        stderr: Option<Arc<BotStderr>>,
        signal_cleanups: &SignalCleanups,
    ) -> io::Result<Self> {
        let mut program = Command::new(&command[0]);
        program
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(if stderr.is_some() { Stdio::piped() } else { Stdio::null() });
        let child = Child::start(program, signal_cleanups)?;
        let mut input = child.lock().stdin().take().ok_or(io::ErrorKind::BrokenPipe)?;
        let output = child.lock().stdout().take().ok_or(io::ErrorKind::BrokenPipe)?;
        let errors = child.lock().stderr().take();
        let (questions, to_write) = mpsc::channel::<Vec<u8>>();
        let (to_read, answers) = mpsc::channel();
        let (listening, stderr_ended) = mpsc::channel::<()>();
        let process = Self {
            child,
            questions: Some(questions),
            traffic: Arc::default(),
            recent: VecDeque::new(),
            answers,
            stderr_ended,
        };

        let traffic = process.traffic.clone();
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|bytes| input.write_all(&bytes)))?;
        thread::Builder::new().spawn(move || {
            let mut output = BufReader::new(PacedOutput { output, traffic: &traffic });
            read_answers(&mut output, &traffic, to_read);
            // Keep reading: a broken pipe would crash the bot, and hide the fault that came first.
            io::copy(&mut output, &mut io::sink())
        })?;
        thread::Builder::new().spawn(move || {
            if let Some((stderr, errors)) = stderr.zip(errors) {
                stderr.listen(errors);
            }
            drop(listening);
        })?;
        Ok(process)
    }

    pub fn send(&mut self, lines: Vec<String>) {
        self.traffic.asked.fetch_add(lines.len() as u64, Ordering::SeqCst);
        self.traffic.blank_line.store(false, Ordering::SeqCst);
        let text = lines.join("\n") + "\n";
        // If the bot has stopped reading, that shows when no answer comes.
        let _ = self.questions.as_ref().map(|questions| questions.send(text.into_bytes()));
        self.recent.extend(lines);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
    }

    pub fn receive(&self, patience: Duration) -> Result<String, BotFault> {
        let mut left = patience;
        while !left.is_zero() {
            match self.answers.recv_timeout(left.min(TICK)) {
                Ok(answer) => return answer,
                Err(RecvTimeoutError::Timeout) => left = left.saturating_sub(TICK),
                Err(RecvTimeoutError::Disconnected) => return Err(BotFault::Ended),
            }
        }
        Err(BotFault::Silent(match self.child.exit_status() {
            Some(status) => Silence::Ended(status),
            None if self.traffic.blank_line.load(Ordering::SeqCst) => Silence::BlankLines,
            None => Silence::Total,
        }))
    }

    /// Closes the bot's input, and returns its exit status if it ends within [`GRACE`].
    pub fn wind_up(&mut self) -> Option<ExitStatus> {
        self.questions = None;
        let start = Instant::now();
        loop {
            let status = self.child.exit_status();
            if status.is_some() || start.elapsed() > GRACE {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Gives the bot a moment to end by itself, and then kills it.
    pub fn stop(&mut self) {
        if self.questions.is_some() {
            self.wind_up();
        }
        self.kill();
    }

    pub fn kill(&mut self) {
        self.child.kill();
        self.questions = None;
        let _ = self.stderr_ended.recv_timeout(GRACE);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

/// A bot's output, read in few large pieces while many answers are due.
struct PacedOutput<'a> {
    output: ChildStdout,
    traffic: &'a Traffic,
}

impl Read for PacedOutput<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Traffic { asked, answered, .. } = self.traffic;
        if asked.load(Ordering::SeqCst) > answered.load(Ordering::SeqCst) + MANY_DUE {
            thread::sleep(REST);
        }
        self.output.read(buffer)
    }
}

/// Passes each line of a bot's output to `answers`, except blank ones. It stops at the first line
/// that answers no question, so a flood cannot fill the memory.
fn read_answers(
    output: impl BufRead,
    traffic: &Traffic,
    answers: Sender<Result<String, BotFault>>,
) {
    let mut lines = Lines::new(output, LINE_LIMIT_KIB);
    loop {
        let answer = match lines.read() {
            Ok(None) => return,
            Ok(Some(line)) if line.is_empty() => {
                traffic.blank_line.store(true, Ordering::SeqCst);
                continue;
            }
            Ok(Some(line)) => {
                let before = traffic.answered.fetch_add(1, Ordering::SeqCst);
                let is_due = before < traffic.asked.load(Ordering::SeqCst);
                if is_due { Ok(line) } else { Err(BotFault::Extra(line)) }
            }
            Err(error) => Err(BotFault::Unreadable(error)),
        };
        let failed = answer.is_err();
        if answers.send(answer).is_err() || failed {
            return;
        }
    }
}
