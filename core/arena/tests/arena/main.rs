#![allow(clippy::unwrap_used)]

mod levels;
mod logs;
#[cfg(unix)]
mod outside;
mod serving;
mod sprt;

use hopstone_arena::{ArenaError, Elo, Match, Openings, OwnPlayer, Report};
use hopstone_rules::Ending;
use serde_json::json;
use std::fs::File;
use std::io::Write;
use std::time::Duration;

fn play(game: &str, players: [&str; 2], games: u32, jobs: usize) -> Result<Report, ArenaError> {
    let matchup = Match::new(game.parse()?, [players[0].parse()?, players[1].parse()?], games);
    Match { jobs, ..matchup }.run(|_| ())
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
fn one_loss_among_draws_does_not_narrow_the_interval() {
    let width = |losses: u32| {
        let log = tempfile::NamedTempFile::new().unwrap();
        let players = [OwnPlayer::Greedy; 2];
        let matchup = Match {
            log: Some(log.path().to_owned()),
            stop_after: Some(Duration::ZERO),
            ..Match::new("gomoku".parse().unwrap(), players, 200)
        };
        // This leaves the log's first line.
        matchup.run(|_| ()).unwrap_err();
        let mut file = File::options().append(true).open(log.path()).unwrap();
        for number in 0..200 {
            let time = json!({ "moves": 0, "mean_ms": 0, "slowest_ms": 0 });
            let game = json!({
                "number": number, "places": [1 + u32::from(number < losses), 1], "end": "agreed",
                "time": [time, time], "start": "", "moves": [],
            });
            writeln!(file, "{game}").unwrap();
        }
        let report = matchup.run(|_| ()).unwrap();
        assert_eq!((report.draws, report.losses), (200 - losses, losses));
        report.elo.high - report.elo.low
    };
    assert!(10.0 < width(0) && width(0) <= width(1), "{} and {}", width(0), width(1));
}

#[test]
fn a_draw_is_called_between_two_players_who_search() {
    let play = |game: &str, level: &str, rule: &str| {
        let matchup = Match::new(game.parse()?, [level.parse()?; 2], 2);
        Match { draw_rule: Some(rule.parse()?), ..matchup }.run(|_| ())
    };
    assert_eq!(play("gomoku", "1", "0,2,30000").unwrap().draws, 0);
    // Rolls are plies too.
    let dice = play("dice-number-chess", "2", "20,2,30000").unwrap();
    assert_eq!((dice.endings, dice.mean_plies), (vec![(Ending::Agreed, 2)], 20.0));
    let crowd = play("chinese-checkers:players=3", "2", "20,2,30000");
    assert!(matches!(crowd, Err(ArenaError::DrawAmongMany)));
}

#[test]
fn a_match_knows_when_its_openings_run_out() {
    let spec = "gomoku".parse().unwrap();
    let openings = Openings::parse(&spec, "h8\nh9").unwrap();
    let matchup = Match { openings, ..Match::new(spec, [OwnPlayer::Greedy; 2], 4) };
    assert!(!matchup.repeats_openings() && Match { games: 5, ..matchup }.repeats_openings());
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

#[test]
fn a_bad_opening_is_refused_with_its_own_cause() {
    let cases = [
        (
            "english-draughts",
            "1\t9-14 21-18\n2\t11-15 23-19",
            "line 1 of the openings, `9-14 21-18`",
        ),
        ("english-draughts", "9-14 21-18", "at `21-18`"),
        ("english-draughts", "W:W21-32:B1-11,55", "bad position"),
        ("gomoku", "0,0, 9,9", "off the board"),
        ("gomoku", "h8,i9/g7", "bad position"),
        ("gomoku", "a1 b1 a2 b2 a3 b3 a4 b4 a5", "the game is over"),
    ];
    for (game, text, cause) in cases {
        let message = positions(game, text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn random_turns_never_end_the_game() {
    let matchup = Match::new("english-draughts".parse().unwrap(), [OwnPlayer::Greedy; 2], 2);
    let openings = Openings::Random { turns_per_seat: u8::MAX };
    let report = Match { openings, ..matchup }.run(|_| ()).unwrap();
    assert!(report.mean_plies >= 1.0, "{report}");
}
