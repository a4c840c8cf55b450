//! Chinese checkers and number chess: rows gained, now and next turn.

use super::{Played, Reason, seen_by, with_turn};
use hopstone_rules::number_chess::board::home_camp;
use hopstone_rules::number_chess::{NumberChess, OPEN_CAMP_ROUNDS};
use hopstone_rules::view::{Layout, MoveKind, PointId};
use hopstone_rules::{AnyGame, Seat};

/// The distance between two rows of a triangular grid.
const ROW: f32 = 0.866_025_4;
/// In rows: a move that speaks for itself, and one that the other side should not have allowed.
const LONG_LEAP: u8 = 4;
pub(super) const HUGE_LEAP: u8 = 6;

pub(super) fn reason(played: &Played) -> Option<Reason> {
    let Played { before, view, layout, seat, from, to, .. } = played;
    let rows = rows_gained(layout, *seat, &view.path);
    let pieces = before.view(false).pieces;
    let number = pieces.iter().find(|piece| piece.point == *from)?.kind.number;
    let leap = match view.kind {
        MoveKind::Span if rows > 0 => Some(Reason::Spans { rows }),
        MoveKind::Hop if rows > 0 => Some(Reason::Hops { rows }),
        _ => None,
    };
    if let Some(number) = number
        && played.is_goal(*to)
        && layout.points[usize::from(*to)].number == Some(number)
    {
        return Some(Reason::Settles { number });
    }
    if rows >= LONG_LEAP || view.kind == MoveKind::Span && rows > 0 {
        return leap;
    }
    if played.enters_goal() {
        return Some(Reason::EntersGoal);
    }
    let mut comrades = pieces.iter().filter(|it| it.kind.seat == *seat && it.point != *from);
    let is_last = comrades.all(|it| played.ahead(it.point) > played.ahead(*from) + ROW / 2.0);
    let plain = match rows {
        0 => played.centralises().then_some(Reason::Centralises),
        _ if played.is_goal(*from) && played.is_goal(*to) => Some(Reason::GoesDeeper),
        _ if is_last => Some(Reason::BringsUpLast),
        _ => leap.or(Some(Reason::Advances { rows })),
    };
    blocks(played).or_else(|| prepares(played)).or(plain)
}

fn blocks(Played { before, after, layout, seat, .. }: &Played) -> Option<Reason> {
    let next = Some(after.to_move()).filter(|next| next != seat)?;
    let rows = longest_move(before, layout, next)?;
    (rows >= LONG_LEAP && longest_move(after, layout, next)? + 2 <= rows)
        .then_some(Reason::BlocksLeap { rows })
}

fn prepares(Played { before, after, layout, seat, .. }: &Played) -> Option<Reason> {
    let rows = longest_move(after, layout, *seat)?;
    (rows >= LONG_LEAP && rows > longest_move(before, layout, *seat)?)
        .then_some(Reason::PreparesLeap { rows })
}

fn longest_move(game: &AnyGame, layout: &Layout, seat: Seat) -> Option<u8> {
    let moves = if game.to_move() == seat {
        game.view(true).moves
    } else if must_leave_camp(game, seat) {
        // A position set up afresh has open camps, and would show leaps that are not allowed.
        return None;
    } else {
        with_turn(game, seat)?.view(true).moves
    };
    moves.iter().map(|view| rows_gained(layout, seat, &view.path)).max()
}

/// Whether number chess may leave this seat, which moves next, only the moves out of its camp.
fn must_leave_camp(game: &AnyGame, seat: Seat) -> bool {
    game.downcast::<NumberChess>().is_some_and(|it| it.army(seat) & home_camp(seat) != 0)
        && game.plies() + 1 >= 2 * OPEN_CAMP_ROUNDS as usize
}

/// None for a move that goes sideways or back.
fn rows_gained(layout: &Layout, seat: Seat, path: &[PointId]) -> u8 {
    let ahead = |point: Option<&PointId>| point.map_or(0.0, |it| seen_by(layout, seat, *it).1);
    ((ahead(path.last()) - ahead(path.first())) / ROW).round() as u8
}
