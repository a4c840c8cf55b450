use super::{Audit, Case, after, start, with_turn};
use hopstone_coach::{Reason, Reason::*};
use hopstone_rules::view::PointId;
use hopstone_rules::{AnyGame, Seat};
use rand::prelude::*;

/// The cells of a seat's pieces, counted from its own end.
fn cells(game: &AnyGame, seat: Seat) -> Vec<PointId> {
    let own = game.view(false).pieces.into_iter().filter(|piece| piece.kind.seat == seat);
    own.map(|piece| if seat == Seat::FIRST { piece.point } else { 14 - piece.point }).collect()
}

fn some_roll_hits(game: &AnyGame, cell: PointId) -> bool {
    let moves = game.legal_moves().into_iter().flat_map(|roll| after(game, &roll).view(true).moves);
    moves.flat_map(|view| view.captures).any(|capture| capture.point == cell)
}

fn is_true(&Case { before, ref view, ref after, seat }: &Case, reason: Reason) -> bool {
    let [own, own_after] = [before, after].map(|game| cells(game, seat));
    let [enemy, enemy_after] = [before, after].map(|game| cells(game, seat.opponent()));
    let invaders = |cells: &[PointId]| cells.iter().filter(|cell| **cell > 7).count();
    let sum = |cells: &[PointId]| cells.iter().sum::<PointId>();
    match reason {
        KnocksOut => enemy_after.len() + 1 == enemy.len(),
        SendsHome => {
            let mut pieces = after.view(false).pieces.into_iter();
            let victim = before.view(false).pieces.into_iter().find(|it| it.point == view.path[1]);
            let victim = victim.unwrap().kind;
            let home = start("dice-number-chess").view(false).pieces;
            victim.seat != seat && pieces.any(|it| it.kind == victim && home.contains(&it))
        }
        Invades { pieces } => {
            invaders(&own_after) == usize::from(pieces) && invaders(&own) + 1 == usize::from(pieces)
        }
        Escapes => {
            some_roll_hits(&with_turn(before, seat.opponent()), view.path[0])
                && !some_roll_hits(after, view.path[1])
        }
        Runs { cells } => cells > 0 && sum(&own_after) == sum(&own) + PointId::from(cells),
        _ => false,
    }
}

#[test]
fn every_reason_on_the_track_is_true() {
    let (mut audit, mut rng) = (Audit::new(is_true), StdRng::seed_from_u64(1));
    for _ in 0..30 {
        audit.play(start("dice-number-chess"), None, 8, &mut rng);
    }
    audit.has_seen("Wins OnlyMove Quiet KnocksOut SendsHome Invades Escapes Runs");
}
