#![allow(clippy::unwrap_used)]

mod logs;
#[cfg(unix)]
mod outside;
mod serving;
mod sprt;

use hopstone_engine::arena::{ArenaError, Elo, Match, Openings, Report};
use hopstone_rules::Ending;

fn play(game: &str, players: [&str; 2], games: u32, jobs: usize) -> Result<Report, ArenaError> {
    let contest = Match::new(game.parse()?, [players[0].parse()?, players[1].parse()?], games);
    Match { jobs, ..contest }.run(|_| ())
}

fn positions(game: &str, text: &str) -> Result<Vec<String>, ArenaError> {
    match Openings::parse(&game.parse()?, text)? {
        Openings::Listed(games) => Ok(games.iter().map(|game| game.position_text()).collect()),
        Openings::Random { .. } => panic!("a file lists its openings"),
    }
}

#[test]
fn the_stronger_player_wins_from_either_side_of_the_report() {
    let strong = play("chinese-checkers", ["4", "1"], 10, 2).unwrap();
    assert_eq!((strong.wins, strong.score), (10, 1.0));
    assert_eq!(strong.endings, [(Ending::Finished, 10)]);
    assert_eq!(play("chinese-checkers", ["1", "4"], 10, 2).unwrap().losses, 10);
}

#[test]
fn a_result_does_not_depend_on_the_number_of_jobs() {
    let [one, three] = [1, 3].map(|jobs| play("chinese-checkers", ["2", "2"], 12, jobs).unwrap());
    assert_eq!((one.wins, one.mean_plies), (three.wins, three.mean_plies));
}

#[test]
fn every_seat_of_an_opening_is_played() {
    assert_eq!(play("chinese-checkers:players=3", ["2", "greedy"], 4, 2).unwrap().games, 6);
    assert!(matches!(
        play("chinese-checkers:players=1", ["2", "1"], 2, 1),
        Err(ArenaError::OneSeat)
    ));
}

#[test]
fn elo_follows_wilsons_interval() {
    // For 75 of 100 the interval is 65.7% to 82.5%, and for 100 of 100 it starts at 96.3%.
    assert_eq!(Elo::estimate(0.75, 0.0, 100), Elo { difference: 191.0, low: 113.0, high: 269.0 });
    let sweep = Elo::estimate(1.0, 0.0, 100);
    assert_eq!((sweep.low, sweep.high), (566.0, f64::INFINITY));
    assert_eq!(Elo::estimate(0.0, 0.0, 100).low, f64::NEG_INFINITY);
    assert!(Elo::estimate(0.75, 0.0005, 100).low > 113.0);
}

#[test]
fn openings_are_read_in_every_form() {
    let text = "name\tmoves\n# comment\n\nh8/i9 1\nh8 i9\nh8,i9\n0,0, 1,-1\n007\th8 i9\n";
    assert_eq!(positions("gomoku", text).unwrap(), ["h8/i9 1"; 5]);
}

#[test]
fn a_bad_opening_is_named_by_its_line() {
    let twice = positions("gomoku", "h8\nh8 h8");
    assert!(matches!(twice, Err(ArenaError::BadOpening { line: 2, .. })), "{twice:?}");
    assert!(matches!(positions("gomoku", "# none\n"), Err(ArenaError::NoOpenings)));
}
