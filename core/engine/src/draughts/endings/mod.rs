//! Endgame tables: the result of every position of up to four pieces, with the draw counts fresh.

pub mod conversion;
pub mod index;

use hopstone_rules::draughts::{Move, Position, Variant};
use index::{Material, PIECES};
use std::marker::PhantomData;

/// Threats that are met by threats are followed this many plies, and then taken for a draw.
const THREAT_PLIES: u32 = 8;

/// For the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Loss = 0,
    Draw = 1,
    Win = 2,
}

impl Verdict {
    fn for_opponent(self) -> Verdict {
        [Verdict::Win, Verdict::Draw, Verdict::Loss][self as usize]
    }
}

#[derive(Clone, Copy)]
struct Slice {
    first_byte: usize,
    strides: [usize; 4],
}

pub struct Endings<V> {
    bytes: Vec<u8>,
    /// By the material's key.
    slices: [Option<Slice>; Material::KEYS],
    variant: PhantomData<V>,
}

/// Where either side can capture, the tables hold whatever compresses best.
#[inline]
pub fn is_stored<V: Variant>(position: &Position<V>) -> bool {
    !position.can_capture() && !position.passed().can_capture()
}

impl<V: Variant> Endings<V> {
    /// Inflates, for each material in turn, the order of its groups and two bits for each index.
    /// What is missing is unknown, so that the trainer can start from an empty file.
    pub fn read(deflated: &[u8]) -> Self {
        let materials = Material::all();
        let length = |material: &Material| {
            4 + material.placements::<V>().iter().product::<usize>().div_ceil(4)
        };
        let mut bytes = vec![0; materials.iter().map(length).sum()];
        let input = std::iter::once(deflated);
        let filled =
            miniz_oxide::inflate::decompress_slice_iter_to_slice(&mut bytes, input, false, true);
        bytes.truncate(filled.unwrap_or(0));
        let (mut slices, mut start) = ([None; Material::KEYS], 0);
        for material in materials {
            let end = start + length(&material);
            if let Some(order) = bytes.get(start..end).and_then(<[u8]>::first_chunk) {
                let strides = material.strides::<V>(*order);
                slices[material.key()] = Some(Slice { first_byte: start + 4, strides });
            }
            start = end;
        }
        Endings { bytes, slices, variant: PhantomData }
    }

    /// Nothing if there are too many pieces. `stack` is scratch space, and is left as it was.
    #[inline]
    pub fn verdict(&self, position: &Position<V>, stack: &mut Vec<Move>) -> Option<Verdict> {
        let beyond_the_first =
            (0..PIECES).fold(position.own() | position.enemy(), |set, _| set & set.wrapping_sub(1));
        if beyond_the_first == 0 { self.resolve(position, THREAT_PLIES, stack) } else { None }
    }

    fn resolve(
        &self,
        position: &Position<V>,
        plies: u32,
        stack: &mut Vec<Move>,
    ) -> Option<Verdict> {
        if !position.has_move() {
            return Some(Verdict::Loss);
        }
        if position.enemy() == 0 {
            return Some(Verdict::Win);
        }
        if is_stored(position) {
            return self.look_up(position);
        }
        if plies == 0 {
            return Some(Verdict::Draw);
        }
        let first = stack.len();
        position.generate(stack);
        let mut best = Some(Verdict::Loss);
        for index in first..stack.len() {
            let mv = stack[index];
            let reply = self.resolve(&position.after(mv), plies - 1, stack);
            best = best.zip(reply).map(|(best, reply)| best.max(reply.for_opponent()));
            if best.is_none_or(|best| best == Verdict::Win) {
                break;
            }
        }
        stack.truncate(first);
        best
    }

    fn look_up(&self, position: &Position<V>) -> Option<Verdict> {
        let groups = index::groups(position);
        let slice = self.slices[Material::of(&groups).key()].as_ref()?;
        let index = index::index::<V>(&groups, &slice.strides);
        let bits = self.bytes.get(slice.first_byte + index / 4)? >> (index % 4 * 2) & 3;
        [Verdict::Loss, Verdict::Draw, Verdict::Win].get(usize::from(bits)).copied()
    }
}
