use hopstone_app::FileDialogs;
use hopstone_native::WholeFile;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use tauri::AppHandle;
use tauri_plugin_dialog::{DialogExt, FilePath};
use tauri_plugin_fs::{FsExt, OpenOptions};

/// The system's dialogs, used from Rust alone: the web view has no permission for either plugin.
pub struct PluginDialogs {
    pub shell: AppHandle,
    pub data_folder: PathBuf,
}

impl PluginDialogs {
    /// Through the fs plugin, since on Android the choice is a `content://` URI.
    fn open_chosen(
        &self,
        path: Option<FilePath>,
        options: &OpenOptions,
    ) -> io::Result<Option<File>> {
        path.map(|path| self.shell.fs().open(path, options.clone())).transpose()
    }
}

impl FileDialogs for PluginDialogs {
    fn create(&self, suggested_name: &str) -> io::Result<Option<Box<dyn Write + Send>>> {
        let path = self.shell.dialog().file().set_file_name(suggested_name).blocking_save_file();
        // Android's `content://` files cannot be written under another name first.
        if let Some(path) = path.as_ref().and_then(FilePath::as_path) {
            return Ok(Some(Box::new(WholeFile::create(path, &self.data_folder)?)));
        }
        let mut options = OpenOptions::new();
        options.read(false).write(true).create(true).truncate(true);
        Ok(self.open_chosen(path, &options)?.map(|file| Box::new(file) as _))
    }

    fn open(&self) -> io::Result<Option<Box<dyn Read + Send>>> {
        let path = self.shell.dialog().file().blocking_pick_file();
        Ok(self.open_chosen(path, OpenOptions::new().read(true))?.map(|file| Box::new(file) as _))
    }
}
