//! A glance at every move, and then a closer look at each player's worst.

use crate::chart::Chart;
use crate::judge::{Comparison, Judge};
use crate::{Hint, Line, LineError};
use hopstone_engine::Cancel;
use hopstone_rules::view::MoveView;
use hopstone_rules::{AnyGame, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Later moves are left out. Six players need about half as many.
pub const MAX_REVIEWED_PLIES: usize = 1_200;
/// A longer game shares out the nodes of one this long.
const UNHURRIED_PLIES: f64 = 160.0;
/// How many moves get a closer look: of one seat, and of all.
const STUDIES_PER_SEAT: usize = 10;
const STUDIES: usize = 30;

/// The shares of the game that a move must lose: to be looked at again, and to be marked.
const SUSPICIOUS: f32 = 0.06;
pub(crate) const MISTAKE: f32 = 0.12;
const BLUNDER: f32 = 0.25;

/// How much of the progress, in percent, the first pass stands for.
const GLANCE_PERCENT: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Review {
    /// For each seat, how it stood at first and after each move reviewed: 0 to 100, with 50 for level.
    pub standings: Vec<Vec<u8>>,
    /// In the order of play.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TurningPoint {
    /// Counted from 1.
    pub ply: usize,
    pub seat: Seat,
    pub severity: Severity,
    pub played: MoveView,
    pub better: Hint,
    /// What the move allowed the next player, if that is plain to see.
    pub reply: Option<Hint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    Mistake,
    Blunder,
}

struct Suspect {
    /// How many moves came before it.
    index: usize,
    seat: Seat,
    loss: f32,
}

/// None if it is cancelled. `progress` is told the percentage done, which never falls.
pub fn review(
    line: &Line,
    cancel: &Cancel,
    mut progress: impl FnMut(u8),
) -> Result<Option<Review>, LineError> {
    let moves = &line.moves[..line.moves.len().min(MAX_REVIEWED_PLIES)];
    let (_, first) = line.until(0)?;
    let (mut chart, mut suspects) = (Chart::default(), Vec::new());

    let thrift = (UNHURRIED_PLIES / moves.len() as f64).min(1.0);
    let mut judge = Judge::glancing(&first, thrift, cancel);
    line.replay(moves.len(), |index, game| {
        chart.add(game, &mut judge);
        let found = moves.get(index).and_then(|text| judge.compare(game, text));
        if let Some(Comparison { loss, .. }) = found.filter(|it| it.loss >= SUSPICIOUS) {
            suspects.push(Suspect { index, seat: game.to_move(), loss });
        }
        progress((GLANCE_PERCENT * (index + 1) / (moves.len() + 1)) as u8);
        !cancel.is_cancelled()
    })?;
    // The chart then stops short of the positions that a study would pin.
    if cancel.is_cancelled() {
        return Ok(None);
    }

    let studies = worst_of_each_seat(suspects, STUDIES_PER_SEAT.min(STUDIES / first.seat_count()));
    let mut judge = Judge::studying(&first, cancel);
    let mut turning_points = Vec::new();
    line.replay(moves.len(), |index, game| {
        let Ok(done) = studies.binary_search(&index) else { return true };
        if let Some(found) = judge.compare(game, &moves[index]).filter(|it| it.loss >= MISTAKE) {
            chart.pin(index, game.to_move(), judge.scale, &found);
            turning_points.extend(turning_point(game, index, &moves[index], &found, &mut judge));
        }
        progress((GLANCE_PERCENT + (100 - GLANCE_PERCENT) * (done + 1) / studies.len()) as u8);
        !cancel.is_cancelled()
    })?;

    let standings = chart.into_lines(judge.scale);
    Ok((!cancel.is_cancelled()).then_some(Review { standings, turning_points }))
}

/// Their indexes, in the order of play.
fn worst_of_each_seat(mut suspects: Vec<Suspect>, count: usize) -> Vec<usize> {
    suspects.sort_by(|a, b| a.seat.cmp(&b.seat).then(b.loss.total_cmp(&a.loss)));
    let by_seat = suspects.chunk_by(|a, b| a.seat == b.seat);
    let worst = by_seat.flat_map(|own| own.iter().take(count));
    let mut indexes = Vec::from_iter(worst.map(|suspect| suspect.index));
    indexes.sort_unstable();
    indexes
}

fn turning_point(
    game: &AnyGame,
    index: usize,
    text: &str,
    found: &Comparison,
    judge: &mut Judge,
) -> Option<TurningPoint> {
    Some(TurningPoint {
        ply: index + 1,
        seat: game.to_move(),
        severity: if found.loss >= BLUNDER { Severity::Blunder } else { Severity::Mistake },
        played: game.describe(text).ok()?,
        better: Hint::of_choice(game, &found.better)?,
        reply: judge.refutation(game, text),
    })
}
