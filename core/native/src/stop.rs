//! Being told to stop from outside.

/// Resolves at Ctrl+C, when the terminal closes, or when the system asks the process to end.
/// It listens from this call on, which must be made inside a tokio runtime.
#[cfg(unix)]
pub fn stop_requested() -> impl Future<Output = ()> {
    use std::task::Poll;
    use tokio::signal::unix::{SignalKind, signal};
    // Listening for a hang-up would undo `nohup`, under which no terminal is attached.
    let hangup = std::io::IsTerminal::is_terminal(&std::io::stdout()).then(SignalKind::hangup);
    let kinds = [SignalKind::interrupt(), SignalKind::terminate()].into_iter().chain(hangup);
    let mut signals = Vec::from_iter(kinds.filter_map(|kind| signal(kind).ok()));
    std::future::poll_fn(move |context| {
        let has_come = signals.iter_mut().any(|signal| signal.poll_recv(context).is_ready());
        if has_come { Poll::Ready(()) } else { Poll::Pending }
    })
}

/// Resolves at Ctrl+C.
#[cfg(not(unix))]
pub async fn stop_requested() {
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}
