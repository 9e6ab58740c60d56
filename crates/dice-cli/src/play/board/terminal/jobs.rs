//! Job control on Unix: being suspended, going on again, and losing the terminal.

use std::io;
use std::os::fd::AsFd;
use std::thread;
use std::time::Duration;

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::{SigSet, Signal, kill, killpg, raise};
use nix::unistd::{Pid, getpgrp, tcgetpgrp};

use super::modes::TerminalModes;
use crate::plumbing::signal_cleanups::SignalCleanups;

/// How long a job that is woken in the background runs before it stops again. `kill %1` wakes a
/// stopped job only so that it can die.
const TIME_TO_DIE: Duration = Duration::from_millis(250);

fn stop_and_go() -> SigSet {
    Signal::SIGTSTP | Signal::SIGCONT
}

/// Blocks the signals that [`watch`] waits for. Call it before any thread starts, since threads
/// inherit what is blocked.
///
/// A handler would not do. A shell only leaves a loop if the job stops by SIGTSTP itself.
pub fn hold_back_signals() -> io::Result<()> {
    Ok(stop_and_go().thread_block()?)
}

/// Does what the terminal would have done with Ctrl-Z, were it not in raw mode.
pub fn suspend(modes: &TerminalModes) -> io::Result<()> {
    // A script that started us stops too, and the shell may then print its prompt at once.
    modes.give_back();
    Ok(killpg(getpgrp(), Signal::SIGTSTP)?)
}

/// Hands the terminal to the shell whenever the job is stopped. Takes it again after `fg`, and then
/// calls `resumed`.
pub fn watch(
    modes: TerminalModes,
    signal_cleanups: SignalCleanups,
    resumed: impl Fn() + Send + 'static,
) -> io::Result<()> {
    thread::Builder::new().spawn(move || -> io::Result<()> {
        loop {
            if stop_and_go().wait()? == Signal::SIGTSTP {
                modes.give_back();
                stop()?;
            } else if is_in_foreground() {
                // After `kill -STOP` we never gave the terminal back, but the shell has changed its
                // modes.
                modes.give_back();
                modes.take()?;
                resumed();
            } else {
                thread::sleep(TIME_TO_DIE);
                // A board is of no use in the background.
                if is_in_foreground() { go_on()? } else { stop()? }
            }
        }
    })?;
    thread::Builder::new().spawn(move || wait_for_hang_up(&signal_cleanups)).map(drop)
}

/// Stops the process, and returns once it is woken.
fn stop() -> io::Result<()> {
    let signal = SigSet::from(Signal::SIGTSTP);
    signal.thread_unblock()?;
    raise(Signal::SIGTSTP)?;
    signal.thread_block()?;
    // With no shell to wake it, as under `ssh -t host dice`, the system does not stop it at all.
    go_on()
}

fn go_on() -> io::Result<()> {
    Ok(kill(Pid::this(), Signal::SIGCONT)?)
}

fn is_in_foreground() -> bool {
    tcgetpgrp(io::stdin()).map_or(true, |group| group == getpgrp())
}

/// Ends the process if the terminal closes without sending SIGHUP. Reads would then return at once,
/// and the input thread would spin.
fn wait_for_hang_up(signal_cleanups: &SignalCleanups) {
    let input = io::stdin();
    // macOS reports a hang-up only if asked, and may then also wake for a key.
    let mut watched = [PollFd::new(input.as_fd(), PollFlags::POLLHUP)];
    while let Ok(_) | Err(Errno::EINTR) = poll(&mut watched, PollTimeout::NONE) {
        match watched[0].revents() {
            Some(events) if events.contains(PollFlags::POLLHUP) => signal_cleanups.hang_up(),
            Some(events) if events.is_empty() => thread::sleep(Duration::from_millis(50)),
            _ => return,
        }
    }
}
