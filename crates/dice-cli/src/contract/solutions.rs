//! The one cache of solved games.

use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::Arc;

use anyhow::Result;

use crate::plumbing::progress::Progress;

/// How many solutions are kept. The largest, of Pig for three to 200, take 128 MB each.
const KEPT: usize = 4;

/// A cache of solved games. Nothing is solved until it is asked for, so a game starts at once.
#[derive(Default)]
pub struct Solutions {
    pub progress: Progress,
    /// The cached solutions, the most recently used first.
    entries: RefCell<VecDeque<CachedSolution>>,
}

#[derive(Clone)]
struct CachedSolution {
    key: Arc<dyn Any + Send + Sync>,
    solution: Arc<dyn Any + Send + Sync>,
}

impl Solutions {
    pub fn new(progress: Progress) -> Self {
        Self { progress, entries: RefCell::default() }
    }

    /// A cache for another thread, which starts with all that this one holds and shows no progress.
    pub fn for_thread(&self) -> Self {
        Self { progress: Progress::default(), entries: self.entries.clone() }
    }

    /// The solution for `key`, from the cache or else from `solve`. The key holds the rules and the
    /// strategies that the solution depends on. `solve` is given a function for reporting the share
    /// of its work that is done.
    pub fn get<K: Any + PartialEq + Send + Sync, S: Any + Send + Sync>(
        &self,
        key: K,
        solve: impl FnOnce(&dyn Fn(f64)) -> Result<S>,
    ) -> Result<Arc<S>> {
        let solution = match self.take(&key) {
            Some(solution) => solution,
            None => {
                let task = self.progress.start("Solving");
                Arc::new(solve(&|share| task.show(share))?)
            }
        };
        let mut entries = self.entries.borrow_mut();
        entries.push_front(CachedSolution { key: Arc::new(key), solution: solution.clone() });
        entries.truncate(KEPT);
        Ok(solution)
    }

    fn take<K: Any + PartialEq, S: Any + Send + Sync>(&self, key: &K) -> Option<Arc<S>> {
        let mut entries = self.entries.borrow_mut();
        let fits = |entry: &CachedSolution| {
            entry.key.downcast_ref() == Some(key) && entry.solution.is::<S>()
        };
        let index = entries.iter().position(fits)?;
        entries.remove(index)?.solution.downcast().ok()
    }
}
