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
mod sides;
#[doc(hidden)]
pub mod training;

use crate::engine::{legal_moves, searched_standing};
use crate::levels::{Budget, Levels};
use crate::score::{Score, WIN};
use crate::search::{RootFilter, Thought, alpha_beta};
use crate::{Engine, SearchRequest};
use contest::Contest;
use costs::STEP;
use duel::Duel;
use habits::are_rivals_hasty;
use hopstone_rules::chinese_checkers::board::bit;
use hopstone_rules::chinese_checkers::{ChineseCheckers, Move, STALL_ROUNDS};
use hopstone_rules::star::points_of;
use hopstone_rules::{Game, Seat};
use pairs::Pairs;
use race::{MAX_WIDTH, MIN_WIDTH, Race};
use sides::Sides;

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

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Searches the rivals' replies. A level that does not plays only moves that advance, and
    /// plans the race only when it must.
    sees_replies: bool,
    /// Uses the learned evaluations, where they apply, in place of the hand-tuned costs.
    learned_evaluation: bool,
}

const NO_REPLIES: Style = Style { sees_replies: false, learned_evaluation: false };
const HAND_TUNED: Style = Style { sees_replies: true, learned_evaluation: false };
const LEARNED: Style = Style { sees_replies: true, learned_evaluation: true };

/// Among three or more, depth soon stops paying, so these differ mostly in their noise.
const LEVELS_AMONG_MANY: Levels<Style> = [
    Budget::FULL.depth(1).noise(3000).style(NO_REPLIES),
    Budget::FULL.depth(1).noise(1300).style(NO_REPLIES),
    Budget::FULL.depth(1).noise(690).style(NO_REPLIES),
    Budget::FULL.depth(1).noise(360).style(NO_REPLIES),
    Budget::FULL.depth(1).noise(180).style(NO_REPLIES),
    Budget::FULL.depth(3).noise(260).style(HAND_TUNED),
    Budget::FULL.depth(3).noise(125).style(HAND_TUNED),
    Budget::FULL.nodes(2_500_000).noise(6).style(LEARNED),
];

const LEVELS: Levels<Style> = [
    Budget::FULL.depth(1).noise(3000).style(NO_REPLIES),
    Budget::FULL.depth(1).noise(500).style(NO_REPLIES),
    Budget::FULL.depth(1).noise(120).style(NO_REPLIES),
    Budget::FULL.depth(2).noise(150).style(HAND_TUNED),
    Budget::FULL.depth(3).noise(80).style(HAND_TUNED),
    Budget::FULL.depth(6).nodes(180_000).noise(20).style(LEARNED),
    Budget::FULL.nodes(480_000).noise(10).style(LEARNED),
    Budget::FULL.nodes(2_500_000).noise(6).style(LEARNED),
];

impl Engine for ChineseCheckers {
    type Style = Style;

    fn levels(&self) -> Levels<Style> {
        if self.seat_count() > 2 { LEVELS_AMONG_MANY } else { LEVELS }
    }

    /// A set depth plays like the levels of that depth.
    fn style_at_depth(_: Style, depth: u8) -> Style {
        match depth {
            ..=1 => NO_REPLIES,
            2..=3 => HAND_TUNED,
            4.. => LEARNED,
        }
    }

    fn search(&self, request: &SearchRequest<Self>) -> Option<Thought<Move>> {
        // The learned weights never saw long hops.
        let is_learned = request.style.learned_evaluation && !self.options().long_hops;
        let guide = match self.seat_count() {
            2 if is_learned => Guide::Duel(Pairs::learned()),
            3.. if is_learned && request.played.is_some_and(are_rivals_hasty) => Guide::Crowd,
            _ => Guide::Costs,
        };
        search_by(self, guide, request)
    }

    fn gain(&self, mv: Move) -> i32 {
        let steps = |hole| i32::from(self.steps_left(self.to_move(), hole));
        steps(mv.from) - steps(mv.to)
    }

    fn standing(&self, seat: Seat, seed: u64) -> Score {
        match self.seat_count() {
            2 => searched_standing(self, seat, seed),
            _ if self.finishers().contains(&seat) => WIN,
            _ => Contest::new(self, &Sides::new(self, seat)).own_lead(),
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

fn search_by(
    game: &ChineseCheckers,
    guide: Guide,
    request: &SearchRequest<ChineseCheckers>,
) -> Option<Thought<Move>> {
    let SearchRequest { job, style, root_filter, .. } = *request;
    let seat = game.to_move();
    let sides = Sides::new(game, seat);
    let is_idle = game.rounds_until_stall() + IDLE_ROUNDS <= STALL_ROUNDS;
    let needs_plan = is_idle
        || sides.costs(seat).best_move(game).1 < ADVANCE
        || steps_of_last_piece(game, seat) <= PACKING_STEPS
        || (style.sees_replies && has_clear_run(game, seat));
    if needs_plan && let Some(thought) = race(game, (&sides, guide), request, is_idle) {
        return Some(thought);
    }
    let learned = match guide {
        Guide::Duel(pairs) => {
            let mut moves = legal_moves(game);
            root_filter.apply(&mut moves);
            alpha_beta(Duel::new(game, pairs), moves, job)
        }
        Guide::Crowd => crowd::search(game, root_filter, job),
        Guide::Costs => None,
    };
    if learned.is_some() {
        return learned;
    }
    let position = Contest::new(game, &sides);
    let (least_gain, preferred) =
        if style.sees_replies { (-RETREAT, 0) } else { (ADVANCE, stragglers(game, seat)) };
    let turns = position.root_turns(least_gain, root_filter, preferred);
    let Thought { best, score, depth, nodes } = alpha_beta(position, turns, job)?;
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
    request: &SearchRequest<ChineseCheckers>,
    is_idle: bool,
) -> Option<Thought<Move>> {
    let (seat, job) = (game.to_move(), request.job);
    let narrowest = if is_idle { WIDTH_WHEN_IDLE } else { MIN_WIDTH };
    let widest = MIN_WIDTH.saturating_pow(job.budget.depth.into()).min(MAX_WIDTH);
    let rival = match game.seat_count() {
        2 => {
            Race::new(game, seat.opponent(), &RootFilter::ALL, job)
                .plan(MIN_WIDTH, widest.min(RIVAL_WIDTH))
                .0
        }
        _ => None,
    };
    let (plan, nodes) = Race::new(game, seat, request.root_filter, job).plan(narrowest, widest);
    let plan = plan?;
    let score = match rival {
        Some(rival) if rival.finishes && plan.finishes => {
            (Score::from(rival.length) - Score::from(plan.length)) * MOVE + MOVE / 2
        }
        _ if plan.finishes && matches!(guide, Guide::Crowd) => {
            crowd::lead(game, Score::from(plan.length) * MOVE)
        }
        _ => Contest::new(game, sides).own_lead(),
    };
    Some(Thought { best: plan.first, score, depth: plan.length.min(job.budget.depth), nodes })
}
