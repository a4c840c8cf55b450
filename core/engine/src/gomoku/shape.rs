//! Shapes, such as open three and four: what a stone on a point would make along one line.

use hopstone_rules::Seat;
use hopstone_rules::gomoku::Rule;
use hopstone_rules::gomoku::board::{REACH, Window};
use std::sync::OnceLock;

/// Weakest first. A shape is defined by what one more stone can turn it into. "Open" shapes lead to
/// an open four, and "wide" ones do so in several ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No five can pass through the stone.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    /// Renju, for Black: an overline, or two fours on this one line.
    Foul,
    Five,
}

impl Shape {
    pub const ALL: [Shape; 13] = {
        use Shape::*;
        [
            Dead, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour,
            Foul, Five,
        ]
    };
}

/// Nothing beyond an enemy stone or the edge matters, so half a window has only this many forms.
const HALVES: usize = 2 << REACH;

/// The shape of every window, for one seat under one rule.
pub struct ShapeTable {
    shapes: [Shape; HALVES * HALVES],
}

impl ShapeTable {
    pub fn of(rule: Rule, seat: Seat) -> &'static ShapeTable {
        static BUILT: [OnceLock<ShapeTable>; 3] = [const { OnceLock::new() }; 3];
        let kind = usize::from(rule.needs_exactly_five(seat)) + usize::from(rule.has_fouls(seat));
        BUILT[kind].get_or_init(|| ShapeTable::new(rule, seat))
    }

    fn new(rule: Rule, seat: Seat) -> ShapeTable {
        let mut table = ShapeTable { shapes: [Shape::Dead; HALVES * HALVES] };
        // Highest key first: one more own stone gives a higher key, so the shapes that a window
        // leads to are already classified.
        for before in (1..HALVES as u16).rev() {
            for after in (1..HALVES as u16).rev() {
                let window = window_of(before, after);
                table.shapes[key(window)] = table.classify(window, rule, seat);
            }
        }
        table
    }

    #[inline]
    pub fn shape(&self, window: Window) -> Shape {
        self.shapes[key(window)]
    }

    fn classify(&self, window: Window, rule: Rule, seat: Seat) -> Shape {
        match window.run() {
            0..=4 => {}
            6.. if rule.has_fouls(seat) => return Shape::Foul,
            6.. if rule.needs_exactly_five(seat) => return Shape::Dead,
            _ => return Shape::Five,
        }
        let mut ways = [0; Shape::ALL.len()];
        for longer in (1 - REACH..REACH).filter_map(|steps| window.with_stone(steps)) {
            ways[self.shape(longer) as usize] += 1;
        }
        let to = |shape: Shape| ways[shape as usize];
        let to_open_three = to(Shape::OpenThree) + to(Shape::WideThree);
        let promotions = [
            (to(Shape::Five) > 1 && window.run() < 4 && rule.has_fouls(seat), Shape::Foul),
            (to(Shape::Five) > 1, Shape::OpenFour),
            (to(Shape::Five) > 0, Shape::Four),
            (to(Shape::OpenFour) > 1, Shape::WideThree),
            (to(Shape::OpenFour) > 0, Shape::OpenThree),
            (to(Shape::Four) > 0, Shape::Three),
            (to_open_three > 2, Shape::WideTwo),
            (to_open_three > 0, Shape::OpenTwo),
            (to(Shape::Three) > 0, Shape::Two),
            (to(Shape::OpenTwo) + to(Shape::WideTwo) > 0, Shape::OpenOne),
            (to(Shape::Two) > 0, Shape::One),
        ];
        promotions.into_iter().find(|(holds, _)| *holds).map_or(Shape::Dead, |(_, shape)| shape)
    }
}

/// A window's index in the table. Each half of it holds the own stones up to the first obstacle,
/// below a marker bit whose place tells how far away that obstacle is.
#[inline]
fn key(Window { own, empty }: Window) -> usize {
    let open = own | empty;
    let room_before = (open << (16 - REACH)).leading_ones();
    let room_after = (open >> (REACH + 1)).trailing_ones();
    let half = |stones: u16, room: u32| 1 << room | usize::from(stones) & ((1 << room) - 1);
    let before = half(own >> (REACH as u32 - room_before), room_before);
    (before * HALVES + half(own >> (REACH + 1), room_after)) % (HALVES * HALVES)
}

/// The window whose key has these halves.
fn window_of(before: u16, after: u16) -> Window {
    let place = |half: u16, shift: u32| {
        let room = (1 << half.ilog2()) - 1;
        ((half & room) << shift, (!half & room) << shift)
    };
    let (own_before, empty_before) = place(before, REACH as u32 - before.ilog2());
    let (own_after, empty_after) = place(after, REACH as u32 + 1);
    Window { own: own_before | Window::CENTRE | own_after, empty: empty_before | empty_after }
}

#[cfg(test)]
mod tests {
    use super::*;
    use hopstone_rules::gomoku::{BLACK, WHITE};

    /// `*` is the new stone, `X` an own one, and beyond the text lie enemy stones.
    fn window(line: &str) -> Window {
        let centre = line.find('*').unwrap();
        let mask = |wanted: &str| {
            let places = line.match_indices(|symbol| wanted.contains(symbol));
            places.map(|(place, _)| 1 << (place + REACH as usize - centre)).sum()
        };
        Window { own: mask("X*"), empty: mask(".") }
    }

    #[test]
    fn lines_get_their_usual_names() {
        let table = ShapeTable::new(Rule::Freestyle, BLACK);
        for (line, shape) in [
            ("XX*X", Shape::Dead),
            ("*....", Shape::One),
            ("...*...", Shape::OpenOne),
            ("X*...", Shape::Two),
            (".X..*.", Shape::OpenTwo),
            ("...X*...", Shape::WideTwo),
            (".XX*.", Shape::Three),
            (".X.X*.", Shape::OpenThree),
            ("..XX*..", Shape::WideThree),
            ("XX.X*.", Shape::Four),
            (".XXX*.", Shape::OpenFour),
            ("XXXX*", Shape::Five),
        ] {
            assert_eq!(table.shape(window(line)), shape, "{line}");
        }
    }

    #[test]
    fn overlines_and_double_fours_depend_on_the_rule() {
        for (rule, seat, expected) in [
            (Rule::Freestyle, BLACK, [Shape::Five, Shape::OpenFour, Shape::OpenFour]),
            (Rule::Standard, WHITE, [Shape::Dead, Shape::OpenFour, Shape::Four]),
            (Rule::Renju, BLACK, [Shape::Foul, Shape::Foul, Shape::Four]),
            (Rule::Renju, WHITE, [Shape::Five, Shape::OpenFour, Shape::OpenFour]),
        ] {
            let table = ShapeTable::new(rule, seat);
            let shapes = ["XXX*XX", "X.X*X.X", "X.X*XX."].map(|line| table.shape(window(line)));
            assert_eq!(shapes, expected, "{rule:?} {seat}");
        }
    }
}
