//! The moves of the root, and the threads that search them.

use super::network::Network;
use super::point_set::Spot;
use super::position::Position;
use super::table::Table;
use super::tree::{ALL_BUT_WON, Node, Setup, Tree};
use super::tuning::Tuning;
use crate::score::{self, INFINITY, Score};
use crate::search::{Job, Meter, Probe, Stopped, Thought, deepen, on_threads};
use hopstone_rules::gomoku::{Gomoku, Point};

/// The most fours in a row that the search follows beyond its horizon.
pub const MOST_FOURS: u8 = 14;
/// Moves offered where no stone is near, as on an empty board.
const CENTRAL_MOVES: usize = 9;
/// Half the first window around the last depth's score.
const ASPIRATION: Score = 40;
/// How much further beyond the horizon than elsewhere a move of the root may be reduced.
const ROOT_SLACK: f32 = 1.0;
/// This much noise adds a ply to that, so that low levels also consider unlikely moves.
const NOISE_PER_PLY: f32 = 100.0;
/// The depths spent on looking for a shorter proof.
const DEPTHS_AFTER_PROOF: u8 = 4;

/// Further threads search the same tree a little deeper, and help through the table.
pub fn think(game: &Gomoku, job: &Job) -> Option<Thought<Point>> {
    let setup = Setup {
        network: Network::embedded(),
        tuning: &Tuning::BEST,
        table: &Table::for_budget(&job.budget, job.threads),
        // A shallow search also follows fewer fours, so that low levels can be outplayed by them.
        fours: job.budget.depth.saturating_sub(1).saturating_mul(2).min(MOST_FOURS),
    };
    let work = |thread: usize| {
        let lead = thread as f32 / job.threads as f32;
        search(setup, &mut Position::new(game), game.board().size(), job, lead)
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
pub fn search(
    setup: Setup,
    position: &mut Position,
    size: u8,
    job: &Job,
    lead: f32,
) -> Option<Thought<Spot>> {
    let (moves, is_calm) = (moves(position, size), !position.is_in_danger());
    let mut tree = Tree::new(setup, position);
    let mut doubts = [0.0; Spot::COUNT];
    let ranked = tree.rank(&moves);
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
            score_first(&mut tree, node, mv, best, meter)?
        } else {
            rank += 1;
            let reduction = tree.reduction(&node, rank, doubts[mv.index()]);
            if is_calm && alpha > -ALL_BUT_WON / 2 && reduction + 1.0 - depth > slack {
                return Ok(alpha);
            }
            tree.score_move(&node, mv, Some(reduction), meter)?
        };
        best = if score > alpha { Some(score) } else { best };
        Ok(score)
    })
}

/// Tries a narrow window around the expected score, and widens it until the score is inside.
fn score_first(
    tree: &mut Tree,
    mut node: Node,
    spot: Spot,
    expected: Option<Score>,
    meter: &mut Meter,
) -> Result<Score, Stopped> {
    let below = |score: Score| if score.abs() < ALL_BUT_WON { score } else { -INFINITY };
    let above = |score: Score| if score.abs() < ALL_BUT_WON { score } else { INFINITY };
    let mut width = ASPIRATION;
    if let Some(expected) = expected.filter(|_| node.depth > 3.0) {
        (node.alpha, node.beta) = (below(expected - width), above(expected + width));
    }
    loop {
        let score = tree.score_move(&node, spot, None, meter)?;
        width = (2 * width).min(INFINITY);
        if score <= node.alpha && node.alpha > -INFINITY {
            node.alpha = below(score - width);
        } else if score >= node.beta && node.beta < INFINITY {
            node.beta = above(score + width);
        } else {
            return Ok(score);
        }
    }
}
