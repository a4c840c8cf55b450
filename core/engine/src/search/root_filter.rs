/// The moves that a search may choose from, like `searchmoves` in UCI. It binds the root alone.
#[derive(Clone, Debug)]
pub struct RootFilter<M>(Vec<M>);

impl<M: Copy + Eq> RootFilter<M> {
    /// Allows every move.
    pub const ALL: RootFilter<M> = RootFilter(Vec::new());

    /// Allows these legal moves. If there are none it allows all, since a move must be made.
    pub fn only(moves: Vec<M>) -> RootFilter<M> {
        RootFilter(moves)
    }

    #[inline]
    pub fn allows(&self, mv: M) -> bool {
        self.0.is_empty() || self.0.contains(&mv)
    }

    /// Keeps the allowed ones of an engine's candidates. If that leaves none, every allowed move
    /// becomes a candidate.
    pub fn apply(&self, candidates: &mut Vec<M>) {
        candidates.retain(|mv| self.allows(*mv));
        if candidates.is_empty() {
            candidates.extend(&self.0);
        }
    }
}
