//! Late move pruning (LMP) and reductions (LMR), without which so many moves allow no depth.

use crate::search::{MoveTreatment, Node};

const BREADTH_PER_PLY: usize = 2;
const UNREDUCED_MOVES: usize = 2;

/// Off the principal variation only the first few moves are searched: more, the deeper the node.
#[inline]
pub(super) fn treat_by_rank(node: &Node, rank: usize, least_breadth: usize) -> MoveTreatment {
    if rank >= least_breadth + BREADTH_PER_PLY * node.depth as usize && !node.window().is_pv() {
        MoveTreatment::SkipRest
    } else if rank >= UNREDUCED_MOVES && node.depth >= 4 {
        // Two plies, so that the same side still has the last move.
        MoveTreatment::Reduced(2)
    } else {
        MoveTreatment::Full
    }
}
