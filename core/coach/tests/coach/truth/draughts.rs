use super::{Audit, Case, after, start, with_turn};
use hopstone_coach::{Reason, Reason::*};
use hopstone_rules::{AnyGame, Seat};
use rand::prelude::*;

/// A combination may offer a piece this many times.
const OFFERS: u8 = 2;

/// The seat's pieces, and the other side's.
fn counts(game: &AnyGame, seat: Seat) -> [i32; 2] {
    let pieces = game.view(false).pieces;
    [seat, seat.opponent()].map(|it| pieces.iter().filter(|p| p.kind.seat == it).count() as i32)
}

/// Whether the attacker gets counts that it likes, while all the defender's moves are captures.
/// A defender who `helps` takes whichever way suits the attacker.
fn reaches(
    game: &AnyGame,
    (attacker, offers, helps): (Seat, u8, bool),
    likes: &dyn Fn([i32; 2]) -> bool,
) -> bool {
    let moves = game.legal_moves();
    let goes_on = |offers: u8| {
        move |text: &String| reaches(&after(game, text), (attacker, offers, helps), likes)
    };
    match (moves.iter().any(|text| text.contains('x')), game.to_move() == attacker) {
        (true, false) if !helps => moves.iter().all(goes_on(offers)),
        (true, _) => moves.iter().any(goes_on(offers)),
        (false, attacks) => {
            likes(counts(game, attacker))
                || attacks && offers > 0 && moves.iter().any(goes_on(offers - 1))
        }
    }
}

/// Whether the attacker comes out of `game` this many pieces better off than it was in `base`.
fn gains(base: &AnyGame, game: &AnyGame, attacker: Seat, pieces: i32) -> bool {
    let [own, other] = counts(base, attacker);
    reaches(game, (attacker, OFFERS, false), &|[a, b]| a - b >= own - other + pieces)
}

fn is_true(case: &Case, reason: Reason) -> bool {
    let &Case { before, ref view, after: ref next, seat } = case;
    let (enemy, points, [from, to]) = (seat.opponent(), before.layout().points, case.ends());
    let first = start(before.kind().name()).view(false).pieces;
    let home = first.iter().find(|piece| piece.kind.seat == seat).unwrap().point;
    let forward = -points[usize::from(home)].y.signum();
    let last_row = points.iter().map(|point| point.y * forward).fold(0.0, f32::max);
    let is_king = |game: &AnyGame, at| {
        game.view(false).pieces.iter().any(|piece| piece.point == at && piece.kind.king)
    };
    let ends_as_king = is_king(next, view.path[view.path.len() - 1]);
    match reason {
        Exchanges { taken, given } => {
            let ([own, other], net) = (counts(before, seat), i32::from(taken) - i32::from(given));
            let left = [own - i32::from(given), other - i32::from(taken)];
            gains(before, next, seat, net)
                && !gains(before, next, seat, net + 1)
                && reaches(next, (seat, OFFERS, true), &|counts| counts == left)
        }
        Crowns => ends_as_king && !is_king(before, view.path[0]),
        MeetsThreat => {
            gains(before, &with_turn(before, enemy), enemy, 1) && !gains(before, next, enemy, 1)
        }
        Threatens { pieces } => {
            pieces > 0 && gains(next, &with_turn(next, seat), seat, pieces.into())
        }
        StaysSafe => {
            let moves = before.legal_moves();
            let losing = moves.iter().filter(|it| gains(before, &after(before, it), enemy, 1));
            !gains(before, next, enemy, 1) && 2 * losing.count() >= (moves.len() - 1).max(1)
        }
        NearsCrown { rows } => !ends_as_king && last_row - to.y * forward == f32::from(rows),
        Supports => next.view(false).pieces.iter().any(|piece| {
            let at = &points[usize::from(piece.point)];
            piece.kind.seat == seat && (at.x - to.x).abs() == 1.0 && at.y - to.y == forward
        }),
        Centralises => case.nears_centre(),
        Advances { rows } => (to.y - from.y) * forward == f32::from(rows),
        _ => false,
    }
}

#[test]
fn every_reason_in_draughts_is_true() {
    let mut rng = StdRng::seed_from_u64(1);
    for (game, kings) in
        [("english-draughts", "B:WK32:BK1"), ("international-draughts", "W:WK50:BK5")]
    {
        let mut audit = Audit::new(is_true);
        for level in [None, None, Some(2), Some(3), Some(4)] {
            audit.play(start(game), level, 3, &mut rng);
        }
        let kings = AnyGame::new(&game.parse().unwrap(), Some(kings)).unwrap();
        audit.play(kings, Some(4), 3, &mut rng);
        audit.has_seen(
            "Wins EndsGame OnlyMove Quiet Exchanges Crowns MeetsThreat Threatens StaysSafe
             NearsCrown Supports Centralises Advances",
        );
    }
}
