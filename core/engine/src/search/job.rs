//! The limits of one search, and the counting of nodes against them.

use super::Lineage;
use crate::levels::Budget;
use crate::score::Score;
use crate::{Cancel, Iteration, Limits, MAX_THREADS};
use hopstone_rules::{Level, mix};
use std::time::Duration;
use web_time::Instant;

/// Reading the clock costs more than searching a node.
const NODES_BETWEEN_CHECKS: u64 = 128;

/// One request for a move, with its limits worked out.
pub struct Job {
    pub budget: Budget,
    pub threads: usize,
    /// The caller's seed mixed with the position's hash, so that each move gets fresh noise.
    pub seed: u64,
    /// How many of the best moves get exact scores (multi-PV).
    pub lines: usize,
    /// Is told each finished depth.
    pub(crate) listener: Option<Box<dyn Fn(Iteration) + Send + Sync>>,
    /// Set where the table may be kept for the next move.
    pub(crate) lineage: Option<Lineage>,
    started: Instant,
    cancel: Cancel,
    /// Set by the first thread to finish, to stop the others.
    pub(super) done: Cancel,
}

impl Job {
    pub(crate) fn new(budget: Budget, limits: &Limits, hash: u64, cancel: &Cancel) -> Job {
        Job {
            budget,
            threads: limits.threads.clamp(1, MAX_THREADS),
            seed: mix(mix(limits.seed) ^ hash),
            lines: 1,
            listener: None,
            lineage: None,
            started: Instant::now(),
            cancel: cancel.clone(),
            done: Cancel::new(),
        }
    }

    /// A search of its own within this one, on one thread, which is cancelled with it.
    pub(crate) fn part(&self, budget: Budget) -> Job {
        Job::new(budget, &Limits::new(Level::HIGHEST, self.seed), 0, &self.cancel)
    }

    /// Whether the top level is choosing a move or a hint, with time as its only limit.
    pub(crate) fn is_timed_play(&self) -> bool {
        self.lineage.is_some()
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// The level's bonus for the root move with this index.
    pub fn noise(&self, index: usize) -> Score {
        (mix(self.seed ^ index as u64) % (self.budget.noise as u64 + 1)) as Score
    }

    /// Whether the time is up or the search was cancelled.
    pub fn is_over(&self) -> bool {
        self.cancel.is_cancelled() || self.done.is_cancelled() || self.elapsed() >= self.budget.time
    }
}

/// The search met a limit, and its unfinished part is to be thrown away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Counts one thread's nodes against a job's limits.
pub struct NodeCounter<'a> {
    job: &'a Job,
    nodes: u64,
    node_limit: u64,
}

impl<'a> NodeCounter<'a> {
    pub fn new(job: &'a Job) -> NodeCounter<'a> {
        NodeCounter { job, nodes: 0, node_limit: job.budget.nodes }
    }

    /// Ignores the node budget until [`NodeCounter::enforce_node_budget`], so that a first answer
    /// is found.
    pub fn lenient(job: &'a Job) -> NodeCounter<'a> {
        NodeCounter { node_limit: u64::MAX, ..NodeCounter::new(job) }
    }

    pub fn enforce_node_budget(&mut self) {
        self.node_limit = self.job.budget.nodes;
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts a node, and fails once a limit is met.
    #[inline]
    pub fn tick(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        let stopped = self.nodes > self.node_limit
            || (self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && self.job.is_over());
        if stopped { Err(Stopped) } else { Ok(()) }
    }
}
