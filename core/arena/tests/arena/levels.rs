//! The levels' strength, measured by matches.

use hopstone_arena::{Match, OwnPlayer};
use hopstone_engine::Limits;
use hopstone_rules::{Ending, Level};

fn player(level: u8) -> OwnPlayer {
    OwnPlayer::Ai(Limits::new(Level::try_from(level).unwrap(), 0))
}

#[test]
fn each_low_level_of_chinese_checkers_is_a_step_up_and_not_a_wall() {
    for (seats, highest, step) in [(2, 5, 0.85..1.0), (6, 7, 0.58..0.85)] {
        for lower in 1..highest {
            let spec = format!("chinese-checkers:players={seats}").parse().unwrap();
            let games = Match::new(spec, [player(lower + 1), player(lower)], 200);
            let score = games.run(|_| ()).unwrap().score;
            assert!(step.contains(&score), "{score} against level {lower}, among {seats}");
        }
    }
}

#[test]
fn the_lowest_level_of_number_chess_finishes_its_games() {
    let players = [player(1); 2];
    let report = Match::new("number-chess".parse().unwrap(), players, 100).run(|_| ()).unwrap();
    let stops = report.endings.iter().find(|(ending, _)| *ending == Ending::Stop);
    assert!(stops.is_some_and(|(_, count)| *count >= 80), "{report}");
}

#[test]
fn a_middle_level_beats_the_greedy_player_in_both_number_games() {
    let matches = [("number-chess", 5, 100, 0.85), ("dice-number-chess", 6, 200, 0.55)];
    for (game, level, games, least) in matches {
        let players = [player(level), OwnPlayer::Greedy];
        let report = Match::new(game.parse().unwrap(), players, games).run(|_| ()).unwrap();
        assert!(report.score >= least, "{game}: {report}");
    }
}
