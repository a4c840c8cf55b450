//! What the example `train_chinese_checkers` needs of the engine's insides.

pub use super::crowd::longest_move;
pub use super::has_clear_run;
pub use super::pairs::{FINENESS, Pairs, WEIGHT_COUNT, for_each_weight, seen_by};
pub use super::prospects::{Influences, Prospects, TOP_CAMP, piece_number};

use super::race::Race;
use super::{Guide, PACKING_STEPS, search_by, steps_of_last_piece};
use crate::engine::settings;
use crate::levels::{Budget, LevelSettings};
use crate::search::{Job, RootFilter, Thought};
use crate::{Cancel, Limits, SearchRequest};
use hopstone_rules::Game;
use hopstone_rules::chinese_checkers::{ChineseCheckers, Move};

/// A search of two players with other weights than the embedded ones.
pub fn think_with(game: &ChineseCheckers, pairs: &Pairs, limits: &Limits) -> Option<Thought<Move>> {
    let LevelSettings { budget, style } = settings(game, limits);
    let job = &Job::new(budget, limits, game.hash(), &Cancel::new());
    let request = SearchRequest { job, style, root_filter: &RootFilter::ALL, played: None };
    search_by(game, Guide::Duel(pairs), &request)
}

/// The first move and the length of a way to fill the goal, once the mover's race has begun.
pub fn plan(game: &ChineseCheckers, width: usize) -> Option<(Move, u8)> {
    let seat = game.to_move();
    if steps_of_last_piece(game, seat) > PACKING_STEPS && !has_clear_run(game, seat) {
        return None;
    }
    let job = crate::tuning::job(Budget::FULL, game.hash(), 0);
    let plan = Race::new(game, seat, &RootFilter::ALL, &job).plan(width, width).0?;
    plan.finishes.then_some((plan.first, plan.length))
}
