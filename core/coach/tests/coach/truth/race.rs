use super::{Audit, Case, after, start, with_turn};
use hopstone_coach::{Reason, Reason::*};
use hopstone_rules::view::{Layout, MoveKind, PointId};
use hopstone_rules::{AnyGame, Seat};
use rand::prelude::*;

fn is_goal(layout: &Layout, seat: Seat, point: PointId) -> bool {
    layout.points[usize::from(point)].camp == layout.sides[seat.index()].goal
}

/// Each point's row, along the line from the board's centre to the middle of the seat's goal.
fn rows(game: &AnyGame, seat: Seat) -> Vec<i32> {
    let layout = game.layout();
    let goal = layout.points.iter().filter(|it| it.camp == layout.sides[seat.index()].goal);
    let (x, y) = goal.fold((0.0, 0.0), |(x, y), point| (x + point.x, y + point.y));
    let row = f32::hypot(x, y) * 0.75_f32.sqrt();
    layout.points.iter().map(|it| ((it.x * x + it.y * y) / row).round() as i32).collect()
}

/// The most rows that the side to move can gain.
fn longest_move(game: &AnyGame) -> i32 {
    let rows = rows(game, game.to_move());
    let paths = game.view(true).moves.into_iter().map(|view| view.path);
    let gain = |path: Vec<PointId>| {
        Some(rows[usize::from(*path.last()?)] - rows[usize::from(*path.first()?)])
    };
    paths.filter_map(gain).max().unwrap_or(0)
}

/// Whether the others have moves, by the rules of this very game, that leave the seat such a leap.
fn may_get_leap(game: &AnyGame, seat: Seat, rows: i32) -> bool {
    if game.to_move() == seat {
        return longest_move(game) >= rows;
    }
    game.legal_moves().iter().any(|text| may_get_leap(&after(game, text), seat, rows))
}

fn is_true(case: &Case, reason: Reason) -> bool {
    let &Case { before, ref view, ref after, seat } = case;
    let (layout, all_rows) = (before.layout(), rows(before, seat));
    let row = |point: PointId| all_rows[usize::from(point)];
    let (from, to) = (view.path[0], view.path[view.path.len() - 1]);
    let (gain, in_goal) = (row(to) - row(from), [from, to].map(|it| is_goal(&layout, seat, it)));
    let own = after.view(false).pieces.into_iter().filter(|piece| piece.kind.seat == seat);
    let (moved, others): (Vec<_>, Vec<_>) = own.partition(|piece| piece.point == to);
    match reason {
        Advances { rows } => gain > 0 && gain == i32::from(rows),
        Hops { rows } => gain > 0 && gain == i32::from(rows) && view.kind == MoveKind::Hop,
        Spans { rows } => gain > 0 && gain == i32::from(rows) && !view.sums.is_empty(),
        Centralises => case.nears_centre(),
        EntersGoal => in_goal == [false, true],
        GoesDeeper => in_goal == [true, true] && gain > 0,
        BringsUpLast => gain > 0 && others.iter().all(|piece| row(piece.point) > row(from)),
        Settles { number } => {
            in_goal[1] && [moved[0].kind.number, case.ends()[1].number] == [Some(number); 2]
        }
        BlocksLeap { rows } => {
            longest_move(&with_turn(before, after.to_move())) == i32::from(rows)
                && longest_move(after) + 2 <= i32::from(rows)
        }
        PreparesLeap { rows } => {
            longest_move(before) < i32::from(rows)
                && longest_move(&with_turn(after, seat)) == i32::from(rows)
                && (after.seat_count() > 2 || may_get_leap(after, seat, rows.into()))
        }
        _ => false,
    }
}

const OF_BOTH: &str =
    "Quiet Advances Hops Centralises EntersGoal GoesDeeper BringsUpLast BlocksLeap PreparesLeap";

#[test]
fn every_reason_in_chinese_checkers_is_true() {
    let (mut audit, mut rng) = (Audit::new(is_true), StdRng::seed_from_u64(1));
    for options in
        ["players=1", "players=2", "long-hops=on", "players=3,play-on=on", "players=4", "players=6"]
    {
        audit.play(start(&format!("chinese-checkers:{options}")), Some(3), 3, &mut rng);
    }
    audit.play(start("chinese-checkers"), None, 1, &mut rng);
    audit.has_seen(&format!("{OF_BOTH} Finishes"));
}

#[test]
fn every_reason_in_number_chess_is_true() {
    let (mut audit, mut rng) = (Audit::new(is_true), StdRng::seed_from_u64(1));
    for level in [Some(1), Some(2), Some(3), None, None] {
        audit.play(start("number-chess"), level, 4, &mut rng);
    }
    audit.has_seen(&format!("{OF_BOTH} Spans Settles Stops EndsGame"));
}
