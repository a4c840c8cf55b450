//! International draughts: a compact, balanced formation, a breakthrough, and an eye for the many
//! endings that one enemy king makes drawn.

use super::army::{Army, SquareTable, numbered, square_table, sum, trading_bonus};
use super::{MAN, Strategy, count};
use crate::levels::{Budget, Levels};
use crate::score::Score;
use hopstone_rules::draughts::{International, Position, Variant};

const FIRST_KING: Score = 310;
const FURTHER_KING: Score = 190;
const SAFE_STEP: Score = 2;
const COLUMN: Score = 2;
const LOOSE_MAN: Score = -4;
/// For each unit by which the men lean to one wing, beyond `FREE_LEAN`.
const LEAN: Score = -1;
const FREE_LEAN: Score = 3;
/// Less `RUNAWAY_STEP` for each step still to go.
const RUNAWAY: Score = 150;
const RUNAWAY_STEP: Score = 25;
const KING_MOVE: Score = 1;
const ON_LONG_DIAGONAL: Score = 12;

const LONG_DIAGONAL: u64 = numbered::<International>(&[5, 10, 14, 19, 23, 28, 32, 37, 41, 46]);

/// Counts in full while all the men are on the board.
#[rustfmt::skip]
const MEN_EARLY: SquareTable = square_table::<International>(&[
       0,   0,   0,   0,   0,
    20,  30,  30,  30,  30,
      12,  14,  14,  12,   2,
     0,   4,   5,   6,   2,
       1,   4,   6,   6,  -2,
    -2,   6,   8,   5,   1,
       2,   6,   6,   4,   0,
    -2,   4,   6,   5,   2,
      -1,   3,   4,   3,   0,
    -4,   7,  11,   8,   3,
]);

/// Takes over as men come off: tempo, then, is worth more than waiting moves.
#[rustfmt::skip]
const MEN_LATE: SquareTable = square_table::<International>(&[
       0,   0,   0,   0,   0,
    42,  50,  50,  50,  48,
      34,  36,  36,  35,  26,
    19,  25,  26,  26,  23,
      16,  19,  20,  19,  12,
     8,  14,  15,  14,  11,
       7,  10,  10,   9,   5,
     2,   6,   7,   6,   4,
       1,   4,   4,   4,   0,
    -2,   3,   4,   3,   0,
]);

/// How far each square is from the middle, to the right.
#[rustfmt::skip]
const WING: SquareTable = square_table::<International>(&[
      -3,  -1,   0,   2,   4,
    -4,  -2,   0,   1,   3,
      -3,  -1,   0,   2,   4,
    -4,  -2,   0,   1,   3,
      -3,  -1,   0,   2,   4,
    -4,  -2,   0,   1,   3,
      -3,  -1,   0,   2,   4,
    -4,  -2,   0,   1,   3,
      -3,  -1,   0,   2,   4,
    -4,  -2,   0,   1,   3,
]);

impl Strategy for International {
    const LEVELS: Levels = [
        Budget::FULL.depth(1).noise(400),
        Budget::FULL.depth(1).noise(130),
        Budget::FULL.depth(2).noise(70),
        Budget::FULL.depth(3).noise(48),
        Budget::FULL.depth(4).noise(28),
        Budget::FULL.depth(7).nodes(210_000).noise(14),
        Budget::FULL.nodes(900_000).noise(6),
        Budget::FULL.noise(2),
    ];

    fn evaluate(position: &Position<International>) -> Score {
        let [own, enemy] = Army::both(position);
        let lead = material(&own) - material(&enemy);
        let all_men = count(own.men | own.enemy_men);
        let trading = if position.kings() == 0 { trading_bonus(lead, all_men) } else { 0 };
        let score = lead + trading + men(&own, all_men) - men(&enemy, all_men) + kings(&own)
            - kings(&enemy);
        score / drawishness(if score > 0 { &own } else { &enemy })
    }
}

fn material(army: &Army<International>) -> Score {
    let kings =
        if army.kings == 0 { 0 } else { FIRST_KING + FURTHER_KING * (count(army.kings) - 1) };
    MAN * count(army.men) + kings
}

fn men(army: &Army<International>, all_men: i32) -> Score {
    let lean = (sum(&WING, army.men).abs() - FREE_LEAN).max(0);
    let early = sum(&MEN_EARLY, army.men) + LOOSE_MAN * army.loose_men();
    let full = 2 * Score::from(International::ARMY);
    let placement = (early * all_men + sum(&MEN_LATE, army.men) * (full - all_men)) / full;
    placement
        + runaway(army)
        + LEAN * lean
        + COLUMN * army.columns()
        + SAFE_STEP * army.safe_man_steps()
}

/// Worth most as the first king; an enemy king may well stop it.
fn runaway(army: &Army<International>) -> Score {
    let Some(steps) = army.runaway_distance() else { return 0 };
    let bonus = RUNAWAY - RUNAWAY_STEP * (steps - i32::from(army.is_to_move));
    if army.kings | army.enemy_kings == 0 { bonus } else { bonus / 4 }
}

fn kings(army: &Army<International>) -> Score {
    if army.kings == 0 {
        return 0;
    }
    let slides = International::DIRECTIONS.map(|way| way.slide(army.kings, army.empty()));
    let reach = slides.iter().fold(0, |all, squares| all | squares);
    KING_MOVE * count(reach) + ON_LONG_DIAGONAL * Score::from(army.kings & LONG_DIAGONAL != 0)
}

/// What the better side's advantage is divided by. It takes four pieces to catch a king.
fn drawishness(better: &Army<International>) -> Score {
    if better.enemy_kings == 0 {
        return 1;
    }
    match (count(better.pieces()), count(better.enemies())) {
        (..=3, _) => 16,
        (4, 2..) => 4,
        (own, enemy) if better.kings != 0 && own - enemy <= 2 => 2,
        _ => 1,
    }
}
