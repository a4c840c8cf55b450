use crate::{rows, set_up};

#[test]
fn leaf_counts_from_the_start_match() {
    for [game, depth, expected] in rows(include_str!("tables/perft.tsv"), 40) {
        let leaves = set_up(&game, None).perft(depth.parse().unwrap());
        assert_eq!(leaves.to_string(), expected, "{game} at depth {depth}");
    }
}
