//! Passwords and recovery codes: hashing them, and slowing down guesses.

use super::{ProfileError, ProfileId};
use crate::database::{Text, now};
use crate::{Store, StoreError};
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Algorithm, Argon2, Params, Version};
use rand::prelude::*;
use rusqlite::{OptionalExtension, Transaction};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

pub const MAX_PASSWORD_CHARS: usize = 256;

const MEMORY_KIB: u32 = 19 * 1024;
const PASSES: u32 = 2;
/// A restored backup must not be able to make one guess take all the memory, or hours.
const MAX_COST: u64 = 64 * (MEMORY_KIB * PASSES) as u64;
/// Of one hash; a flipped bit can itself be a line break.
const MAX_COPIES: usize = 4;

/// Crockford's base 32, which has no letters that look like digits. Sixteen make 80 bits.
const CODE_SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_GROUPS: usize = 4;

const FREE_GUESSES: u32 = 3;
const FIRST_WAIT_MS: i64 = 5000;
const LONGEST_WAIT_MS: i64 = 15 * 60 * 1000;

/// A password or a code as typed. It can be neither printed nor serialised.
#[derive(Clone, Default, Deserialize, TS)]
#[ts(rename = "TypedSecret")]
pub struct Secret(String);

impl From<&str> for Secret {
    fn from(text: &str) -> Secret {
        Secret(text.to_owned())
    }
}

/// A new code, to be shown once.
#[derive(Serialize, TS)]
pub struct RecoveryCode(String);

impl RecoveryCode {
    fn random() -> RecoveryCode {
        let mut rng = rand::rng();
        let mut symbol = |_| char::from(CODE_SYMBOLS[rng.random_range(0..CODE_SYMBOLS.len())]);
        let groups = [(); CODE_GROUPS].map(|()| (0..4).map(&mut symbol).collect::<String>());
        RecoveryCode(groups.join("-"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Kind {
    Password,
    RecoveryCode,
}

impl Kind {
    /// What is hashed: the same whichever keyboard typed it, and for a code however it was copied.
    fn normalise(self, typed: &str) -> Result<String, ProfileError> {
        if typed.chars().nth(MAX_PASSWORD_CHARS).is_some() {
            return Err(ProfileError::PasswordTooLong { most: MAX_PASSWORD_CHARS });
        }
        let code_symbol = |symbol: char| match symbol.to_ascii_uppercase() {
            'O' => Some('0'),
            'I' | 'L' => Some('1'),
            other => other.is_alphanumeric().then_some(other),
        };
        Ok(match self {
            Kind::Password => typed.nfkc().collect(),
            Kind::RecoveryCode => typed.nfkc().filter_map(code_symbol).collect(),
        })
    }

    fn hash(self, typed: &str) -> Result<String, ProfileError> {
        let params = Params::new(MEMORY_KIB, PASSES, 1, None).map_err(StoreError::internal)?;
        let hasher = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
        let hash: PasswordHash = hasher
            .hash_password(self.normalise(typed)?.as_bytes())
            .map_err(StoreError::internal)?;
        Ok(hash.to_string())
    }

    fn wrong(self) -> ProfileError {
        match self {
            Kind::Password => ProfileError::WrongPassword,
            Kind::RecoveryCode => ProfileError::WrongCode,
        }
    }
}

/// A salvage that found two differing copies of a hash has kept both, a line each.
fn matches(hashes: &str, guess: &str) -> bool {
    hashes.lines().take(MAX_COPIES).any(|hash| matches_one(hash, guess))
}

fn matches_one(hash: &str, guess: &str) -> bool {
    let is_affordable =
        |params: Params| u64::from(params.m_cost()) * u64::from(params.t_cost()) <= MAX_COST;
    PasswordHash::new(hash).is_ok_and(|hash| {
        Params::try_from(&hash).is_ok_and(is_affordable)
            && Argon2::default().verify_password(guess.as_bytes(), &hash).is_ok()
    })
}

/// New secrets, hashed before the transaction that stores them begins.
pub(super) struct Credentials {
    /// Empty to remove the password, and the code with it.
    hashes: Vec<(Kind, String)>,
    code: Option<RecoveryCode>,
}

impl Credentials {
    pub fn new(password: &Secret, with_code: bool) -> Result<Credentials, ProfileError> {
        if password.0.is_empty() {
            return Ok(Credentials { hashes: Vec::new(), code: None });
        }
        let mut hashes = vec![(Kind::Password, Kind::Password.hash(&password.0)?)];
        let code = with_code.then(RecoveryCode::random);
        if let Some(code) = &code {
            hashes.push((Kind::RecoveryCode, Kind::RecoveryCode.hash(&code.0)?));
        }
        Ok(Credentials { hashes, code })
    }

    pub fn has_password(&self) -> bool {
        !self.hashes.is_empty()
    }

    pub fn store(
        self,
        transaction: &Transaction,
        id: &ProfileId,
    ) -> Result<Option<RecoveryCode>, ProfileError> {
        if self.hashes.is_empty() {
            transaction.execute("DELETE FROM secrets WHERE profile_id = ?", [Text(id)])?;
        }
        for (kind, hash) in self.hashes {
            let sql = "INSERT OR REPLACE INTO secrets (profile_id, kind, hash) VALUES (?, ?, ?)";
            transaction.execute(sql, (Text(id), Text(kind), hash))?;
        }
        Ok(self.code)
    }
}

/// The pause after this many wrong guesses in a row. It doubles with each.
fn wait_ms(failures: u32) -> i64 {
    let doublings = failures.checked_sub(FREE_GUESSES);
    doublings.map_or(0, |doublings| (FIRST_WAIT_MS << doublings.min(16)).min(LONGEST_WAIT_MS))
}

impl Store {
    pub(super) fn check_guess(
        &self,
        id: &ProfileId,
        kind: Kind,
        guess: &Secret,
    ) -> Result<(), ProfileError> {
        let guess = kind.normalise(&guess.0)?;
        let set_failures = |transaction: &Transaction, failures: u32, at: i64| {
            let sql = "UPDATE secrets SET failures = ?, failed_at = ?
                       WHERE profile_id = ? AND kind = ?";
            transaction.execute(sql, (failures, at, Text(id), Text(kind))).map_err(StoreError::from)
        };
        // A guess counts as wrong until it proves right, so killing the app saves no waiting.
        let admitted = self.write(|transaction| {
            let sql = "SELECT hash, failures, failed_at FROM secrets
                       WHERE profile_id = ? AND kind = ?";
            let stored = transaction.query_row(sql, (Text(id), Text(kind)), |row| row.try_into());
            let (hash, failures, failed_at): (String, u32, i64) =
                stored.optional()?.ok_or(kind.wrong())?;
            // A clock that was set back must not lock anyone out for longer.
            let now = now();
            let failed_at = failed_at.clamp(0, now);
            let left_ms = failed_at + wait_ms(failures) - now;
            if left_ms > 0 {
                set_failures(transaction, failures, failed_at)?;
                return Ok(Err(ProfileError::Throttled {
                    seconds: (left_ms as u32).div_ceil(1000),
                }));
            }
            set_failures(transaction, failures.saturating_add(1), now)?;
            Ok::<_, ProfileError>(Ok(hash))
        })?;
        if !matches(&admitted?, &guess) {
            return Err(kind.wrong());
        }
        self.write(|transaction| set_failures(transaction, 0, 0))?;
        Ok(())
    }
}
