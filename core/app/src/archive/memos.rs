//! The interface's memos: published whole, and kept waiting while the disk will not take them.

use super::{Inner, lock, off_thread};
use crate::{App, AppError, Event};
use hopstone_store::memos::{MAX_MEMOS, Memos, memo_fits};
use hopstone_store::{Store, StoreError};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

/// How many changes wait in memory for the database to take them.
const MAX_WAITING: usize = 500;

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct MemosState {
    /// Raised with each change. A call answers with the first revision that shows its effect.
    revision: u32,
    #[ts(type = "Record<string, unknown>")]
    values: Memos,
}

#[derive(Deserialize, TS)]
pub(crate) struct Memo {
    key: String,
    /// Null removes it.
    #[ts(type = "unknown")]
    value: Value,
}

#[derive(Default)]
pub(super) struct MemoCache {
    stored: Memos,
    waiting: Memos,
    /// None until the database has been tried, so that defaults never pass for what is stored.
    published: Option<MemosState>,
}

impl Inner {
    pub(super) fn flush_memos(&self, store: &Store) -> Result<(), StoreError> {
        // The cache is not held during a write, since async threads change it.
        let waiting = lock(&self.memos).waiting.clone();
        if !waiting.is_empty() {
            store.set_memos(&waiting)?;
            let mut cache = lock(&self.memos);
            cache.waiting.retain(|key, value| waiting.get(key) != Some(value));
            cache.stored.extend(waiting);
        }
        Ok(())
    }

    /// Reads them afresh, since a restore or another copy of the app may have changed them.
    pub(super) fn publish_memos(&self, store: Option<&Store>) {
        let stored = store.and_then(|store| store.memos().ok());
        let mut cache = lock(&self.memos);
        if let Some(stored) = stored {
            cache.stored = stored;
        }
        let mut values = cache.stored.clone();
        values.extend(cache.waiting.clone());
        values.retain(|_, value| !value.is_null());
        if cache.published.as_ref().is_none_or(|published| published.values != values) {
            let state = MemosState { revision: cache.revision() + 1, values };
            self.events.publish(Event::Memos(state.clone()));
            cache.published = Some(state);
        }
    }
}

impl MemoCache {
    fn revision(&self) -> u32 {
        self.published.as_ref().map_or(0, |published| published.revision)
    }
}

impl App {
    /// It takes effect even if it cannot be saved yet.
    pub(crate) async fn set_memo(&self, Memo { key, value }: Memo) -> Result<u32, AppError> {
        {
            let waiting = &mut lock(&self.archive.0.memos).waiting;
            let has_room = waiting.len() < MAX_WAITING || waiting.contains_key(&key);
            if !has_room || !memo_fits(&key, &value) {
                return Err(AppError::BadRequest("the memo exceeds a limit".to_owned()));
            }
            waiting.insert(key, value);
        }
        self.archive.save_waiting().await;
        Ok(lock(&self.archive.0.memos).revision())
    }

    /// Takes over what a browser has kept. They are on the disk if this succeeds.
    pub(crate) async fn adopt_memos(&self, memos: Vec<Memo>) -> Result<u32, AppError> {
        let memos = memos.into_iter().take(MAX_MEMOS).map(|memo| (memo.key, memo.value)).collect();
        let inner = self.archive.0.clone();
        off_thread(move || inner.with_file(|store| store.adopt_memos(&memos))).await?;
        Ok(lock(&self.archive.0.memos).revision())
    }
}
