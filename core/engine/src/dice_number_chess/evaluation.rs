//! How a position looks before the roll.

use crate::score::Score;
use hopstone_rules::dice_number_chess::{
    CELLS, DIE_FACES, DiceNumberChess, PIECES_TO_WIN, Track, home_cell, is_in_enemy_camp,
};
use hopstone_rules::star::points_of;
use hopstone_rules::{Game, Seat};

/// A won game. Every estimate is smaller, and in proportion to the chance of winning.
pub(super) const CERTAIN: Score = 1_000;
/// The lead that counts as halfway to [`CERTAIN`].
const CLEAR_LEAD: Score = 900;

const PIECE: Score = 100;
/// For each cell that a piece has come, up to the mouth of the enemy camp.
const ADVANCE: Score = 8;
/// For none, one and two pieces in the enemy camp.
const INVADERS: [Score; PIECES_TO_WIN as usize] = [0, 110, 330];
/// For each move, and each face of the die that allows it.
const MOBILITY: Score = 1;
/// The share of its chances that counts for the side to move, and for the other, in sixths.
const URGENCY: [Score; 2] = [5, 2];
/// The gain from bringing in the last piece needed.
const WINNING_ENTRY: Score = 1_500;
const MOUTH: u8 = CELLS as u8 / 2 + 1;

pub(super) fn evaluate(game: &DiceNumberChess) -> Score {
    let (track, seat) = (game.track(), game.to_move());
    let lead = strength(track, seat, URGENCY[0]) - strength(track, seat.opponent(), URGENCY[1]);
    CERTAIN * lead / (lead.abs() + CLEAR_LEAD)
}

fn strength(track: &Track, seat: Seat, urgency: Score) -> Score {
    let pieces: Score = points_of(track.army(seat).into()).map(|cell| worth(seat, cell)).sum();
    let mut mobility = 0;
    let mut best_at_distance = [0; DIE_FACES as usize];
    track.each_move(seat, DIE_FACES, |from, to| {
        let distance = from.abs_diff(to);
        mobility += MOBILITY * Score::from(DIE_FACES + 1 - distance);
        let best = &mut best_at_distance[usize::from(distance - 1)];
        *best = gain(track, seat, from, to).max(*best);
    });
    // The arithmetic chances: the best gain that each roll would allow, summed over the faces.
    let (mut best, mut chances) = (0, 0);
    for gain in best_at_distance {
        best = gain.max(best);
        chances += best;
    }
    let faces = Score::from(DIE_FACES);
    pieces + invasion(track.invaders(seat)) + mobility + urgency * chances / (faces * 6)
}

/// What a move does for pieces, advance and invaders.
pub(super) fn gain(track: &Track, seat: Seat, from: u8, to: u8) -> Score {
    let own = worth(seat, to) - worth(seat, from) + invasion_change(track, seat, from, Some(to));
    let victims_change = track.piece_on(to).map_or(0, |victim| {
        let refuge = track.refuge(from, to);
        refuge.map_or(0, |_| worth(victim.seat, home_cell(victim))) - worth(victim.seat, to)
            + invasion_change(track, victim.seat, to, refuge)
    });
    own - victims_change
}

fn worth(seat: Seat, cell: u8) -> Score {
    let advance = if seat == Seat::FIRST { cell } else { CELLS as u8 - 1 - cell };
    PIECE + ADVANCE * Score::from(advance.min(MOUTH))
}

fn invasion(invaders: u32) -> Score {
    INVADERS.get(invaders as usize).copied().unwrap_or(WINNING_ENTRY)
}

fn invasion_change(track: &Track, seat: Seat, from: u8, to: Option<u8>) -> Score {
    let before = track.invaders(seat);
    let after = before + u32::from(to.is_some_and(|to| is_in_enemy_camp(seat, to)))
        - u32::from(is_in_enemy_camp(seat, from));
    invasion(after) - invasion(before)
}
