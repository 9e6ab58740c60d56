//! Tidying up when a signal ends the process, which runs no destructor.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock, RwLockWriteGuard, Weak};

#[cfg(unix)]
use super::signals;

pub type Cleanup = dyn Fn() + Send + Sync;

/// What must be done before a signal ends the process. The default leaves signals alone, as a
/// library must.
#[derive(Clone, Default)]
pub struct SignalCleanups(Arc<Shared>);

#[derive(Default)]
struct Shared {
    cleanups: Mutex<Vec<Weak<Cleanup>>>,
    /// A lock that whoever ends the process takes for writing, and never lets go.
    ending: RwLock<()>,
}

impl SignalCleanups {
    /// Takes over the signals that end a process. It must be called before any other thread starts.
    pub fn of_process() -> Self {
        let signal_cleanups = Self::default();
        #[cfg(unix)]
        {
            let signal_cleanups = signal_cleanups.clone();
            signals::on_fatal(move |signal| {
                let _ending = signal_cleanups.tidy();
                signals::die_of(signal)
            });
        }
        signal_cleanups
    }

    /// Has `cleanup` run before a signal ends the process, for as long as the caller keeps it.
    pub fn before_signal(&self, cleanup: &Arc<Cleanup>) {
        let mut cleanups = self.cleanups();
        cleanups.retain(|cleanup| cleanup.strong_count() > 0);
        cleanups.push(Arc::downgrade(cleanup));
    }

    /// Runs `work`, and holds off the cleanups until it is done. If they have already begun, this
    /// never returns.
    pub fn unless_ending<T>(&self, work: impl FnOnce() -> T) -> T {
        let _not_ending = self.0.ending.read().unwrap_or_else(PoisonError::into_inner);
        work()
    }

    /// Tidies up and ends the process, as a closed terminal does.
    #[cfg(unix)]
    pub fn hang_up(&self) -> ! {
        let _ending = self.tidy();
        std::process::exit(129)
    }

    /// Tidies up, and then does what a terminal does with Ctrl-C. A shell loop or a script only
    /// stops if the signal reaches it too, and if this process dies of it.
    pub fn interrupt(&self) -> ! {
        let _ending = self.tidy();
        #[cfg(unix)]
        {
            use nix::sys::signal::{SIGINT, killpg};
            let _ = killpg(nix::unistd::getpgrp(), SIGINT);
            signals::die_of(SIGINT)
        }
        #[cfg(not(unix))]
        std::process::exit(130)
    }

    fn cleanups(&self) -> MutexGuard<'_, Vec<Weak<Cleanup>>> {
        self.0.cleanups.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs each cleanup. The caller holds the lock until the process has ended.
    fn tidy(&self) -> RwLockWriteGuard<'_, ()> {
        let ending = self.0.ending.write().unwrap_or_else(PoisonError::into_inner);
        self.cleanups().iter().filter_map(Weak::upgrade).for_each(|cleanup| cleanup());
        ending
    }
}
