//! Tidying up when a signal ends the process, which runs no destructor.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

pub type Cleanup = dyn Fn() + Send + Sync;

/// The default leaves signals alone, as a library must.
#[derive(Clone, Default)]
pub struct Exits(Option<Arc<Watch>>);

#[derive(Default)]
struct Watch {
    cleanups: Mutex<Vec<Weak<Cleanup>>>,
}

impl Exits {
    pub fn of_process() -> Self {
        Self(Some(Arc::default()))
    }

    /// Has `cleanup` run before a signal ends the process, for as long as the caller keeps it.
    pub fn before_signal(&self, cleanup: &Arc<Cleanup>) -> io::Result<()> {
        let Some(watch) = &self.0 else { return Ok(()) };
        let mut cleanups = watch.cleanups();
        if cleanups.is_empty() {
            watch.clone().start()?;
        }
        cleanups.retain(|cleanup| cleanup.strong_count() > 0);
        cleanups.push(Arc::downgrade(cleanup));
        Ok(())
    }

    /// Never returns if another thread is tidying up to end the process.
    pub fn wait_if_ending(&self) {
        drop(self.0.as_deref().map(Watch::cleanups));
    }

    /// Tidies up and ends the process, from any thread.
    pub fn end(&self, status: i32) -> ! {
        let _ending = self.0.as_deref().map(Watch::tidy);
        std::process::exit(status)
    }

    /// Tidies up, and then does what a terminal does with Ctrl-C. A shell loop or a script only stops
    /// if the signal reaches it too, and if this process dies of it.
    pub fn interrupt(&self) -> ! {
        let _ending = self.0.as_deref().map(Watch::tidy);
        #[cfg(unix)]
        {
            let _ = nix::sys::signal::killpg(nix::unistd::getpgrp(), nix::sys::signal::SIGINT);
            let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
        }
        std::process::exit(130)
    }
}

impl Watch {
    fn cleanups(&self) -> MutexGuard<'_, Vec<Weak<Cleanup>>> {
        self.cleanups.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The caller holds the lock until the process has ended.
    fn tidy(&self) -> MutexGuard<'_, Vec<Weak<Cleanup>>> {
        let cleanups = self.cleanups();
        cleanups.iter().filter_map(Weak::upgrade).for_each(|cleanup| cleanup());
        cleanups
    }

    #[cfg(unix)]
    fn start(self: Arc<Self>) -> io::Result<()> {
        use nix::sys::signal::Signal::*;
        // All that end a process and can be caught, but for the faults of the processor itself.
        let fatal = [
            SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGABRT, SIGALRM, SIGVTALRM, SIGPROF, SIGUSR1,
            SIGUSR2, SIGXCPU, SIGXFSZ,
        ];
        let watched = fatal.into_iter().filter(|&signal| !super::signals::is_ignored(signal));
        let watched = watched.map(|signal| signal as i32);
        let mut signals = signal_hook::iterator::Signals::new(watched)?;
        std::thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                let _ending = self.tidy();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        })?;
        Ok(())
    }

    #[cfg(not(unix))]
    fn start(self: Arc<Self>) -> io::Result<()> {
        Ok(())
    }
}
