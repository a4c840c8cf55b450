//! The hand-written evaluation. It follows from a variant's rules, and needs no training.

use super::Army;
use crate::draughts::{MAN, count};
use crate::score::Score;
use hopstone_rules::draughts::board::{bit, square_at};
use hopstone_rules::draughts::{Colour, Position, Variant};

const SHORT_KING: Score = 130;
const FLYING_KING: Score = 170;
/// Added for a side's first flying king, which does most of what kings can do.
const FIRST_FLYING_KING: Score = 100;

/// With short kings and this many pieces or fewer, the stronger side hunts the weaker.
const ENDGAME_PIECES: i32 = 10;
/// For each step by which a hunting king has closed in.
const APPROACH: Score = 4;
/// For a hunted king in a double corner, where one king cannot catch it.
const REFUGE: Score = 10;

/// For each man on its own back row, where it keeps the enemy from crowning.
const BACK_ROW_MAN: Score = 6;
/// For each safe step of a man, and each unit of [`Army::king_mobility`].
const MOBILITY: Score = 3;
const ISOLATED_MAN: Score = -3;
/// For a man that cannot be stopped from crowning, divided by the steps that it needs.
const RUNAWAY: Score = 30;

/// The whole evaluation of a variant that has no network, for the side to move.
pub fn evaluate<V: Variant>(position: &Position<V>) -> Score {
    let [own, enemy] = Army::both(position);
    base_score(&own, &enemy) + positional(&own) - positional(&enemy)
}

/// Material, and the wish to cash in a lead. A network learns a correction to this score, which
/// still guides the play in games so lopsided that their results teach the network nothing.
#[inline(always)]
pub fn base_score<V: Variant>(own: &Army<V>, enemy: &Army<V>) -> Score {
    let lead = material(own) - material(enemy);
    let pieces = count(own.pieces() | own.enemies());
    if V::RULES.flying_kings {
        // It takes four pieces to catch a flying king, so the leader must not trade against one.
        let trailing_kings = if lead > 0 { enemy.kings } else { own.kings };
        return lead + if trailing_kings == 0 { trading_bonus(lead, pieces) } else { 0 };
    }
    let hunt = match count(own.pieces()) - count(enemy.pieces()) {
        _ if pieces > ENDGAME_PIECES => 0,
        0 => 0,
        1.. => hunt(own),
        _ => -hunt(enemy),
    };
    lead + trading_bonus(lead, pieces) + hunt
}

#[inline(always)]
fn material<V: Variant>(army: &Army<V>) -> Score {
    let kings = if V::RULES.flying_kings {
        FLYING_KING * count(army.kings) + FIRST_FLYING_KING * Score::from(army.kings != 0)
    } else {
        SHORT_KING * count(army.kings)
    };
    MAN * count(army.men) + kings
}

/// Makes a lead in material worth more as pieces come off, so that the leader trades.
#[inline(always)]
fn trading_bonus(lead: Score, pieces: i32) -> Score {
    lead.clamp(-3 * MAN, 3 * MAN) * 3 / (pieces + 2)
}

/// Brings the stronger side's kings up to the enemy, and drives the enemy from the double corners.
#[inline(always)]
fn hunt<V: Variant>(army: &Army<V>) -> Score {
    let double_corners = const {
        let last = V::SQUARES - 1;
        bit(square_at(V::SIZE, 0))
            | bit(square_at(V::SIZE, V::PER_ROW))
            | bit(square_at(V::SIZE, last - V::PER_ROW))
            | bit(square_at(V::SIZE, last))
    };
    APPROACH * army.approach() - REFUGE * count(army.enemy_kings & double_corners)
}

fn positional<V: Variant>(army: &Army<V>) -> Score {
    BACK_ROW_MAN * count(army.men & V::crowning_row(Colour::Black))
        + MOBILITY * (army.safe_man_steps() + army.king_mobility())
        + ISOLATED_MAN * army.isolated_men()
        + army.runaway_distance().map_or(0, |steps| RUNAWAY / steps)
}
