//! Chinese checkers.
//!
//! While the armies are in each other's way, the higher levels use a learned evaluation: with
//! alpha-beta in a *duel* of two, and with best-reply search or sampling in a *crowd* of more. The lower
//! ones use best-reply search with hand-tuned costs. Once the armies have passed, a beam search plans
//! the *race* to the goal.

mod best_reply;
mod costs;
mod crowd_eval;
mod discount;
mod duel;
mod duel_eval;
mod estimate;
mod late_moves;
mod learned;
mod pair_tables;
mod partners;
mod race;
mod sampling;
mod sides;
#[doc(hidden)]
pub mod training;
mod variation;

use crate::engine::{legal_moves, searched_standing};
use crate::levels::{Budget, Levels};
use crate::score::{Score, WIN};
use crate::search::{RootFilter, SearchResult, alpha_beta};
use crate::{Engine, MAX_DEPTH, SearchRequest};
use best_reply::BestReplySearch;
use costs::STEP;
use crowd_eval::CrowdEstimate;
use duel::DuelSearch;
use estimate::{Estimate, Gains};
use hopstone_rules::chinese_checkers::board::bit;
use hopstone_rules::chinese_checkers::{ChineseCheckers, Move, STALL_ROUNDS};
use hopstone_rules::star::points_of;
use hopstone_rules::{Game, Seat};
use learned::Learned;
use partners::blocks_partner;
use race::{BeamSearch, MAX_WIDTH, MIN_WIDTH};
use sides::Sides;
use variation::Variation;

/// Once an army's last piece is this near the goal's edge, the beam search plans the rest.
const PACKING_STEPS: u8 = 2;
/// The lowest levels first move any piece that is this far behind its army's average, since their
/// noise would drown the cost of leaving it.
const STRAGGLING_STEPS: u32 = 3;
/// After this many rounds without progress, every level uses a wider beam search to get moving
/// again, before the stall rule ends the game.
const IDLE_ROUNDS: usize = 3;
const WIDTH_WHEN_IDLE: usize = 64;
/// The opponent's race is planned only to give the score, so a narrow beam will do.
const RIVAL_WIDTH: usize = 16;
/// The score of a lead of one move.
const MOVE: Score = 100;
/// The least gain that counts as advancing, and the largest loss that the root considers.
const ADVANCE: Score = STEP / 2;
const RETREAT: Score = 4 * STEP;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Searches the rivals' replies. A level that does not plays only moves that advance, and
    /// plans the race only when it must.
    sees_replies: bool,
    /// Blends the learned evaluation with the hand-tuned costs.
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

    fn search(&self, request: &SearchRequest<Self>) -> Option<SearchResult<Move>> {
        let options = self.options();
        let is_learned = request.style.learned_evaluation && !self.is_in_head_start();
        let learned = is_learned.then(|| Learned::of(options)).flatten();
        if options.has_teams() {
            let mut moves = legal_moves(self);
            moves.retain(|mv| request.root_filter.allows(*mv) && !blocks_partner(self, *mv));
            if !moves.is_empty() {
                let root_filter = &RootFilter::only(moves);
                return search_by(self, learned, &SearchRequest { root_filter, ..*request });
            }
        }
        search_by(self, learned, request)
    }

    fn gain(&self, mv: Move) -> i32 {
        let steps = |hole| i32::from(self.steps_left(self.to_move(), hole));
        steps(mv.from) - steps(mv.to)
    }

    fn standing(&self, seat: Seat, seed: u64) -> Score {
        match self.seat_count() {
            2 => searched_standing(self, seat, seed),
            _ if self.team_of(seat).all(|own| self.finishers().contains(&own)) => WIN,
            _ => Variation::by_costs(self, &Sides::new(self, seat)).own_lead(),
        }
    }
}

