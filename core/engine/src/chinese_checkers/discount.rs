//! Among many rivals a chain of hops seldom lasts a round, so a gain counts for less the later it
//! comes. Without this a deeper search puts its good moves off, and plays no better.

use crate::score::Score;

/// A weighted mean of the leads along a line of play.
#[derive(Clone, Copy)]
pub struct Discounted {
    /// The earlier leads, each times its weight.
    banked: Score,
    /// The weight that is left for the last.
    share: Score,
    /// In hundredths: how much of it each further lead takes.
    percent: Score,
}

const WHOLE: Score = 256;

impl Discounted {
    pub const fn by(percent: Score) -> Discounted {
        Discounted { banked: 0, share: WHOLE, percent }
    }

    #[inline]
    pub fn bank(&mut self, lead: Score) {
        let part = self.share * self.percent / 100;
        self.banked += part * lead;
        self.share -= part;
    }

    #[inline]
    pub fn with(self, last_lead: Score) -> Score {
        (self.banked + self.share * last_lead) / WHOLE
    }

    /// What a change of the last lead is worth.
    #[inline]
    pub fn change(self, gain: Score) -> Score {
        self.share * gain / WHOLE
    }

    /// Two orders of the same moves may differ in worth, so the transposition table must tell them apart.
    #[inline]
    pub fn hash(self) -> u64 {
        (self.banked as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}
