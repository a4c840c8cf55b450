//! The learned evaluation and move ordering.
//!
//! Each empty point sums a row of features for each of its four sights, and drops the negative ones.
//! The sum over all points, which a move changes only along its lines, feeds a hidden layer. That
//! gives the value, and a taste: the weights by which a point's own features rate it as a move.

use super::cell::Shift;
use super::pattern::Threat;
use super::point_set::Spot;
use super::position::Position;
use super::sight::{CODES, OCCUPIED};
use super::vectors::{add_scaled, dot, rounded};
use super::weights::{self, FEATURE_UNIT, Head, Row, SHAPE_STRIDE, WIDTH, Weights, head};
use crate::score::Score;
use hopstone_rules::gomoku::board::Direction;
use std::sync::LazyLock;

/// The score at which the odds of winning are e to 1.
pub const SCORE_UNIT: f32 = 200.0;
/// The gap between the ratings of two moves, one of which is e times as likely to be best.
pub const RATING_UNIT: f32 = 256.0;

const TABLE_ROWS: usize = (CODES + 1).next_power_of_two();

/// Black's view, then White's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Features([i16; 2 * WIDTH]);

impl Features {
    pub const NONE: Features = Features([0; 2 * WIDTH]);
}

/// The hidden layer for one position.
#[derive(Debug, PartialEq)]
pub struct Outlook {
    pub score: Score,
    hidden: Row,
}

#[repr(align(64))]
struct AlignedHead(Head);

pub struct Network {
    sights: Vec<Features>,
    /// By mover, then the same for Renju.
    heads: Vec<AlignedHead>,
    links: Vec<[i16; WIDTH]>,
}

impl Network {
    pub fn embedded() -> &'static Network {
        static BUILT: LazyLock<Network> = LazyLock::new(|| {
            let weights = Weights::from_bytes(include_bytes!("weights.bin"));
            Network::new(&weights.expect("the embedded weights have the network's layout"))
        });
        &BUILT
    }

    pub fn new(weights: &Weights) -> Network {
        let mut sights = vec![Features::NONE; TABLE_ROWS];
        for (code, Features(features)) in sights[..CODES].iter_mut().enumerate() {
            for (side, view) in features.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
                let row = weights.sum(weights::line_sources(code, side));
                *view = row.map(|x| rounded(x * FEATURE_UNIT));
            }
        }
        sights[usize::from(OCCUPIED)] = Features([i16::MIN / 2; 2 * WIDTH]);
        let link = |row: &Row| row.map(|x| rounded(x * RATING_UNIT));
        Network {
            sights,
            heads: (0..4).map(|kind| AlignedHead(weights.head(kind >= 2, kind % 2))).collect(),
            links: weights.0[weights::LINKS..].iter().map(link).collect(),
        }
    }

    #[inline(always)]
    fn rows<const N: usize>(&self, codes: [u16; N]) -> [&[i16; 2 * WIDTH]; N] {
        let (table, mut rows) = (&self.sights[..TABLE_ROWS], [&Features::NONE.0; N]);
        for (row, code) in rows.iter_mut().zip(codes) {
            *row = &table[usize::from(code) % TABLE_ROWS].0;
        }
        rows
    }

    #[inline(always)]
    fn head(&self, position: &Position) -> &Head {
        &self.heads[2 * usize::from(position.is_renju()) + position.mover()].0
    }

    /// The sum of the features of all empty points.
    pub fn pool(&self, position: &Position) -> Features {
        let mut pool = Features::NONE;
        for spot in position.empty().spots() {
            let [a, b, c, d] = self.rows(position.cell(spot).codes());
            for (at, sum) in pool.0.iter_mut().enumerate() {
                let feature = a[at].wrapping_add(b[at]).wrapping_add(c[at]).wrapping_add(d[at]);
                *sum = sum.wrapping_add(feature.max(0));
            }
        }
        pool
    }

    /// The sum after a move.
    #[inline(always)]
    pub fn shifted(&self, pool: &Features, shifts: &[Shift]) -> Features {
        let mut pool = pool.0;
        for shift in shifts {
            let [a, b, c, old, new] = self.rows(shift.codes());
            for at in 0..2 * WIDTH {
                let kept = a[at].wrapping_add(b[at]).wrapping_add(c[at]);
                let (old, new) = (kept.wrapping_add(old[at]), kept.wrapping_add(new[at]));
                pool[at] = pool[at].wrapping_add(new.max(0)).wrapping_sub(old.max(0));
            }
        }
        Features(pool)
    }

    #[inline(always)]
    pub fn outlook(&self, position: &Position, pool: &Features) -> Outlook {
        let head = self.head(position);
        let mut inputs = [0.0; 2 * WIDTH];
        for (input, sum) in inputs.iter_mut().zip(&pool.0) {
            *input = squeeze(f32::from(*sum as u16) * FEATURE_UNIT.recip());
        }
        let hidden = hidden_layer(head, &inputs);
        Outlook { score: (dot(&hidden, &head[head::VALUE]) * SCORE_UNIT) as Score, hidden }
    }

    /// Sets each move's entry in `ratings`, and spoils others.
    #[inline(always)]
    pub fn rate(
        &self,
        position: &Position,
        outlook: &Outlook,
        moves: &[Spot],
        ratings: &mut [i32; Spot::COUNT],
    ) {
        let mut wanted = [0; 2 * WIDTH];
        let views = taste(self.head(position), &outlook.hidden);
        for (wanted, x) in wanted.iter_mut().zip(views.as_flattened()) {
            *wanted = rounded(x * RATING_UNIT);
        }
        for spot in moves {
            let [a, b, c, d] = self.rows(position.cell(*spot).codes());
            let mut sum = 0i32;
            for at in 0..2 * WIDTH {
                let feature = a[at].wrapping_add(b[at]).wrapping_add(c[at]).wrapping_add(d[at]);
                sum = sum.wrapping_add(i32::from(feature.max(0)) * i32::from(wanted[at]));
            }
            ratings[spot.index()] = sum >> (FEATURE_UNIT as u32).ilog2();
        }
        each_link(position, |spot, pair, kind| {
            let rating = &mut ratings[spot.index()];
            *rating = rating.wrapping_add(self.links[pair][kind % WIDTH].into());
        });
    }
}

