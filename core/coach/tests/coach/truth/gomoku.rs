use super::{Audit, Case, has_won, start};
use hopstone_coach::{LineShape, LineShape::*, Reason, Reason::*};
use hopstone_rules::gomoku::board::Direction;
use hopstone_rules::gomoku::{Gomoku, Point};
use hopstone_rules::{AnyGame, Seat};
use rand::prelude::*;

/// A position in which one side moves again and again.
struct Attack {
    game: AnyGame,
    seat: Seat,
}

impl Attack {
    fn new(game: &AnyGame, seat: Seat) -> Attack {
        let position = game.position_text();
        let position = format!("{} {seat}", position.split_once(' ').unwrap().0);
        Attack { game: AnyGame::new(game.spec(), Some(&position)).unwrap(), seat }
    }

    fn played(&self, point: Point) -> Option<AnyGame> {
        let mut game = self.game.clone();
        game.play(&point.to_string()).ok().map(|_| game)
    }

    /// None if the stone is illegal, or ends the game.
    fn with(&self, point: Point) -> Option<Attack> {
        Some(Attack::new(&self.played(point).filter(|it| it.outcome().is_none())?, self.seat))
    }

    fn wins_at(&self, point: Point) -> bool {
        self.played(point).is_some_and(|game| has_won(&game, self.seat))
    }

    fn owns(&self, point: Point) -> bool {
        let board = self.game.downcast::<Gomoku>().unwrap().board();
        board.contains(point) && board.owner(point) == Some(self.seat)
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        self.game.downcast::<Gomoku>().unwrap().board().points()
    }

    /// Whether this stone is one of four in a row that wins at either end, once `stones` are added.
    fn gets_open_four(&self, stone: Point, way: Direction, stones: usize) -> bool {
        (-3..=0).any(|first| {
            let at = |steps: i8| stone.along(way, first + steps);
            let gaps = Vec::from_iter((0..4).map(at).filter(|point| !self.owns(*point)));
            let is_filled = |order: &mut dyn Iterator<Item = &Point>| {
                let mut four = Attack::new(&self.game, self.seat);
                for gap in order {
                    // A stone that makes five on another line is better still.
                    let Some(next) = four.with(*gap) else { return four.wins_at(*gap) };
                    four = next;
                }
                four.wins_at(at(-1)) && four.wins_at(at(4))
            };
            gaps.len() == stones
                && (is_filled(&mut gaps.iter()) || is_filled(&mut gaps.iter().rev()))
        })
    }

    fn has_four(&self) -> bool {
        self.points().any(|point| self.wins_at(point))
    }

    fn has_open_three(&self) -> bool {
        let mut stones = self.points().filter(|point| self.owns(*point));
        stones.any(|stone| Direction::ALL.iter().any(|way| self.gets_open_four(stone, *way, 1)))
    }

    fn would_make(&self, point: Point, shape: LineShape) -> bool {
        let Some(next) = self.with(point) else { return false };
        let lines = |stones| {
            Direction::ALL.iter().filter(|way| next.gets_open_four(point, **way, stones)).count()
        };
        // The points that complete five in a row with this stone.
        let fives = Direction::ALL.iter().flat_map(|way| {
            (-4..=0).filter_map(|first| {
                let five = (first..first + 5).map(|steps| point.along(*way, steps));
                let gaps = Vec::from_iter(five.filter(|it| !next.owns(*it)));
                (gaps.len() == 1 && next.wins_at(gaps[0])).then(|| gaps[0])
            })
        });
        let fours = std::collections::BTreeSet::from_iter(fives).len();
        match shape {
            OpenTwo => lines(2) > 0,
            OpenThree => lines(1) > 0,
            DoubleThree => lines(1) > 1,
            Four => fours > 0,
            FourThree => fours > 0 && lines(1) > 0,
            DoubleFour => fours > 1,
            OpenFour => lines(0) > 0,
        }
    }
}

fn is_true(case: &Case, reason: Reason) -> bool {
    let point: Point = case.view.text.parse().unwrap();
    let [enemy, left] = [case.before, &case.after].map(|it| Attack::new(it, case.seat.opponent()));
    let breaks_three = || {
        let stones = enemy.points().filter(|stone| enemy.owns(*stone));
        let mut lines = stones.flat_map(|stone| Direction::ALL.map(|way| (stone, way)));
        lines.any(|(it, way)| enemy.gets_open_four(it, way, 1) && !left.gets_open_four(it, way, 1))
    };
    match reason {
        BlocksOne { shape: Four } => enemy.wins_at(point) && left.has_four(),
        // Nothing else is worth saying of a move that loses at once.
        _ if left.has_four() => false,
        Blocks { shape: Four } => enemy.wins_at(point),
        Blocks { shape: OpenThree } => breaks_three() && !left.has_open_three(),
        BlocksOne { shape: OpenThree } => breaks_three() && left.has_open_three(),
        Makes { shape } => Attack::new(case.before, case.seat).would_make(point, shape),
        Prevents { shape } => enemy.would_make(point, shape),
        Centralises => case.ends().iter().all(|at| at.x.abs().max(at.y.abs()) <= 1.5),
        _ => false,
    }
}

#[test]
fn every_reason_in_gomoku_is_true() {
    let (mut audit, mut rng) = (Audit::new(is_true), StdRng::seed_from_u64(1));
    for (rule, games) in [("freestyle", 6), ("standard,size=20", 6), ("renju", 24)] {
        // Stones that crowd into one patch make every shape, in the middle or against the edge.
        for corner in [4, 4, 0].into_iter().cycle().take(games) {
            let mut game = start(&format!("gomoku:rule={rule}"));
            let patch = corner..corner + 8;
            loop {
                let mut moves = game.legal_moves();
                moves.retain(|text| {
                    let Point { column, row } = text.parse().unwrap();
                    patch.contains(&column) && patch.contains(&row)
                });
                moves.shuffle(&mut rng);
                moves.iter().take(16).for_each(|text| audit.check(&game, text));
                let Some(text) = moves.first() else { break };
                game.play(text).unwrap();
            }
        }
    }
    audit.has_seen(
        "Wins Quiet Centralises BlocksFour BlocksOneFour BlocksOpenThree BlocksOneOpenThree",
    );
    // To take the point of an open four is to block a three, and is called that.
    audit.has_seen("MakesOpenFour");
    for shape in [OpenTwo, OpenThree, Four, DoubleThree, FourThree, DoubleFour] {
        audit.has_seen(&format!("Makes{shape:?} Prevents{shape:?}"));
    }
}
