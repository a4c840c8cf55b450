//! Every reason is checked against the position after its move. The checks ask only the rules, and
//! share no code with the coach.

mod dice;
mod draughts;
mod gomoku;
mod race;

use hopstone_coach::{Hint, Reason, Reason::*};
use hopstone_engine::{Cancel, Limits, choose};
use hopstone_rules::view::{MoveView, Point};
use hopstone_rules::{AnyGame, Ending, Level, Seat};
use rand::prelude::*;
use std::collections::BTreeSet;

/// A move that was given a reason.
struct Case<'a> {
    before: &'a AnyGame,
    view: MoveView,
    after: AnyGame,
    seat: Seat,
}

impl Case<'_> {
    /// Where the move began and ended.
    fn ends(&self) -> [Point; 2] {
        let (points, path) = (self.before.layout().points, &self.view.path);
        [path[0], path[path.len() - 1]].map(|point| points[usize::from(point)].clone())
    }

    fn nears_centre(&self) -> bool {
        let [from, to] = self.ends().map(|point| point.x.hypot(point.y));
        to < from
    }
}

fn after(game: &AnyGame, text: &str) -> AnyGame {
    let mut next = game.clone();
    next.play(text).unwrap();
    next
}

fn with_turn(game: &AnyGame, seat: Seat) -> AnyGame {
    AnyGame::new(game.spec(), Some(&game.compose_position(&game.view(false).pieces, seat))).unwrap()
}

fn has_won(game: &AnyGame, seat: Seat) -> bool {
    game.outcome().is_some_and(|end| {
        Seat::all(end.places.len()).all(|it| (end.places[it.index()] == 1) == (it == seat))
    })
}

struct Audit {
    /// For the reasons of one game; false for any other.
    is_true: fn(&Case, Reason) -> bool,
    seen: BTreeSet<String>,
}

impl Audit {
    fn new(is_true: fn(&Case, Reason) -> bool) -> Audit {
        Audit { is_true, seen: BTreeSet::new() }
    }

    fn check(&mut self, before: &AnyGame, text: &str) {
        let Hint { view, reason } = Hint::explain(before, text).unwrap();
        let case = Case { before, view, after: after(before, text), seat: before.to_move() };
        let Case { after, seat, .. } = &case;
        let is_true = match reason {
            Wins => has_won(after, *seat),
            Finishes => after.finishers().contains(seat) && !before.finishers().contains(seat),
            Stops { own, other } => {
                let scores = after.view(false).extras.scores;
                after.outcome().is_some_and(|end| end.reason == Ending::Stop)
                    && [own, other] == [*seat, seat.opponent()].map(|it| scores[it.index()])
            }
            EndsGame => after.outcome().is_some() && !has_won(after, *seat),
            // All the others speak of a game that goes on.
            _ if after.outcome().is_some() => false,
            OnlyMove => before.legal_moves().len() == 1,
            Quiet => case.view.captures.is_empty(),
            _ => (self.is_true)(&case, reason),
        };
        assert!(is_true, "{reason:?} is false of {text} in {before:?}");
        self.seen.insert(match reason {
            Makes { shape } => format!("Makes{shape:?}"),
            Blocks { shape } => format!("Blocks{shape:?}"),
            BlocksOne { shape } => format!("BlocksOne{shape:?}"),
            Prevents { shape } => format!("Prevents{shape:?}"),
            _ => format!("{reason:?}").split(' ').next().unwrap().to_owned(),
        });
    }

    /// Plays a game out by `level`, or else at random, and checks each move and some beside it.
    fn play(&mut self, mut game: AnyGame, level: Option<u8>, others: usize, rng: &mut StdRng) {
        let limits = level.map(|level| Limits::new(Level::try_from(level).unwrap(), rng.random()));
        while game.outcome().is_none() {
            let mut moves = game.legal_moves();
            moves.shuffle(rng);
            let choice = limits.and_then(|limits| choose(&game, &limits, &Cancel::new()));
            let text = choice.map_or_else(|| moves[0].clone(), |choice| choice.text);
            moves.iter().take(others).chain([&text]).for_each(|it| self.check(&game, it));
            game.play(&text).unwrap();
        }
    }

    fn has_seen(&self, kinds: &str) {
        let missing =
            Vec::from_iter(kinds.split_whitespace().filter(|it| !self.seen.contains(*it)));
        assert!(missing.is_empty(), "never given: {missing:?}");
    }
}

fn start(game: &str) -> AnyGame {
    AnyGame::new(&game.parse().unwrap(), None).unwrap()
}
