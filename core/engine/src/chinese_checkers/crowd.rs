//! The search among rivals who go as far as they can, and never block.
//!
//! Each likely move is tried in many short continuations, and those that fall clearly behind are
//! dropped. It counts on the rivals' ladders, so it loses to players who break them.

use super::MOVE;
use super::pairs::FINENESS;
use super::prospects::{Influences, Prospects};
use crate::score::Score;
use crate::search::{Job, Meter, RootFilter, Stopped, Thought};
use arrayvec::ArrayVec;
use hopstone_rules::chinese_checkers::{ChineseCheckers, Move};
use hopstone_rules::star::points_of;
use hopstone_rules::{Game, Seat, mix};
use std::cmp::Reverse;
use std::thread;

/// How far each trial looks, beyond its first move.
const ROUNDS: Score = 5;
/// What it costs that a rival finishes first. Pieces left at home help one to.
const PLACE_LOST: Score = 8 * MOVE;
const CANDIDATES: usize = 24;
/// Each stage has twice the trials of the one before.
const FIRST_TRIALS: u64 = 4;
const MOST_STAGES: u8 = 16;
/// A move is dropped when it trails by this, over the root of the number of trials.
const DOUBT: f64 = 6.0 * MOVE as f64;

type Sums = ArrayVec<i64, CANDIDATES>;

#[derive(Clone, Copy)]
struct Candidate {
    mv: Move,
    bonus: Score,
    /// Of its trials' results.
    sum: i64,
}

/// A continuation, for one seat.
#[derive(Clone)]
struct Line<'a> {
    game: ChineseCheckers,
    prospects: Prospects<'a>,
}

impl Line<'_> {
    #[inline]
    fn play(&mut self, mv: Move) {
        self.prospects.follow(&self.game, mv);
        self.game.play_unchecked(mv);
    }

    /// The moves needed, negated, if the seat begins with `first`. The seed settles the rivals' ties.
    fn trial(mut self, first: Move, seed: u64, meter: &mut Meter) -> Result<Score, Stopped> {
        let (seat, placed) = (self.game.to_move(), self.game.finishers().len());
        let has_ended =
            |game: &ChineseCheckers| game.is_decided() || game.finishers().contains(&seat);
        let (mut mv, mut rounds) = (first, 0);
        self.play(mv);
        while rounds < ROUNDS && !has_ended(&self.game) {
            meter.tick()?;
            if self.game.to_move() == seat {
                let steps = |hole| self.game.steps_left(seat, hole);
                mv = self.prospects.best_move(&self.game, steps(mv.to) >= steps(mv.from)).0;
                rounds += 1;
                self.play(mv);
            } else {
                self.play(longest_move(&self.game, mix(seed ^ rounds as u64)));
            }
        }
        let finishers = &self.game.finishers()[placed..];
        let places_lost = finishers.iter().take_while(|other| **other != seat).count() as Score;
        let left =
            if finishers.contains(&seat) { 0 } else { self.prospects.sum(&self.game) / FINENESS };
        Ok(left - MOVE * (rounds + 1) - PLACE_LOST * places_lost)
    }
}

/// A seed prefers the same moves in every position, so that two first moves meet much the same luck.
#[inline]
pub fn longest_move(game: &ChineseCheckers, seed: u64) -> Move {
    let (seat, mut best) = (game.to_move(), i32::MIN);
    let reach = game.reach(seat);
    for from in points_of(game.army(seat)) {
        let before = i32::from(game.steps_left(seat, from));
        reach.for_each_destination(from, |to| {
            let key = u32::from(from) << 7 | u32::from(to);
            let luck = (key.wrapping_mul(seed as u32 | 1) >> 24) as i32;
            let gain = before - i32::from(game.steps_left(seat, to));
            best = best.max(gain << 22 | luck << 14 | key as i32);
        });
    }
    match best {
        i32::MIN => Move::PASS,
        _ => Move { from: (best >> 7 & 127) as u8, to: (best & 127) as u8 },
    }
}

