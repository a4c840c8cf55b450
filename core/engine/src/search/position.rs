use super::Window;
use crate::score::{self, Score};

/// Every [`Searcher::move_key`] is below this.
pub const MOVE_KEYS: usize = 1 << 14;

/// A position as the search sees it: usually the game, with the evaluator's incremental state.
///
/// The two sides alternate with every move. Scores are for the side to move, and a forced result
/// counts its plies from this position. No method should allocate.
pub trait Searcher: Clone + Sync {
    type Move: Copy + Eq + Send + Sync;
    type Undo;

    /// Stands for a move in the hash table and the history. Two moves may share a key.
    fn move_key(mv: Self::Move) -> u16;

    fn play(&mut self, mv: Self::Move) -> Self::Undo;

    fn undo(&mut self, mv: Self::Move, undo: Self::Undo);

    fn hash(&self) -> u64;

    /// A cheap test for a game that is over, or whose result is certain. Never asked at the root.
    fn verdict(&mut self) -> Option<Score>;

    /// An estimate no larger than [`score::MAX_ESTIMATE`], or a forced result.
    fn evaluate(&mut self) -> Score;

    /// How much deeper each pass goes than the last: 1 or more.
    fn depth_step(&self) -> usize {
        1
    }

    /// Appends the moves worth searching below the root.
    fn candidates(&mut self, node: &Node, moves: &mut Vec<Self::Move>);

    /// The score where [`Searcher::candidates`] finds nothing.
    fn without_moves(&mut self) -> Score {
        score::loss_in(0)
    }

    /// Higher is searched sooner. History and killers add between -512 and 1,536, so they never
    /// overturn a gap of more than 2,048; the hash table's move always comes first.
    fn priority(&self, _mv: Self::Move) -> i32 {
        0
    }

    /// A score that makes searching this node needless: futility, razoring, a forced-win search.
    fn shortcut(&mut self, _node: &Node) -> Option<Score> {
        None
    }

    /// How to search a move, asked before it is played. `rank` counts from 0 in search order.
    fn effort(&mut self, _node: &Node, _mv: Self::Move, _rank: usize) -> Effort {
        Effort::Full
    }
}

/// Where the search stands.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// Plies left to the horizon: 1 or more.
    pub depth: i32,
    /// Plies from the root: 1 or more.
    pub ply: i32,
    pub alpha: Score,
    pub beta: Score,
    /// How many candidates there are; known only in [`Searcher::effort`].
    pub move_count: usize,
}

impl Node {
    #[inline]
    pub fn window(&self) -> Window {
        Window { alpha: self.alpha, beta: self.beta }
    }
}

/// The first move is never reduced, and none is skipped until one has been found that does not lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Full,
    /// Shallower by this many plies, and again in full if it turns out well.
    Reduced(u8),
    /// Skips this move and all after it.
    SkipRest,
}
