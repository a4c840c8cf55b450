use super::evaluator::Evaluator;
use super::network::Network;
use super::pattern::Threat;
use super::point_set::Spot;
use super::position::Position;
use super::shape::ShapeTable;
use super::weights::Weights;
use crate::engine::legal_moves;
use hopstone_rules::gomoku::board::Direction;
use hopstone_rules::gomoku::{BLACK, Gomoku, Options, Point, Rule};
use hopstone_rules::{AnyGame, Game, Seat};
use pulp::Arch;
use rand::prelude::*;

const BOARDS: [Options; 3] = [
    Options { rule: Rule::Freestyle, size: 20 },
    Options { rule: Rule::Standard, size: 19 },
    Options { rule: Rule::Renju, size: 15 },
];

/// Plays random games with a position beside them, takes them back, and visits every step.
fn wander(games: u64, mut visit: impl FnMut(&Gomoku, &mut Position)) {
    for (options, seed) in BOARDS.into_iter().flat_map(|at| (0..games).map(move |n| (at, n))) {
        let (rng, mut game) = (&mut StdRng::seed_from_u64(seed), Gomoku::new(options));
        let (mut position, mut trail) = (Position::new(&game), Vec::new());
        while let Some(&point) = legal_moves(&game).choose(rng) {
            visit(&game, &mut position);
            game.play_unchecked(point);
            position.play(Spot::of(point));
            trail.push(point);
        }
        for point in trail.into_iter().rev() {
            game.undo(point, ());
            position.undo();
            visit(&game, &mut position);
        }
    }
}

#[test]
fn patterns_follow_play_and_undo_and_agree_with_the_rules() {
    wander(3, |game, position| {
        let (fresh, board) = (Position::new(game), game.board());
        assert_eq!((position.lines(), position.near()), (fresh.lines(), fresh.near()));
        assert_eq!(
            (position.threats(0), position.threats(1)),
            (fresh.threats(0), fresh.threats(1))
        );
        for spot in fresh.empty().spots() {
            let (cell, point) = (position.cell(spot), spot.point());
            assert_eq!(cell, fresh.cell(spot));
            for (seat, way) in Seat::all(2).flat_map(|seat| Direction::ALL.map(|way| (seat, way))) {
                let shape = ShapeTable::of(game.rule(), seat).shape(board.window(seat, point, way));
                assert_eq!(cell.pattern(seat.index()).shape(way), shape);
            }
            assert_eq!(position.allows(0, spot), game.foul(BLACK, point).is_none());
            let mut after = game.clone();
            after.play_unchecked(point);
            assert_eq!(cell.threat(position.mover()) == Threat::Five, after.winner().is_some());
        }
    });
}

#[test]
fn every_move_that_is_not_a_candidate_against_an_open_three_loses() {
    let mut losses = 0;
    wander(6, |game, position| {
        if position.faces_open_four() && position.terminal_score().is_none() {
            let candidates: Vec<_> = position.candidates().collect();
            for spot in legal_moves(game).into_iter().map(Spot::of) {
                position.play(spot);
                let loses = position.terminal_score().is_some_and(|reply| reply > 0);
                position.undo();
                assert!(loses || candidates.contains(&spot), "{} in {game:?}", spot.point());
                losses += u32::from(loses);
            }
        }
    });
    assert!(losses > 1_000);
}

#[test]
fn the_network_gives_the_same_step_by_step_with_vectors_as_afresh_without() {
    for options in BOARDS {
        let (rng, mut game) = (&mut StdRng::seed_from_u64(1), Gomoku::new(options));
        let mut position = Position::new(&game);
        let mut kept = Evaluator::new(Network::embedded(), &position, Point::COUNT);
        while let Some(&point) = legal_moves(&game).choose(rng) {
            position.play(Spot::of(point));
            if rng.random_bool(0.2) {
                kept.infer(&position);
                position.undo();
                kept.rewind(&position);
                continue;
            }
            game.play_unchecked(point);
            if rng.random_bool(0.5) {
                let moves: Vec<_> = position.empty().spots().collect();
                let mut judge = |evaluator: Option<&mut Evaluator>, arch| {
                    position.arch = arch;
                    let mut fresh = Evaluator::new(Network::embedded(), &position, 0);
                    let by = |evaluator: &mut Evaluator| {
                        let inference = evaluator.infer(&position);
                        let logits = evaluator.policy(&position, &inference, &moves);
                        (
                            moves.iter().map(|spot| logits[spot.index()]).collect::<Vec<_>>(),
                            inference,
                        )
                    };
                    evaluator.map_or_else(|| by(&mut fresh), by)
                };
                assert_eq!(judge(None, Arch::Scalar), judge(Some(&mut kept), Arch::new()));
            }
        }
    }
}

#[test]
fn the_estimate_is_blind_to_colour_mirroring_and_the_size_of_an_empty_board() {
    let estimate = |spec: &str, stones: &str| {
        let game = AnyGame::new(&spec.parse().unwrap(), Some(stones)).unwrap();
        let position = Position::new(game.downcast().unwrap());
        Evaluator::new(Network::embedded(), &position, 0).infer(&position).score
    };
    let lead = estimate("gomoku", "g7,h7,g8/a1,a2,b1 1");
    assert!(lead > 300, "three stones in the middle against three in a corner: {lead}");
    assert_eq!(estimate("gomoku", "i7,h7,i8/o1,o2,n1 1"), lead);

    assert!(estimate("gomoku", "a1,a2,b1/g7,h7,g8 2").abs_diff(lead) <= 1);
    assert_eq!(estimate("gomoku:size=20", "g7/a1 1"), estimate("gomoku", "g7/a1 1"));
}

#[test]
fn the_weights_are_small_and_a_damaged_file_is_refused() {
    let bytes = include_bytes!("weights.bin");
    assert!(bytes.len() <= 400_000);
    let weights = Weights::from_bytes(bytes).unwrap();
    assert_eq!(Weights::from_bytes(&weights.to_bytes()).as_ref(), Some(&weights));
    assert_eq!(Weights::from_bytes(&bytes[..bytes.len() / 2]), None);
    assert_eq!(Weights::from_bytes(&Weights(weights.0[1..].to_vec()).to_bytes()), None);
}
