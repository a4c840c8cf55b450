//! Tells near-duplicates: puzzles with much the same position or the same solution, however turned.

use crate::selection::Candidate;
use hopstone_puzzles::PuzzleGoal;
use hopstone_rules::view::PointId;
use std::collections::BTreeSet;

/// A point's place, in hundredths of a cell from the centre.
type Spot = (i32, i32);
/// A piece's place, whether it is the solver's, whether it is a king, and its number.
type Placed = (Spot, bool, bool, Option<u8>);

const SYMMETRIES: [fn(Spot) -> Spot; 8] = [
    |(x, y)| (x, y),
    |(x, y)| (-x, y),
    |(x, y)| (x, -y),
    |(x, y)| (-x, -y),
    |(x, y)| (y, x),
    |(x, y)| (-y, x),
    |(x, y)| (y, -x),
    |(x, y)| (-y, -x),
];

pub struct Likeness {
    pieces: [BTreeSet<Placed>; 8],
    /// Positions must differ in at least this many pieces, counting those of both.
    least_difference: usize,
    /// The paths of the solution from its first point, in whichever turning sorts first.
    shape: Vec<Spot>,
    /// The numbers crossed on the way, which set spans of one shape apart.
    numbers: Vec<u8>,
}

impl Likeness {
    pub fn of(candidate: &Candidate) -> Likeness {
        let (points, view) = (candidate.start.layout().points, candidate.start.view(false));
        let spot = |id: PointId| {
            let point = &points[usize::from(id)];
            ((point.x * 100.0).round() as i32, (point.y * 100.0).round() as i32)
        };
        let pieces = SYMMETRIES.map(|turn| {
            let placed = view.pieces.iter().map(|piece| {
                let kind = piece.kind;
                (turn(spot(piece.point)), kind.seat == view.to_move, kind.king, kind.number)
            });
            placed.collect()
        });
        let path: Vec<Spot> =
            candidate.solution.iter().flat_map(|mv| &mv.path).map(|id| spot(*id)).collect();
        // Coarsely, so that the rounding of the points makes no difference.
        let offset = |(x, y): &Spot| ((x - path[0].0) / 23, (y - path[0].1) / 23);
        let shapes = SYMMETRIES.map(|turn| path.iter().map(offset).map(turn).collect::<Vec<_>>());
        let sums = candidate.solution.iter().flat_map(|mv| &mv.sums);
        Likeness {
            pieces,
            // Near the finish most marbles are in the goal, in every puzzle.
            least_difference: match candidate.puzzle.goal {
                PuzzleGoal::Finish { .. } => 3,
                _ => view.pieces.len() / 2 + 1,
            },
            shape: shapes.into_iter().min().unwrap_or_default(),
            numbers: sums.flat_map(|sum| sum.numbers.clone()).collect(),
        }
    }

    pub fn resembles(&self, other: &Likeness) -> bool {
        let is_close = |pieces: &BTreeSet<Placed>| {
            pieces.symmetric_difference(&other.pieces[0]).count() < self.least_difference
        };
        (&self.shape, &self.numbers) == (&other.shape, &other.numbers)
            || self.pieces.iter().any(is_close)
    }
}
