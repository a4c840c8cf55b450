//! Line patterns: the stones around an empty point along one line, looked up from the line's
//! bitboard.
//!
//! A pattern has a *code*, which the network uses as an input, and a shape for each side.

use super::lines::CENTRE;
use super::pattern::ThreatTable;
use super::shape::{Shape, ShapeTable};
use hopstone_rules::gomoku::board::{REACH, Window};
use hopstone_rules::gomoku::{BLACK, Rule, WHITE};
use std::sync::OnceLock;

/// How far a five reaches. Only a rule against overlines looks further.
const FIVE_REACH: u32 = REACH as u32 - 1;
/// The number of distinct patterns within [`FIVE_REACH`]. Each half has 57 forms, and a pattern and
/// its reverse count as one.
pub const CODES: usize = 57 * 58 / 2;
/// The code that marks an occupied point, in its first direction.
pub const OCCUPIED: u16 = CODES as u16;

const RAW_HALVES: usize = 1 << (2 * REACH);
/// More than the different halves within [`REACH`].
const MOST_HALVES: usize = 128;

/// The points on one side of the centre. For each seat it holds that seat's stones, nearest first,
/// below a marker bit at the first obstacle: an enemy stone or the edge. Nothing beyond it matters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Half([u8; 2]);

impl Half {
    fn new(planes: [u8; 2], reach: u32) -> Half {
        Half([0, 1].map(|side| {
            let room = planes[1 - side].trailing_zeros().min(reach);
            1 << room | planes[side] & ((1 << room) - 1)
        }))
    }

    fn all(reach: u32) -> Vec<Half> {
        let mut halves: Vec<_> = (0..RAW_HALVES).map(|raw| Half::new(planes(raw), reach)).collect();
        halves.sort_unstable();
        halves.dedup();
        halves
    }

    fn place_in(self, halves: &[Half]) -> usize {
        halves.partition_point(|other| *other < self)
    }

    fn within_five(self) -> Half {
        let top = 1 << FIVE_REACH;
        Half(self.0.map(|view| if view < top { view } else { top | (view % top) }))
    }

    fn is_bare(self) -> bool {
        self.0.iter().all(|view| view.is_power_of_two())
    }
}

/// Splits half a window, at two bits a point, into a bitboard for each side.
fn planes(raw: usize) -> [u8; 2] {
    [0, 1]
        .map(|side| (0..REACH).map(|step| (raw >> (2 * step + side) & 1) as u8 * (1 << step)).sum())
}

fn window(before: Half, after: Half, side: usize) -> Window {
    let mut window = Window { own: Window::CENTRE, empty: 0 };
    for (view, sign) in [(before.0[side], -1), (after.0[side], 1)] {
        for step in 0..view.ilog2() as i8 {
            let mask = if view >> step & 1 == 1 { &mut window.own } else { &mut window.empty };
            *mask |= 1 << (REACH + sign * (step + 1));
        }
    }
    window
}

fn code(short_halves: &[Half], halves: [Half; 2]) -> u16 {
    let [one, other] = halves.map(|half| half.within_five().place_in(short_halves));
    (one.max(other) * (one.max(other) + 1) / 2 + one.min(other)) as u16
}

/// Black's shape in bits 0 to 3, the code in bits 4 to 15, and White's shape in bits 16 to 19.
#[derive(Clone, Copy)]
pub struct LinePattern(u32);

impl LinePattern {
    /// The bits of the first direction in Black's pattern and in White's.
    pub const SHAPES: u32 = 0xf_000f;

    /// Below [`CODES`], and the same under every rule.
    #[inline(always)]
    pub fn code(self) -> u16 {
        self.0 as u16 >> 4
    }

    #[inline(always)]
    pub fn shapes(self) -> u32 {
        self.0 & LinePattern::SHAPES
    }
}

