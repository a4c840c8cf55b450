//! The search of two players while their armies meet, guided by the learned estimate.

use super::breadth::effort_by_rank;
use super::may_finish_soon;
use super::pairs::{Estimate, FINENESS, Pairs};
use crate::score::{self, MAX_ESTIMATE, Score};
use crate::search::{Effort, Node, Searcher};
use hopstone_rules::Game;
use hopstone_rules::chinese_checkers::{ChineseCheckers, Move, Undo};
use hopstone_rules::star::points_of;

/// A node this far above beta for each ply left is not searched.
const SWING_PER_PLY: Score = 20;
/// See [`effort_by_rank`].
const LEAST_BREADTH: usize = 3;
/// Below the root, moves that lose more than this against standing still are left out.
const LARGEST_RETREAT: Score = 16 * FINENESS;
/// At this rate a killer move is tried before one that gains up to half a move more.
const PRIORITY_PER_GAIN: i32 = 3;
/// Deeper than any line of a search.
const MOST_PLIES: usize = 128;

#[derive(Clone)]
pub struct Duel<'a> {
    pairs: &'a Pairs,
    game: ChineseCheckers,
    /// One for each ply of the line, so that taking a move back costs nothing.
    estimates: Vec<Estimate>,
    ply: usize,
}

impl<'a> Duel<'a> {
    pub fn new(game: &ChineseCheckers, pairs: &'a Pairs) -> Duel<'a> {
        let estimates = vec![Estimate::new(game, pairs); MOST_PLIES];
        Duel { pairs, game: game.clone(), estimates, ply: 0 }
    }

    #[inline]
    fn gain(&self, mv: Move) -> Score {
        self.estimates[self.ply].gain(self.pairs, self.game.to_move(), mv)
    }

    #[inline]
    fn for_each_move(&self, mut visit: impl FnMut(Move, Score)) {
        let (seat, estimate) = (self.game.to_move(), &self.estimates[self.ply]);
        let reach = self.game.reach(seat);
        for from in points_of(self.game.army(seat)) {
            reach.for_each_destination(from, |to| {
                visit(Move { from, to }, estimate.gain(self.pairs, seat, Move { from, to }));
            });
        }
    }

    /// What a search of one ply would find, unless a move could end the game.
    fn after_best_gain(&self) -> Option<Score> {
        let seat = self.game.to_move();
        if may_finish_soon(&self.game, seat) || may_finish_soon(&self.game, seat.opponent()) {
            return None;
        }
        let mut best = Score::MIN;
        self.for_each_move(|_, gain| best = best.max(gain));
        (best > Score::MIN).then(|| as_score(self.estimates[self.ply].after_moving(seat) + best))
    }
}

fn as_score(weights: Score) -> Score {
    (weights / FINENESS).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}

impl Searcher for Duel<'_> {
    type Move = Move;
    type Undo = Undo;

    fn move_key(mv: Move) -> u16 {
        u16::from(mv.from) << 7 | u16::from(mv.to)
    }

    fn play(&mut self, mv: Move) -> Undo {
        self.estimates.copy_within(self.ply..=self.ply, self.ply + 1);
        self.ply += 1;
        self.estimates[self.ply].play(self.pairs, self.game.to_move(), mv);
        self.game.play_unchecked(mv)
    }

    fn undo(&mut self, mv: Move, undo: Undo) {
        self.ply -= 1;
        self.game.undo(mv, undo);
    }

    fn hash(&self) -> u64 {
        self.game.hash()
    }

    fn verdict(&mut self) -> Option<Score> {
        let winner = *self.game.finishers().first()?;
        Some(if winner == self.game.to_move() { score::WIN } else { -score::WIN })
    }

    fn evaluate(&mut self) -> Score {
        -as_score(self.estimates[self.ply].after_moving(self.game.to_move().opponent()))
    }

    fn candidates(&mut self, _: &Node, moves: &mut Vec<Move>) {
        let before = moves.len();
        self.for_each_move(|mv, gain| {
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

    fn shortcut(&mut self, node: &Node) -> Option<Score> {
        if node.depth == 1 {
            return self.after_best_gain();
        }
        let floor = self.evaluate() - SWING_PER_PLY * (node.depth + 1);
        (!node.window().is_pv() && floor >= node.beta && !score::is_forced(node.beta))
            .then_some(floor)
    }

    fn effort(&mut self, node: &Node, _: Move, rank: usize) -> Effort {
        effort_by_rank(node, rank, LEAST_BREADTH)
    }
}