/// The first of a kind of point says more than the tenth.
#[inline(always)]
pub fn squeeze(sum: f32) -> f32 {
    (sum + 1.0).sqrt() - 1.0
}

#[inline(always)]
pub fn hidden_layer(head: &Head, inputs: &[f32; 2 * WIDTH]) -> Row {
    let mut hidden = head[head::BIAS];
    for (row, input) in head.iter().zip(inputs) {
        add_scaled(&mut hidden, row, *input);
    }
    for unit in &mut hidden {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
    hidden
}

#[inline(always)]
pub fn taste(head: &Head, hidden: &Row) -> [Row; 2] {
    let [first, second] = head::TASTE;
    let (mut black, mut white) = (head[first + WIDTH], head[second + WIDTH]);
    for (unit, strength) in hidden.iter().enumerate() {
        add_scaled(&mut black, &head[first + unit], *strength);
        add_scaled(&mut white, &head[second + unit], *strength);
    }
    [black, white]
}

/// A point is linked to each side's last stone, and to its forks, if they could share a five.
/// `visit` gets the point, the pair of shapes that it has along that line, and the kind of link.
#[inline(always)]
pub fn each_link(position: &Position, mut visit: impl FnMut(Spot, usize, usize)) {
    const FORKS: [Threat; 4] =
        [Threat::DoubleThree, Threat::FourPlus, Threat::FourThree, Threat::OpenFour];
    let mover = position.mover();
    for (side, ago) in [(mover, 2), (1 - mover, 1)] {
        if let Some(stone) = position.played(ago) {
            link(position, side, stone, FORKS.len(), &mut visit);
        }
        for (class, fork) in FORKS.into_iter().enumerate() {
            if position.threats(side).has(fork) {
                for spot in position.threats(side).making(fork).spots() {
                    link(position, side, spot, class, &mut visit);
                }
            }
        }
    }
}

#[inline(always)]
fn link(
    position: &Position,
    side: usize,
    anchor: Spot,
    class: usize,
    visit: &mut impl FnMut(Spot, usize, usize),
) {
    let mover = position.mover();
    for way in Direction::ALL {
        for steps in position.lines().in_sight(side, anchor, way) {
            let spot = anchor.along(way, steps);
            let rank = |side| position.cell(spot).pattern(side).rank(way);
            let kind = 4 * class + 2 * (side ^ mover) + usize::from(steps.abs() > 2);
            visit(spot, rank(mover) * SHAPE_STRIDE + rank(1 - mover), kind);
        }
    }
}
