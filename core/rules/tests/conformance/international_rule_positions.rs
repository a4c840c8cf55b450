use crate::{rows, set_up, sorted_words};

/// The table gives a capture by its start and end alone.
fn shortened(mv: &str) -> String {
    match (mv.split_once('x'), mv.rsplit_once('x')) {
        (Some((start, _)), Some((_, end))) => format!("{start}x{end}"),
        _ => mv.to_owned(),
    }
}

#[test]
fn the_legal_moves_for_each_article_match() {
    for [name, article, fen, expected] in
        rows(include_str!("tables/international-rule-positions.tsv"), 20)
    {
        let legal = set_up("international-draughts", Some(&fen)).legal_moves();
        let short = legal.iter().map(|mv| shortened(mv)).collect::<Vec<_>>().join(" ");
        assert_eq!(sorted_words(&short), sorted_words(&expected), "{name}, article {article}");
    }
}
