//! Starting a bot so that neither it nor anything that it starts outlives `dice`.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::plumbing::signal_cleanups::{Cleanup, SignalCleanups};

type SharedChild = Arc<Mutex<Box<dyn ChildWrapper>>>;

/// A running program, in a process group or a Windows job of its own.
pub struct Child {
    child: SharedChild,
    /// Kills the program, and is also run if `dice` gets a signal. `None` once it has been used.
    kill: Option<Arc<Cleanup>>,
    /// Keeps the thread that started the program alive.
    _parent: Sender<()>,
}

impl Child {
    pub fn start(command: Command, signal_cleanups: &SignalCleanups) -> io::Result<Self> {
        let (reply, started) = mpsc::channel();
        let signal_cleanups = signal_cleanups.clone();
        // Linux kills the program when the thread that started it ends, even after `kill -9 dice`.
        thread::Builder::new().spawn(move || {
            let (parent, dropped) = mpsc::channel();
            // A signal must find the program either registered or not yet started.
            let child = signal_cleanups.unless_ending(|| {
                let child: SharedChild = Arc::new(Mutex::new(contained(command)?.spawn()?));
                let doomed = child.clone();
                let kill: Arc<Cleanup> = Arc::new(move || kill(&doomed));
                signal_cleanups.before_signal(&kill);
                Ok(Self { child, kill: Some(kill), _parent: parent })
            });
            let _ = (reply.send(child), dropped.recv());
        })?;
        started.recv().map_err(io::Error::other)?
    }

    pub fn lock(&self) -> MutexGuard<'_, Box<dyn ChildWrapper>> {
        lock(&self.child)
    }

    /// How the program itself has ended, if it has. What it started may still be running.
    pub fn exit_status(&self) -> Option<ExitStatus> {
        self.lock().inner_mut().try_wait().ok()?
    }

    pub fn kill(&mut self) {
        // Only once: the system may give the process id to another process.
        self.kill.take().inspect(|kill| kill());
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Sets `command` to run in a process group or a Windows job of its own, to be killed as a whole.
fn contained(command: Command) -> io::Result<CommandWrap> {
    use process_wrap::std::*;
    let mut command = CommandWrap::from(command);
    // Without the reset, the program would inherit the signals that `dice` blocks.
    #[cfg(unix)]
    command.wrap(ResetSigmask).wrap(ProcessGroup::leader());
    #[cfg(target_os = "linux")]
    command.wrap(PropagateThreadDeath::new(nix::sys::signal::SIGKILL as i32)?);
    // With these two, Windows ends the job however `dice` ends.
    #[cfg(windows)]
    command.wrap(KillOnDrop).wrap(JobObject);
    Ok(command)
}

fn kill(child: &SharedChild) {
    let mut child = lock(child);
    // Each of these fails only if there is nothing left to stop.
    let _ = child.start_kill();
    let _ = child.inner_mut().kill();
}

fn lock(child: &SharedChild) -> MutexGuard<'_, Box<dyn ChildWrapper>> {
    child.lock().unwrap_or_else(PoisonError::into_inner)
}
