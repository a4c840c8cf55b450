//! Files say little about their encoding, and what they say is often wrong, so the bytes decide.

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// Decodes UTF-8, UTF-16, GBK or Latin-1, and drops a byte order mark. Line ends stay as they are.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (marked, bytes) = match Encoding::for_bom(bytes) {
        // An editor may have put a UTF-8 mark in front of other bytes.
        Some((encoding, length)) => ((encoding != UTF_8).then_some(encoding), &bytes[length..]),
        None => (None, bytes),
    };
    marked.unwrap_or_else(|| guess(bytes)).decode_without_bom_handling(bytes).0
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let head = &bytes[..bytes.len().min(1024)];
    let is_zero_at = |parity| {
        4 * head.iter().skip(parity).step_by(2).filter(|byte| **byte == 0).count() > head.len()
    };
    if is_zero_at(1) {
        UTF_16LE
    } else if is_zero_at(0) {
        UTF_16BE
    } else if is_mostly_utf8(bytes) {
        UTF_8
    } else if is_mostly_gbk(bytes) {
        GBK
    } else {
        WINDOWS_1252
    }
}

/// One name cut in half should not garble all the others.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (good, bad) = bytes.utf8_chunks().fold((0, 0), |(good, bad), chunk| {
        let wide = chunk.valid().chars().filter(|symbol| !symbol.is_ascii()).count();
        (good + wide, bad + usize::from(!chunk.invalid().is_empty()))
    });
    good >= 4 * bad
}

/// `é` and the next letter also make a GBK character, but common Chinese has both bytes high.
fn is_mostly_gbk(bytes: &[u8]) -> bool {
    let (mut high_pairs, mut low_pairs, mut strays) = (0, 0, 0);
    let mut rest = bytes.iter();
    while rest.any(|byte| !byte.is_ascii()) {
        match rest.next() {
            Some(0x80..=0xfe) => high_pairs += 1,
            Some(0x40..=0x7e) => low_pairs += 1,
            _ => strays += 1,
        }
    }
    high_pairs >= low_pairs && high_pairs > 20 * strays
}
