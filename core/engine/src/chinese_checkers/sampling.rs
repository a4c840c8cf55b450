//! Sparse sampling: an expectimax search for a seat with three rivals or more.
//!
//! So many moves pass between its turns that no single line foretells the next, and best-reply search
//! gains nothing from depth. Here each move meets many rounds of likely replies, drawn by lot. All
//! moves meet the same draws, so that their differences show soon, and those that fall behind drop out.

use super::best_reply::BestReplySearch;
use super::discount::Discounted;
use super::estimate::{Estimate, Gains};
use super::variation::Variation;
use crate::score::Score;
use crate::search::{Job, NodeCounter, RootFilter, SearchResult, Stopped};
use hopstone_rules::chinese_checkers::Move;
use hopstone_rules::{Game, Seat, mix};
use std::cmp::Reverse;

pub const FEWEST_RIVALS: usize = 3;
/// The moves that gain most are tried: so many now, and so many after the round that was drawn.
const ROOT_MOVES: usize = 32;
const FOLLOW_UPS: usize = 5;
/// Own move, round, own move, round, and the best gain after it.
const DEPTH: u8 = 5;
/// In hundredths: how much less each further move counts. The draws break chains too, so it is small.
const DISCOUNT: Score = 20;
/// Rivals are drawn from all sorts: each adds up to this much to a move's gain for each step that
/// it covers, and up to `WHIM` for no reason.
const HASTE: Score = 80;
const WHIM: Score = 100;
/// In hundredths: the weight of a move's worst reply beside its mean, since no rival that is drawn
/// blocks on purpose.
const CAUTION: Score = 50;
/// A move drops out when its mean trails by this, over the root of the number of draws.
const MARGIN: Score = 150;
const MOST_DRAWS: Score = 1_000;
/// What it adds that the seat has finished.
const FINISH: Score = 200;

struct Candidate {
    mv: Move,
    worst: Score,
    sum: Score,
}

impl Candidate {
    /// The mean score with its share of the worst, times the number of draws.
    fn total(&self, draws: Score) -> Score {
        self.sum + draws * self.worst * CAUTION / 100
    }
}

pub fn search<E: Estimate>(
    root: Variation<E>,
    root_filter: &RootFilter<Move>,
    job: &Job,
) -> Option<SearchResult<Move>> {
    let mut moves = by_gain(&root);
    root_filter.apply(&mut moves);
    let cautious = BestReplySearch::new(root.clone());
    let candidate = |mv| Candidate { mv, worst: cautious.after_worst_reply(mv), sum: 0 };
    let mut candidates = Vec::from_iter(moves.into_iter().take(ROOT_MOVES).map(candidate));
    let safest = candidates.iter().max_by_key(|it| it.worst)?;
    let mut result = SearchResult { best: safest.mv, score: safest.worst, depth: 0, nodes: 0 };

    let root = Variation { discounted: Discounted::by(DISCOUNT), ..root };
    let mut counter = NodeCounter::lenient(job);
    for draws in 1..=MOST_DRAWS {
        let seed = mix(job.seed ^ draws as u64);
        let add =
            |it: &mut Candidate| sample(&root, it.mv, seed, &mut counter).map(|s| it.sum += s);
        if candidates.iter_mut().try_for_each(add).is_err() {
            break;
        }
        counter.enforce_node_budget();
        candidates.sort_by_key(|it| Reverse(it.total(draws)));
        let best = &candidates[0];
        result = SearchResult { best: best.mv, score: best.sum / draws, depth: DEPTH, nodes: 0 };
        let least = best.total(draws) - (MARGIN * MARGIN * draws).isqrt();
        candidates.retain(|it| it.total(draws) >= least);
        if candidates.len() == 1 {
            break;
        }
    }
    Some(SearchResult { nodes: counter.nodes(), ..result })
}

/// The lead after the move, a round drawn by lot, and the best follow-up.
fn sample<E: Estimate>(
    root: &Variation<E>,
    mv: Move,
    seed: u64,
    counter: &mut NodeCounter,
) -> Result<Score, Stopped> {
    counter.tick()?;
    let next = after_round(root, mv, |seat| Rival::drawn(mix(seed ^ seat.index() as u64)));
    if let Some(lead) = final_lead(&next) {
        return Ok(lead);
    }
    let mut best = Score::MIN;
    for mv in by_gain(&next).into_iter().take(FOLLOW_UPS) {
        counter.tick()?;
        // Were this round drawn too, the follow-up would be chosen knowing its luck.
        let end = after_round(&next, mv, |_| Rival::TYPICAL);
        best = best.max(final_lead(&end).unwrap_or_else(|| end.lead_after_best_gain()));
    }
    Ok(best)
}

/// After a round. Nothing if the seat has another move.
fn final_lead<E: Estimate>(end: &Variation<E>) -> Option<Score> {
    let (game, own) = (&end.game, end.sides.own);
    let is_over = game.to_move() != own || game.is_decided();
    is_over.then(|| end.own_lead() + FINISH * Score::from(game.finishers().contains(&own)))
}

fn after_round<'a, E: Estimate>(
    start: &Variation<'a, E>,
    mv: Move,
    rival: impl Fn(Seat) -> Rival,
) -> Variation<'a, E> {
    let mut next = start.clone();
    next.advance(mv);
    next.advance_to(start.sides.own, |at| rival(at.game.to_move()).choice(at));
    next
}

/// The moves of the seat to move, from the one that gains most.
fn by_gain<E: Estimate>(at: &Variation<E>) -> Vec<Move> {
    let mut moves = Vec::new();
    let gains = at.estimate.gains(at.game.to_move());
    gains.for_each_move(&at.game, |mv, gain| moves.push((Reverse(gain), mv.from, mv.to)));
    moves.sort_unstable();
    let moves = Vec::from_iter(moves.into_iter().map(|(_, from, to)| Move { from, to }));
    if moves.is_empty() { vec![Move::PASS] } else { moves }
}

/// How a rival chooses in one turn.
#[derive(Clone, Copy)]
struct Rival {
    haste: Score,
    /// Fixes its whim for each move. With 0 it has none.
    salt: u64,
}

impl Rival {
    const TYPICAL: Rival = Rival { haste: HASTE / 2, salt: 0 };

    fn drawn(luck: u64) -> Rival {
        Rival { haste: share_of(HASTE, luck), salt: mix(luck) | 1 }
    }

    #[inline]
    fn choice<E: Estimate>(self, at: &Variation<E>) -> Move {
        let seat = at.game.to_move();
        let steps = |hole| Score::from(at.game.steps_left(seat, hole));
        let appeal = |mv: Move, gain| {
            let key = (u64::from(mv.from) << 8 | u64::from(mv.to)).wrapping_mul(SPREAD);
            let whim = share_of(WHIM, key.rotate_left(29).wrapping_mul(self.salt));
            gain + self.haste * (steps(mv.from) - steps(mv.to)) + whim
        };
        at.estimate.gains(seat).best_move_by(&at.game, appeal).0
    }
}

/// An odd number with no pattern in its bits, for a hash that is quicker than [`mix`].
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// From 0 up to `whole`, by the top bits of `luck`.
#[inline]
fn share_of(whole: Score, luck: u64) -> Score {
    (whole * (luck >> 56) as Score) >> 8
}
