//! PDN and FEN, read and written.

mod reading;
mod writing;

use hopstone_records::{Format, Record, RecordFile};

const ENGLISH: &str = "english-draughts";
const INTERNATIONAL: &str = "international-draughts";

/// Each game of a file, or the message for it.
fn read_as(game: Option<&str>, file: impl AsRef<[u8]>) -> Vec<Result<Record, String>> {
    let entries = RecordFile::open(file.as_ref(), game.and_then(|name| name.parse().ok()))
        .and_then(|file| file.games().map(Vec::from_iter))
        .unwrap_or_else(|error| panic!("{error}: {}", String::from_utf8_lossy(file.as_ref())));
    entries.into_iter().map(|entry| entry.record.map_err(|error| error.to_string())).collect()
}

fn read(file: impl AsRef<[u8]>) -> Vec<Result<Record, String>> {
    read_as(None, file)
}

fn only_game(text: &str) -> Record {
    match &read(text)[..] {
        [Ok(record)] => record.clone(),
        other => panic!("{text}: {other:?}"),
    }
}

fn assert_round_trip(format: Format, record: &Record) {
    let text = format.write(record).unwrap_or_else(|error| panic!("{error}: {record:?}"));
    assert_eq!(&only_game(&text), record, "{text}");
}
