#![allow(clippy::unwrap_used)]

use hopstone_engine::{Cancel, Limits, accepts_draw, choose, choose_among, greedy};
use hopstone_rules::chinese_checkers::board::STAR;
use hopstone_rules::{AnyGame, Ending, GameKind, GameSpec, Level, Seat};

/// A game with each seat's pieces on the named holes, and seat 1 to move.
fn with_pieces(armies: &[&str]) -> AnyGame {
    let mut board = ['.'; 121];
    for (digit, army) in ('1'..).zip(armies) {
        for name in army.split_whitespace() {
            board[usize::from(STAR.find(name).expect("a hole"))] = digit;
        }
    }
    let spec = format!("chinese-checkers:players={}", armies.len()).parse().expect("a spec");
    AnyGame::new(&spec, Some(&format!("{} 1", String::from_iter(board)))).expect("a position")
}

fn ai_move(game: &AnyGame, level: u8, seed: u64) -> String {
    let limits = Limits::new(Level::try_from(level).expect("a level"), seed);
    choose(game, &limits, &Cancel::new()).expect("a move").text
}

fn play_out(game: &mut AnyGame, mut player: impl FnMut(&AnyGame) -> String) -> Ending {
    loop {
        match game.outcome() {
            Some(outcome) => return outcome.reason,
            None => game.play(&player(game)).expect("a legal move"),
        };
    }
}

#[test]
fn low_levels_finish_their_games_under_every_option() {
    let specs =
        GameSpec::every().into_iter().filter(|spec| spec.kind() == GameKind::ChineseCheckers);
    for (seed, spec) in (0..).zip(specs) {
        for level in 1..=4 {
            let mut game = AnyGame::new(&spec, None).unwrap();
            let ending = play_out(&mut game, |game| ai_move(game, level, seed));
            assert_eq!(ending, Ending::Finished, "level {level}, seed {seed}: {game:?}");
        }
    }
}

fn top_move(game: &AnyGame, nodes: u64, seed: u64) -> String {
    let limits = Limits { nodes: Some(nodes), ..Limits::new(Level::HIGHEST, seed) };
    choose(game, &limits, &Cancel::new()).expect("a move").text
}

#[test]
fn the_learned_evaluations_finish_their_games_under_every_option() {
    let specs =
        GameSpec::every().into_iter().filter(|spec| spec.kind() == GameKind::ChineseCheckers);
    for (seed, spec) in (0..).zip(specs) {
        let mut game = AnyGame::new(&spec, None).unwrap();
        let ending = play_out(&mut game, |game| top_move(game, 100, seed));
        assert_eq!(ending, Ending::Finished, "seed {seed}: {game:?}");
    }
}

#[test]
fn among_many_a_small_learned_search_beats_most_hand_tuned_rivals() {
    for players in [3, 6] {
        let spec = format!("chinese-checkers:players={players}").parse().unwrap();
        let mut rivals_beaten = 0;
        for seed in 0..12 {
            let (own, mut game) = (seed as usize % players, AnyGame::new(&spec, None).unwrap());
            play_out(&mut game, |game| match game.to_move().index() == own {
                true => top_move(game, 1_500, seed),
                false => ai_move(game, 7, seed),
            });
            let places = game.outcome().unwrap().places;
            rivals_beaten += places.iter().filter(|place| **place > places[own]).count();
        }
        assert!(3 * rivals_beaten > 2 * 12 * (players - 1), "{rivals_beaten} among {players}");
    }
}

#[test]
fn among_many_a_search_ends_on_its_own_move() {
    let game = AnyGame::new(&"chinese-checkers:players=3".parse().unwrap(), None).unwrap();
    let depths = Vec::from_iter((4..16).map(|power| {
        let limits = Limits { nodes: Some(1 << power), ..Limits::new(Level::HIGHEST, 1) };
        choose(&game, &limits, &Cancel::new()).unwrap().depth
    }));
    assert!(depths.iter().all(|depth| depth % 2 == 1) && depths.contains(&5), "{depths:?}");
}

fn midway_among_six(seed: u64) -> AnyGame {
    let mut game = AnyGame::new(&"chinese-checkers:players=6".parse().unwrap(), None).unwrap();
    (0..48).for_each(|_| drop(game.play(&ai_move(&game, 5, seed)).unwrap()));
    game
}

#[test]
fn sampling_keeps_to_its_seed_its_nodes_and_the_allowed_moves() {
    for seed in 0..6 {
        let game = midway_among_six(seed);
        let limits = Limits { nodes: Some(500), ..Limits::new(Level::HIGHEST, seed) };
        let best = choose(&game, &limits, &Cancel::new()).unwrap();
        assert!(best.depth == 5 && best.nodes <= 501, "{best:?}");
        assert_eq!(best.text, top_move(&game, 500, seed));
        let other = choose_among(&game, &|mv| mv.text != best.text, &limits, &Cancel::new());
        assert_ne!(other.unwrap().text, best.text);
    }
}

