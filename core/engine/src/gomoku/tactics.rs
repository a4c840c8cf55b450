//! Forced play: results that are certain, the answers to a threat, and wins by continuous fours.

use super::pattern::Threat;
use super::position::Position;
use super::shape::Shape;
use crate::score::{DRAW, Score, delayed, loss_in, win_in};
use hopstone_rules::Game;
use hopstone_rules::gomoku::Point;
use hopstone_rules::gomoku::board::{Direction, REACH};

/// The most fours that one search for a forced win may try.
const FOURS_TO_TRY: u32 = 48;

/// What the side to move has to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    /// The enemy makes five here next.
    Five(Point),
    /// The enemy makes an open four or two fours here next.
    OpenFour(Point),
}

impl Position {
    pub fn danger(&self) -> Option<Danger> {
        let enemy = self.game().to_move().opponent();
        let open_fours = || self.enemy().making(Threat::OpenFour).points();
        (self.point_to_block().map(Danger::Five))
            .or_else(|| open_fours().find(|point| self.allows(enemy, *point)).map(Danger::OpenFour))
    }

    fn point_to_block(&self) -> Option<Point> {
        self.enemy().making(Threat::Five).points().next()
    }

    pub fn is_legal(&self, point: Point) -> bool {
        self.allows(self.game().to_move(), point)
    }

    /// The result, where the patterns alone prove it.
    pub fn verdict(&self) -> Option<Score> {
        let (own, enemy) = (self.own(), self.enemy());
        if self.game().winner().is_some() {
            return Some(loss_in(0));
        }
        if !own.making(Threat::Five).is_empty() {
            return Some(win_in(1));
        }
        let mut fives = enemy.making(Threat::Five).points();
        if let Some(block) = fives.next() {
            return (fives.next().is_some() || !self.is_legal(block)).then_some(loss_in(2));
        }
        if own.making(Threat::OpenFour).points().any(|point| self.is_legal(point)) {
            return Some(win_in(3));
        }
        // Only a four answers a fork, unless the fork's next stone may be forbidden.
        let forks = own.making(Threat::FourThree) | own.making(Threat::DoubleThree);
        let fork_wins = !forks.is_empty()
            && !self.game().rule().has_fouls(self.game().to_move())
            && enemy.making_at_least(Threat::Forbidden).is_empty();
        fork_wins.then_some(win_in(5))
    }

    /// Appends the legal moves that may meet a danger. Any other loses.
    pub fn answers(&self, danger: Danger, moves: &mut Vec<Point>) {
        match danger {
            Danger::Five(point) => moves.extend(self.is_legal(point).then_some(point)),
            Danger::OpenFour(point) => {
                let fours = self.own().making_at_least(Threat::Four).points();
                let blocks = (self.enemy().making_at_least(Threat::Forbidden).points())
                    .filter(|block| self.own().rating(*block).threat < Threat::Four)
                    .filter(|block| self.spoils(*block, point));
                moves.extend(fours.chain(blocks).filter(|point| self.is_legal(*point)));
            }
        }
    }

    /// Whether a stone on `block` would stand in a four that the enemy makes on `target`.
    fn spoils(&self, block: Point, target: Point) -> bool {
        let is_four =
            |point, direction| self.enemy().pattern(point).shape(direction) >= Shape::Four;
        block == target
            || line_between(block, target)
                .is_some_and(|way| is_four(block, way) && is_four(target, way))
    }

    /// The score of a win by at most this many fours in a row, if the side to move has one.
    pub fn win_by_fours(&mut self, fours: u8) -> Option<Score> {
        self.chase(fours, None, &mut { FOURS_TO_TRY })
    }

    /// Each four after the first must build on the one before, or be a forced block.
    fn chase(&mut self, fours: u8, last: Option<Point>, tries: &mut u32) -> Option<Score> {
        let fours = fours.checked_sub(1)?;
        // Against Black in Renju even a lone four wins, if its block is forbidden.
        let can_trap = self.game().rule().has_fouls(self.game().to_move().opponent());
        let block = self.point_to_block();
        let follows = |point: &Point| match block {
            Some(block) => *point == block,
            None => last.is_none_or(|last| line_between(last, *point).is_some()),
        };
        let forks = self.own().making(Threat::FourThree);
        let others = self.own().making(Threat::FourPlus).points();
        let lone = (can_trap || block.is_some()).then(|| self.own().making(Threat::Four));
        for point in
            forks.points().chain(others).chain(lone.unwrap_or_default().points()).filter(follows)
        {
            if self.is_legal(point) {
                *tries = tries.checked_sub(1)?;
                let undo = self.play(point);
                let score = self
                    .verdict()
                    .map(|score| -score)
                    .or_else(|| self.block_and_chase(fours, point, tries));
                self.undo(point, undo);
                if let Some(win) = score.filter(|score| *score > DRAW) {
                    return Some(delayed(win, 1));
                }
            }
        }
        None
    }

    /// The attacker's score, after the four on `last`.
    fn block_and_chase(&mut self, fours: u8, last: Point, tries: &mut u32) -> Option<Score> {
        let block = self.point_to_block()?;
        let undo = self.play(block);
        let score = self.verdict().or_else(|| self.chase(fours, Some(last), tries));
        self.undo(block, undo);
        score.map(|score| delayed(score, 1))
    }
}

/// The line on which two points are near enough to share a five.
fn line_between(from: Point, to: Point) -> Option<Direction> {
    let (right, up) = (to.column as i8 - from.column as i8, to.row as i8 - from.row as i8);
    match (right, up) {
        _ if right.abs().max(up.abs()) >= REACH => None,
        (_, 0) => Some(Direction::Across),
        (0, _) => Some(Direction::Up),
        _ if right == up => Some(Direction::Rising),
        _ if right == -up => Some(Direction::Falling),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use hopstone_rules::AnyGame;

    fn black_to_move(stones: &str) -> Position {
        let game = AnyGame::new(&"gomoku".parse().unwrap(), Some(&format!("{stones} 1"))).unwrap();
        Position::new(game.downcast().unwrap())
    }

    #[test]
    fn a_chain_of_fours_wins_unless_a_block_makes_a_four() {
        // e5, e8 and h8 are fours, and the last leaves an open three on the h line.
        let stones = "b5,c5,d5,e6,e7,f8,g8,h6,h7/a5,d6,d8,e4,f7,g7,l12,m12,n12";
        assert_eq!(black_to_move(stones).win_by_fours(3), Some(win_in(9)));
        assert_eq!(black_to_move(stones).win_by_fours(2), None);
        assert_eq!(black_to_move(&format!("{stones},i9,i10,i11")).win_by_fours(9), None);
    }
}
