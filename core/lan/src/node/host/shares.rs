//! How many of a host's rooms its visitors may hold, so that none of them can fill it.

use super::Host;
use super::room::Origin;
use crate::limits::{MAX_CHALLENGE_ROOMS, MAX_ROOMS_PER_ADDRESS};
use crate::{LanError, PlayerId};

impl Host {
    /// Refuses a visitor whose address has its share of rooms. Those that could be closed at once
    /// do not count, nor does a class's table, which the teacher made.
    pub(super) fn check_share(&self, id: PlayerId) -> Result<(), LanError> {
        let Some(ip) = self.visitor(id)?.ip else { return Ok(()) };
        let held = self.rooms.iter().filter(|room| {
            room.origin != Origin::Class && !room.is_spare() && room.has_seat_taken_from(ip)
        });
        if held.count() < MAX_ROOMS_PER_ADDRESS {
            Ok(())
        } else {
            Err(LanError::TooManyGames { limit: MAX_ROOMS_PER_ADDRESS })
        }
    }

    /// The other rooms stay for the host's own user and their class.
    pub(super) fn check_space_for_challenge(&self) -> Result<(), LanError> {
        let held = self.rooms.iter().filter(|it| it.origin == Origin::Challenge && !it.is_spare());
        if held.count() < MAX_CHALLENGE_ROOMS { Ok(()) } else { Err(LanError::HostFull) }
    }
}
