use crate::{rows, set_up};
use std::ops::RangeBounds;

/// Larger counts take too long for every run.
const QUICK_LEAVES: u64 = 10_000_000;

fn check_rows_with(leaves_in: impl RangeBounds<u64>) {
    for [game, name, position, depth, expected] in rows("draughts-perft.tsv") {
        if expected.parse().is_ok_and(|leaves| !leaves_in.contains(&leaves)) {
            continue;
        }
        let leaves = depth.parse().map(|depth| set_up(&game, Some(&position)).perft(depth));
        assert_eq!(leaves.map(|count| count.to_string()), Ok(expected), "{game} {name} {depth}");
    }
}

#[test]
fn small_leaf_counts_match() {
    check_rows_with(..QUICK_LEAVES);
}

#[test]
#[ignore = "billions of leaves; run with --release"]
fn deep_leaf_counts_match() {
    check_rows_with(QUICK_LEAVES..);
}
