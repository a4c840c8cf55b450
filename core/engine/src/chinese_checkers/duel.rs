//! Alpha-beta for two players, with the learned evaluation.

use super::duel_eval::{DuelAccumulator, DuelWeights};
use super::estimate::Gains;
use super::late_moves::{treat_by_rank, treat_root_by_rank};
use super::may_finish_soon;
use super::pair_tables::WEIGHT_SCALE;
use super::sides::Sides;
use crate::score::{self, MAX_ESTIMATE, Score};
use crate::search::{MoveTreatment, Node, SearchPosition};
use hopstone_rules::chinese_checkers::{ChineseCheckers, Move, Undo};
use hopstone_rules::{Game, Notation, Seat};

/// Reverse futility pruning: a node this far above beta for each ply left is not searched.
const FUTILITY_PER_PLY: Score = 20;
/// See [`treat_by_rank`].
const LEAST_BREADTH: usize = 3;
/// Below the root, moves that lose more than this against standing still are left out.
const LARGEST_RETREAT: Score = 16 * WEIGHT_SCALE;
/// Scales a move's gain so that a killer move is tried before one that gains up to half a move
/// more.
const PRIORITY_PER_GAIN: i32 = 3;
/// More than any search reaches.
const MOST_PLIES: usize = 128;

#[derive(Clone)]
pub struct DuelSearch<'a> {
    pairs: &'a DuelWeights,
    game: ChineseCheckers,
    /// A stack with one for each ply from the root, so that taking a move back costs nothing.
    accumulators: Vec<DuelAccumulator>,
    ply: usize,
}

impl<'a> DuelSearch<'a> {
    pub fn new(game: &ChineseCheckers, pairs: &'a DuelWeights, sides: &Sides) -> DuelSearch<'a> {
        let accumulators = vec![DuelAccumulator::new(game, pairs, sides); MOST_PLIES];
        DuelSearch { pairs, game: game.clone(), accumulators, ply: 0 }
    }

    /// What a search of one ply would find, unless a move could end the game.
    fn after_best_gain(&self) -> Option<Score> {
        let seat = self.game.to_move();
        if may_finish_soon(&self.game, seat) || may_finish_soon(&self.game, seat.opponent()) {
            return None;
        }
        let mut best = Score::MIN;
        self.for_each_move(&self.game, |_, gain| best = best.max(gain));
        (best > Score::MIN).then(|| as_score(self.accumulators[self.ply].after_moving(seat) + best))
    }
}

impl Gains for DuelSearch<'_> {
    #[inline]
    fn seat(&self) -> Seat {
        self.game.to_move()
    }

    #[inline]
    fn gain(&self, mv: Move) -> Score {
        self.accumulators[self.ply].gain(self.pairs, self.seat(), mv)
    }
}

fn as_score(weights: Score) -> Score {
    (weights / WEIGHT_SCALE).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}

impl SearchPosition for DuelSearch<'_> {
    type Move = Move;
    type Undo = Undo;

    fn move_text(&self, mv: Move) -> String {
        self.game.move_text(mv)
    }

    fn move_key(mv: Move) -> u16 {
        u16::from(mv.from) << 7 | u16::from(mv.to)
    }

    fn play(&mut self, mv: Move) -> Undo {
        self.accumulators.copy_within(self.ply..=self.ply, self.ply + 1);
        self.ply += 1;
        self.accumulators[self.ply].play(self.pairs, self.game.to_move(), mv);
        self.game.play_unchecked(mv)
    }

    fn undo(&mut self, mv: Move, undo: Undo) {
        self.ply -= 1;
        self.game.undo(mv, undo);
    }

    fn hash(&self) -> u64 {
        self.game.hash()
    }

    fn terminal_score(&mut self) -> Option<Score> {
        let winner = *self.game.finishers().first()?;
        Some(if winner == self.game.to_move() { score::WIN } else { -score::WIN })
    }

    fn evaluate(&mut self) -> Score {
        -as_score(self.accumulators[self.ply].after_moving(self.game.to_move().opponent()))
    }

    fn candidates(&mut self, _: &Node, moves: &mut Vec<Move>) {
        let before = moves.len();
        self.for_each_move(&self.game, |mv, gain| {
            if gain >= -LARGEST_RETREAT {
                moves.push(mv);
            }
        });
        if moves.len() == before {
            self.game.generate(moves);
        }
    }

    fn priority(&self, mv: Move) -> i32 {
        self.gain(mv) * PRIORITY_PER_GAIN
    }

    fn prune_node(&mut self, node: &Node) -> Option<Score> {
        if node.depth == 1 {
            return self.after_best_gain();
        }
        let floor = self.evaluate() - FUTILITY_PER_PLY * (node.depth + 1);
        (!node.window().is_pv() && floor >= node.beta && !score::is_forced(node.beta))
            .then_some(floor)
    }

    fn treat_root_move(&self, root: &Node, rank: usize) -> MoveTreatment {
        treat_root_by_rank(root, rank)
    }

    fn treat_move(&mut self, node: &Node, _: Move, rank: usize) -> MoveTreatment {
        treat_by_rank(node, rank, LEAST_BREADTH)
    }
}
