//! The window around [`hopstone_app::App`]. No game logic lives here.

mod commands;
mod dialogs;
mod preferences;

use clap::Parser;
use dialogs::PluginDialogs;
use hopstone_app::{App, Config, GuestPages, LanOptions, LanPlatform};
use preferences::PluginStore;
use std::error::Error;
use tauri::Manager;

/// Chinese checkers, draughts, gomoku and number chess.
#[derive(Parser)]
#[command(name = "hopstone", version)]
struct Args {
    #[command(flatten)]
    network: LanOptions,
}

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let args = if cfg!(mobile) { Args::parse_from(["hopstone"]) } else { Args::parse() };
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_max_level(tracing::Level::WARN)
        .init();
    let ran = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_store::Builder::new().build())
        .manage(commands::Listener::default())
        .setup(|shell| start_app(shell, args))
        .invoke_handler(tauri::generate_handler![commands::call, commands::subscribe])
        .run(tauri::generate_context!());
    if let Err(error) = ran {
        eprintln!("error: Hopstone could not start: {error}");
        std::process::exit(1);
    }
}

fn start_app(shell: &tauri::App, args: Args) -> Result<(), Box<dyn Error>> {
    let data_folder = match hopstone_app::data_folder().filter(|_| cfg!(desktop)) {
        Some(folder) => std::path::absolute(folder)?,
        None => shell.path().app_data_dir()?,
    };
    let preferences = Box::new(PluginStore::new(shell.handle().clone(), &data_folder));
    let pages = GuestPages {
        find: hopstone_assets::get,
        content_security_policy: hopstone_assets::CONTENT_SECURITY_POLICY,
    };
    let lan = LanPlatform { options: args.network, pages: Some(pages), socket_hook: None };
    let config = Config { data_folder, preferences, lan };
    let app = tauri::async_runtime::block_on(async { App::start(config) });
    shell.manage(app.with_file_dialogs(PluginDialogs(shell.handle().clone())));
    Ok(())
}
