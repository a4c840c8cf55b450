//! Best-reply search with legal turn order (BRS+).
//!
//! The opponents count as one side, whose move is a whole round: one of them plays the reply that
//! suits them best, and the rest play greedily. With one opponent that is plain alpha-beta.

use super::costs::STEP;
use super::estimate::{Estimate, Gains};
use super::late_moves::{treat_by_rank, treat_root_by_rank};
use super::may_finish_soon;
use super::sides::OWN_WEIGHT;
use super::variation::Variation;
use crate::score::{self, Score};
use crate::search::{MoveTreatment, Node, RootFilter, SearchPosition};
use hopstone_rules::chinese_checkers::Move;
use hopstone_rules::chinese_checkers::board::bit;
use hopstone_rules::{Game, Notation, Seat};

/// Among three or more, a reply is searched only if it gains within this of the seat's greedy move.
const PLAUSIBLE_LOSS: Score = 2 * STEP;
/// What having the move is worth.
const TEMPO: Score = 50;
/// Reverse futility pruning: a node this far above beta for each ply left is not searched.
const FUTILITY_PER_PLY: Score = 30;
/// See [`treat_by_rank`].
const LEAST_BREADTH: usize = 5;
/// Below the root, moves that lose more than this are left out.
const LARGEST_RETREAT: Score = STEP / 2;
/// Scales a move's gain so that a killer move is tried before one that gains up to three steps
/// more.
const PRIORITY_PER_GAIN: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    seat: Seat,
    pub mv: Move,
}

#[derive(Clone)]
pub struct BestReplySearch<'a, E> {
    line: Variation<'a, E>,
    is_own_turn: bool,
}

impl<'a, E: Estimate> BestReplySearch<'a, E> {
    pub fn new(line: Variation<'a, E>) -> Self {
        BestReplySearch { is_own_turn: line.game.to_move() == line.sides.own, line }
    }

    /// The allowed moves that gain at least `least_gain`. If a piece in the set `preferred` has
    /// one, only the moves of those pieces.
    pub fn root_turns(
        &self,
        least_gain: Score,
        filter: &RootFilter<Move>,
        preferred: u128,
    ) -> Vec<Turn> {
        let mut turns = Vec::new();
        self.push_moves(least_gain, &mut turns);
        let mut moves: Vec<_> = turns.iter().map(|turn| turn.mv).collect();
        filter.apply(&mut moves);
        let is_preferred = |mv: &Move| preferred & bit(mv.from) != 0;
        if moves.iter().any(is_preferred) {
            moves.retain(is_preferred);
        }
        moves.into_iter().map(|mv| Turn { seat: self.line.game.to_move(), mv }).collect()
    }

    /// The lead after this move, the reply that hurts most, and the best gain that is left.
    pub fn after_worst_reply(&self, mv: Move) -> Score {
        let (own, mut next, mut replies) = (self.line.sides.own, self.clone(), Vec::new());
        next.play(Turn { seat: own, mv });
        next.push_replies(&mut replies);
        let lead_after = |reply| {
            let mut end = next.clone();
            end.play(reply);
            end.line.lead_after_best_gain()
        };
        replies.into_iter().map(lead_after).min().unwrap_or_else(|| next.line.own_lead())
    }

    fn for_mover(&self, score: Score) -> Score {
        if self.is_own_turn { score } else { -score }
    }

    fn advance_greedily_to(&mut self, seat: Seat) {
        self.line.advance_to(seat, |at| at.greedy().0);
    }

    /// Appends the moves of the seat to move that gain this much, or else its best.
    fn push_moves(&self, least_gain: Score, turns: &mut Vec<Turn>) {
        let (seat, before) = (self.line.game.to_move(), turns.len());
        let gains = self.line.estimate.gains(seat);
        gains.for_each_move(&self.line.game, |mv, gain| {
            if gain >= least_gain {
                turns.push(Turn { seat, mv });
            }
        });
        if turns.len() == before {
            turns.push(Turn { seat, mv: gains.best_move(&self.line.game).0 });
        }
    }

    /// The all-greedy round comes first; every other reply departs from it at one seat.
    fn push_replies(&self, turns: &mut Vec<Turn>) {
        let (mut round, before) = (self.clone(), turns.len());
        while round.line.game.to_move() != self.line.sides.own && round.terminal_score().is_none() {
            let seat = round.line.game.to_move();
            let (greedy, most) = round.line.greedy();
            if turns.len() == before {
                turns.push(Turn { seat, mv: greedy });
            }
            // A partner does not look for the reply that hurts most.
            let is_rival = self.line.sides.weights[seat.index()] < 0;
            round.line.estimate.gains(seat).for_each_move(&round.line.game, |mv, gain| {
                if is_rival && mv != greedy && gain >= (most - PLAUSIBLE_LOSS).max(1) {
                    turns.push(Turn { seat, mv });
                }
            });
            round.line.advance(greedy);
        }
    }

