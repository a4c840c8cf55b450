//! Reading lines from a program that cannot be trusted to end them.

use std::io::{BufReader, Read};
use thiserror::Error;

pub const MAX_LINE_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, Debug, Error)]
#[error("a line is longer than {MAX_LINE_BYTES} bytes")]
pub struct TooLong;

/// The lines that hold anything, trimmed, whether CR or LF ends them. A long one is reported as
/// soon as it passes the limit, and the rest of it is dropped. A failure to read is the end.
pub fn lines(input: impl Read) -> impl Iterator<Item = Result<String, TooLong>> {
    let mut bytes = BufReader::new(input).bytes().map_while(Result::ok).chain(*b"\n");
    let mut is_dropping = false;
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        loop {
            match bytes.next()? {
                b'\r' | b'\n' => {
                    is_dropping = false;
                    match String::from_utf8_lossy(&line).trim() {
                        "" => line.clear(),
                        text => return Some(Ok(text.to_owned())),
                    }
                }
                _ if is_dropping => {}
                _ if line.len() == MAX_LINE_BYTES => {
                    is_dropping = true;
                    return Some(Err(TooLong));
                }
                byte => line.push(byte),
            }
        }
    })
}

/// The first word, and the rest.
pub fn split_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}
