//! A bot's process, behind threads that do the waiting, so that nothing it does can hang us.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::text::lines::Lines;
use crate::ui::errors::Errors;
use crate::ui::exits::{Cleanup, Exits};

const LINE_LIMIT_KIB: usize = 4;
/// How long a bot gets to end by itself once its input is closed, and to have its last words out.
const GRACE: Duration = Duration::from_millis(200);

/// What a running bot needs from the world.
#[derive(Clone)]
pub struct Outlets {
    pub errors: Errors,
    pub exits: Exits,
}

/// What came instead of an answer.
pub enum Fault {
    Silent,
    /// It closed its output, perhaps by ending.
    Ended,
    /// This line answers no question.
    Extra(String),
    Unreadable(anyhow::Error),
}

pub struct Process {
    child: Arc<Mutex<Child>>,
    /// `None` once its input is closed.
    questions: Option<Sender<Vec<u8>>>,
    asked: Arc<AtomicU64>,
    answers: Receiver<Result<String, Fault>>,
    /// Disconnects once all of its standard error has been passed on.
    heard_out: Receiver<()>,
    kill: Arc<Cleanup>,
}

impl Process {
    pub fn start(command: &[String], outlets: &Outlets) -> io::Result<Self> {
        let mut program = Command::new(&command[0]);
        program
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // In a group of its own, it can be stopped along with all that it starts.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut program, 0);
        let mut child = program.spawn()?;
        let (Some(mut input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let child = Arc::new(Mutex::new(child));
        let doomed = child.clone();
        let (questions, to_write) = mpsc::channel::<Vec<u8>>();
        let (to_read, answers) = mpsc::channel();
        let (hearing, heard_out) = mpsc::channel();
        let process = Self {
            child,
            questions: Some(questions),
            asked: Arc::default(),
            answers,
            heard_out,
            kill: Arc::new(move || {
                kill(&mut doomed.lock().unwrap_or_else(PoisonError::into_inner))
            }),
        };
        outlets.exits.before_signal(&process.kill)?;

        let (asked, outlet) = (process.asked.clone(), outlets.errors.clone());
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|bytes| input.write_all(&bytes)))?;
        thread::Builder::new().spawn(move || {
            let mut output = BufReader::new(output);
            read_answers(&mut output, &asked, to_read);
            // A closed pipe would have it report a fault that is not the one to mend.
            io::copy(&mut output, &mut io::sink())
        })?;
        thread::Builder::new().spawn(move || pass_on(errors, &outlet, hearing))?;
        Ok(process)
    }

    /// Sends `count` questions, each on its line of `lines`.
    pub fn send(&self, count: usize, lines: Vec<u8>) {
        self.asked.fetch_add(count as u64, Ordering::SeqCst);
        // If it has stopped reading, that shows when no answer comes.
        let _ = self.questions.as_ref().map(|questions| questions.send(lines));
    }

    pub fn receive(&self, patience: Duration) -> Result<String, Fault> {
        match self.answers.recv_timeout(patience) {
            Ok(answer) => answer,
            Err(RecvTimeoutError::Timeout) => Err(Fault::Silent),
            Err(RecvTimeoutError::Disconnected) => Err(Fault::Ended),
        }
    }

    /// Closes its input, and says how it ended if it soon does.
    pub fn wind_up(&mut self) -> Option<std::process::ExitStatus> {
        self.questions = None;
        let start = Instant::now();
        loop {
            let status =
                self.child.lock().unwrap_or_else(PoisonError::into_inner).try_wait().ok()?;
            if status.is_some() || start.elapsed() > GRACE {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.questions.is_some() {
            self.wind_up();
        }
        (self.kill)();
        let _ = self.heard_out.recv_timeout(GRACE);
    }
}

fn kill(child: &mut Child) {
    // Each of these fails only if there is nothing left to stop.
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(child),
        rustix::process::Signal::KILL,
    );
    let _ = child.kill();
    let _ = child.wait();
}

/// It takes no more lines than there are questions, so a flood cannot fill the memory.
fn read_answers(output: impl BufRead, asked: &AtomicU64, answers: Sender<Result<String, Fault>>) {
    let mut lines = Lines::new(output, LINE_LIMIT_KIB);
    let mut answered = 0;
    loop {
        let answer = match lines.next() {
            Ok(None) => return,
            Ok(Some(line)) if line.is_empty() => continue,
            Ok(Some(line)) if answered < asked.load(Ordering::SeqCst) => Ok(line),
            Ok(Some(line)) => Err(Fault::Extra(line)),
            Err(error) => Err(Fault::Unreadable(error)),
        };
        answered += 1;
        let failed = answer.is_err();
        if answers.send(answer).is_err() || failed {
            return;
        }
    }
}

/// Passes its standard error on, a line or at most a few KiB at a time.
fn pass_on(errors: impl Read, outlet: &Errors, _until_done: Sender<()>) {
    let mut errors = BufReader::new(errors);
    let mut line = Vec::new();
    while let Ok(1..) =
        errors.by_ref().take(1024 * LINE_LIMIT_KIB as u64).read_until(b'\n', &mut line)
    {
        outlet.say(&String::from_utf8_lossy(&line).trim_end().replace('\t', "    "));
        line.clear();
    }
}
