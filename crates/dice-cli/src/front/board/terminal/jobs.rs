//! Job control on Unix: being suspended, going on again, and losing the terminal.

use std::io;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::modes::Modes;
use crate::ui::exits::Exits;

/// `kill %1` wakes a stopped job only so that it can die. This is the time that it gets to do so.
const TIME_TO_DIE: Duration = Duration::from_millis(250);

/// Does what the terminal would have done with Ctrl-Z, were it not in raw mode.
pub fn suspend(modes: &Modes) -> io::Result<()> {
    if !has_shell() {
        return Ok(());
    }
    // A script that started us stops too, and the shell may then print its prompt at once.
    modes.give_back();
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Whether anything could wake a stopped job. Nothing could under `ssh -t host dice`, for example.
fn has_shell() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

fn is_in_foreground() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).map_or(true, |group| group == getpgrp())
}

/// Hands the terminal to the shell whenever the job is stopped. Takes it again after `fg`, and then
/// calls `repaint`.
pub fn watch(modes: Modes, exits: Exits, repaint: impl Fn() + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGTSTP, SIGCONT])?;
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            if signal == SIGTSTP {
                if has_shell() {
                    modes.give_back();
                    let _ = emulate_default_handler(SIGTSTP);
                }
                continue;
            }
            if !is_in_foreground() {
                thread::sleep(TIME_TO_DIE);
            }
            if is_in_foreground() {
                // After `kill -STOP` we never gave it back, but the shell has changed its modes.
                modes.give_back();
                let _ = modes.take();
                repaint();
            } else {
                // A board is of no use in the background.
                let _ = emulate_default_handler(SIGTSTP);
            }
        }
    })?;
    thread::Builder::new().spawn(move || wait_for_hang_up(&exits)).map(drop)
}

/// Ends the process if the terminal goes away with no signal, when reading it would never wait again.
fn wait_for_hang_up(exits: &Exits) {
    let input = io::stdin();
    let mut watched = [PollFd::new(&input, PollFlags::empty())];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    if watched[0].revents().contains(PollFlags::HUP) {
        exits.end(129);
    }
}
