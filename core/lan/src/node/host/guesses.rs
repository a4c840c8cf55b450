//! Slows down whoever guesses at room codes.

use crate::limits::{MAX_GUESSING_ADDRESSES, WRONG_CODE_WINDOW, WRONG_CODES_PER_WINDOW};
use crate::{LanError, RoomCode};
use hopstone_table::Millis;
use std::collections::BTreeMap;
use std::net::IpAddr;

/// Counted by address, because identities cost nothing.
#[derive(Default)]
pub(super) struct Guesses(BTreeMap<IpAddr, Window>);

struct Window {
    ends: Millis,
    wrong: u32,
}

impl Guesses {
    pub fn check(
        &mut self,
        now: Millis,
        from: IpAddr,
        code: &RoomCode,
        guess: Option<&str>,
    ) -> Result<(), LanError> {
        let guess = guess.ok_or(LanError::CodeNeeded)?;
        self.0.retain(|_, window| window.ends > now);
        let is_crowded = self.0.len() >= MAX_GUESSING_ADDRESSES;
        match self.0.get(&from) {
            Some(window) if window.wrong >= WRONG_CODES_PER_WINDOW => {
                Err(LanError::TooOften { retry_after_ms: window.ends - now })
            }
            None if is_crowded => Err(LanError::TooOften { retry_after_ms: WRONG_CODE_WINDOW }),
            _ if code.admits(guess) => Ok(()),
            _ => {
                let fresh = Window { ends: now + WRONG_CODE_WINDOW, wrong: 0 };
                self.0.entry(from).or_insert(fresh).wrong += 1;
                Err(LanError::WrongCode)
            }
        }
    }
}