fn search_by(
    game: &ChineseCheckers,
    learned: Option<Learned>,
    request: &SearchRequest<ChineseCheckers>,
) -> Option<SearchResult<Move>> {
    let SearchRequest { job, style, root_filter, .. } = *request;
    let seat = game.to_move();
    let sides = Sides::new(game, seat);
    let is_idle = game.rounds_until_stall() + IDLE_ROUNDS <= STALL_ROUNDS;
    let needs_plan = is_idle
        || game.is_in_head_start()
        || sides.costs(seat).best_move(game).1 < ADVANCE
        || steps_of_last_piece(game, seat) <= game.options().camp_depth() + PACKING_STEPS
        || (style.sees_replies && has_clear_run(game, seat));
    if needs_plan && let Some(result) = race(game, &sides, request, is_idle) {
        return Some(result);
    }
    match learned {
        Some(Learned::Duel(pairs)) => {
            let mut moves = legal_moves(game);
            root_filter.apply(&mut moves);
            alpha_beta(DuelSearch::new(game, pairs, &sides), moves, job)
        }
        // Sampling has no depth to set, and no lines to show.
        Some(Learned::Crowd(pairs))
            if sides.rival_count() >= sampling::FEWEST_RIVALS
                && !game.options().has_teams()
                && job.budget.depth == MAX_DEPTH
                && job.listener.is_none() =>
        {
            let progress = CrowdEstimate::progress(game, pairs, &sides);
            let sides = sides.minding_leaders(&progress);
            let estimate = CrowdEstimate::new(game, pairs, &sides);
            sampling::search(Variation::new(game, &sides, estimate), root_filter, job)
        }
        Some(Learned::Crowd(pairs)) => {
            let estimate = CrowdEstimate::new(game, pairs, &sides);
            best_reply(Variation::new(game, &sides, estimate), request)
        }
        None => best_reply(Variation::by_costs(game, &sides), request),
    }
}

fn best_reply(
    root: Variation<impl Estimate>,
    request: &SearchRequest<ChineseCheckers>,
) -> Option<SearchResult<Move>> {
    let SearchRequest { job, style, root_filter, .. } = *request;
    let (game, seat) = (&root.game, root.sides.own);
    let (least_gain, preferred) =
        if style.sees_replies { (-RETREAT, 0) } else { (ADVANCE, stragglers(game, seat)) };
    let position = BestReplySearch::new(root);
    let turns = position.root_turns(least_gain, root_filter, preferred);
    let SearchResult { best, score, depth, nodes } = alpha_beta(position, turns, job)?;
    Some(SearchResult { best: best.mv, score, depth, nodes })
}

/// Whether the seat's goal has one empty hole at most, so that a single move could end the game.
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

/// Plans the race by beam search. A level's depth sets the beam's width, not its length, since even
/// the lowest level must see its way to the end.
fn race(
    game: &ChineseCheckers,
    sides: &Sides,
    request: &SearchRequest<ChineseCheckers>,
    is_idle: bool,
) -> Option<SearchResult<Move>> {
    let (seat, job) = (game.to_move(), request.job);
    let narrowest = if is_idle { WIDTH_WHEN_IDLE } else { MIN_WIDTH };
    let widest = MIN_WIDTH.saturating_pow(job.budget.depth.into()).min(MAX_WIDTH);
    let rival = match game.seat_count() {
        2 => {
            BeamSearch::new(game, seat.opponent(), &RootFilter::ALL, job)
                .plan(MIN_WIDTH, widest.min(RIVAL_WIDTH))
                .0
        }
        _ => None,
    };
    let (plan, nodes) =
        BeamSearch::new(game, seat, request.root_filter, job).plan(narrowest, widest);
    let plan = plan?;
    let score = match rival {
        Some(rival) if rival.finishes && plan.finishes => {
            (Score::from(rival.length) - Score::from(plan.length)) * MOVE + MOVE / 2
        }
        _ => Variation::by_costs(game, sides).own_lead(),
    };
    Some(SearchResult { best: plan.first, score, depth: plan.length.min(job.budget.depth), nodes })
}
