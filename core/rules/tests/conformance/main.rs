//! Checks the rules against tables of expected values. Each module reads one; their
//! sources are in `tables/README.md`.

mod draughts_perft;
mod international_rule_positions;
mod legal_moves;
mod perft;
mod renju_forbidden;

use hopstone_rules::AnyGame;

/// The `count` rows of a tab-separated table of `N` columns, without its heading.
fn rows<const N: usize>(text: &str, count: usize) -> Vec<[String; N]> {
    let split = |line: &str| {
        let cells: Vec<String> = line.split('\t').map(str::to_owned).collect();
        cells.try_into().unwrap_or_else(|_| panic!("expected {N} columns in `{line}`"))
    };
    let rows: Vec<_> = text.lines().skip(1).map(split).collect();
    assert_eq!(rows.len(), count, "the table has gained or lost rows");
    rows
}

fn set_up(game: &str, position: Option<&str>) -> AnyGame {
    (game.parse().and_then(|spec| AnyGame::new(&spec, position)))
        .unwrap_or_else(|error| panic!("{game} at {position:?}: {error}"))
}

/// The words of a cell, in an order fit for comparing.
fn sorted_words(cell: &str) -> Vec<&str> {
    let mut words: Vec<&str> = cell.split_whitespace().collect();
    words.sort_unstable();
    words
}
