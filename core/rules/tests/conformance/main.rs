//! Checks the rules against tables of expected values, which are kept outside the repository.
//! Each module reads one table.

mod draughts_perft;
mod international_rule_positions;
mod legal_moves;
mod perft;
mod renju_forbidden;

use hopstone_rules::AnyGame;
use std::io::{ErrorKind, Write};
use std::path::Path;

/// The rows of a tab-separated table of `N` columns, without its heading.
///
/// An absent table has no rows and is reported as skipped, unless `HOPSTONE_STRICT` is set.
fn rows<const N: usize>(file: &str) -> Vec<[String; N]> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(file);
    let may_skip = std::env::var_os("HOPSTONE_STRICT").is_none();
    let text = match std::fs::read_to_string(&path) {
        Ok(text) => text,
        Err(error) if error.kind() == ErrorKind::NotFound && may_skip => {
            // Unlike `eprintln!`, this is not swallowed when the test passes.
            writeln!(std::io::stderr(), "skipped: {} is absent", path.display()).ok();
            return Vec::new();
        }
        Err(error) => panic!("cannot read {}: {error}", path.display()),
    };
    let split = |line: &str| {
        let cells: Vec<String> = line.split('\t').map(str::to_owned).collect();
        cells.try_into().unwrap_or_else(|_| panic!("{file}: expected {N} columns in `{line}`"))
    };
    let rows: Vec<_> = text.lines().skip(1).map(split).collect();
    assert!(!rows.is_empty(), "{file} has no rows");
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
