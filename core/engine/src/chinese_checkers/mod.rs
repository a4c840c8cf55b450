//! Chinese checkers. While the armies meet, the higher levels search a duel, or a hasty crowd, with
//! learned estimates; all else is a contest with plain costs. Once they have passed, it is a race.

mod breadth;
mod contest;
mod costs;
mod crowd;
mod duel;
mod habits;
mod pairs;
mod prospects;
mod race;
pub mod rhombus;
mod sides;
#[doc(hidden)]
pub mod training;

use crate::Engine;
use crate::engine::searched_standing;
use crate::levels::{Budget, Levels};
use crate::score::{Score, WIN};
use crate::search::{Job, Thought, alpha_beta};
use contest::Contest;
use costs::STEP;
use duel::Duel;
use habits::are_rivals_hasty;
use hopstone_rules::chinese_checkers::board::bit;
use hopstone_rules::chinese_checkers::{ChineseCheckers, Move, STALL_ROUNDS};
use hopstone_rules::star::points_of;
use hopstone_rules::{AnyGame, Game, Seat};
use pairs::Pairs;
use race::{MAX_WIDTH, MIN_WIDTH, Race};
use sides::Sides;

/// Searches up to this depth, those of the lower levels, do without the learned estimate.
const PLAIN_DEPTH: u8 = 3;
/// An army whose last piece is this near the goal's tip has only to pack itself in.
const PACKING_STEPS: u8 = 5;
/// Noise would drown the cost of trailing, so the lowest levels move a piece this far behind first.
const STRAGGLING_STEPS: u32 = 3;
/// After this many rounds without progress, every level plans its way out with a wider beam.
const IDLE_ROUNDS: usize = 3;
const WIDTH_WHEN_IDLE: usize = 64;
/// The opponent's race is run only to give the score.
const RIVAL_WIDTH: usize = 16;
const MOVE: Score = 100;
/// The least gain that counts as advancing, and the largest loss that the root considers.
const ADVANCE: Score = STEP / 2;
const RETREAT: Score = 4 * STEP;

/// Among three or more, depth soon stops paying, so these differ mostly in their noise.
const LEVELS_AMONG_MANY: Levels = [
    Budget::FULL.depth(1).noise(3000),
    Budget::FULL.depth(1).noise(1300),
    Budget::FULL.depth(1).noise(690),
    Budget::FULL.depth(1).noise(360),
    Budget::FULL.depth(1).noise(180),
    Budget::FULL.depth(3).noise(260),
    Budget::FULL.depth(3).noise(125),
    Budget::FULL.nodes(2_500_000).noise(6),
];

impl Engine for ChineseCheckers {
    const LEVELS: Levels = [
        Budget::FULL.depth(1).noise(3000),
        Budget::FULL.depth(1).noise(500),
        Budget::FULL.depth(1).noise(120),
        Budget::FULL.depth(2).noise(150),
        Budget::FULL.depth(3).noise(80),
        Budget::FULL.depth(6).nodes(180_000).noise(20),
        Budget::FULL.nodes(480_000).noise(10),
        Budget::FULL.nodes(2_500_000).noise(6),
    ];

    fn levels(&self) -> Levels {
        if self.seat_count() > 2 { LEVELS_AMONG_MANY } else { Self::LEVELS }
    }

    fn think(&self, job: &Job) -> Option<Thought<Move>> {
        let is_duel = self.seat_count() == 2 && uses_learning(self, job);
        think(self, if is_duel { Guide::Duel(Pairs::learned()) } else { Guide::Costs }, job)
    }

    fn think_after(&self, played: &AnyGame, job: &Job) -> Option<Thought<Move>> {
        if self.seat_count() > 2 && uses_learning(self, job) && are_rivals_hasty(played) {
            think(self, Guide::Crowd, job)
        } else {
            self.think(job)
        }
    }

    fn gain(&self, mv: Move) -> i32 {
        let steps = |hole| i32::from(self.steps_left(self.to_move(), hole));
        steps(mv.from) - steps(mv.to)
    }

    fn standing(&self, seat: Seat, seed: u64) -> Score {
        match self.seat_count() {
            2 => searched_standing(self, seat, seed),
            _ if self.finishers().contains(&seat) => WIN,
            _ => Contest::new(self, &Sides::new(self, seat), 0).own_lead(),
        }
    }
}

