use crate::levels::{Budget, Levels};
use crate::score::{self, Score};
use crate::search::{Job, Thought};
use crate::{Cancel, Limits};
use hopstone_rules::{AnyGame, Game, Level, Notation, Seat, mix};
use std::time::Duration;

/// The search behind an answer to a draw offer.
const QUICK_LOOK: Budget = Budget::FULL.depth(4).nodes(5_000);

/// What a game needs in order to have AI players. It is implemented on the rules' own type.
pub trait Engine: Notation {
    const LEVELS: Levels;

    /// The levels for this game's options, where one table does not suit them all.
    fn levels(&self) -> Levels {
        Self::LEVELS
    }

    /// Picks a move, usually by [`crate::search::alpha_beta`]. The game is running, the next move
    /// is not a roll, and no move wins at once.
    fn think(&self, job: &Job) -> Option<Thought<Self::Move>>;

    /// The same, for an engine that learns from how the game went. `played` has its moves.
    fn think_after(&self, _played: &AnyGame, job: &Job) -> Option<Thought<Self::Move>> {
        self.think(job)
    }

    /// What the greedy baseline maximises: the gain from this move alone.
    fn gain(&self, mv: Self::Move) -> i32;

    /// A quick estimate for any seat. The default suits games of two.
    fn standing(&self, seat: Seat, seed: u64) -> Score {
        searched_standing(self, seat, seed)
    }
}

/// A move, and what it took to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub text: String,
    /// For the mover, without the level's noise; see [`crate::score`].
    pub score: Score,
    /// The deepest search completed, in turns. At 0 the score means nothing.
    pub depth: u8,
    pub nodes: u64,
    pub elapsed: Duration,
}

/// [`Engine`] with its move type hidden behind text.
pub(crate) trait AnyEngine {
    /// `played` is the same game, with its history.
    fn choose(&self, played: &AnyGame, limits: &Limits, cancel: &Cancel) -> Option<Choice>;
    fn greedy(&self, seed: u64) -> Option<String>;
    fn standing(&self, seat: Seat, seed: u64) -> Score;
}

impl<E: Engine> AnyEngine for E {
    fn choose(&self, played: &AnyGame, limits: &Limits, cancel: &Cancel) -> Option<Choice> {
        let job = Job::new(Budget::within(&self.levels(), limits), limits, self.hash(), cancel);
        // The rules know nothing of the rhombus; the search finds a win inside it.
        let win = if job.central { None } else { win_in_one(self) };
        let Thought { best, score, depth, nodes } =
            win.or_else(|| self.think_after(played, &job))?;
        Some(Choice { text: self.move_text(best), score, depth, nodes, elapsed: job.elapsed() })
    }

    fn greedy(&self, seed: u64) -> Option<String> {
        let seed = mix(seed) ^ self.hash();
        let moves = (0..).zip(legal_moves(self));
        let (_, best) = moves.max_by_key(|(index, mv)| (self.gain(*mv), mix(seed ^ index)))?;
        Some(self.move_text(best))
    }

    fn standing(&self, seat: Seat, seed: u64) -> Score {
        Engine::standing(self, seat, seed)
    }
}

pub(crate) fn legal_moves<G: Game>(game: &G) -> Vec<G::Move> {
    let mut moves = Vec::new();
    game.generate(&mut moves);
    moves
}

/// Judged by the rules themselves, so that no level's pruning, noise or haste can miss it.
fn win_in_one<G: Game>(game: &G) -> Option<Thought<G::Move>> {
    let (mover, placed) = (game.to_move(), game.finishers().len());
    let mut game = game.clone();
    let (nodes, best) = (1..).zip(legal_moves(&game)).find(|(_, mv)| {
        let undo = game.play_unchecked(*mv);
        let wins = game.finishers().get(placed) == Some(&mover)
            || game.outcome().is_some_and(|end| score::of_outcome(&end, mover) == score::WIN);
        game.undo(*mv, undo);
        wins
    })?;
    Some(Thought { best, score: score::win_in(1), depth: 1, nodes })
}

pub(crate) fn searched_standing<E: Engine>(game: &E, seat: Seat, seed: u64) -> Score {
    if let Some(outcome) = game.outcome() {
        return score::of_outcome(&outcome, seat);
    }
    if game.is_chance() {
        let rolls = legal_moves(game);
        let after = |roll: &E::Move| {
            let mut rolled = game.clone();
            rolled.play_unchecked(*roll);
            searched_standing(&rolled, seat, seed)
        };
        return rolls.iter().map(after).sum::<Score>() / rolls.len().max(1) as Score;
    }
    let limits = Limits::new(Level::HIGHEST, seed);
    let job = Job::new(QUICK_LOOK, &limits, game.hash(), &Cancel::new());
    let thought = win_in_one(game).or_else(|| game.think(&job));
    let score = thought.map_or(score::DRAW, |thought| thought.score);
    if seat == game.to_move() { score } else { -score }
}
