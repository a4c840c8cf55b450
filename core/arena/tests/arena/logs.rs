use hopstone_arena::{ArenaError, Match, Report};
use std::fs;
use std::path::Path;
use std::time::Duration;

fn matchup(games: u32, log: Option<&Path>) -> Match {
    let players = ["2", "1"].map(|level| level.parse().unwrap());
    let usual = Match::new("dice-number-chess".parse().unwrap(), players, games);
    Match { log: log.map(Path::to_owned), ..usual }
}

/// The report, and how many games this run played.
fn run(matchup: &Match) -> Result<(Report, u32), ArenaError> {
    let mut played = 0;
    Ok((matchup.run(|_| played += 1)?, played))
}

#[test]
fn parts_add_up_to_the_whole_even_after_a_cut_in_a_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.log");
    run(&matchup(8, Some(&path))).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, &text[..text.len() - 20]).unwrap();

    let (parts, played) = run(&matchup(20, Some(&path))).unwrap();
    let (whole, _) = run(&matchup(20, None)).unwrap();
    assert_eq!(played, 13);
    assert_eq!((parts.standing(), parts.mean_plies), (whole.standing(), whole.mean_plies));
    assert_eq!(parts.time[0].moves, whole.time[0].moves);

    let only_sum = Match { stop_after: Some(Duration::ZERO), ..matchup(2, Some(&path)) };
    let (sum, played) = run(&only_sum).unwrap();
    assert_eq!((sum.standing(), played), (whole.standing(), 0));
}

#[test]
fn a_file_that_is_not_this_matchs_log_is_refused_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.log");
    run(&matchup(2, Some(&path))).unwrap();
    let log = fs::read_to_string(&path).unwrap();
    let cases = [
        (log.replace("\"seed\":1", "\"seed\":2"), "`seed` is 2 there, and 1 here"),
        (log.replace("level 2", "level 5"), "`first` is \"level 5"),
        (log.replace("\"places\":[", "\"places\":[1,"), "line 2 is not a game"),
        (log.clone() + "junk\n", "line 4 is not a game"),
        ("a shopping list".to_owned(), "not the log of a match"),
        ("x".repeat(2 << 20), "1 MiB"),
    ];
    for (text, cause) in cases {
        fs::write(&path, &text).unwrap();
        let message = run(&matchup(4, Some(&path))).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
        assert!(fs::read_to_string(&path).unwrap() == text, "{cause}");
    }
}

#[test]
fn there_is_no_sum_without_games() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mistyped.log");
    let sum = |log| run(&Match { stop_after: Some(Duration::ZERO), ..matchup(2, log) });
    assert!(matches!(sum(Some(&path)), Err(ArenaError::Log { .. })) && !path.exists());
    assert!(matches!(sum(None), Err(ArenaError::NoGames)));
}
