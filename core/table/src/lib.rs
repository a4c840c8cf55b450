//! A game among people: seats, turns, clocks, offers and absence.
