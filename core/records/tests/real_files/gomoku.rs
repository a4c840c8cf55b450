use crate::read_file;
use std::path::Path;

/// Each file's games: their options, how many moves they have, and the last.
const FILES: [(&str, &[&str]); 6] = [
    ("gbk_bytes_declared_utf8.sgf", &["gomoku 3 g7"]),
    ("gomocup_pisq7_renjusolver.psq", &["gomoku:size=20 16 o9"]),
    ("gowrite_gm1_labels.sgf", &["gomoku 2 i8"]),
    ("two_trees_gm1_gm5.sgf", &["gomoku 16 i8", "gomoku 11 i8"]),
    ("yamaguchi_opening_tree.sgf", &["gomoku 1 d12"]),
    ("zjrenju_gm5.sgf", &["gomoku 11 i8"]),
];

pub fn check(folder: &Path) {
    for (name, expected) in FILES {
        let games = read_file(&folder.join(name));
        let found: Vec<String> = (games.into_iter().map(|game| game.expect(name)))
            .map(|game| {
                format!("{} {} {}", game.game, game.moves.len(), game.moves.last().expect(name))
            })
            .collect();
        assert_eq!(found, expected, "{name}");
    }
}
