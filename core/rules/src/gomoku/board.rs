//! The grid, kept as one word for each line, so that the stones around a point are a shift away.

use crate::Seat;
use std::{fmt, str::FromStr};

pub const MAX_SIZE: u8 = 20;
/// How far a [`Window`] sees: the four other stones of a five, and the point that would make it six.
pub const REACH: i8 = 5;
const MOST_LINES: usize = 2 * MAX_SIZE as usize - 1;

/// A crossing, counted from 0 at the bottom left. Its name does not depend on the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub column: u8,
    pub row: u8,
}

impl Point {
    /// One more than the highest [`Point::index`].
    pub const COUNT: usize = MAX_SIZE as usize * MAX_SIZE as usize;

    /// The point's place in tables that serve every size.
    #[inline]
    pub const fn index(self) -> usize {
        self.column as usize * MAX_SIZE as usize + self.row as usize
    }

    #[inline]
    pub const fn from_index(index: usize) -> Point {
        Point { column: (index / MAX_SIZE as usize) as u8, row: (index % MAX_SIZE as usize) as u8 }
    }

    /// The point this many steps along a line, which may be off the board.
    #[inline]
    pub const fn along(self, direction: Direction, steps: i8) -> Point {
        let (right, up) = match direction {
            Direction::Across => (steps, 0),
            Direction::Up => (0, steps),
            Direction::Rising => (steps, steps),
            Direction::Falling => (steps, -steps),
        };
        Point {
            column: self.column.wrapping_add_signed(right),
            row: self.row.wrapping_add_signed(up),
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = if self.column < 26 { char::from(b'a' + self.column) } else { '?' };
        write!(f, "{letter}{}", u16::from(self.row) + 1)
    }
}

/// Text that is not a letter followed by a number from 1 to 256.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAPoint;

impl FromStr for Point {
    type Err = NotAPoint;

    fn from_str(name: &str) -> Result<Point, NotAPoint> {
        let [letter, b'1'..=b'9', ..] = name.as_bytes() else { return Err(NotAPoint) };
        if !letter.is_ascii_alphabetic() {
            return Err(NotAPoint);
        }
        let number: u16 = name[1..].parse().map_err(|_| NotAPoint)?;
        let row = u8::try_from(number - 1).map_err(|_| NotAPoint)?;
        Ok(Point { column: letter.to_ascii_lowercase() - b'a', row })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Up,
    Rising,
    Falling,
}

impl Direction {
    pub const ALL: [Direction; 4] =
        [Direction::Across, Direction::Up, Direction::Rising, Direction::Falling];

    /// Which of this direction's lines holds the point, and how far along it.
    #[inline]
    const fn locate(self, Point { column, row }: Point) -> (usize, u8) {
        let (line, place) = match self {
            Direction::Across => (row, column),
            Direction::Up => (column, row),
            Direction::Rising => (MAX_SIZE - 1 + column - row, column),
            Direction::Falling => (column + row, column),
        };
        (line as usize, place)
    }
}

/// The eleven points of a line around one point, as one seat sees them once it has played there.
/// Bit `REACH + n` is the point `n` steps along; enemy stones and the edge are in neither mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub own: u16,
    pub empty: u16,
}

impl Window {
    pub const CENTRE: u16 = 1 << REACH;
    const ALL: u16 = (1 << (2 * REACH + 1)) - 1;

    const fn bit(steps: i8) -> u16 {
        1 << (REACH + steps)
    }

    /// The window with one more own stone, if the point that many steps along is empty.
    pub const fn with_stone(self, steps: i8) -> Option<Window> {
        if steps.abs() > REACH || self.empty & Window::bit(steps) == 0 {
            return None;
        }
        Some(Window { own: self.own | Window::bit(steps), empty: self.empty ^ Window::bit(steps) })
    }

    /// The steps to the first point on each side that breaks the row through the centre.
    #[inline]
    pub const fn ends(self) -> [i8; 2] {
        let before = (self.own << (15 - REACH)).leading_ones();
        let after = (self.own >> REACH).trailing_ones();
        [-(before as i8), after as i8]
    }

    /// The length of the unbroken row through the centre.
    #[inline]
    pub const fn run(self) -> u8 {
        let [before, after] = self.ends();
        (after - before - 1) as u8
    }
}

/// One bit a point, for each line of each direction, shifted up by [`REACH`].
type Lines = [[u32; MOST_LINES]; 4];

#[inline]
fn flip(lines: &mut Lines, point: Point) {
    for direction in Direction::ALL {
        let (line, place) = direction.locate(point);
        lines[direction as usize][line] ^= u32::from(Window::CENTRE) << place;
    }
}

#[inline]
fn around(lines: &Lines, point: Point, direction: Direction) -> u16 {
    let (line, place) = direction.locate(point);
    (lines[direction as usize][line] >> place) as u16 & Window::ALL
}

/// Stones on a grid. Apart from [`Board::contains`], its methods take points of the board alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: u8,
    stones: [Lines; 2],
    empty: Lines,
}

impl Board {
    pub(super) fn new(size: u8) -> Board {
        let nothing = [[0; MOST_LINES]; 4];
        let mut board = Board { size: size.min(MAX_SIZE), stones: [nothing; 2], empty: nothing };
        board.points().for_each(|point| flip(&mut board.empty, point));
        board
    }

    #[inline]
    pub fn size(&self) -> u8 {
        self.size
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        point.column < self.size && point.row < self.size
    }

    /// Every point, in the order of their names.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |column| (0..size).map(move |row| Point { column, row }))
    }

    pub fn stones(&self) -> impl Iterator<Item = (Point, Seat)> {
        self.points().filter_map(|point| Some((point, self.owner(point)?)))
    }

    #[inline]
    pub fn is_empty(&self, point: Point) -> bool {
        around(&self.empty, point, Direction::Up) & Window::CENTRE != 0
    }

    pub fn owner(&self, point: Point) -> Option<Seat> {
        Seat::all(2).find(|seat| {
            around(&self.stones[seat.index()], point, Direction::Up) & Window::CENTRE != 0
        })
    }

    #[inline]
    pub fn window(&self, seat: Seat, point: Point, direction: Direction) -> Window {
        Window {
            own: around(&self.stones[seat.index()], point, direction) | Window::CENTRE,
            empty: around(&self.empty, point, direction) & !Window::CENTRE,
        }
    }

    /// Puts a stone on an empty point, or lifts it again.
    #[inline]
    pub(super) fn toggle(&mut self, seat: Seat, point: Point) {
        flip(&mut self.stones[seat.index()], point);
        flip(&mut self.empty, point);
    }
}
