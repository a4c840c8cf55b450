//! A game, with the pattern that each side would make on each empty point kept up to date.

use super::pattern::{Pattern, Patterns, Rating, Threat};
use super::point_set::PointSet;
use crate::score::Score;
use hopstone_rules::gomoku::board::{Direction, REACH};
use hopstone_rules::gomoku::{Gomoku, Point};
use hopstone_rules::{Game, Seat};

/// What one seat could make, all over the board.
#[derive(Clone)]
pub struct Prospects {
    tables: &'static Patterns,
    patterns: [Pattern; Point::COUNT],
    /// For each threat but the lowest, the points that make it.
    threats: [PointSet; Threat::COUNT],
    total: Score,
}

impl Prospects {
    #[inline]
    pub fn pattern(&self, point: Point) -> Pattern {
        self.patterns[point.index()]
    }

    #[inline]
    pub fn rating(&self, point: Point) -> Rating {
        self.tables.rating(self.pattern(point))
    }

    #[inline]
    pub fn making(&self, threat: Threat) -> PointSet {
        self.threats[threat as usize]
    }

    #[inline]
    pub fn making_at_least(&self, threat: Threat) -> PointSet {
        self.threats[threat as usize..].iter().fold(PointSet::default(), |all, set| all | *set)
    }

    /// The value of all points together.
    pub fn total(&self) -> Score {
        self.total
    }

    #[inline]
    fn set(&mut self, point: Point, pattern: Pattern) {
        let (old, new) = (self.rating(point), self.tables.rating(pattern));
        self.patterns[point.index()] = pattern;
        self.total += Score::from(new.value - old.value);
        self.threats[old.threat as usize].toggle(point);
        self.threats[new.threat as usize].toggle(point);
    }
}

/// A pattern as it was before a move.
#[derive(Clone, Copy)]
struct Change {
    seat: Seat,
    point: Point,
    pattern: Pattern,
}

/// Where a move's changes begin in the journal.
pub struct Undo(usize);

#[derive(Clone)]
pub struct Position {
    game: Gomoku,
    prospects: [Prospects; 2],
    journal: Vec<Change>,
}

impl Position {
    pub fn new(game: &Gomoku) -> Position {
        let board = game.board();
        let prospects = [Seat::FIRST, Seat::SECOND].map(|seat| {
            let tables = Patterns::of(game.rule(), seat);
            let mut prospects = Prospects {
                tables,
                patterns: [Pattern::default(); Point::COUNT],
                threats: [PointSet::default(); Threat::COUNT],
                total: 0,
            };
            for point in board.points().filter(|point| board.is_empty(*point)) {
                prospects.set(point, tables.pattern_at(board, seat, point));
            }
            prospects
        });
        Position { game: game.clone(), prospects, journal: Vec::new() }
    }

    #[inline]
    pub fn game(&self) -> &Gomoku {
        &self.game
    }

    /// Those of the side to move.
    #[inline]
    pub fn own(&self) -> &Prospects {
        &self.prospects[self.game.to_move().index()]
    }

    #[inline]
    pub fn enemy(&self) -> &Prospects {
        &self.prospects[self.game.to_move().opponent().index()]
    }

    /// Whether a seat may play on an empty point.
    #[inline]
    pub fn allows(&self, seat: Seat, point: Point) -> bool {
        !self.prospects[seat.index()].rating(point).may_be_foul
            || self.game.foul(seat, point).is_none()
    }

    pub fn play(&mut self, point: Point) -> Undo {
        let undo = Undo(self.journal.len());
        self.game.play_unchecked(point);
        for seat in Seat::all(2) {
            self.change(seat, point, Pattern::default());
            for direction in Direction::ALL {
                self.refresh_line(seat, point, direction);
            }
        }
        undo
    }

    pub fn undo(&mut self, point: Point, Undo(first): Undo) {
        self.game.undo(point, ());
        // A move changes no pattern twice, so the order does not matter.
        for Change { seat, point, pattern } in self.journal.drain(first..) {
            self.prospects[seat.index()].set(point, pattern);
        }
    }

    /// Looks again at the empty points that can see a new stone along one line.
    #[inline(always)]
    fn refresh_line(&mut self, seat: Seat, stone: Point, direction: Direction) {
        let mut points = self.game.board().window(seat, stone, direction).in_sight();
        while points != 0 {
            let point = stone.along(direction, points.trailing_zeros() as i8 - REACH);
            points &= points - 1;
            let prospects = &self.prospects[seat.index()];
            let window = self.game.board().window(seat, point, direction);
            let pattern =
                prospects.pattern(point).with(direction, prospects.tables.shapes.shape(window));
            if pattern != prospects.pattern(point) {
                self.change(seat, point, pattern);
            }
        }
    }

    #[inline]
    fn change(&mut self, seat: Seat, point: Point, pattern: Pattern) {
        let prospects = &mut self.prospects[seat.index()];
        self.journal.push(Change { seat, point, pattern: prospects.pattern(point) });
        prospects.set(point, pattern);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::legal_moves;
    use hopstone_rules::gomoku::{BLACK, Options, Rule};
    use rand::prelude::*;

    fn assert_as_if_fresh(position: &Position) {
        let fresh = Position::new(&position.game);
        for (kept, fresh) in position.prospects.iter().zip(&fresh.prospects) {
            assert_eq!(
                (kept.patterns, kept.threats, kept.total),
                (fresh.patterns, fresh.threats, fresh.total)
            );
        }
    }

    fn assert_agrees_with_the_rules(position: &Position) {
        let (game, board) = (&position.game, position.game.board());
        for point in board.points().filter(|point| board.is_empty(*point)) {
            assert_eq!(position.allows(BLACK, point), game.foul(BLACK, point).is_none());
            let mut after = game.clone();
            after.play_unchecked(point);
            assert_eq!(
                position.own().rating(point).threat == Threat::Five,
                after.winner().is_some()
            );
        }
    }

    #[test]
    fn patterns_follow_play_and_undo_and_agree_with_the_rules() {
        let rng = &mut StdRng::seed_from_u64(1);
        for (rule, size) in [(Rule::Freestyle, 20), (Rule::Standard, 19), (Rule::Renju, 15)] {
            for _ in 0..4 {
                let mut position = Position::new(&Gomoku::new(Options { rule, size }));
                let mut trail = Vec::new();
                while let Some(&point) = legal_moves(&position.game).choose(rng) {
                    assert_agrees_with_the_rules(&position);
                    trail.push((point, position.play(point)));
                    assert_as_if_fresh(&position);
                }
                for (point, undo) in trail.into_iter().rev() {
                    position.undo(point, undo);
                    assert_as_if_fresh(&position);
                }
            }
        }
    }
}
