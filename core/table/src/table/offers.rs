//! Requests that need the other players' consent.

use super::{Table, require};
use crate::{Declined, Denial, Offer, OfferKind};
use hopstone_rules::{Ending, Seat};

impl Table {
    pub(super) fn check_offer(&self, seat: Seat, kind: OfferKind) -> Result<(), Denial> {
        if self.answers_by_asking(seat, kind) || self.askees(seat, kind).is_empty() {
            return Ok(());
        }
        require(self.status.offer.is_none(), Denial::OfferPending)?;
        require(!self.seat(seat).has_offered, Denial::OfferedAlready)
    }

    pub(super) fn offer(&mut self, seat: Seat, kind: OfferKind) {
        if self.answers_by_asking(seat, kind) {
            return self.accept(seat);
        }
        self.seat_mut(seat).has_offered = true;
        self.status.declined = None;
        self.status.offer = Some(Offer { kind, by: seat, waiting_for: self.askees(seat, kind) });
        self.settle_offer();
    }

    /// Two players who ask for a draw or a rematch at once have agreed.
    fn answers_by_asking(&self, seat: Seat, kind: OfferKind) -> bool {
        kind != OfferKind::Undo
            && self.is_asked(seat)
            && self.status.offer.as_ref().is_some_and(|offer| offer.kind == kind)
    }

    pub(super) fn is_asked(&self, seat: Seat) -> bool {
        self.status.offer.as_ref().is_some_and(|offer| offer.waiting_for.contains(&seat))
    }

    /// Whose consent is needed.
    fn askees(&self, asker: Seat, kind: OfferKind) -> Vec<Seat> {
        self.status
            .all_seats()
            .filter(|seat| *seat != asker && self.has_a_say(*seat, kind))
            .collect()
    }

    /// An AI has a say in a draw alone.
    pub(super) fn has_a_say(&self, seat: Seat, kind: OfferKind) -> bool {
        match kind {
            OfferKind::Draw => self.is_contending(seat),
            _ if self.setup.one_device || !self.holds_person(seat) => false,
            OfferKind::Undo => !self.status.has_dropped_out(seat),
            OfferKind::Rematch => true,
        }
    }

    pub(super) fn accept(&mut self, seat: Seat) {
        if let Some(offer) = &mut self.status.offer {
            offer.waiting_for.retain(|waiting| *waiting != seat);
        }
        self.settle_offer();
    }

    pub(super) fn decline(&mut self, seat: Seat) {
        let offer = self.status.offer.take().filter(|offer| offer.by != seat);
        self.status.declined = offer.map(|offer| Declined { kind: offer.kind, by: seat });
    }

    /// Carries the offer out once nobody's consent is missing.
    pub(super) fn settle_offer(&mut self) {
        let Some(mut offer) = self.status.offer.take() else { return };
        let askees = self.askees(offer.by, offer.kind);
        offer.waiting_for.retain(|seat| askees.contains(seat));
        match offer.kind {
            _ if !offer.waiting_for.is_empty() => self.status.offer = Some(offer),
            OfferKind::Draw => self.end(Ending::Agreed),
            OfferKind::Undo => self.undo(offer.by),
            OfferKind::Rematch => self.start_rematch(),
        }
    }
}
