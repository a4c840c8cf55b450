//! The whole app for a browser on this machine.

mod download;
mod guard;
mod socket;

use crate::error::CliError;
use crate::output;
use axum::Router;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use guard::Guard;
use hopstone_app::App;
use hopstone_native::LanOptions;
use std::net::Ipv4Addr;
use std::sync::Arc;
use tokio::net::TcpListener;

#[derive(clap::Args)]
pub struct Args {
    /// The port on 127.0.0.1; 0 is any free one
    #[arg(long, default_value_t = 0)]
    port: u16,
    #[command(flatten)]
    network: LanOptions,
}

struct Server {
    app: Arc<App>,
    guard: Guard,
}

pub fn run(args: Args) -> Result<(), CliError> {
    crate::runtime::block_on(serve(args))
}

async fn serve(args: Args) -> Result<(), CliError> {
    let data_folder = hopstone_native::data_folder().ok_or(CliError::NoDataFolder)?;
    let listener = (TcpListener::bind((Ipv4Addr::LOCALHOST, args.port)).await)
        .map_err(|cause| CliError::ServePort { port: args.port, cause })?;
    let guard = Guard::new(listener.local_addr().map_err(CliError::Serve)?.port());
    let lan = super::lan::platform(args.network);
    let app = Arc::new(App::start(hopstone_native::platform(&data_folder, lan)));

    let stop = hopstone_native::stop_requested();
    output::line(guard.address())?;
    output::note(format_args!("Open that address in a browser on this machine. Ctrl+C stops."));
    let routes = Router::new()
        .route("/app", get(open_socket))
        .route("/download/{id}", get(send_download))
        .fallback(get(send_file));
    let routes = routes.with_state(Arc::new(Server { app: app.clone(), guard }));
    let served = tokio::select! {
        served = axum::serve(listener, routes) => served.map_err(CliError::Serve),
        () = stop => Ok(()),
    };
    // A second Ctrl+C does not wait.
    tokio::select! {
        () = app.shut_down() => {}
        () = hopstone_native::stop_requested() => {}
    }
    served
}

async fn open_socket(
    State(server): State<Arc<Server>>,
    uri: Uri,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if let Err(reason) = server.guard.check_app(&uri, &headers) {
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    let limited =
        upgrade.max_message_size(socket::MAX_CALL_BYTES).max_frame_size(socket::MAX_CALL_BYTES);
    limited.on_upgrade(move |opened| socket::run(opened, server.app.clone()))
}

async fn send_download(
    State(server): State<Arc<Server>>,
    Path(id): Path<u32>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    if let Err(reason) = server.guard.check_app(&uri, &headers) {
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    match server.app.take_download(id) {
        Some(file) => download::respond(file),
        None => (StatusCode::NOT_FOUND, "That download is over.").into_response(),
    }
}

async fn send_file(State(server): State<Arc<Server>>, uri: Uri, headers: HeaderMap) -> Response {
    if let Err(reason) = server.guard.check_file(&uri, &headers) {
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    let Some((media_type, bytes)) = hopstone_assets::get(uri.path()) else {
        return (StatusCode::NOT_FOUND, "There is no such page.").into_response();
    };
    let headers = [
        (header::CONTENT_TYPE, media_type.as_str()),
        (header::CONTENT_SECURITY_POLICY, hopstone_assets::CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, bytes).into_response()
}
