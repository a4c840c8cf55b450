//! Printing that survives a closed pipe, where `println!` would panic.

use crate::error::CliError;
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

/// Prints a result as it is, and flushes it.
pub fn text(text: impl Display) -> Result<(), CliError> {
    let mut out = io::stdout().lock();
    write!(out, "{text}").and_then(|()| out.flush()).map_err(|cause| match cause.kind() {
        ErrorKind::BrokenPipe => CliError::OutputClosed,
        _ => CliError::Output(cause),
    })
}

pub fn line(line: impl Display) -> Result<(), CliError> {
    text(format_args!("{line}\n"))
}

pub fn json_line(value: &impl Serialize) -> Result<(), CliError> {
    line(serde_json::to_string(value).map_err(|cause| CliError::Output(cause.into()))?)
}

/// Prints a line of progress or a complaint on standard error.
pub fn note(note: impl Display) {
    // With standard error gone there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{note}");
}
