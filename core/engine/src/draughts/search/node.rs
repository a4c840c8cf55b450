//! A position in the tree, and what can be said of it without a search.

use super::eval_cache::Evaluations;
use crate::draughts::endings::{Endings, Verdict};
use crate::draughts::evaluation::{Army, Evaluator, Network, classical};
use crate::draughts::{MAN, Strategy, hash_of};
use crate::score::{self, Score};
use hopstone_rules::draughts::{Draughts, DrawCounts, Move, Position};

pub const MAX_PLY: i32 = 120;

/// After this many plies without progress an advantage would count for nothing. No game gets there.
const FADING_PLIES: Score = 200;
/// Added to the prior of an ending that the tables know to be won.
const KNOWN_WIN: Score = 5 * MAN;

#[derive(Clone, Copy)]
pub struct Node<V> {
    pub position: Position<V>,
    pub counts: DrawCounts,
    pub hash: u64,
    /// From the root.
    pub ply: i32,
}

impl<V: Strategy> Node<V> {
    pub fn root(game: &Draughts<V>) -> Self {
        let position = *game.position();
        Node { position, counts: game.draw_counts(), hash: hash_of(&position), ply: 0 }
    }

    #[inline(always)]
    pub fn after(&self, mv: Move) -> Self {
        let (position, counts) = (self.position.after(mv), self.counts.after(&self.position, mv));
        Node { position, counts, hash: hash_of(&position), ply: self.ply + 1 }
    }

    #[inline]
    pub fn is_threatened(&self) -> bool {
        self.position.passed().can_capture()
    }

    /// An advantage fades while only kings move, which drives the better side to make progress.
    #[inline]
    fn faded(&self, score: Score) -> Score {
        score * (FADING_PLIES - Score::from(self.counts.idle).min(FADING_PLIES)) / FADING_PLIES
    }
}

pub struct Judge<'a, V> {
    /// Without a network, the classical evaluation is used.
    evaluator: Option<Evaluator<'a, V>>,
    evaluations: Evaluations,
    endings: Option<&'a Endings<V>>,
    /// The hashes of the game's positions that can come again, and then those of the present line.
    line: Vec<u64>,
    root_index: usize,
}

impl<'a, V: Strategy> Judge<'a, V> {
    pub fn new(
        network: Option<&'a Network>,
        endings: Option<&'a Endings<V>>,
        table_buckets: usize,
    ) -> Self {
        let (evaluator, evaluations) =
            (network.map(Evaluator::new), Evaluations::new(table_buckets));
        Judge { evaluator, evaluations, endings, line: Vec::new(), root_index: 0 }
    }

    pub fn start_from(&mut self, game: &Draughts<V>) {
        self.line.clear();
        self.line.extend(game.repeatable().iter().chain([game.position()]).map(hash_of));
        self.root_index = self.line.len() - 1;
        self.line.resize(self.line.len() + MAX_PLY as usize, 0);
    }

    /// Adds the node to the line, and gives its score if the game ends there. A first repetition
    /// counts as a draw: whoever chose it can choose it again.
    #[inline(always)]
    pub fn enter(&mut self, node: &Node<V>) -> Option<Score> {
        if !node.position.has_move() {
            return Some(score::loss_in(node.ply as u32));
        }
        let index = self.root_index + node.ply as usize;
        self.line[index] = node.hash;
        let idle = usize::from(node.counts.idle).min(index);
        let is_repeated = (2..idle / 2 + 1).any(|turns| self.line[index - 2 * turns] == node.hash);
        let is_over = is_repeated || node.counts.plies_left::<V>() == 0 || node.ply >= MAX_PLY;
        is_over.then_some(score::DRAW)
    }

    /// The score by the endgame tables. A win may be worth more: it does not tell how near the end is.
    #[inline(always)]
    pub fn known(&self, node: &Node<V>, stack: &mut Vec<Move>) -> Option<Score> {
        let verdict = self.endings?.verdict(&node.position, stack)?;
        let [own, enemy] = Army::both(&node.position);
        Some(node.faded(match verdict {
            Verdict::Win => classical::base_score(&own, &enemy).max(-MAN) + KNOWN_WIN,
            Verdict::Draw => score::DRAW,
            Verdict::Loss => classical::base_score(&own, &enemy).min(MAN) - KNOWN_WIN,
        }))
    }

    #[inline]
    pub fn evaluate(&mut self, node: &Node<V>) -> Score {
        node.faded(self.evaluations.get_or(node.hash, || match &mut self.evaluator {
            Some(evaluator) => evaluator.evaluate(&node.position),
            None => classical::evaluate(&node.position),
        }))
    }
}
