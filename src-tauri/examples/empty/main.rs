//! A Tauri window with nothing in it, against which the app's start-up time is measured.

fn main() -> tauri::Result<()> {
    tauri::Builder::default()
        .run(tauri::generate_context!("src-tauri/examples/empty/tauri.conf.json"))
}
