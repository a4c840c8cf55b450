//! The learned evaluation.

mod army;
pub mod classical;
pub mod inputs;
pub mod kernel;
pub mod network;

pub use army::Army;
pub use network::Network;

use super::MAN;
use crate::score::{MAX_ESTIMATE, Score};
use hopstone_rules::draughts::board::squares_of;
use hopstone_rules::draughts::{Colour, Position, Variant};
use inputs::{Summary, bias_row, piece_row};
use kernel::{Kernel, Portable};
use network::{INPUTS, Row, SHIFT, WIDTH};

/// Keeps the sums for the last position that it judged. The next is usually a few pieces away, so
/// nothing need be done for the many positions that a search passes through and never judges.
pub struct Evaluator<'a, V> {
    network: &'a Network,
    last: Position<V>,
    /// As each colour sees the board.
    sums: [Row; 2],
    #[cfg(target_arch = "x86_64")]
    avx2: Option<pulp::x86::V3>,
}

impl<'a, V: Variant> Evaluator<'a, V> {
    pub fn new(network: &'a Network) -> Self {
        Evaluator {
            network,
            last: Position::new(0, 0, 0, Colour::White),
            sums: [network.rows[bias_row::<V>()]; 2],
            #[cfg(target_arch = "x86_64")]
            avx2: pulp::x86::V3::try_new(),
        }
    }

    /// For the side to move, which has a move and no capture.
    pub fn evaluate(&mut self, position: &Position<V>) -> Score {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return crate::vectors::with_vectors(
                pulp::Arch::V3(avx2),
                #[inline(always)]
                || self.evaluate_with(avx2, position),
            );
        }
        self.evaluate_portably(position)
    }

    #[inline(never)]
    fn evaluate_portably(&mut self, position: &Position<V>) -> Score {
        self.evaluate_with(Portable, position)
    }

    #[inline(always)]
    fn evaluate_with(&mut self, kernel: impl Kernel, position: &Position<V>) -> Score {
        self.move_to(kernel, position);
        let summary = Summary::of(position);
        let mut inputs = [0; INPUTS];
        let mover = position.turn();
        kernel.multiply(&self.sums[mover as usize], &mut inputs[..WIDTH / 2]);
        kernel.multiply(&self.sums[mover.opponent() as usize], &mut inputs[WIDTH / 2..WIDTH]);
        inputs[WIDTH..].copy_from_slice(&summary.counts);

        let head = &self.network.heads[summary.head];
        let first = kernel.weigh(&head.first, &inputs);
        let second = kernel.weigh(&head.second, first.as_flattened());
        let mut men = head.bias;
        for (part, weight) in second.as_flattened().iter().zip(&head.output) {
            men = men.wrapping_add(i32::from(*part).wrapping_mul(i32::from(*weight)));
        }
        let correction = ((men >> SHIFT) * MAN + (1 << (SHIFT - 1))) >> SHIFT;
        (summary.prior + correction).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[inline(always)]
    fn move_to(&mut self, kernel: impl Kernel, next: &Position<V>) {
        let (last, rows) = (&self.last, &self.network.rows[..=bias_row::<V>()]);
        let changed = last.pieces(Colour::White) ^ next.pieces(Colour::White)
            | last.pieces(Colour::Black) ^ next.pieces(Colour::Black)
            | last.kings() ^ next.kings();
        for viewer in Colour::BOTH {
            let added = squares_of(changed & !next.empty());
            let removed = squares_of(changed & !last.empty());
            kernel.update(
                &mut self.sums[viewer as usize],
                added.map(|square| &rows[piece_row(next, square, viewer)]),
                removed.map(|square| &rows[piece_row(last, square, viewer)]),
            );
        }
        self.last = *next;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draughts::Strategy;
    use hopstone_rules::draughts::{English, International};
    use hopstone_rules::mix;

    fn random_games<V: Strategy>() -> Vec<Position<V>> {
        let mut positions = vec![Position::start()];
        for draw in 0..3_000 {
            let (last, mut moves) = (positions[positions.len() - 1], Vec::new());
            last.generate(&mut moves);
            let mv = moves.get(mix(draw) as usize % moves.len().max(1));
            positions.push(mv.map_or(Position::start(), |mv| last.after(*mv)));
        }
        positions
    }

    fn check<V: Strategy>() {
        let mut running = Evaluator::<V>::new(V::network().unwrap());
        for position in random_games::<V>() {
            let fresh = Evaluator::new(V::network().unwrap()).evaluate_portably(&position);
            assert_eq!(running.evaluate(&position), fresh, "{position:?}");
            let [white, black] = Colour::BOTH.map(|side| V::turned(position.pieces(side)));
            let kings = V::turned(position.kings());
            let turned = Position::new(black, white, kings, position.turn().opponent());
            assert_eq!(running.evaluate(&turned), fresh, "{position:?}");
        }
    }

    #[test]
    fn simd_and_updates_agree_with_a_fresh_portable_sum_for_either_colour() {
        check::<English>();
        check::<International>();
    }
}
