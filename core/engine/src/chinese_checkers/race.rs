//! The search once nobody is in the way: a beam search for the shortest way to fill the goal, with
//! every other piece standing still.

use super::costs::{Costs, STEP, Weights};
use crate::score::Score;
use crate::search::{Job, Meter, RootFilter, Stopped};
use hopstone_rules::chinese_checkers::{ChineseCheckers, Move};
use hopstone_rules::{Game, Seat, mix};
use std::collections::HashSet;

pub const MIN_WIDTH: usize = 4;
/// About 40 MB.
pub const MAX_WIDTH: usize = 1 << 14;

/// More moves than the narrowest beam needs for a whole crossing.
const LONGEST_PLAN: u8 = 80;
/// A beam that gets no nearer for this many moves is blocked.
const PATIENCE: u8 = 5;
/// Many lines transpose, so this many are ranked for each that is kept.
const RANKED_PER_KEPT: usize = 6;
/// The time for one beam and the next, which is four times as wide, over that for the first.
const TIME_WITH_NEXT_BEAM: u32 = 6;
/// One step back, to build a ladder.
const LARGEST_RETREAT: Score = STEP * 3 / 2;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub first: Move,
    pub length: u8,
    /// Otherwise the goal cannot be filled yet, and the plan only gets as near as it can.
    pub finishes: bool,
}

#[derive(Clone)]
struct Line {
    game: ChineseCheckers,
    first: Move,
    cost: Score,
}

struct Extension {
    /// The cost after the move, then a seeded tie-break.
    rank: (Score, u16),
    line: u16,
    mv: Move,
}

pub struct Race<'a> {
    game: &'a ChineseCheckers,
    seat: Seat,
    costs: Costs,
    root_filter: &'a RootFilter<Move>,
    job: &'a Job,
}

impl<'a> Race<'a> {
    pub fn new(
        game: &'a ChineseCheckers,
        seat: Seat,
        root_filter: &'a RootFilter<Move>,
        job: &'a Job,
    ) -> Race<'a> {
        Race { game, seat, costs: Costs::new(game, seat, &Weights::RACE), root_filter, job }
    }

    /// Widens the beam from `narrowest`, which no node budget cuts short, to `widest`. Returns the
    /// best plan and the nodes used.
    pub fn plan(&self, narrowest: usize, widest: usize) -> (Option<Plan>, u64) {
        let mut meter = Meter::lenient(self.job);
        let mut best: Option<Plan> = None;
        let mut width = narrowest;
        loop {
            let to_beat = best.filter(|plan| plan.finishes).map(|plan| plan.length);
            let longest = to_beat.map_or(LONGEST_PLAN, |length| length - 1);
            let began = self.job.elapsed();
            let Ok(found) = self.search(width, longest, &mut meter) else { break };
            best = found.filter(|plan| plan.finishes || to_beat.is_none()).or(best);
            meter.enforce_node_budget();
            width *= 4;
            // Half a search is of no use, and a wide beam is slow to stop: it sorts in one go.
            let expected_end = began + (self.job.elapsed() - began) * TIME_WITH_NEXT_BEAM;
            if width > widest || expected_end > self.job.budget.time {
                break;
            }
        }
        (best, meter.nodes())
    }

    fn search(
        &self,
        width: usize,
        longest: u8,
        meter: &mut Meter,
    ) -> Result<Option<Plan>, Stopped> {
        let start = Line { game: self.game.clone(), first: Move::PASS, cost: 0 };
        let mut seen = HashSet::from([self.game.army(self.seat)]);
        let (mut beam, mut next, mut extensions) = (vec![start], Vec::new(), Vec::new());
        let mut nearest: Option<(Score, Plan)> = None;
        for length in 1..=longest {
            if let Some(first) = self.extend(&beam, &mut extensions, meter)? {
                return Ok(Some(Plan { first, length, finishes: true }));
            }
            keep_best(&mut extensions, width * RANKED_PER_KEPT);
            let lines = extensions.iter().filter_map(|extension| {
                let line = &beam[usize::from(extension.line)];
                let Move { from, to } = extension.mv;
                let is_new = seen.insert(line.game.army(self.seat) ^ 1 << from ^ 1 << to);
                is_new.then(|| self.after(line, extension.mv))
            });
            next.clear();
            next.extend(lines.filter(|line| self.newly_placed(line).is_none()).take(width));
            std::mem::swap(&mut beam, &mut next);

            let Some(leader) = beam.first() else { break };
            if nearest.is_none_or(|(cost, _)| leader.cost < cost) {
                nearest =
                    Some((leader.cost, Plan { first: leader.first, length, finishes: false }));
            } else if nearest.is_some_and(|(_, plan)| length - plan.length >= PATIENCE) {
                break;
            }
        }
        Ok(nearest.map(|(_, plan)| plan))
    }

    /// Lists every line's next moves, or gives the first move of a line that can finish now.
    fn extend(
        &self,
        beam: &[Line],
        extensions: &mut Vec<Extension>,
        meter: &mut Meter,
    ) -> Result<Option<Move>, Stopped> {
        extensions.clear();
        for (index, line) in (0..).zip(beam) {
            meter.tick()?;
            let gaps = line.game.goal(self.seat) & !line.game.occupied();
            let salt = mix(self.job.seed ^ line.game.hash());
            let mut winner = None;
            self.costs.for_each_move(&line.game, |mv, gain| {
                let is_first = line.first == Move::PASS;
                if is_first && !self.root_filter.allows(mv) {
                    return;
                }
                if gaps == 1 << mv.to {
                    let end = self.after(line, mv);
                    winner = winner
                        .or((self.newly_placed(&end) == Some(self.seat)).then_some(end.first));
                }
                if gain >= -LARGEST_RETREAT || beam.len() == 1 {
                    let tie_break =
                        salt.rotate_left(u32::from(mv.from) + 7 * u32::from(mv.to)) as u16;
                    extensions.push(Extension {
                        rank: (line.cost - gain, tie_break),
                        line: index,
                        mv,
                    });
                }
            });
            if winner.is_some() {
                return Ok(winner);
            }
        }
        Ok(None)
    }

    fn after(&self, line: &Line, mv: Move) -> Line {
        let mut game = line.game.clone();
        game.set_to_move_unchecked(self.seat);
        game.play_unchecked(mv);
        let first = if line.first == Move::PASS { mv } else { line.first };
        Line { game, first, cost: line.cost - self.costs.gain(mv) }
    }

    /// A move can also fill the last hole of somebody else's goal.
    fn newly_placed(&self, line: &Line) -> Option<Seat> {
        line.game.finishers().get(self.game.finishers().len()).copied()
    }
}

fn keep_best(extensions: &mut Vec<Extension>, count: usize) {
    if extensions.len() > count {
        extensions.select_nth_unstable_by_key(count, |extension| extension.rank);
        extensions.truncate(count);
    }
    extensions.sort_unstable_by_key(|extension| extension.rank);
}
