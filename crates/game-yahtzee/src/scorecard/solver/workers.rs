//! Sharing out a long solve. This crate starts no thread, so the caller lends its own.

use std::sync::OnceLock;

use super::ends::empty_cells;

/// Whatever runs the jobs of a long solve. The figures are the same however they are run.
///
/// With `rayon`, `run` is `(0..jobs).into_par_iter().for_each(job)`.
pub trait Workers: Sync {
    /// Calls `job` once with each number below `jobs`, in any order and on any threads, and returns
    /// when all are done.
    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync));

    /// Called now and then with the share of the solve that is done, from 0 to 1.
    fn progress(&self, _share: f64) {}
}

/// Runs each job on the caller's thread.
pub struct Alone;

impl Workers for Alone {
    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        (0..jobs).for_each(job);
    }
}

/// How many jobs are handed out at a time. In between, progress is reported and memory is freed.
pub const JOBS_AT_A_TIME: usize = 128;

/// The result of `job` for each of `items`, in their order.
pub fn map<T: Sync, R: Send + Sync>(
    workers: &dyn Workers,
    items: &[T],
    job: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let results: Vec<OnceLock<R>> = empty_cells(items.len());
    workers.run(items.len(), &|index| _ = results[index].set(job(&items[index])));
    // A job that the workers left out is done here.
    results
        .into_iter()
        .zip(items)
        .map(|(done, item)| done.into_inner().unwrap_or_else(|| job(item)))
        .collect()
}
