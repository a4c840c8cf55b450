//! What holds for every game's engine.

#![allow(clippy::unwrap_used)]

use hopstone_engine::{
    Cancel, Choice, Limits, accepts_draw, choose, choose_among, greedy, levels, score,
};
use hopstone_rules::view::MoveView;
use hopstone_rules::{AnyGame, GameKind, GameSpec, Level, Seat, mix};
use std::collections::HashSet;
use std::time::Duration;

fn default_games() -> impl Iterator<Item = AnyGame> {
    GameKind::ALL.iter().map(|&kind| AnyGame::new(&kind.into(), None).unwrap())
}

fn quick(level: Level, seed: u64) -> Limits {
    Limits { scale: levels::scale_for(Duration::from_millis(5)), ..Limits::new(level, seed) }
}

fn think(game: &AnyGame, limits: Limits) -> Choice {
    choose(game, &limits, &Cancel::new()).expect("a running game has a move")
}

#[derive(Clone, Copy)]
enum Mover {
    Ai(Limits),
    Greedy,
}

/// The mover's choice, or a seeded roll if one is due.
fn next_move(game: &AnyGame, mover: Mover, seed: u64) -> String {
    if game.is_chance() {
        let rolls = game.legal_moves();
        let random = mix(mix(seed).wrapping_add(game.plies() as u64));
        return rolls[(random % rolls.len() as u64) as usize].clone();
    }
    match mover {
        Mover::Ai(limits) => think(game, Limits { seed, ..limits }).text,
        Mover::Greedy => greedy(game, seed).expect("a running game has a move"),
    }
}

/// Plays on until `plies` have been played and a player is to move, or the game is over.
fn advance(game: &mut AnyGame, plies: usize, player: Mover, seed: u64) -> Vec<String> {
    let mut moves = Vec::new();
    while game.outcome().is_none() && (game.plies() < plies || game.is_chance()) {
        let text = next_move(game, player, seed);
        moves.push(game.play(&text).unwrap_or_else(|why| panic!("{game:?}, {text}: {why}")));
    }
    moves
}

/// Each game a few moves in, where there is a choice to make.
fn early_positions() -> impl Iterator<Item = AnyGame> {
    default_games().map(|mut game| {
        advance(&mut game, 2, Mover::Greedy, 1);
        while game.legal_moves().len() < 3 {
            let next = game.plies() + 1;
            advance(&mut game, next, Mover::Greedy, 1);
        }
        game
    })
}

#[test]
fn every_level_moves_legally_under_every_option() {
    for spec in GameSpec::every() {
        let mut game = AnyGame::new(&spec, None).unwrap();
        for level in Level::all() {
            let next = game.plies() + 1;
            assert!(!advance(&mut game, next, Mover::Ai(quick(level, 0)), 3).is_empty(), "{spec}");
        }
    }
}

#[test]
fn a_seed_fixes_play_and_seeds_differ() {
    for game in default_games() {
        for level in Level::all() {
            let player = Mover::Ai(Limits { depth: Some(2), ..Limits::new(level, 0) });
            let line = |seed| advance(&mut game.clone(), 20, player, seed);
            assert_eq!(line(1), line(1), "{game:?}, level {level}");
            let lines: HashSet<_> = (0..6).map(line).collect();
            assert!(lines.len() > 1, "{game:?}, level {level}");
        }
    }
}

#[test]
fn no_level_misses_a_win_in_one_and_a_finished_game_has_no_move() {
    let mut wins = 0;
    for (start, seed) in default_games().flat_map(|game| [(game.clone(), 1), (game, 2)]) {
        let mut game = start;
        advance(&mut game, usize::MAX, Mover::Ai(Limits::new(Level::STAND_IN, 0)), seed);
        assert_eq!(choose(&game, &quick(Level::HIGHEST, 0), &Cancel::new()), None);
        assert_eq!(greedy(&game, 0), None);

        let outcome = game.outcome().unwrap();
        game.undo();
        if score::of_outcome(&outcome, game.to_move()) == score::WIN && !game.is_chance() {
            wins += 1;
            for level in Level::all() {
                let (mut won, choice) = (game.clone(), think(&game, quick(level, seed)));
                won.play(&choice.text).unwrap();
                assert_eq!(choice.score, score::win_in(1));
                assert_eq!(won.outcome().unwrap().places[game.to_move().index()], 1);
            }
        }
    }
    assert!(wins > 0);
}

#[test]
fn a_search_without_limits_still_answers_when_cancelled_or_capped() {
    let endless = Limits { depth: Some(64), threads: 2, ..Limits::new(Level::HIGHEST, 1) };
    for game in early_positions() {
        let cancel = Cancel::new();
        let cancelled = std::thread::scope(|scope| {
            let search = scope.spawn(|| choose(&game, &endless, &cancel));
            cancel.cancel();
            search.join().unwrap().unwrap()
        });
        let capped = think(&game, endless.on_clock(Duration::ZERO, Duration::ZERO));
        for choice in [cancelled, capped] {
            assert!(game.legal_moves().contains(&choice.text), "{game:?}");
            assert!(choice.depth < 64, "{game:?}");
        }
    }
}

#[test]
fn a_fixed_depth_is_reached_on_any_number_of_threads() {
    for game in early_positions() {
        for threads in [1, 3] {
            let limits = Limits { depth: Some(3), threads, ..Limits::new(Level::HIGHEST, 1) };
            let choice = think(&game, limits);
            assert!(choice.depth == 3 || score::is_forced(choice.score), "{game:?}: {choice:?}");
        }
    }
}

#[test]
fn every_level_keeps_to_the_allowed_moves_unless_there_are_none() {
    for game in early_positions() {
        let legal = game.legal_moves();
        for level in Level::all() {
            let limits = Limits { depth: Some(level.number().min(4)), ..Limits::new(level, 1) };
            let among = |allows: &dyn Fn(&MoveView) -> bool| {
                choose_among(&game, allows, &limits, &Cancel::new()).unwrap().text
            };
            let best = think(&game, limits).text;
            assert_ne!(among(&|mv| mv.text != best), best, "{game:?}, level {level}");
            assert_eq!(among(&|_| false), best, "{game:?}, level {level}");
            for only in [&legal[0], &legal[legal.len() - 1]] {
                assert_eq!(&among(&|mv| mv.text == *only), only, "{game:?}, level {level}");
            }
        }
    }
}

#[test]
fn a_clock_is_never_given_more_than_a_quarter_of_its_time() {
    let cap = |left, increment| {
        let [left, increment] = [left, increment].map(Duration::from_millis);
        Limits::new(Level::HIGHEST, 0).on_clock(left, increment).time_cap.unwrap().as_millis()
    };
    assert_eq!([cap(30_000, 0), cap(30_000, 2_000), cap(400, 60_000)], [1_000, 2_000, 100]);
}

#[test]
fn no_draw_is_agreed_in_the_opening() {
    for game in early_positions() {
        assert!(Seat::all(Seat::MAX_COUNT).all(|seat| !accepts_draw(&game, seat, 1)), "{game:?}");
    }
}
