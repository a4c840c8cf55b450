//! The static evaluation of a position before the roll. Its weights are tuned by SPSA.

use crate::score::Score;
use hopstone_rules::dice_number_chess::{
    CELLS, DIE_FACES, DiceNumberChess, PIECES_TO_WIN, Track, home_cell, is_in_enemy_camp,
};
use hopstone_rules::star::points_of;
use hopstone_rules::{Game, Seat};

/// The value of a won game. Every evaluation is smaller, and roughly linear in the chance of
/// winning, so that a mean over rolls makes sense.
pub(super) const WON: Score = 1_000;
/// The lead that counts as halfway to [`WON`].
const CLEAR_LEAD: Score = 900;

/// The cells that a piece has come when it stands at the entrance of the enemy camp.
const CAMP_ENTRANCE: u8 = CELLS as u8 / 2 + 1;

pub(super) struct Weights {
    piece: Score,
    /// In quarter points, for each cell that a piece has advanced, up to [`CAMP_ENTRANCE`].
    advance: Score,
    /// For none, one and two pieces in the enemy camp.
    invaders: [Score; PIECES_TO_WIN as usize],
    /// In sixteenths, for each move and each face of the die that allows it.
    mobility: Score,
    /// The share of its next move's expected gain that counts, for the side to move and for the
    /// other, in sixtieths.
    initiative: [Score; 2],
    /// The gain from bringing in the last piece needed.
    winning_entry: Score,
}

pub(super) const LEARNED: Weights = Weights::new(include!("weights.in"));

impl Weights {
    pub const fn new(weights: [Score; 8]) -> Weights {
        let [piece, advance, one, two, mobility, moving, waiting, winning_entry] = weights;
        Weights {
            piece,
            advance,
            invaders: [0, one, two],
            mobility,
            initiative: [moving, waiting],
            winning_entry,
        }
    }

    pub fn evaluate(&self, game: &DiceNumberChess) -> Score {
        let (track, seat) = (game.track(), game.to_move());
        let lead = self.strength(track, seat, self.initiative[0])
            - self.strength(track, seat.opponent(), self.initiative[1]);
        WON * lead / (lead.abs() + CLEAR_LEAD)
    }

    fn strength(&self, track: &Track, seat: Seat, initiative: Score) -> Score {
        let pieces: Score =
            points_of(track.army(seat).into()).map(|cell| self.worth(seat, cell)).sum();
        let mut mobility = 0;
        let mut best_at_distance = [0; DIE_FACES as usize];
        track.each_move(seat, DIE_FACES, |from, to| {
            let distance = from.abs_diff(to);
            mobility += Score::from(DIE_FACES + 1 - distance);
            let best = &mut best_at_distance[usize::from(distance - 1)];
            *best = self.gain(track, seat, from, to).max(*best);
        });
        // The best gain that each roll would allow, summed over the faces.
        let (mut best, mut expected_gain) = (0, 0);
        for gain in best_at_distance {
            best = gain.max(best);
            expected_gain += best;
        }
        let faces = Score::from(DIE_FACES);
        pieces
            + self.invasion(track.invaders(seat))
            + self.mobility * mobility / 16
            + initiative * expected_gain / (faces * 60)
    }

    /// What a move gains in material, advance and pieces in the enemy camp, for both sides.
    pub fn gain(&self, track: &Track, seat: Seat, from: u8, to: u8) -> Score {
        let own = self.worth(seat, to) - self.worth(seat, from)
            + self.invasion_change(track, seat, from, Some(to));
        let victims_change = track.piece_on(to).map_or(0, |victim| {
            let refuge = track.refuge(from, to);
            refuge.map_or(0, |_| self.worth(victim.seat, home_cell(victim)))
                - self.worth(victim.seat, to)
                + self.invasion_change(track, victim.seat, to, refuge)
        });
        own - victims_change
    }

    fn worth(&self, seat: Seat, cell: u8) -> Score {
        let advance = if seat == Seat::FIRST { cell } else { CELLS as u8 - 1 - cell };
        self.piece + self.advance * Score::from(advance.min(CAMP_ENTRANCE)) / 4
    }

    fn invasion(&self, invaders: u32) -> Score {
        self.invaders.get(invaders as usize).copied().unwrap_or(self.winning_entry)
    }

    fn invasion_change(&self, track: &Track, seat: Seat, from: u8, to: Option<u8>) -> Score {
        let before = track.invaders(seat);
        let after = before + u32::from(to.is_some_and(|to| is_in_enemy_camp(seat, to)))
            - u32::from(is_in_enemy_camp(seat, from));
        self.invasion(after) - self.invasion(before)
    }
}
