//! The search's parameters. Margins are scores, and reductions are in sixty-fourths of a ply.

crate::search::tuning! {
    i32;
    /// The lead over beta, for each ply of depth, at which reverse futility pruning applies.
    reverse_futility_per_ply: 23 => 10,
    /// How far above beta the static evaluation must be for ProbCut to be tried.
    probcut_lead: 37 => 20,
    /// How far ProbCut raises beta.
    probcut_margin: 15 => 12,
    probcut_per_ply: 6 => 3,
    /// The most that a quiet move is expected to gain.
    futility: 13 => 13,
    futility_per_squared_ply: 8 => 6,
    /// The quiescence search ignores a threat this far outside the window.
    threat_margin: 48 => 30,
    /// LMR: the reduction of any late move.
    reduction: 37 => 28,
    /// The same, times the binary logarithms of the depth and of the move's rank.
    reduction_when_late: 34 => 8,
    /// The same for each man by which a quiet node is below alpha.
    reduction_when_behind: 69 => 50,
    /// What a full history score takes off it.
    relief_by_history: 44 => 30,
    relief_on_pv: 88 => 40,
    /// Move ordering, in the units of the history's score: what the killer and the countermove gain.
    killer: 9_200 => 5_000,
    countermove: 4_900 => 4_500,
    /// What a move loses if it lets the opponent capture, since most of those just lose a piece.
    offer: 3_400 => 2_500,
    history_per_ply: 167 => 70,
    /// The most that each army's correction history moves the evaluation.
    correction: 13 => 10,
    /// From the expected score to each edge of the first window.
    aspiration: 9 => 5,
}