/// By how much a seat that needs this much leads the mean of its rivals, who have yet to move.
pub fn lead(game: &ChineseCheckers, own_need: Score) -> Score {
    let is_rival = |seat: &Seat| *seat != game.to_move() && !game.finishers().contains(seat);
    let rivals = Seat::all(game.seat_count()).filter(is_rival);
    let need = |seat| -Prospects::new(game, seat, Influences::learned()).sum(game) / FINENESS;
    rivals.clone().map(need).sum::<Score>() / rivals.count().max(1) as Score - own_need + MOVE / 2
}

/// Each stage doubles the rollouts, and drops the moves that trail.
pub fn search(
    game: &ChineseCheckers,
    filter: &RootFilter<Move>,
    job: &Job,
) -> Option<Thought<Move>> {
    let prospects = Prospects::new(game, game.to_move(), Influences::learned());
    let root = Line { game: game.clone(), prospects };
    let mut moves = Vec::new();
    prospects.for_each_move(game, |mv, gain| moves.push((mv, gain)));
    moves.retain(|(mv, _)| filter.allows(*mv));
    moves.sort_by_key(|(_, gain)| Reverse(*gain));
    let candidate = |(index, (mv, _)): (usize, &(Move, Score))| Candidate {
        mv: *mv,
        bonus: job.noise(index),
        sum: 0,
    };
    let mut candidates: Vec<_> = moves.iter().enumerate().take(CANDIDATES).map(candidate).collect();

    let mut meters: Vec<_> = (0..job.threads).map(|_| Meter::lenient(job)).collect();
    let (mut trials, mut depth) = (0, 0);
    while depth < job.budget.depth.min(MOST_STAGES) {
        let each = (FIRST_TRIALS << depth).div_ceil(job.threads as u64);
        let done = run_stage(&root, &mut candidates, (mix(job.seed ^ trials), each), &mut meters);
        trials += done;
        let appeal = |it: &Candidate| it.sum + i64::from(it.bonus) * trials as i64;
        candidates.sort_by_key(|it| Reverse(appeal(it)));
        let least = appeal(candidates.first()?) - (DOUBT * (trials as f64).sqrt()) as i64;
        candidates.retain(|it| appeal(it) >= least);
        if done < each * job.threads as u64 {
            break;
        }
        depth += 1;
        meters.iter_mut().for_each(Meter::enforce_node_budget);
        if candidates.len() == 1 && depth > 2 {
            break;
        }
    }
    let Candidate { mv: best, sum, .. } = *candidates.first()?;
    let need = match trials {
        0 => MOVE - (prospects.sum(game) + moves.first()?.1) / FINENESS,
        _ => (-sum / trials as i64) as Score,
    };
    Some(Thought {
        best,
        score: lead(game, need),
        depth,
        nodes: meters.iter().map(Meter::nodes).sum(),
    })
}

/// Each thread tries every candidate with `each` seeds of its own. Gives how many were finished.
fn run_stage(
    root: &Line,
    candidates: &mut [Candidate],
    (seed, each): (u64, u64),
    meters: &mut [Meter],
) -> u64 {
    let tried = &*candidates;
    let work = |thread: u64, meter: &mut Meter| {
        let (mut sums, mut done): (Sums, u64) = (tried.iter().map(|_| 0).collect(), 0);
        while done < each {
            let seed = mix(seed ^ (thread * each + done));
            let results =
                tried.iter().map(|it| root.clone().trial(it.mv, seed, meter).map(i64::from));
            let Ok(results) = results.collect::<Result<Sums, _>>() else { break };
            sums.iter_mut().zip(results).for_each(|(sum, result)| *sum += result);
            done += 1;
        }
        (sums, done)
    };
    let shares: Vec<_> = thread::scope(|scope| {
        let Some((own, others)) = meters.split_first_mut() else { return Vec::new() };
        // A thread that the system refuses only ends the search sooner.
        let spawn = |(index, meter)| {
            thread::Builder::new().spawn_scoped(scope, move || work(index, meter)).ok()
        };
        let helpers: Vec<_> = (1..).zip(others).filter_map(spawn).collect();
        let own = work(0, own);
        helpers.into_iter().filter_map(|helper| helper.join().ok()).chain([own]).collect()
    });
    for (sums, _) in &shares {
        candidates.iter_mut().zip(sums).for_each(|(it, sum)| it.sum += sum);
    }
    shares.iter().map(|(_, done)| done).sum()
}
