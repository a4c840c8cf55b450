use crate::{read_as, shared_data};

/// Each file's games: their options, how many moves they have, and the last.
const FILES: [(&str, &[&str]); 6] = [
    ("gbk_bytes_declared_utf8.sgf", &["gomoku 3 g7"]),
    ("gomocup_pisq7_renjusolver.psq", &["gomoku:size=20 16 o9"]),
    ("gowrite_gm1_labels.sgf", &["gomoku 2 i8"]),
    ("two_trees_gm1_gm5.sgf", &["gomoku 16 i8", "gomoku 11 i8"]),
    ("yamaguchi_opening_tree.sgf", &["gomoku 1 d12"]),
    ("zjrenju_gm5.sgf", &["gomoku 11 i8"]),
];

#[test]
fn real_files_give_their_games() {
    let Some(folder) = shared_data::records("gomoku") else { return };
    for (name, expected) in FILES {
        let games = read_as(std::fs::read(folder.join(name)).unwrap(), None);
        let found: Vec<String> = (games.into_iter().map(Result::unwrap))
            .map(|game| {
                format!("{} {} {}", game.game, game.moves.len(), game.moves.last().unwrap())
            })
            .collect();
        assert_eq!(found, expected, "{name}");
    }
}
