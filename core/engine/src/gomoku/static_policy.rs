//! A hand-written policy, without search or network, for the two lowest levels and the greedy
//! player.

use super::point_set::Spot;
use super::position::Position;
use super::root;
use super::shape::{Shape, ShapeTable};
use crate::engine::legal_moves;
use crate::score::{DRAW, Score};
use crate::search::{Job, RootFilter, SearchResult};
use hopstone_rules::gomoku::board::Direction;
use hopstone_rules::gomoku::{Gomoku, Point};
use hopstone_rules::{Game, Seat};
use std::cmp::Reverse;

/// The level's noise chooses among this many of the best-looking moves.
const WIDTH: usize = 8;
/// Shapes on two lines through a point add their product, divided by this, to their sum.
const CROSSING_DIVISOR: Score = 6;

/// Blocks a four. Otherwise it takes the point with the best shapes for both sides, plus noise.
pub fn choose(game: &Gomoku, filter: &RootFilter<Point>, job: &Job) -> Option<SearchResult<Point>> {
    let (position, mover) = (Position::new(game), game.to_move());
    let worth = |point| value(game, mover, point) + value(game, mover.opponent(), point) * 3 / 4;
    let mut moves = legal_moves(game);
    moves.retain(|point| worth(*point) > 0);
    if moves.is_empty() || position.point_to_block().is_some() {
        moves = root::moves(&position, game.board().size()).into_iter().map(Spot::point).collect();
    }
    filter.apply(&mut moves);
    moves.sort_by_cached_key(|point| Reverse(worth(*point)));
    moves.truncate(WIDTH);
    let ranked = moves.iter().enumerate();
    let (_, best) = ranked.min_by_key(|(rank, mv)| Reverse(worth(**mv) + job.noise(*rank)))?;
    // A point's shapes say nothing of who is ahead, so there is no score.
    Some(SearchResult { best: *best, score: DRAW, depth: 0, nodes: moves.len() as u64 })
}

/// The value of the shapes that a stone of this seat would make on an empty point.
pub fn value(game: &Gomoku, seat: Seat, point: Point) -> Score {
    if game.foul(seat, point).is_some() {
        return 0;
    }
    let table = ShapeTable::of(game.rule(), seat);
    let weight = |way| match table.shape(game.board().window(seat, point, way)) {
        Shape::Dead | Shape::One | Shape::OpenOne | Shape::Foul => 0,
        Shape::Two => 1,
        Shape::OpenTwo => 3,
        Shape::WideTwo => 4,
        Shape::Three => 6,
        Shape::OpenThree => 15,
        Shape::WideThree => 19,
        Shape::Four => 24,
        Shape::OpenFour | Shape::Five => 40,
    };
    let weights = Direction::ALL.map(weight);
    let sum: Score = weights.iter().sum();
    let crossings = weights.iter().map(|weight| weight * (sum - weight)).sum::<Score>() / 2;
    sum + crossings / CROSSING_DIVISOR
}
