//! What this process was told about signals when it started, and what it tells its children. Unix only.

use std::io;
use std::process::{Child, Command};
use std::sync::LazyLock;

use nix::sys::signal::{SigSet, SigmaskHow, Signal};

/// Read once, before any handler of ours has replaced what was inherited.
static IGNORED: LazyLock<Vec<Signal>> = LazyLock::new(|| ask_the_system().unwrap_or_default());

/// Whether `signal` was inherited as ignored, as under `nohup` or in a script's `&` job.
pub fn is_ignored(signal: Signal) -> bool {
    IGNORED.contains(&signal)
}

// `sigaction` would tell, but it has no safe form.
#[cfg(target_os = "linux")]
fn ask_the_system() -> Option<Vec<Signal>> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    let mask = u128::from_str_radix(mask.trim(), 16).ok()?;
    Some(Signal::iterator().filter(|&signal| mask >> (signal as u32 - 1) & 1 == 1).collect())
}

/// A shell cannot trap a signal that it inherited as ignored, so it names just the others.
#[cfg(not(target_os = "linux"))]
fn ask_the_system() -> Option<Vec<Signal>> {
    use Signal::*;
    let asked = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2];
    let script = r#"for s; do trap "echo $s" "$s"; kill -"$s" $$; done"#;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script, "sh"]).args(asked.map(|signal| (signal as i32).to_string()));
    let caught = String::from_utf8(shell.output().ok()?.stdout).ok()?;
    let is_caught = |signal| caught.lines().any(|line| line.parse() == Ok(signal as i32));
    Some(asked.into_iter().filter(|&signal| !is_caught(signal)).collect())
}

/// Starts a program with no signal blocked. It would inherit the ones that the board keeps back.
pub fn spawn_unblocked(program: &mut Command) -> io::Result<Child> {
    let blocked = SigSet::empty().thread_swap_mask(SigmaskHow::SIG_SETMASK)?;
    let child = program.spawn();
    blocked.thread_set_mask()?;
    child
}
