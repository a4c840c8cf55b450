//! The moment that decided a lost game, read off the chart.

use crate::chart::{Chart, LEVEL};
use crate::survey::Turn;
use hopstone_rules::Seat;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The least fall on the chart for which a move without a mark is still named.
const LEAST_INACCURACY: i32 = 3;

/// How one seat came to lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Defeat {
    pub seat: Seat,
    /// The position to show, by the number of moves before it.
    pub after: usize,
    pub cause: DefeatCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum DefeatCause {
    /// The next move, which is a turning point.
    Move,
    /// The roll just made.
    Roll { by: Seat, face: u8 },
    /// No single move. The next is a turning point, and one of those by which the game slipped away.
    Drift,
    /// No move can be blamed. From this position on, the seat was behind.
    Outplayed,
    /// The game was set up in a position that was as good as lost.
    Start,
    /// It ended off the board, as by resignation or on time, while it was still open.
    Unplayed,
    /// It was still open at the last move that is reviewed.
    Unreviewed,
}

impl Defeat {
    /// `cut_short` is the cause if the chart does not end with the result.
    pub(crate) fn of(
        seat: Seat,
        chart: &Chart,
        turns: &[Turn],
        cut_short: Option<DefeatCause>,
    ) -> Defeat {
        let (line, falls, last) = (against_best_rival(chart, seat), chart.falls, turns.len());
        let defeat = |after, cause| Defeat { seat, after, cause };
        let is_open = |standing: &i32| *standing >= LEVEL - falls.blunder;
        if let Some(cause) = cut_short.filter(|_| is_open(&line[last])) {
            return defeat(last, cause);
        }

        // To let a lead go does not yet lose a game, and neither does ground that is won back.
        let best_after = |at: usize| line[at + 1..].iter().copied().max().unwrap_or(0);
        let lost_for_good = |at: usize| line[at].min(LEVEL) - best_after(at);
        let is_blow = |at: &usize| match &turns[*at] {
            Turn { roll: Some(_), .. } => line[*at] - line[*at + 1] >= falls.mistake,
            turn => turn.seat == seat && chart.mark(*at, turn).is_some(),
        };
        // A move that leaves no hope at all counts double.
        let is_fatal = |at: usize| turns[at].roll.is_none() && best_after(at) == 0;
        let weight = |at: &usize| lost_for_good(*at) * if is_fatal(*at) { 2 } else { 1 };
        let blow = (0..last).rev().filter(is_blow).max_by_key(weight);
        if let Some(at) = blow.filter(|at| 2 * lost_for_good(*at) >= falls.mistake) {
            return match turns[at] {
                Turn { seat: by, roll: Some(face), .. } => {
                    defeat(at + 1, DefeatCause::Roll { by, face })
                }
                _ => defeat(at, DefeatCause::Move),
            };
        }
        if !line.iter().any(is_open) {
            return defeat(0, DefeatCause::Start);
        }

        let last_at = |least: i32| line.iter().rposition(|standing| *standing >= least);
        let has_better = |turn: &Turn| {
            turn.comparison.as_ref().is_some_and(|it| it.better.is_some() && it.loss > 0.0)
        };
        let fall = |at: &usize| chart.fall(*at, &turns[*at]);
        let since_level = (last_at(LEVEL).unwrap_or(0)..last).rev();
        let slips = since_level.filter(|at| turns[*at].seat == seat && has_better(&turns[*at]));
        let slip = slips.max_by_key(fall).filter(|at| fall(at) >= LEAST_INACCURACY);
        let marked = (0..last).filter(|at| turns[*at].roll.is_none() && is_blow(at));
        match slip.or_else(|| marked.max_by_key(fall)) {
            Some(at) => defeat(at, DefeatCause::Drift),
            None => {
                let behind = last_at(LEVEL - falls.mistake).map_or(0, |at| at + 1);
                defeat(behind.min(last), DefeatCause::Outplayed)
            }
        }
    }
}

/// With 50 for level with whoever else stands best. Between two, that is the seat's own line.
fn against_best_rival(chart: &Chart, seat: Seat) -> Vec<i32> {
    let rivals = chart.lines.iter().enumerate().filter(|(rival, _)| *rival != seat.index());
    let best = |at: usize| rivals.clone().map(|(_, line)| line[at]).max().unwrap_or(0);
    let own = chart.lines[seat.index()].iter().enumerate();
    own.map(|(at, own)| LEVEL + (own - best(at)).div_euclid(2)).collect()
}
