//! Doing a job for each of several entrants at once.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use anyhow::{Context, Result};

use super::Contest;
use crate::arena::compete::Compete;
use crate::plumbing::progress::INTERVAL;

/// How many workers run for each thread of `--threads`. A bot that hangs keeps its worker waiting,
/// so a spare one uses the processor. Many more would slow each bot enough to risk a time-out.
const WORKERS_PER_THREAD: usize = 2;

impl<S: Compete> Contest<'_, S> {
    /// Runs `job` on each of `items` in parallel, and returns the results in order. The progress
    /// line shows `label` and how many are done. A lone item shows the progress of its own work
    /// instead.
    pub fn side_by_side<I: Sync, T: Send>(
        &self,
        label: &'static str,
        items: &[I],
        job: impl Fn(&Contest<S>, &I) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        if let [item] = items {
            return Ok(vec![job(self, item)?]);
        }
        let Self { about, opening, .. } = *self;
        let workers = items.len().min(WORKERS_PER_THREAD * self.sampler.threads());
        let (taken, job) = (&AtomicUsize::new(0), &job);
        let mut done = Vec::new();
        thread::scope(|scope| {
            let (finished, results) = mpsc::channel();
            for _ in 0..workers {
                let (sampler, solutions) =
                    (self.sampler.share(workers)?, self.solutions.for_thread());
                let finished = finished.clone();
                let work = move || {
                    let contest =
                        Contest { about, opening, sampler: &sampler, solutions: &solutions };
                    loop {
                        let index = taken.fetch_add(1, Ordering::Relaxed);
                        let Some(item) = items.get(index) else { return };
                        // After a job fails the receiver is dropped, which stops the workers.
                        let Ok(()) = finished.send((index, job(&contest, item))) else { return };
                    }
                };
                thread::Builder::new()
                    .spawn_scoped(scope, work)
                    .context("cannot start a thread")?;
            }
            drop(finished);
            let task = self.solutions.progress.start(label);
            loop {
                match results.recv_timeout(INTERVAL) {
                    Ok((index, result)) => done.push((index, result?)),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return anyhow::Ok(()),
                }
                task.show_count(done.len(), items.len());
            }
        })?;
        done.sort_by_key(|&(index, _)| index);
        Ok(done.into_iter().map(|(_, result)| result).collect())
    }
}
