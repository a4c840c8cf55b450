//! English draughts: hold the back row and the centre, crown first, then hunt and trade.

use super::army::{Army, SquareTable, numbered, square_table, sum, trading_bonus};
use super::{MAN, Strategy, count};
use crate::levels::{Budget, Levels};
use crate::score::Score;
use hopstone_rules::draughts::board::{bit, squares_of};
use hopstone_rules::draughts::{English, Position, Variant};

const KING: Score = 135;
const FIRST_KING: Score = 15;
const SAFE_STEP: Score = 3;
const LOOSE_MAN: Score = -2;
const TRAPPED_KING: Score = -25;
/// Less `RUNAWAY_STEP` for each step still to go.
const RUNAWAY: Score = 36;
const RUNAWAY_STEP: Score = 7;
/// For each step between a king of the stronger side and the nearest enemy.
const HUNTING_DISTANCE: Score = -4;
/// For a king of the weaker side in a double corner, where one king cannot catch it.
const REFUGE: Score = 10;
/// With this many pieces or fewer, the stronger side hunts.
const ENDGAME_PIECES: i32 = 10;

const DOUBLE_CORNERS: u64 = numbered::<English>(&[1, 5, 28, 32]);
/// Back-row formations that keep enemy men from crowning: the bridge, and the triangle.
const GUARDS: [(u64, Score); 2] =
    [(numbered::<English>(&[30, 32]), 8), (numbered::<English>(&[26, 30, 31]), 5)];

/// Counts in full while the enemy has all its men, and not at all once it has none.
#[rustfmt::skip]
const MEN_EARLY: SquareTable = square_table::<English>(&[
       0,   0,   0,   0,
    -8,   4,   4,   2,
       2,   4,   4,  -4,
    -2,   8,   8,   1,
       2,   7,   8,  -2,
    -2,   4,   6,   2,
       0,   4,   4,   1,
     2,  20,  16,  14,
]);

/// Takes over as the enemy's men come off.
#[rustfmt::skip]
const MEN_LATE: SquareTable = square_table::<English>(&[
       0,   0,   0,   0,
    16,  20,  20,  20,
      15,  16,  16,  12,
     9,  12,  12,  11,
       7,   8,   8,   5,
     3,   5,   5,   4,
       2,   2,   2,   1,
     0,   1,   1,   1,
]);

#[rustfmt::skip]
const KINGS: SquareTable = square_table::<English>(&[
      -2,  -4,  -4,  -9,
    -2,   2,   2,   0,
       2,   7,   6,  -4,
    -4,   9,   9,   2,
       2,   9,   9,  -4,
    -4,   6,   7,   2,
       0,   2,   2,  -2,
    -9,  -4,  -4,  -2,
]);

impl Strategy for English {
    const LEVELS: Levels = [
        Budget::FULL.depth(1).noise(400),
        Budget::FULL.depth(1).noise(130),
        Budget::FULL.depth(2).noise(70),
        Budget::FULL.depth(3).noise(40),
        Budget::FULL.depth(5).noise(28),
        Budget::FULL.depth(8).nodes(150_000).noise(16),
        Budget::FULL.nodes(500_000).noise(8),
        Budget::FULL.noise(2),
    ];

    fn evaluate(position: &Position<English>) -> Score {
        let [own, enemy] = Army::both(position);
        let lead = material(&own) - material(&enemy);
        let pieces = count(own.pieces() | own.enemies());
        let hunt = match count(own.pieces()) - count(enemy.pieces()) {
            _ if pieces > ENDGAME_PIECES => 0,
            0 => 0,
            1.. => hunt(&own),
            _ => -hunt(&enemy),
        };
        lead + trading_bonus(lead, pieces) + hunt + men(&own) - men(&enemy) + kings(&own)
            - kings(&enemy)
    }
}

fn material(army: &Army<English>) -> Score {
    MAN * count(army.men) + KING * count(army.kings)
}

fn men(army: &Army<English>) -> Score {
    let guards = GUARDS.iter().filter(|(squares, _)| army.men & squares == *squares);
    let early = sum(&MEN_EARLY, army.men)
        + guards.map(|(_, bonus)| bonus).sum::<Score>()
        + LOOSE_MAN * army.loose_men();
    let (enemy_men, full) = (count(army.enemy_men), Score::from(English::ARMY));
    // The back row matters as long as a few enemy men are left to keep out.
    let earliness = (enemy_men * 3 / 2).min(full);
    let placement = (early * earliness + sum(&MEN_LATE, army.men) * (full - earliness)) / full;
    let runaway = army.runaway_distance().map_or(0, |steps| RUNAWAY - RUNAWAY_STEP * steps);
    placement + runaway + SAFE_STEP * army.safe_man_steps()
}

fn kings(army: &Army<English>) -> Score {
    if army.kings == 0 {
        return 0;
    }
    let mobility = |king| match army.safe_king_steps(bit(king)) {
        0 => TRAPPED_KING,
        steps => steps,
    };
    FIRST_KING + sum(&KINGS, army.kings) + squares_of(army.kings).map(mobility).sum::<Score>()
}

/// Brings the stronger side's kings up to the enemy, and drives the enemy from the double corners.
fn hunt(army: &Army<English>) -> Score {
    let distance = |from: u8, to: u8| {
        let ((row, column), (to_row, to_column)) =
            (English::coordinates(from), English::coordinates(to));
        Score::from(row.abs_diff(to_row).max(column.abs_diff(to_column)))
    };
    let nearest = |king| squares_of(army.enemies()).map(|enemy| distance(king, enemy)).min();
    // Measured from the middle of its range, so that a new king is not a penalty.
    let approach = squares_of(army.kings).filter_map(nearest).map(|steps| steps.max(2) - 5);
    HUNTING_DISTANCE * approach.sum::<Score>() - REFUGE * count(army.enemy_kings & DOUBLE_CORNERS)
}
