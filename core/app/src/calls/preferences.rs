//! What the user chose: settings, and the interface's memos.

use crate::app::App;
use crate::error::AppError;
use crate::settings::Settings;
use hopstone_store::memos::MAX_MEMOS;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

#[derive(Deserialize, TS)]
pub(crate) struct Memo {
    key: String,
    /// Null removes it.
    #[ts(type = "unknown")]
    value: Value,
}

impl App {
    /// The settings take effect even if they cannot be saved. They belong to whoever is signed in.
    pub(crate) async fn set_settings(&self, settings: Settings) -> Result<(), AppError> {
        let _turn = self.preferences.take_turn().await;
        let profile = self.profiles.current().await;
        let changed = self.preferences.put_into_effect(settings.clone());
        match profile {
            Some(id) => self.archive.with(move |store| store.set_preferences(&id, changed)).await?,
            None => self.preferences.update_for_device(|stored| stored.extend(changed)).await?,
        }
        self.preferences.note_saved(settings);
        Ok(())
    }

    pub(crate) async fn set_memo(&self, Memo { key, value }: Memo) -> Result<u32, AppError> {
        self.archive.set_memo(key, value).await
    }

    /// Takes over what a browser has kept.
    pub(crate) async fn adopt_memos(&self, memos: Vec<Memo>) -> Result<u32, AppError> {
        let memos = memos.into_iter().take(MAX_MEMOS).map(|memo| (memo.key, memo.value));
        self.archive.adopt_memos(memos.collect()).await
    }
}