/// The tables for one rule.
pub struct LinePatternTables {
    before: [u8; RAW_HALVES],
    after: [u8; RAW_HALVES],
    patterns: [LinePattern; MOST_HALVES * MOST_HALVES],
    pub threats: [&'static ThreatTable; 2],
    /// The bits of the points whose patterns a stone in the centre may change.
    pub affected: u64,
}

impl LinePatternTables {
    pub fn of(rule: Rule) -> &'static LinePatternTables {
        static BUILT: [OnceLock<Box<LinePatternTables>>; 3] = [const { OnceLock::new() }; 3];
        BUILT[rule as usize].get_or_init(|| LinePatternTables::new(rule))
    }

    fn new(rule: Rule) -> Box<LinePatternTables> {
        let reach = FIVE_REACH + u32::from(rule != Rule::Freestyle);
        let (halves, short_halves) = (Half::all(reach), Half::all(FIVE_REACH));
        let number = |planes| Half::new(planes, reach).place_in(&halves) as u8;
        let reverse = |plane: u8| plane.reverse_bits() >> (8 - REACH);
        let mut tables = Box::new(LinePatternTables {
            before: std::array::from_fn(|raw| number(planes(raw).map(reverse))),
            after: std::array::from_fn(|raw| number(planes(raw))),
            patterns: [LinePattern(0); MOST_HALVES * MOST_HALVES],
            threats: [BLACK, WHITE].map(|seat| ThreatTable::of(rule.has_fouls(seat))),
            affected: ((4 << (4 * reach)) - 1) << (2 * (REACH as u32 - reach)),
        });
        let shapes = [BLACK, WHITE].map(|seat| ShapeTable::of(rule, seat));
        for (row, before) in tables.patterns.chunks_mut(MOST_HALVES).zip(&halves) {
            for (line_pattern, after) in row.iter_mut().zip(&halves) {
                let shape = |side: usize| shapes[side].shape(window(*before, *after, side)) as u32;
                let code = u32::from(code(&short_halves, [*before, *after]));
                *line_pattern = LinePattern(shape(0) | code << 4 | shape(1) << 16);
            }
        }
        tables
    }

    /// `line` is shifted so that the point is at [`CENTRE`].
    #[inline(always)]
    pub fn line_pattern(&self, line: u64) -> LinePattern {
        let before = self.before[line as usize % RAW_HALVES];
        let after = self.after[(line >> (CENTRE + 2)) as usize % RAW_HALVES];
        self.patterns
            [(usize::from(before) * MOST_HALVES + usize::from(after)) % self.patterns.len()]
    }
}

/// What the network's weights need to know of a code.
#[derive(Clone, Copy, Debug)]
pub struct CodeInfo {
    /// The code with the colours exchanged.
    pub mirror: usize,
    /// Black's and White's in freestyle, or nothing if no stone is within reach.
    pub shapes: Option<[Shape; 2]>,
}

/// By code.
pub fn code_infos() -> &'static [CodeInfo] {
    static BUILT: OnceLock<Vec<CodeInfo>> = OnceLock::new();
    BUILT.get_or_init(|| {
        let (halves, table) = (Half::all(FIVE_REACH), ShapeTable::of(Rule::Freestyle, BLACK));
        let info = |pair: [Half; 2]| CodeInfo {
            mirror: code(&halves, pair.map(|Half([black, white])| Half([white, black]))).into(),
            shapes: (!pair.into_iter().all(Half::is_bare))
                .then(|| [0, 1].map(|side| table.shape(window(pair[0], pair[1], side)))),
        };
        let pairs = (0..halves.len()).flat_map(|one| (0..=one).map(move |other| [one, other]));
        pairs.map(|pair| info(pair.map(|place| halves[place]))).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_halves_fit_their_tables_and_mirrors_exchange_the_shapes() {
        assert_eq!(code_infos().len(), CODES);
        assert!(Half::all(REACH as u32).len() <= MOST_HALVES);
        for (code, info) in code_infos().iter().enumerate() {
            let mirror = code_infos()[info.mirror];
            assert_eq!(mirror.mirror, code);
            assert_eq!(mirror.shapes.map(|[black, white]| [white, black]), info.shapes);
        }
    }
}
