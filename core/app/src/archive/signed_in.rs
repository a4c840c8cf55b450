//! Who is signed in at the next start. Signing out never fails: if the database cannot take it,
//! a mark stands for it, which needs no room on the disk.

use super::{Archive, Inner};
use crate::error::AppError;
use hopstone_store::profiles::ProfileId;
use hopstone_store::{Store, StoreError};
use std::sync::atomic::Ordering;

impl Archive {
    pub async fn signed_in(&self) -> Result<Option<ProfileId>, AppError> {
        let inner = self.0.clone();
        self.with(move |store| if inner.is_signed_out() { Ok(None) } else { store.signed_in() })
            .await
    }

    pub async fn set_signed_in(&self, id: Option<ProfileId>) -> Result<(), AppError> {
        let (inner, is_sign_out) = (self.0.clone(), id.is_none());
        let stored = self.with(move |store| inner.store_signed_in(store, id.as_ref())).await;
        if stored.is_ok() || !is_sign_out {
            return stored;
        }
        self.off_thread(|inner| {
            let marked = inner.storage.set_signed_out(true);
            inner.is_sign_out_waiting.store(marked.is_err(), Ordering::Relaxed);
            Ok(())
        })
        .await
    }
}

impl Inner {
    pub(super) fn flush_sign_out(&self, store: &Store) -> Result<(), StoreError> {
        if self.is_signed_out() { self.store_signed_in(store, None) } else { Ok(()) }
    }

    fn is_signed_out(&self) -> bool {
        self.is_sign_out_waiting.load(Ordering::Relaxed) || self.storage.is_signed_out()
    }

    fn store_signed_in(&self, store: &Store, id: Option<&ProfileId>) -> Result<(), StoreError> {
        store.set_signed_in(id)?;
        self.is_sign_out_waiting.store(false, Ordering::Relaxed);
        self.storage.set_signed_out(false).ok();
        Ok(())
    }
}
