//! Iterative deepening over the moves of the root.

use super::{Job, Meter, Stopped};
use crate::score::{self, INFINITY, MAX_ESTIMATE, Score};
use std::thread;

/// The result of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thought<M> {
    pub best: M,
    pub score: Score,
    pub depth: u8,
    pub nodes: u64,
}

/// Asks for a root move's score, for the side that makes it. The answer must be exact if it is
/// above `alpha`; otherwise any score up to `alpha` will do.
#[derive(Clone, Copy, Debug)]
pub struct Probe<M> {
    pub mv: M,
    /// In turns, this move included.
    pub depth: u8,
    /// `-INFINITY` for the first move of each depth.
    pub alpha: Score,
}

#[derive(Clone, Copy)]
struct RootMove<M> {
    mv: M,
    bonus: Score,
}

impl<M> RootMove<M> {
    fn appeal(&self, score: Score) -> Score {
        if score::is_forced(score) { score } else { with_bonus(score, self.bonus) }
    }

    /// The score that this move must beat to have more than this appeal.
    fn score_to_beat(&self, appeal: Score) -> Score {
        if score::is_forced(appeal) { appeal } else { with_bonus(appeal, -self.bonus) }
    }
}

fn with_bonus(score: Score, bonus: Score) -> Score {
    (score + bonus).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}

/// Searches `moves`, given likeliest first, one turn deeper at a time until the job's limits.
pub fn deepen<M: Copy>(
    job: &Job,
    moves: &[M],
    score_move: impl FnMut(Probe<M>, &mut Meter) -> Result<Score, Stopped>,
) -> Option<Thought<M>> {
    deepen_as(0, 1, job, moves, score_move)
}

/// Runs a search on each of the job's threads, until the first has ended. The deepest answer counts.
pub fn on_threads<M: Copy + Send>(
    job: &Job,
    search: impl Fn(usize) -> Option<Thought<M>> + Sync,
) -> Option<Thought<M>> {
    if job.threads == 1 {
        return search(0);
    }
    thread::scope(|scope| {
        let search = &search;
        // A thread that the system refuses only makes the search shallower.
        let spawn = |index| thread::Builder::new().spawn_scoped(scope, move || search(index)).ok();
        let helpers: Vec<_> = (1..job.threads).filter_map(spawn).collect();
        let own = search(0);
        job.done.cancel();
        let others = helpers.into_iter().filter_map(|helper| helper.join().ok().flatten());
        others.fold(own, |best, other| {
            let nodes = best?.nodes + other.nodes;
            Some(Thought { nodes, ..if other.depth > best?.depth { other } else { best? } })
        })
    })
}

/// Each thread but the first takes the later moves in an order of its own, so that the threads
/// fill the table for each other instead of doing the same work.
pub(super) fn deepen_as<M: Copy>(
    thread: usize,
    depth_step: usize,
    job: &Job,
    moves: &[M],
    mut score_move: impl FnMut(Probe<M>, &mut Meter) -> Result<Score, Stopped>,
) -> Option<Thought<M>> {
    let mut thought = Thought { best: *moves.first()?, score: score::DRAW, depth: 0, nodes: 0 };
    let with_noise = |(index, mv): (usize, &M)| RootMove { mv: *mv, bonus: job.noise(index) };
    let mut moves: Vec<_> = moves.iter().enumerate().map(with_noise).collect();
    let offset = (moves.len() - 1) * thread / job.threads;
    moves[1..].rotate_left(offset);
    let mut meter = Meter::lenient(job);
    let deepest = job.budget.depth;
    for depth in (1..deepest).step_by(depth_step).chain([deepest]) {
        let probe = |probe| score_move(probe, &mut meter);
        if search_depth(depth, &mut moves, &mut thought, probe).is_err() {
            break;
        }
        thought.depth = depth;
        meter.enforce_node_budget();
        let is_proved = score::plies_to_end(thought.score).is_some_and(|end| end <= depth.into());
        if is_proved || moves.len() == 1 || job.is_over() {
            break;
        }
    }
    Some(Thought { nodes: meter.nodes(), ..thought })
}

/// The best move so far is searched first, so a depth that is cut short still improves on it.
fn search_depth<M: Copy>(
    depth: u8,
    moves: &mut [RootMove<M>],
    thought: &mut Thought<M>,
    mut score_move: impl FnMut(Probe<M>) -> Result<Score, Stopped>,
) -> Result<(), Stopped> {
    let mut best_appeal = -INFINITY;
    for index in 0..moves.len() {
        let root = moves[index];
        let alpha = root.score_to_beat(best_appeal);
        let score = score_move(Probe { mv: root.mv, depth, alpha })?;
        if score > alpha {
            best_appeal = root.appeal(score);
            (thought.best, thought.score) = (root.mv, score);
            moves[..=index].rotate_right(1);
        }
    }
    Ok(())
}
