//! The interface's memos: published whole, and kept waiting while the disk will not take them.

use super::{Archive, Inner};
use crate::error::AppError;
use crate::work::lock;
use hopstone_store::memos::{Memos, memo_fits};
use hopstone_store::{Store, StoreError};
use serde::Serialize;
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
            self.publishers.memos.publish(state.clone());
            cache.published = Some(state);
        }
    }
}

impl MemoCache {
    fn revision(&self) -> u32 {
        self.published.as_ref().map_or(0, |published| published.revision)
    }
}

impl Archive {
    /// It takes effect even if it cannot be saved yet.
    pub async fn set_memo(&self, key: String, value: Value) -> Result<u32, AppError> {
        {
            let waiting = &mut lock(&self.0.memos).waiting;
            let has_room = waiting.len() < MAX_WAITING || waiting.contains_key(&key);
            if !has_room || !memo_fits(&key, &value) {
                return Err(AppError::BadRequest("the memo exceeds a limit".to_owned()));
            }
            waiting.insert(key, value);
        }
        self.save_waiting().await;
        Ok(lock(&self.0.memos).revision())
    }

    pub async fn memo(&self, key: &str) -> Option<Value> {
        // That reads them afresh.
        self.save_waiting().await;
        lock(&self.0.memos).published.as_ref()?.values.get(key).cloned()
    }

    /// They are on the disk if this succeeds.
    pub async fn adopt_memos(&self, memos: Memos) -> Result<u32, AppError> {
        self.with_file(move |store| store.adopt_memos(&memos)).await?;
        Ok(lock(&self.0.memos).revision())
    }
}