    /// Stands in for a search of the last ply: the score after each seat of the side to move has
    /// made its best gain. Nothing if a move could end the game.
    fn after_best_gains(&self) -> Option<Score> {
        let mut gains = 0;
        for (seat, weight) in Seat::all(self.line.game.seat_count()).zip(self.line.sides.weights) {
            if weight != 0 && may_finish_soon(&self.line.game, seat) {
                return None;
            }
            if weight != 0 && (seat == self.line.sides.own) == self.is_own_turn {
                gains += self.for_mover(weight)
                    * self.line.estimate.gains(seat).best_move(&self.line.game).1;
            }
        }
        Some(
            self.for_mover(self.line.own_lead()) + self.line.discounted.change(gains / OWN_WEIGHT)
                - TEMPO,
        )
    }
}

impl<E: Estimate> SearchPosition for BestReplySearch<'_, E> {
    type Move = Turn;
    type Undo = Self;

    /// Among many, a reply may come later in the round, and then has no name here.
    fn move_text(&self, turn: Turn) -> String {
        if turn.seat == self.line.game.to_move() {
            self.line.game.move_text(turn.mv)
        } else {
            String::new()
        }
    }

    fn move_key(turn: Turn) -> u16 {
        u16::from(turn.mv.from) << 7 | u16::from(turn.mv.to)
    }

    fn play(&mut self, turn: Turn) -> Self {
        let before = self.clone();
        self.advance_greedily_to(turn.seat);
        self.line.advance(turn.mv);
        if !self.is_own_turn {
            self.advance_greedily_to(self.line.sides.own);
        }
        self.is_own_turn = !self.is_own_turn;
        before
    }

    fn undo(&mut self, _: Turn, before: Self) {
        *self = before;
    }

    fn hash(&self) -> u64 {
        self.line.game.hash() ^ self.line.discounted.hash()
    }

    fn terminal_score(&mut self) -> Option<Score> {
        let finishers = &self.line.game.finishers()[self.line.sides.placed..];
        let (first, own) = (*finishers.first()?, self.line.sides.own);
        let score = if self.line.game.options().has_teams() {
            match self.line.game.outcome().filter(|_| self.line.game.is_decided()) {
                Some(outcome) if outcome.places[own.index()] == 1 => score::WIN,
                None if !finishers.contains(&own) => return None,
                _ => self.line.own_lead(),
            }
        } else if first == own {
            score::WIN
        } else if self.line.sides.is_duel {
            -score::WIN
        } else if self.line.game.is_decided() || finishers.contains(&own) {
            // The places after the first are still worth playing for.
            self.line.own_lead()
        } else {
            return None;
        };
        Some(self.for_mover(score))
    }

    fn evaluate(&mut self) -> Score {
        self.for_mover(self.line.own_lead()) + TEMPO
    }

    // Among three or more, a search that ends on the rivals' round plays worse than one a ply
    // shallower.
    fn depth_step(&self) -> usize {
        if self.line.sides.is_duel { 1 } else { 2 }
    }

    fn candidates(&mut self, _: &Node, turns: &mut Vec<Turn>) {
        if self.is_own_turn || self.line.sides.is_duel {
            self.push_moves(-LARGEST_RETREAT, turns);
        } else {
            self.push_replies(turns);
        }
    }

    fn priority(&self, turn: Turn) -> i32 {
        self.line.estimate.gains(turn.seat).gain(turn.mv) * PRIORITY_PER_GAIN
    }

    fn prune_node(&mut self, node: &Node) -> Option<Score> {
        if node.depth == 1 {
            return self.after_best_gains();
        }
        let floor = self.evaluate() - FUTILITY_PER_PLY * node.depth;
        (!node.window().is_pv() && floor >= node.beta && !score::is_forced(node.beta))
            .then_some(floor)
    }

    fn treat_root_move(&self, root: &Node, rank: usize) -> MoveTreatment {
        treat_root_by_rank(root, rank)
    }

    fn treat_move(&mut self, node: &Node, _: Turn, rank: usize) -> MoveTreatment {
        treat_by_rank(node, rank, LEAST_BREADTH)
    }
}
