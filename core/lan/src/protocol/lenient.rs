//! Reading what a later version wrote: the part that is not understood is lost, and no more.

use crate::LanError;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
#[serde(untagged)]
enum Maybe<T> {
    Known(T),
    Unknown(IgnoredAny),
}

impl<T> Maybe<T> {
    fn known(self) -> Option<T> {
        match self {
            Maybe::Known(value) => Some(value),
            Maybe::Unknown(IgnoredAny) => None,
        }
    }
}

pub(super) fn known_items<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Vec<T>, D::Error> {
    Ok(Vec::<Maybe<T>>::deserialize(from)?.into_iter().filter_map(Maybe::known).collect())
}

pub(super) fn any_error<'de, D: Deserializer<'de>>(from: D) -> Result<LanError, D::Error> {
    Ok(Maybe::deserialize(from)?.known().unwrap_or(LanError::Other))
}
