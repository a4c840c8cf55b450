//! A game, with what each empty point sees and what a stone there would make kept up to date.

use super::cell::{Cell, Shift};
use super::lines::{self, Lines};
use super::pattern::Threats;
use super::point_set::{PointSet, Spot, bits};
use super::sight::{OCCUPIED, Sights};
use crate::vectors::with_vectors;
use hopstone_rules::gomoku::board::{Direction, REACH};
use hopstone_rules::gomoku::{BLACK, Gomoku, Point};
use hopstone_rules::{Game, mix};
use pulp::Arch;
use std::sync::LazyLock;

/// The points that see a stone, and its own.
const MOST_CHANGES: usize = 8 * REACH as usize + 1;

/// For each point, those worth playing once it holds a stone: two away, or three along a line.
static SURROUNDINGS: LazyLock<Vec<PointSet>> = LazyLock::new(|| {
    let around = |centre: Point| {
        let is_near = move |other: &Point| {
            let apart = (centre.column.abs_diff(other.column), centre.row.abs_diff(other.row));
            matches!(apart, (0..=2, 0..=2) | (0 | 3, 0 | 3))
        };
        (0..Point::COUNT).map(Point::from_index).filter(is_near).map(Spot::of).collect()
    };
    (0..Point::COUNT).map(Point::from_index).map(around).collect()
});

/// What a move changed. The first cell is its own.
struct Record {
    cells: [Cell; MOST_CHANGES],
    shifts: [Shift; MOST_CHANGES],
    count: usize,
    /// A bit for each of the cells whose threats changed.
    new_threats: u64,
    near: PointSet,
}

pub struct Position {
    tables: &'static Sights,
    lines: Lines,
    cells: [Cell; Spot::COUNT],
    threats: [Threats; 2],
    empty: PointSet,
    near: PointSet,
    mover: usize,
    hash: u64,
    /// Kept only in Renju, to judge fouls.
    referee: Option<Gomoku>,
    /// Never shrinks, and has room for a move on every point.
    records: Vec<Record>,
    plies: usize,
    pub(super) arch: Arch,
}

impl Position {
    pub fn new(game: &Gomoku) -> Position {
        let (board, tables) = (game.board(), Sights::of(game.rule()));
        let stones = board.stones().map(|(point, _)| SURROUNDINGS[point.index()]);
        let mut position = Position {
            tables,
            lines: Lines::new(board),
            cells: std::array::from_fn(|index| Cell::occupied(Spot(index as u16))),
            threats: Default::default(),
            empty: board.points().filter(|point| board.is_empty(*point)).map(Spot::of).collect(),
            near: stones.fold(PointSet::default(), |all, set| all | set),
            mover: game.to_move().index(),
            hash: game.hash(),
            referee: game.rule().has_fouls(BLACK).then(|| game.clone()),
            records: Vec::with_capacity(usize::from(board.size()).pow(2)),
            plies: 0,
            arch: Arch::new(),
        };
        for spot in position.empty.spots() {
            let cell = &mut position.cells[spot.index()];
            for direction in Direction::ALL {
                let (line, place) = position.lines.through(spot, direction);
                *cell = cell.seeing(tables, direction, tables.sight(line >> place));
            }
            replace_threats(&mut position.threats, Cell::occupied(spot), *cell);
        }
        position
    }