#[test]
fn sampling_that_is_cancelled_at_once_still_gives_a_legal_move() {
    let (mut game, cancel) = (midway_among_six(1), Cancel::new());
    cancel.cancel();
    let choice = choose(&game, &Limits::new(Level::HIGHEST, 1), &cancel).unwrap();
    game.play(&choice.text).unwrap();
}

#[test]
fn the_lowest_levels_bring_up_a_piece_left_behind() {
    let game = with_pieces(&["q1 h4 h5 h6 i4 i5 i6 j4 j5 j6", "a1"]);
    for (level, seed) in (1..=3).cycle().zip(0..30) {
        assert!(ai_move(&game, level, seed).starts_with("q1-"), "level {level}, seed {seed}");
    }
}

#[test]
fn every_level_fills_a_goal_around_pieces_that_never_leave() {
    for level in 1..=5 {
        let mut game = with_pieces(&["h4 h5 h6 i4 i5 i6 j4 j5 j6 k6", "a1 b2 c1 d3 m1"]);
        let ending = play_out(&mut game, |game| match game.to_move() {
            Seat::FIRST => ai_move(game, level, 1),
            _ => (if game.plies() % 4 == 1 { "m1-m2" } else { "m2-m1" }).to_owned(),
        });
        assert_eq!(ending, Ending::Finished, "level {level}: {game:?}");
    }
}

#[test]
fn the_last_piece_takes_the_shortest_way_in() {
    for level in 1..=8 {
        let mut game = with_pieces(&["a1 b1 b2 c1 c2 c3 d1 d2 d3 e5"]);
        play_out(&mut game, |game| ai_move(game, level, 1));
        assert_eq!(game.plies(), 3, "level {level}");
    }
}

#[test]
fn alone_on_the_board_a_middle_level_crosses_in_33_moves() {
    let mut game = AnyGame::new(&"chinese-checkers:players=1".parse().unwrap(), None).unwrap();
    play_out(&mut game, |game| ai_move(game, 5, 1));
    assert!(game.plies() <= 33, "{} moves", game.plies());
}

#[test]
fn a_finish_next_move_is_prevented() {
    // Seat 2 threatens m9-n4, which fills its goal unless the piece on n1 has left.
    let game = with_pieces(&["n1 m7 l7 j6 h5", "q1 p1 p2 o1 o2 o3 n2 n3 m9"]);
    assert!(!greedy(&game, 1).unwrap().starts_with("n1"));
    for level in 4..=6 {
        assert!(ai_move(&game, level, 1).starts_with("n1"), "level {level}");
    }
}

#[test]
fn greedy_takes_the_longest_chain() {
    assert_eq!(greedy(&with_pieces(&["m7 m5", "l7 j6 a1"]), 1).as_deref(), Some("m7-i5"));
}

#[test]
fn only_the_side_that_is_behind_agrees_to_a_draw() {
    for players in [2, 3] {
        let spec = format!("chinese-checkers:players={players}").parse().unwrap();
        let mut game = AnyGame::new(&spec, None).unwrap();
        while game.plies() < 20 * players {
            let level = if game.to_move() == Seat::FIRST { 4 } else { 1 };
            game.play(&ai_move(&game, level, 1)).unwrap();
        }
        assert!(!accepts_draw(&game, Seat::FIRST, 1));
        assert!(accepts_draw(&game, Seat::SECOND, 1));
    }
}

#[test]
fn no_level_walls_its_partner_in_or_spoils_its_chain() {
    // The partner's marble on a1 gets out only by hopping to c3, and its chain from i5 needs k7.
    for (own, partner, blocks) in [("b1 b2 c1 e9 m5", "a1", "e9-c3"), ("l8 q1", "i5", "l8-k7")] {
        let position = with_pieces(&[own, "d4 j6 l7 n3", partner, "e13"]).position_text();
        let spec = "chinese-checkers:players=4,teams=2".parse().unwrap();
        let game = AnyGame::new(&spec, Some(&position)).unwrap();
        assert!(game.legal_moves().contains(&blocks.to_owned()));
        for (level, seed) in (1..=7).cycle().zip(0..28) {
            assert_ne!(ai_move(&game, level, seed), blocks, "level {level}");
        }
    }
}

/// `HOPSTONE_GAMES` says how many under each.
#[test]
fn level_3_finishes_its_games_under_each_family_set_up() {
    let games = std::env::var("HOPSTONE_GAMES").map_or(3, |count| count.parse().unwrap());
    let mut stalled = Vec::new();
    for options in [
        "players=5",
        "marbles=15",
        "players=4,teams=2",
        "players=6,teams=2",
        "players=6,teams=3",
        "head-start=03",
    ] {
        let spec: GameSpec = format!("chinese-checkers:{options}").parse().unwrap();
        for seed in 0..games {
            let mut game = AnyGame::new(&spec, None).unwrap();
            if play_out(&mut game, |game| ai_move(game, 3, seed)) != Ending::Finished {
                stalled.push(format!("seed {seed}: {game:?}"));
            }
        }
    }
    assert!(stalled.is_empty(), "{stalled:#?}");
}
