//! The signals that end a process. Unix only.
//!
//! They are blocked and waited for, and get no handler. So each keeps the meaning that it was
//! inherited with: one that is ignored, as under `nohup` or in a script's `&` job, stays ignored.

use std::{fs, process, thread};

use nix::sys::signal::Signal::{self, *};
use nix::sys::signal::{SigSet, SigmaskHow, raise};

/// Every signal that ends a process and can be caught, but for the processor's own faults.
const FATAL: [Signal; 12] = [
    SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGABRT, SIGALRM, SIGVTALRM, SIGPROF, SIGUSR1, SIGUSR2,
    SIGXCPU, SIGXFSZ,
];

/// Calls `handle` on a thread of its own, when a signal comes that would have ended the process.
/// Call this before any other thread starts, since threads inherit what is blocked.
pub fn on_fatal(handle: impl FnOnce(Signal) + Send + 'static) {
    let ignored = ignored();
    let watched: SigSet = FATAL.into_iter().filter(|&signal| !ignored.contains(signal)).collect();
    // The new thread blocks them all, so that it takes none that the board waits for.
    let Ok(mut blocked) = SigSet::all().thread_swap_mask(SigmaskHow::SIG_SETMASK) else { return };
    // Without the thread, a signal ends the process in the usual way.
    if thread::Builder::new().spawn(move || watched.wait().map(handle)).is_ok() {
        blocked.extend(&watched);
    }
    let _ = blocked.thread_set_mask();
}

/// Ends the process by `signal` itself, so that a shell can tell why it ended.
pub fn die_of(signal: Signal) -> ! {
    let _ = SigSet::from(signal).thread_unblock().and_then(|()| raise(signal));
    process::exit(128 + signal as i32)
}

/// The signals that this process ignores, read from `/proc` because `sigaction` has no safe form.
/// Linux would still hand such a signal to a thread that waits for it. macOS and the BSDs drop it,
/// so there the set can be empty.
pub fn ignored() -> SigSet {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap_or_default();
    let mask = u128::from_str_radix(mask.trim(), 16).unwrap_or(0);
    Signal::iterator().filter(|&signal| mask >> (signal as u32 - 1) & 1 == 1).collect()
}
