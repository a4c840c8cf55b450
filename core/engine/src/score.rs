//! Scores, always for the side to move. 100 is one natural unit of the game: a man in draughts, a
//! move's lead in a race. Forced results lie beyond [`MAX_ESTIMATE`], and tell their distance.

use hopstone_rules::{Outcome, Seat};
use std::cmp::Ordering;

pub type Score = i32;

pub const DRAW: Score = 0;
/// The largest magnitude of a score that is not a forced result.
pub const MAX_ESTIMATE: Score = 20_000;
pub const WIN: Score = 30_000;
/// Beyond every score.
pub const INFINITY: Score = WIN + 1;

pub const fn win_in(plies: u32) -> Score {
    WIN - plies as Score
}

pub const fn loss_in(plies: u32) -> Score {
    -win_in(plies)
}

pub const fn is_forced(score: Score) -> bool {
    score.abs() > MAX_ESTIMATE
}

/// The plies until a forced win or loss.
pub const fn plies_to_end(score: Score) -> Option<u32> {
    if is_forced(score) { Some(WIN.abs_diff(score.abs())) } else { None }
}

/// The same score seen from `plies` earlier, where a forced result is that much farther off. This
/// is the mate-distance adjustment, which makes a quicker win score higher.
pub const fn delayed(score: Score, plies: i32) -> Score {
    if is_forced(score) { score - score.signum() * plies } else { score }
}

/// A finished game's score for a seat, against the best of the others.
pub fn of_outcome(outcome: &Outcome, seat: Seat) -> Score {
    let rivals = Seat::all(outcome.places.len()).filter(|other| *other != seat);
    let best_rival = rivals.map(|rival| outcome.places[rival.index()]).min().unwrap_or(u8::MAX);
    match outcome.places[seat.index()].cmp(&best_rival) {
        Ordering::Less => WIN,
        Ordering::Equal => DRAW,
        Ordering::Greater => -WIN,
    }
}
