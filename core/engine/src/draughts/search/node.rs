//! A node of the tree, and its score without search: by the draw rules, the tablebase or the
//! evaluation.

use super::ordering::{NO_MOVE, key};
use crate::draughts::evaluation::{Army, Evaluator, Network, classical};
use crate::draughts::tablebase::{Tablebase, Wdl};
use crate::draughts::{EngineVariant, MAN, count, hash_of};
use crate::score::{self, Score};
use crate::search::{EvalCache, Likeness};
use hopstone_rules::draughts::{Draughts, DrawCounts, Move, Position};

pub const MAX_PLY: i32 = 120;

/// The evaluation is scaled down linearly, to reach 0 after this many plies without a capture or a
/// man's move. A draw rule ends the game long before.
const DAMPING_PLIES: Score = 200;
/// Added to the base score of a position that the tablebase knows to be won.
const KNOWN_WIN: Score = 5 * MAN;

#[derive(Clone, Copy)]
pub struct Node<V> {
    pub position: Position<V>,
    pub counts: DrawCounts,
    pub hash: u64,
    /// From the root.
    pub ply: i32,
    /// The key of the move that led here.
    pub last_move: u16,
}

impl<V: EngineVariant> Node<V> {
    pub fn root(game: &Draughts<V>) -> Self {
        let position = *game.position();
        Node {
            position,
            counts: game.draw_counts(),
            hash: hash_of(&position),
            ply: 0,
            last_move: NO_MOVE,
        }
    }

    #[inline(always)]
    pub fn after(&self, mv: Move) -> Self {
        let (position, counts) = (self.position.after(mv), self.counts.after(&self.position, mv));
        Node { position, counts, hash: hash_of(&position), ply: self.ply + 1, last_move: key(mv) }
    }

    /// Whether the opponent could capture, if it were to move.
    #[inline]
    pub fn is_threatened(&self) -> bool {
        self.position.passed().can_capture()
    }

    #[inline(always)]
    pub fn likeness(&self) -> Likeness {
        (self.position.turn() as usize, [self.position.own(), self.position.enemy()])
    }

    /// Scales a score down while only kings move, which drives the better side to make progress.
    #[inline]
    fn damped(&self, score: Score) -> Score {
        score * (DAMPING_PLIES - Score::from(self.counts.idle).min(DAMPING_PLIES)) / DAMPING_PLIES
    }
}

pub struct NodeScorer<'a, V> {
    /// Without a network, the classical evaluation is used.
    evaluator: Option<Evaluator<'a, V>>,
    eval_cache: EvalCache,
    tablebase: Option<&'a Tablebase<V>>,
    /// For finding repetitions: the hashes of the game's positions that can still recur, and then
    /// those from the root to the current node.
    path: Vec<u64>,
    root_index: usize,
    /// See [`EngineVariant::CONTEMPT`].
    pub contempt: Score,
}

impl<'a, V: EngineVariant> NodeScorer<'a, V> {
    pub fn new(
        network: Option<&'a Network>,
        tablebase: Option<&'a Tablebase<V>>,
        table_buckets: usize,
    ) -> Self {
        let (evaluator, eval_cache) = (network.map(Evaluator::new), EvalCache::new(table_buckets));
        NodeScorer {
            evaluator,
            eval_cache,
            tablebase,
            path: Vec::new(),
            root_index: 0,
            contempt: 0,
        }
    }

    pub fn start_from(&mut self, game: &Draughts<V>) {
        self.path.clear();
        self.path.extend(game.repeatable().iter().chain([game.position()]).map(hash_of));
        self.root_index = self.path.len() - 1;
        self.path.resize(self.path.len() + MAX_PLY as usize, 0);
    }

    /// Adds the node to the path, and gives its score if the game ends there. A first repetition
    /// counts as a draw: whoever chose it can choose it again.
    #[inline(always)]
    pub fn enter(&mut self, node: &Node<V>) -> Option<Score> {
        if !node.position.has_move() {
            return Some(score::loss_in(node.ply as u32));
        }
        let index = self.root_index + node.ply as usize;
        self.path[index] = node.hash;
        let idle = usize::from(node.counts.idle).min(index);
        let is_repeated = (2..idle / 2 + 1).any(|turns| self.path[index - 2 * turns] == node.hash);
        let is_over = is_repeated || node.counts.plies_left::<V>() == 0 || node.ply >= MAX_PLY;
        is_over.then_some(score::DRAW)
    }

    /// The tablebase's result as a score. It holds no distances, so a win is scored by its
    /// material. `stack` is scratch space.
    #[inline(always)]
    pub fn probe_tablebase(&self, node: &Node<V>, stack: &mut Vec<Move>) -> Option<Score> {
        let wdl = self.tablebase?.probe(&node.position, stack)?;
        let [own, enemy] = Army::both(&node.position);
        Some(node.damped(match wdl {
            Wdl::Win => classical::base_score(&own, &enemy).max(-MAN) + KNOWN_WIN,
            Wdl::Draw => score::DRAW,
            Wdl::Loss => classical::base_score(&own, &enemy).min(MAN) - KNOWN_WIN,
        }))
    }

    #[inline]
    pub fn evaluate(&mut self, node: &Node<V>) -> Score {
        let score = self.eval_cache.get_or(node.hash, || match &mut self.evaluator {
            Some(evaluator) => evaluator.evaluate(&node.position),
            None => classical::evaluate(&node.position),
        });
        node.damped(score) + self.contempt_at(node)
    }

    /// For the side to move.
    #[inline]
    pub fn contempt_at(&self, node: &Node<V>) -> Score {
        let pieces = count(node.position.own() | node.position.enemy());
        let of_root = self.contempt * pieces / (2 * Score::from(V::ARMY));
        if node.ply % 2 == 0 { of_root } else { -of_root }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::legal_moves;
    use hopstone_rules::draughts::International;

    #[test]
    fn contempt_favours_the_side_at_the_root_and_fades_with_the_pieces() {
        let (game, mut scorer) =
            (Draughts::<International>::default(), NodeScorer::new(None, None, 1));
        let root = Node::root(&game);
        let next = root.after(legal_moves(&game)[0]);
        let half = Position::new(root.position.own(), 0, 0, root.position.turn());
        let half = Node { position: half, hash: hash_of(&half), ..root };
        let plain = [root, next].map(|node| scorer.evaluate(&node));
        scorer.contempt = 40;
        assert_eq!([root, next].map(|node| scorer.evaluate(&node)), [plain[0] + 40, plain[1] - 40]);
        assert_eq!(scorer.contempt_at(&half), 20);
    }
}
