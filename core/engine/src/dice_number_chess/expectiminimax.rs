//! Expectiminimax, with Ballard's *-minimax pruning at the chance nodes.
//!
//! A roll allows every move that a lower roll does. So each move is searched once, nearest first,
//! instead of once for each roll, and the best so far is a lower bound for all the higher rolls:
//! the bound that Star2 gets by probing, at no cost. Star1 gives the upper bound.

use super::evaluation::{LEARNED, WON};
use crate::score::{DRAW, Score};
use crate::search::{NodeCounter, Stopped, Window};
use arrayvec::ArrayVec;
use hopstone_rules::Game;
use hopstone_rules::dice_number_chess::{DIE_FACES, DiceNumberChess, HIGHEST_PIECE, Move};
use std::cmp::Reverse;

/// Every piece, either way, by any distance.
const MOST_MOVES: usize = (HIGHEST_PIECE as usize + 1) * 2 * DIE_FACES as usize;
const FACES: Score = DIE_FACES as Score;

/// The value of a move for the side that makes it, `depth` turns deep counting this one.
pub(super) fn after_move(
    mut game: DiceNumberChess,
    mv: Move,
    depth: u8,
    Window { alpha, beta }: Window,
    counter: &mut NodeCounter,
) -> Result<Score, Stopped> {
    counter.tick()?;
    let mover = game.to_move();
    game.play_unchecked(mv);
    Ok(match game.winner() {
        Some((winner, _)) if winner == mover => WON,
        Some(_) => -WON,
        None if game.rounds_left() == 0 => DRAW,
        None if depth <= 1 => -LEARNED.evaluate(&game),
        None => -before_roll(&game, depth - 1, Window { alpha: -beta, beta: -alpha }, counter)?,
    })
}

/// A chance node: the mean, over the rolls, of the best move that each allows.
fn before_roll(
    game: &DiceNumberChess,
    depth: u8,
    window: Window,
    counter: &mut NodeCounter,
) -> Result<Score, Stopped> {
    let mut moves = nearest_first(game).into_iter().peekable();
    let (mut total, mut best) = (0, None);
    for roll in 1..=DIE_FACES {
        let mut rolled = *game;
        rolled.play_unchecked(Move::Roll(roll));
        let later_rolls = Score::from(DIE_FACES - roll);
        // At or below this, not even a win on every later roll would lift the mean above alpha.
        let hopeless = FACES * window.alpha - total - later_rolls * WON;
        // From this up, the same move on every later roll brings the mean to beta.
        let enough = (FACES * window.beta - total + later_rolls).div_euclid(later_rolls + 1);
        while best.is_none_or(|best| best < enough.min(WON))
            && let Some((_, mv)) = moves.next_if(|(distance, _)| *distance == roll)
        {
            let alpha = best.unwrap_or(-WON - 1).max(hopeless).min(enough - 1);
            let value = after_move(rolled, mv, depth, Window { alpha, beta: enough }, counter)?;
            best = best.max(Some(value));
        }
        let value = match best {
            Some(best) if best >= enough => return Ok(window.beta),
            Some(best) => best,
            // A pass gives no lower bound: a higher roll may force a move that is worse.
            None => {
                let window = Window { alpha: hopeless.max(-WON - 1), beta: WON + 1 };
                after_move(rolled, Move::Pass, depth, window, counter)?
            }
        };
        if value <= hopeless {
            return Ok(window.alpha);
        }
        total += value;
    }
    Ok(total / FACES)
}

/// The moves that a six would allow, each with its distance; the likeliest first among equals.
fn nearest_first(game: &DiceNumberChess) -> ArrayVec<(u8, Move), MOST_MOVES> {
    let (track, seat) = (game.track(), game.to_move());
    let mut moves = ArrayVec::<_, MOST_MOVES>::new();
    track.each_move(seat, DIE_FACES, |from, to| {
        moves.push((from.abs_diff(to), Reverse(LEARNED.gain(track, seat, from, to)), from, to));
    });
    moves.sort_unstable();
    moves.into_iter().map(|(distance, _, from, to)| (distance, Move::Go { from, to })).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::legal_moves;
    use crate::levels::Budget;
    use crate::search::Job;
    use crate::{Cancel, Limits};
    use hopstone_rules::{Level, mix};
    use std::time::Duration;

    /// The definition, with no pruning and no sharing between rolls.
    fn plain_value(mut game: DiceNumberChess, mv: Move, depth: u8) -> Score {
        let mover = game.to_move();
        game.play_unchecked(mv);
        if let Some(outcome) = game.outcome() {
            return crate::score::of_outcome(&outcome, mover).signum() * WON;
        }
        if depth == 1 {
            return -LEARNED.evaluate(&game);
        }
        let best_after = |roll| {
            let mut rolled = game;
            rolled.play_unchecked(roll);
            legal_moves(&rolled).into_iter().map(|mv| plain_value(rolled, mv, depth - 1)).max()
        };
        -(legal_moves(&game).into_iter().filter_map(best_after).sum::<Score>() / FACES)
    }

    #[test]
    fn pruning_changes_no_value_inside_any_window() {
        let budget = Budget { time: Duration::MAX, ..Budget::FULL };
        let job = Job::new(budget, &Limits::new(Level::HIGHEST, 0), 0, &Cancel::new());
        let mut game = DiceNumberChess::default();
        for random in (0..600).map(mix) {
            let moves = legal_moves(&game);
            let mv = moves[random as usize % moves.len()];
            if !game.is_chance() {
                let exact = plain_value(game, mv, 3);
                for (below, above) in [(-2_000, 2_000), (-1, 1), (-90, 0), (0, 70), (30, 31)] {
                    let (alpha, beta) = (exact + below, exact + above);
                    let value = after_move(
                        game,
                        mv,
                        3,
                        Window { alpha, beta },
                        &mut NodeCounter::new(&job),
                    );
                    let clamp = |value: Score| value.clamp(alpha, beta);
                    assert_eq!(value.map(clamp), Ok(clamp(exact)), "{mv:?} in {game:?}");
                }
            }
            game.play_unchecked(mv);
            if game.outcome().is_some() {
                game = DiceNumberChess::default();
            }
        }
    }
}
