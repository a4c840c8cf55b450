//! Number chess: alpha-beta over the few best moves, evaluated by the work that each side has left.

mod assignment;
mod race;
mod routes;

use crate::levels::{Budget, Levels};
use crate::score::{DRAW, Score};
use crate::search::{SearchResult, alpha_beta};
use crate::tuning::{self, Tunable};
use crate::{Engine, SearchRequest};
use assignment::Weights;
use hopstone_rules::number_chess::board::{STAR, far_point};
use hopstone_rules::number_chess::{Move, NumberChess, PERFECT_SCORE};
use hopstone_rules::{Game, Seat};
use race::RacePosition;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Keeps to moves that reduce the work left. A level whose noise outweighs a step needs this,
    /// or it would wander and never finish.
    gains_only: bool,
}

const GAINS_ONLY: Style = Style { gains_only: true };
const ANY_MOVE: Style = Style { gains_only: false };

const LEVELS: Levels<Style> = [
    Budget::FULL.depth(1).noise(2_000).style(GAINS_ONLY),
    Budget::FULL.depth(1).noise(650).style(GAINS_ONLY),
    Budget::FULL.depth(1).noise(30).style(GAINS_ONLY),
    Budget::FULL.depth(2).noise(70).style(GAINS_ONLY),
    Budget::FULL.depth(3).noise(300).style(GAINS_ONLY),
    Budget::FULL.depth(3).noise(30).style(GAINS_ONLY),
    Budget::FULL.depth(5).nodes(40_000).noise(26).style(GAINS_ONLY),
    Budget::FULL.noise(4).style(ANY_MOVE),
];

impl Engine for NumberChess {
    type Style = Style;

    fn levels(&self) -> Levels<Style> {
        LEVELS
    }

    fn search(&self, request: &SearchRequest<Self>) -> Option<SearchResult<Move>> {
        // With both sides perfect, playing on would only wait for a mistake.
        let is_dead_heat = Seat::all(2).all(|seat| self.score(seat) == PERFECT_SCORE);
        if is_dead_heat && self.may_stop(self.to_move()) && request.root_filter.allows(Move::Stop) {
            return Some(SearchResult { best: Move::Stop, score: DRAW, depth: 1, nodes: 1 });
        }
        let mut position = RacePosition::new(self, &Weights::LEARNED);
        let mut moves = position.root_moves(request.style);
        request.root_filter.apply(&mut moves);
        alpha_beta(position, moves, request.job)
    }

    /// Sends each piece straight to the point of its own number, and stops as soon as that does
    /// not lose.
    fn gain(&self, mv: Move) -> i32 {
        let seat = self.to_move();
        match mv {
            Move::Go { from, to } => self.piece_on(from).map_or(0, |piece| {
                let steps = |point| i32::from(STAR.steps(point, far_point(seat, piece.number)));
                steps(from) - steps(to)
            }),
            Move::Stop if self.score(seat) >= self.score(seat.opponent()) => i32::MAX,
            Move::Stop | Move::Pass => i32::MIN,
        }
    }
}

impl Tunable for NumberChess {
    fn quick_move(&self, weights: &[Score], seed: u64) -> Option<Move> {
        let weights = Weights::new(weights.try_into().ok()?);
        let job = tuning::job(Budget::FULL.depth(2).noise(4), self.hash(), seed);
        let mut position = RacePosition::new(self, &weights);
        let moves = position.root_moves(ANY_MOVE);
        Some(alpha_beta(position, moves, &job)?.best)
    }
}
