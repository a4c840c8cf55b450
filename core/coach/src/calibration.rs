//! What a review has to know about a game's engine.

use crate::scale::Scale;

pub(crate) struct Calibration {
    pub scale: Scale,
    /// None where searches are limited by nodes.
    pub depths: Option<Depths>,
}

/// In turns.
#[derive(Clone, Copy)]
pub(crate) struct Depths {
    pub shallow: u8,
    pub deep: u8,
    /// Whether scores favour whoever moves last in a search, so that two depths are averaged.
    pub has_odd_even_effect: bool,
}

impl Depths {
    pub fn new(shallow: u8, deep: u8) -> Depths {
        Depths { shallow, deep, has_odd_even_effect: false }
    }
}
