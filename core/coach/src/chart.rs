//! Who was ahead, position by position. The marks are read off the finished chart, so the two agree.

use crate::Severity;
use crate::judge::Comparison;
use crate::scale::{CLEAR_LEAD, TOLERANCE, logistic};
use crate::survey::{Findings, Turn};

pub(crate) const LEVEL: i32 = 50;
/// The most that a move without a mark shifts a chart for two.
const DRIFT: i32 = 8;
/// What the engine of Chinese checkers gives for a step.
const STEP: f32 = 32.0;
/// No one move of a race counts as wasting more steps than this, not even a missed finish.
const MOST_WASTED: f32 = 16.0;
/// The first player's head start comes into the chart over this many plies.
const OPENING_PLIES: f32 = 12.0;

const ALONE: Falls = Falls { mistake: 1, blunder: 4 };
const BETWEEN_TWO: Falls = Falls { mistake: 12, blunder: 25 };
/// Near level, about four steps and eight.
const AMONG_MANY: Falls = Falls { mistake: 6, blunder: 13 };

/// How far a player's line must fall at their own move, for each mark.
#[derive(Clone, Copy)]
pub(crate) struct Falls {
    pub mistake: i32,
    pub blunder: i32,
}

pub(crate) struct Chart {
    /// For each seat and position, from 0 to 100.
    pub lines: Vec<Vec<i32>>,
    pub falls: Falls,
}

impl Chart {
    pub fn of(findings: &Findings) -> Chart {
        let (lines, falls) = match findings.shares.first().map_or(0, Vec::len) {
            1 => (vec![findings.shares.iter().map(|it| percent(it[0])).collect()], ALONE),
            2 => {
                let first = first_of_two(findings);
                let second = first.iter().map(|share| 100 - share).collect();
                (vec![first, second], BETWEEN_TWO)
            }
            seats => {
                let lines = (0..seats).map(|seat| one_of_many(findings, seat));
                (lines.collect(), AMONG_MANY)
            }
        };
        Chart { lines, falls }
    }

    /// How far the mover's line falls at the turn after position `index`.
    pub fn fall(&self, index: usize, turn: &Turn) -> i32 {
        let line = &self.lines[turn.seat.index()];
        line[index] - line[index + 1]
    }

    pub fn mark(&self, index: usize, turn: &Turn) -> Option<Severity> {
        match self.fall(index, turn) {
            fall if fault(turn).is_none() || fall < self.falls.mistake => None,
            fall if fall < self.falls.blunder => Some(Severity::Mistake),
            _ => Some(Severity::Blunder),
        }
    }
}

fn percent(share: f32) -> i32 {
    (100.0 * share).round() as i32
}

fn log_odds(share: f32) -> f32 {
    (share / (1.0 - share)).ln()
}

/// The comparison, if it shows a move that is clearly better.
fn fault(turn: &Turn) -> Option<&Comparison> {
    turn.comparison.as_ref().filter(|found| found.better.is_some() && found.loss > TOLERANCE)
}

fn steps_wasted(found: &Comparison) -> f32 {
    ((found.best - found.played) as f32 / STEP).clamp(0.0, MOST_WASTED)
}

/// Drawn from the end backwards, with hindsight. Only a roll or a faulted move makes a jump. Any
/// other is the engine noticing late what was already so, and is spread over the moves before it.
fn first_of_two(findings: &Findings) -> Vec<i32> {
    let Findings { shares, turns, .. } = findings;
    let may_jump = |turn: &Turn| turn.roll.is_some() || fault(turn).is_some();
    // To move first is worth something, but at the start nobody has earned a lead.
    let head_start = if findings.has_usual_start { log_odds(shares[0][0]) } else { 0.0 };
    let share = |at: usize| {
        let discount = head_start * (1.0 - at as f32 / OPENING_PLIES).max(0.0);
        logistic(log_odds(shares[at][0]) - discount)
    };
    // Whoever has just moved tends to look better or worse than they are.
    let smoothed = |at: usize| {
        if at == 0 || turns[at - 1..=at].iter().any(may_jump) {
            share(at)
        } else {
            (share(at - 1) + 2.0 * share(at) + share(at + 1)) / 4.0
        }
    };
    let mut line = vec![percent(share(turns.len())); shares.len()];
    for (at, turn) in turns.iter().enumerate().rev() {
        let (found, next) = (percent(smoothed(at)), line[at + 1]);
        let fall = if turn.seat.index() == 0 { found - next } else { next - found };
        let jumps = turn.roll.is_some() || may_jump(turn) && fall > 0;
        line[at] = if jumps { found } else { found.clamp(next - DRIFT, next + DRIFT) };
    }
    if findings.has_usual_start {
        line[0] = LEVEL;
        if turns.first().is_some_and(|first| !may_jump(first)) {
            line[1] = line[1].max(LEVEL - DRIFT);
        }
    }
    line
}

/// The lead in steps. Just before a mistake, it counts what the better move would have gained.
fn one_of_many(findings: &Findings, seat: usize) -> Vec<i32> {
    let Findings { shares, turns, .. } = findings;
    let mut line = Vec::from_iter(shares.iter().map(|all| percent(all[seat])));
    for (at, turn) in turns.iter().enumerate().rev().filter(|(_, it)| it.seat.index() == seat) {
        let next = line[at + 1];
        let lead = log_odds(next as f32 / 100.0);
        let offered = fault(turn).map(|it| percent(logistic(lead + steps_wasted(it) / CLEAR_LEAD)));
        let mark = offered.filter(|offered| offered - next >= AMONG_MANY.mistake);
        line[at] = mark.unwrap_or(line[at].min(next + AMONG_MANY.mistake - 1));
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scale::Scale;
    use hopstone_engine::Choice;
    use hopstone_rules::Seat;
    use rand::prelude::*;

    fn wild_findings(seats: usize, rng: &mut StdRng) -> Findings {
        let (scale, plies) = (Scale::Race { unit: 250 }, rng.random_range(0..12));
        let turns = Vec::from_iter((0..plies).map(|index| {
            let [best, played] = [(); 2].map(|()| rng.random_range(-900..900));
            let (text, elapsed) = (String::new(), Default::default());
            let better = Some(Choice { text, score: best, depth: 1, nodes: 1, elapsed });
            let found = Comparison { better, best, played, loss: scale.loss(best, played) };
            let comparison = rng.random_bool(0.7).then_some(found);
            Turn { seat: Seat::from_index(index % seats), roll: None, comparison, is_deep: true }
        }));
        let shares = (0..=plies).map(|_| (0..seats).map(|_| rng.random()).collect()).collect();
        Findings { scale, shares, turns, has_usual_start: rng.random() }
    }

    #[test]
    fn however_the_searches_disagree_a_line_drops_only_at_a_mark() {
        let (mut rng, mut marks) = (StdRng::seed_from_u64(1), 0);
        for seats in [2, 3, 6].into_iter().cycle().take(8_000) {
            let findings = wild_findings(seats, &mut rng);
            let chart = Chart::of(&findings);
            assert!(chart.lines.iter().flatten().all(|share| (0..=100).contains(share)));
            for (index, turn) in findings.turns.iter().enumerate() {
                if chart.fall(index, turn) >= chart.falls.mistake {
                    assert!(chart.mark(index, turn).is_some(), "{index} of {:?}", chart.lines);
                    marks += 1;
                }
            }
        }
        assert!(marks > 1_000, "{marks}");
    }
}
