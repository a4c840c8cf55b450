//! What the targets share.

use hopstone_records::{Format, Record, RecordFile};

/// Reads any bytes as `format`. A game that comes out must survive being written and read again.
pub fn read_records(format: Format, bytes: &[u8]) {
    // Detection sees every file before a parser does.
    let _ = RecordFile::open(bytes, None);
    for record in games(format, bytes) {
        for format in [format, Format::Json].into_iter().filter(|format| format.holds(&record)) {
            let text = format.write(&record).expect("the format holds the record");
            let [again] = &games(format, text.as_bytes())[..] else {
                panic!("not one game: {text}")
            };
            assert_eq!((&again.start, &again.moves), (&record.start, &record.moves), "{text}");
        }
    }
}

fn games(format: Format, bytes: &[u8]) -> Vec<Record> {
    let Ok(file) = RecordFile::open_as(format, bytes) else { return Vec::new() };
    let entries = file.games().into_iter().flatten();
    entries.filter_map(|entry| entry.record.map_err(|error| error.to_string()).ok()).collect()
}
