//! Which moves the search looks at, and how deeply.

use super::pattern::Threat;
use super::position::{Position, Undo};
use super::tactics::Danger;
use crate::engine::legal_moves;
use crate::score::{self, DRAW, MAX_ESTIMATE, Score};
use crate::search::{Effort, Horizon, Node, Searcher};
use hopstone_rules::Game;
use hopstone_rules::gomoku::{Gomoku, Point};
use std::cmp::Reverse;

/// The most fours in a row that the search follows beyond its horizon.
const MOST_FOURS: u8 = 14;
/// Moves searched at the root, not counting those that lose at once.
const ROOT_WIDTH: usize = 24;
/// Moves offered where nothing is worth building on, as on an empty board.
const CENTRAL_MOVES: usize = 9;
/// Brings a point's worth to the scale of the search's history.
const PRIORITY_SCALE: i32 = 48;
/// A node this near the horizon is not searched if its estimate is far outside the window.
const FUTILE_DEPTH: i32 = 4;
const FUTILITY_PER_PLY: Score = 90;
const RAZOR_PER_PLY: Score = 160;

#[derive(Clone)]
pub struct GomokuSearcher {
    position: Position,
    fours: u8,
}

impl GomokuSearcher {
    /// A shallow search also follows fewer fours, so that low levels can be outplayed by them.
    pub fn new(game: &Gomoku, depth: u8) -> GomokuSearcher {
        let fours = depth.saturating_sub(1).saturating_mul(2).min(MOST_FOURS);
        GomokuSearcher { position: Position::new(game), fours }
    }

    fn loses_at_once(&mut self, point: Point) -> bool {
        let undo = self.play(point);
        let reply = self.position.verdict().or_else(|| self.position.win_by_fours(self.fours));
        self.undo(point, undo);
        reply.is_some_and(|score| score > DRAW)
    }
}

impl Position {
    /// The side to move can use its prospects first, so they count for more.
    fn estimate(&self) -> Score {
        (self.own().total() * 4 / 3 - self.enemy().total()).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// What a stone builds, and what it takes from the enemy.
    pub fn worth(&self, point: Point) -> Score {
        Score::from(self.own().rating(point).value + self.enemy().rating(point).value * 3 / 4)
    }

    fn lively_points(&self) -> impl Iterator<Item = Point> {
        let lively = self.own().making_at_least(Threat::Building)
            | self.enemy().making_at_least(Threat::Building);
        lively.points().filter(|point| self.is_legal(*point))
    }

    /// The answers to a danger if there are any, or else all that is worth playing: best first,
    /// and never empty while the game runs.
    pub fn sensible_moves(&self, danger: Option<Danger>) -> Vec<Point> {
        let mut moves = Vec::new();
        if let Some(danger) = danger {
            self.answers(danger, &mut moves);
        }
        if moves.is_empty() {
            moves.extend(self.lively_points());
        }
        if moves.is_empty() {
            let from_middle =
                |place: u8| u32::from((2 * place + 1).abs_diff(self.game().board().size()));
            moves = legal_moves(self.game());
            moves.sort_by_key(|point| {
                from_middle(point.column).pow(2) + from_middle(point.row).pow(2)
            });
            moves.truncate(CENTRAL_MOVES);
        }
        moves.sort_by_key(|point| Reverse(self.worth(*point)));
        moves
    }
}

impl Searcher for GomokuSearcher {
    type Move = Point;
    type Undo = Undo;

    const MOVE_KEYS: usize = Point::COUNT;

    fn move_key(point: Point) -> u16 {
        point.index() as u16
    }

    fn play(&mut self, point: Point) -> Undo {
        self.position.play(point)
    }

    fn undo(&mut self, point: Point, undo: Undo) {
        self.position.undo(point, undo);
    }

    fn hash(&self) -> u64 {
        self.position.game().hash()
    }

    fn verdict(&mut self) -> Option<Score> {
        self.position.verdict()
    }

    fn evaluate(&mut self) -> Score {
        self.position.win_by_fours(self.fours).unwrap_or_else(|| self.position.estimate())
    }

    fn root_moves(&mut self, moves: &mut Vec<Point>) {
        let sensible = self.position.sensible_moves(self.position.danger());
        let first = moves.len();
        moves.extend(sensible.iter().filter(|point| !self.loses_at_once(**point)).take(ROOT_WIDTH));
        if moves.len() == first {
            moves.extend(sensible);
        }
    }

    fn candidates(&mut self, _: &Node, moves: &mut Vec<Point>) {
        match self.position.danger() {
            Some(danger) => self.position.answers(danger, moves),
            None => moves.extend(self.position.lively_points()),
        }
    }

    /// Either every answer to an open three is forbidden, or nobody has anything left to build.
    fn without_moves(&mut self) -> Score {
        if self.position.danger().is_some() { score::loss_in(4) } else { DRAW }
    }

    fn priority(&self, point: Point) -> i32 {
        self.position.worth(point) * PRIORITY_SCALE
    }

    fn horizon(&mut self, _: u32, moves: &mut Vec<Point>) -> Horizon {
        let has_fours = || !self.position.own().making_at_least(Threat::Four).is_empty();
        match self.position.danger() {
            // Fours could put the answer off for ever, so they are left to `evaluate`.
            Some(Danger::OpenFour(_)) if has_fours() => Horizon::MayStand,
            Some(danger) => {
                self.position.answers(danger, moves);
                Horizon::MustMove
            }
            None => Horizon::MayStand,
        }
    }

    fn shortcut(&mut self, node: &Node) -> Option<Score> {
        if node.is_principal()
            || node.depth > FUTILE_DEPTH
            || score::is_forced(node.beta)
            || self.position.danger().is_some()
        {
            return None;
        }
        let estimate = self.position.estimate();
        if estimate + RAZOR_PER_PLY * node.depth <= node.alpha {
            return Some(self.evaluate());
        }
        let is_safe = self.position.enemy().making(Threat::FourThree).is_empty();
        (is_safe && estimate - FUTILITY_PER_PLY * node.depth >= node.beta).then_some(estimate)
    }

    /// A forced answer costs no depth, so a string of threats is followed twice as far.
    fn effort(&mut self, node: &Node, point: Point, rank: usize) -> Effort {
        let threat = self.position.own().rating(point).threat;
        let blocks = self.position.enemy().rating(point).threat;
        match self.position.danger() {
            Some(Danger::Five(_)) => Effort::Extended,
            _ if threat == Threat::Four && blocks < Threat::OpenThree => Effort::Skip,
            Some(Danger::OpenFour(_)) if threat < Threat::Four => Effort::Extended,
            Some(Danger::OpenFour(_)) => Effort::Full,
            None if rank as i32 >= 4 + 3 * node.depth => Effort::SkipRest,
            None if rank < 2 || node.depth < 2 => Effort::Full,
            None => Effort::Reduced(1 + u8::from(rank >= 6 && threat < Threat::OpenThree)),
        }
    }
}