    /// 0 for Black and 1 for White.
    #[inline(always)]
    pub fn mover(&self) -> usize {
        self.mover % 2
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// The moves played since [`Position::new`].
    #[inline(always)]
    pub fn plies(&self) -> usize {
        self.plies
    }

    #[inline(always)]
    pub fn is_renju(&self) -> bool {
        self.referee.is_some()
    }

    #[inline(always)]
    pub fn cell(&self, spot: Spot) -> Cell {
        self.cells[spot.index()]
    }

    #[inline(always)]
    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    #[inline(always)]
    pub fn threats(&self, side: usize) -> &Threats {
        &self.threats[side]
    }

    #[inline(always)]
    pub fn empty(&self) -> PointSet {
        self.empty
    }

    /// The empty points near a stone.
    #[inline(always)]
    pub fn near(&self) -> PointSet {
        self.near & self.empty
    }

    /// The move played this many plies ago, 1 being the last.
    #[inline(always)]
    pub fn played(&self, ago: usize) -> Option<Spot> {
        Some(self.records[self.plies.checked_sub(ago)?].cells[0].spot())
    }

    /// What the move after this many plies changed.
    #[inline(always)]
    pub fn shifts(&self, ply: usize) -> &[Shift] {
        &self.records[ply].shifts[..self.records[ply].count]
    }

    /// Whether a side may play on an empty point.
    #[inline(always)]
    pub fn allows(&self, side: usize, spot: Spot) -> bool {
        let is_doubtful = || side == BLACK.index() && self.cell(spot).threat(side).may_be_foul();
        (self.referee.as_ref())
            .is_none_or(|game| !is_doubtful() || game.foul(BLACK, spot.point()).is_none())
    }

    pub fn play(&mut self, spot: Spot) {
        if self.records.len() == self.plies {
            self.records.push(Record {
                cells: [Cell::default(); MOST_CHANGES],
                shifts: [Shift::default(); MOST_CHANGES],
                count: 0,
                new_threats: 0,
                near: self.near,
            });
        }
        if let Some(game) = &mut self.referee {
            game.play_unchecked(spot.point());
        }
        with_vectors(
            self.arch,
            #[inline(always)]
            || self.place(spot),
        );
    }

    #[inline(always)]
    fn place(&mut self, spot: Spot) {
        self.toggle_stone(spot);
        let record = &mut self.records[self.plies];
        let taken = std::mem::replace(&mut self.cells[spot.index()], Cell::occupied(spot));
        record.cells[0] = taken;
        record.shifts[0] = taken.shift(Direction::Across, OCCUPIED);
        (record.count, record.new_threats) = (1, 1);
        record.near = self.near;
        self.near = self.near | SURROUNDINGS[spot.index()];
        // Written out, so that each direction is a constant.
        self.refresh_line(spot, Direction::Across);
        self.refresh_line(spot, Direction::Up);
        self.refresh_line(spot, Direction::Rising);
        self.refresh_line(spot, Direction::Falling);
        let record = &self.records[self.plies];
        for old in bits(record.new_threats).map(|place| record.cells[place]) {
            replace_threats(&mut self.threats, old, self.cells[old.spot().index()]);
        }
        (self.plies, self.mover) = (self.plies + 1, self.mover ^ 1);
    }

    /// Looks again at the empty points that can see a new stone along one line.
    #[inline(always)]
    fn refresh_line(&mut self, stone: Spot, direction: Direction) {
        let (tables, record) = (self.tables, &mut self.records[self.plies]);
        let (line, place) = self.lines.through(stone, direction);
        let (mut count, mut new_threats) = (record.count, record.new_threats);
        for bit in bits(lines::empty(line) >> place & tables.affected) {
            let sight = tables.sight(line >> (place + bit - lines::CENTRE));
            let cell = &mut self.cells[stone.along(direction, lines::steps_to(bit)).index()];
            let old = *cell;
            *cell = old.seeing(tables, direction, sight);
            record.cells[count] = old;
            record.shifts[count] = old.shift(direction, sight.code());
            new_threats |= u64::from(cell.differs_in_threats(old)) << count;
            count += 1;
        }
        (record.count, record.new_threats) = (count, new_threats);
    }

    /// Takes back the last move.
    pub fn undo(&mut self) {
        (self.plies, self.mover) = (self.plies - 1, self.mover ^ 1);
        let record = &self.records[self.plies];
        for old in bits(record.new_threats).map(|place| record.cells[place]) {
            replace_threats(&mut self.threats, self.cells[old.spot().index()], old);
        }
        for old in &record.cells[..record.count] {
            self.cells[old.spot().index()] = *old;
        }
        self.near = record.near;
        let spot = record.cells[0].spot();
        self.toggle_stone(spot);
        if let Some(game) = &mut self.referee {
            game.undo(spot.point(), ());
        }
    }

    #[inline(always)]
    fn toggle_stone(&mut self, spot: Spot) {
        self.lines.toggle(self.mover(), spot);
        self.empty.toggle(spot);
        self.hash ^= mix((2 * spot.index() + self.mover) as u64);
    }
}

#[inline(always)]
fn replace_threats(threats: &mut [Threats; 2], old: Cell, new: Cell) {
    for (side, threats) in threats.iter_mut().enumerate() {
        threats.replace(old.spot(), old.threat(side), new.threat(side));
    }
}
