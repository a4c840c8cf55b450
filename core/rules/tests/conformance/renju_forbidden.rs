use crate::{rows, set_up, sorted_words};

#[test]
fn every_position_has_the_listed_forbidden_points() {
    for [position, expected] in rows(include_str!("tables/renju-forbidden.tsv"), 1262) {
        let game = set_up("gomoku:rule=renju", Some(&position));
        let (layout, view) = (game.layout(), game.view(true));
        let marks = view.extras.forbidden.iter();
        let found: Vec<&str> =
            marks.map(|mark| &*layout.points[usize::from(mark.point)].name).collect();
        assert_eq!(sorted_words(&found.join(" ")), sorted_words(&expected), "{position}");
        assert_eq!(view.moves.len() + found.len() + view.pieces.len(), layout.points.len());
    }
}