/// What judges positions while the armies meet.
#[derive(Clone, Copy)]
enum Guide<'a> {
    Costs,
    Duel(&'a Pairs),
    Crowd,
}

fn uses_learning(game: &ChineseCheckers, job: &Job) -> bool {
    job.budget.depth > PLAIN_DEPTH && !game.options().long_hops
}

fn think(game: &ChineseCheckers, guide: Guide, job: &Job) -> Option<Thought<Move>> {
    let seat = game.to_move();
    let sides = Sides::new(game, seat);
    let looks_ahead = job.budget.depth > 1;
    let is_idle = game.rounds_until_stall() + IDLE_ROUNDS <= STALL_ROUNDS;
    let needs_plan = is_idle
        || sides.costs(seat).best_move(game).1 < ADVANCE
        || steps_of_last_piece(game, seat) <= PACKING_STEPS
        || (looks_ahead && has_clear_run(game, seat));
    if needs_plan && let Some(thought) = race(game, (&sides, guide), job, is_idle) {
        return Some(thought);
    }
    let learned = match guide {
        Guide::Duel(pairs) => alpha_beta(Duel::new(game, pairs, job.central), job),
        Guide::Crowd => crowd::think(game, job),
        Guide::Costs => None,
    };
    if learned.is_some() {
        return learned;
    }
    // A level that sees no replies has no reason to do anything but advance.
    let contest = if looks_ahead {
        Contest::new(game, &sides, -RETREAT)
    } else {
        Contest::new(game, &sides, ADVANCE).moving_first(stragglers(game, seat))
    };
    let Thought { best, score, depth, nodes } = alpha_beta(contest.central(job.central), job)?;
    Some(Thought { best: best.mv, score, depth, nodes })
}

fn may_finish_soon(game: &ChineseCheckers, seat: Seat) -> bool {
    let goal = game.goal(seat);
    let gaps = goal & !game.occupied();
    gaps & gaps.wrapping_sub(1) == 0 && game.army(seat) & goal != 0
}

fn steps_of_last_piece(game: &ChineseCheckers, seat: Seat) -> u8 {
    points_of(game.army(seat)).map(|hole| game.steps_left(seat, hole)).max().unwrap_or(0)
}

/// The pieces that are far behind their army's average.
fn stragglers(game: &ChineseCheckers, seat: Seat) -> u128 {
    let army = game.army(seat);
    let limit = u32::from(game.distance(seat)) / army.count_ones().max(1) + STRAGGLING_STEPS;
    let behind = points_of(army).filter(|hole| u32::from(game.steps_left(seat, *hole)) > limit);
    behind.fold(0, |set, hole| set | bit(hole))
}

/// Whether no piece that is still travelling lies between the seat's last piece and its goal.
pub fn has_clear_run(game: &ChineseCheckers, seat: Seat) -> bool {
    let last = steps_of_last_piece(game, seat);
    let others = Seat::all(game.seat_count()).filter(|other| *other != seat);
    let mut travellers = others.flat_map(|other| points_of(game.army(other) & !game.goal(other)));
    travellers.all(|hole| game.steps_left(seat, hole) > last)
}

/// A level's depth sets the beam's width here, since even the lowest must see its way to the end.
fn race(
    game: &ChineseCheckers,
    (sides, guide): (&Sides, Guide),
    job: &Job,
    is_idle: bool,
) -> Option<Thought<Move>> {
    let seat = game.to_move();
    let narrowest = if is_idle { WIDTH_WHEN_IDLE } else { MIN_WIDTH };
    let widest = MIN_WIDTH.saturating_pow(job.budget.depth.into()).min(MAX_WIDTH);
    let rival = match game.seat_count() {
        2 => Race::new(game, seat.opponent(), job).plan(MIN_WIDTH, widest.min(RIVAL_WIDTH)).0,
        _ => None,
    };
    let (plan, nodes) = Race::new(game, seat, job).plan(narrowest, widest);
    let plan = plan?;
    let score = match rival {
        Some(rival) if rival.finishes && plan.finishes => {
            (Score::from(rival.length) - Score::from(plan.length)) * MOVE + MOVE / 2
        }
        _ if plan.finishes && matches!(guide, Guide::Crowd) => {
            crowd::lead(game, Score::from(plan.length) * MOVE)
        }
        _ => Contest::new(game, sides, 0).own_lead(),
    };
    Some(Thought { best: plan.first, score, depth: plan.length.min(job.budget.depth), nodes })
}
