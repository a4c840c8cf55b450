//! The moves of the root, and the threads that search them.

use super::network::Network;
use super::point_set::Spot;
use super::position::Position;
use super::tree::{ALL_BUT_WON, GomokuConfig, Node, Setup, Tree};
use super::tuning::Tuning;
use crate::score::{self, INFINITY, Score};
use crate::search::{
    Aspiration, Job, Probe, RootFilter, Stopped, TableConfig, Thought, TranspositionTable, Window,
    deepen, on_threads,
};
use hopstone_rules::gomoku::{Gomoku, Point};

/// The most fours in a row that the search follows beyond its horizon.
pub const MOST_FOURS: u8 = 14;
/// Moves offered where no stone is near, as on an empty board.
const CENTRAL_MOVES: usize = 9;
const ASPIRATION: Aspiration = Aspiration { margin: 40, growth: 2, limit: ALL_BUT_WON };
/// Up to this depth scores swing too much for a narrow window to pay.
const FULL_WINDOW_DEPTH: f32 = 3.0;
/// How much further beyond the horizon than elsewhere a move of the root may be reduced.
const ROOT_SLACK: f32 = 1.0;
/// This much noise adds a ply to that, so that low levels also consider unlikely moves.
const NOISE_PER_PLY: f32 = 100.0;
/// The depths spent on looking for a shorter proof.
const DEPTHS_AFTER_PROOF: u8 = 4;

/// Further threads search the same tree a little deeper, and help through the table.
pub fn search(game: &Gomoku, filter: &RootFilter<Point>, job: &Job) -> Option<Thought<Point>> {
    let nodes = GomokuConfig::expected_nodes(&job.budget).saturating_mul(job.threads as u64);
    let setup = Setup {
        network: Network::embedded(),
        tuning: &Tuning::BEST,
        table: &TranspositionTable::for_nodes(nodes),
        // A shallow search also follows fewer fours, so that low levels can be outplayed by them.
        fours: job.budget.depth.saturating_sub(1).saturating_mul(2).min(MOST_FOURS),
    };
    let work = |thread: usize| {
        let lead = thread as f32 / job.threads as f32;
        let mut position = Position::new(game);
        let candidates = moves(&position, game.board().size());
        let mut points = candidates.into_iter().map(Spot::point).collect();
        filter.apply(&mut points);
        let allowed: Vec<_> = points.into_iter().map(Spot::of).collect();
        search_moves(setup, &mut position, &allowed, job, lead)
    };
    let Thought { best, score, depth, nodes } = on_threads(job, work)?;
    Some(Thought { best: best.point(), score, depth, nodes })
}

/// Never empty while the game runs, even if every answer to a threat is forbidden.
pub fn moves(position: &Position, size: u8) -> Vec<Spot> {
    let mut moves: Vec<_> = position.candidates().collect();
    if moves.is_empty() {
        moves.extend(position.near().spots().filter(|spot| position.is_legal(*spot)));
    }
    if moves.is_empty() {
        let from_middle = |place: u8| u32::from((2 * place + 1).abs_diff(size)).pow(2);
        moves.extend(position.empty().spots().filter(|spot| position.is_legal(*spot)));
        moves.sort_by_key(|spot| from_middle(spot.point().column) + from_middle(spot.point().row));
        moves.truncate(CENTRAL_MOVES);
    }
    moves
}

/// One thread's search, `lead` plies deeper than it says. It leaves the position as it was.
pub fn search_moves(
    setup: Setup,
    position: &mut Position,
    moves: &[Spot],
    job: &Job,
    lead: f32,
) -> Option<Thought<Spot>> {
    let is_quiet = !position.is_in_danger();
    let mut tree = Tree::new(setup, position);
    let mut doubts = [0.0; Spot::COUNT];
    let ranked = tree.rank(moves);
    ranked.iter().for_each(|(spot, doubt)| doubts[spot.index()] = *doubt);
    let moves: Vec<_> = ranked.into_iter().map(|(spot, _)| spot).collect();
    let slack = setup.tuning.slack + ROOT_SLACK + job.budget.noise as f32 / NOISE_PER_PLY;

    let (mut best, mut rank, mut proofs) = (None::<Score>, 0, 0);
    deepen(job, &moves, |Probe { mv, depth, alpha }, meter| {
        let depth = f32::from(depth) + lead;
        let node = Node { depth, ply: 0, alpha, beta: INFINITY, is_cut: false };
        let score = if alpha == -INFINITY {
            (rank, proofs) = (0, proofs + u8::from(best.is_some_and(score::is_forced)));
            if proofs > DEPTHS_AFTER_PROOF {
                return Err(Stopped);
            }
            let expected = best.filter(|_| depth > FULL_WINDOW_DEPTH);
            ASPIRATION.search(expected, |Window { alpha, beta }| {
                tree.score_move(&Node { alpha, beta, ..node }, mv, None, meter)
            })?
        } else {
            rank += 1;
            let reduction = tree.reduction(&node, rank, doubts[mv.index()]);
            if is_quiet && alpha > -ALL_BUT_WON / 2 && reduction + 1.0 - depth > slack {
                return Ok(alpha);
            }
            tree.score_move(&node, mv, Some(reduction), meter)?
        };
        best = if score > alpha { Some(score) } else { best };
        Ok(score)
    })
}
