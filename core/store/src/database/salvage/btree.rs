//! SQLite's b-tree pages and records, read without trusting a byte.

use super::pages::{PAGE_BYTES, PageNumber, Pages, u32_at};
use rusqlite::types::Value;
use std::cell::Cell;
use std::collections::HashSet;

const FILE_HEADER_BYTES: usize = 100;
const MAX_RECORD_BYTES: usize = 16 << 20;
const MAX_COLUMNS: usize = 200;
/// How often each page may be read as an overflow page, on average. It bounds a file of loops.
const OVERFLOW_READS_PER_PAGE: u64 = 16;

/// The first byte of a b-tree page.
pub(super) const TABLE_LEAF: u8 = 0x0d;
const TABLE_INTERIOR: u8 = 0x05;
const INDEX_LEAF: u8 = 0x0a;
const INDEX_INTERIOR: u8 = 0x02;

pub(super) type Record = Vec<Value>;

pub(super) struct Row {
    pub rowid: i64,
    pub values: Record,
}

/// What could be found of a tree, and whether that is all of it.
pub(super) struct Found<T> {
    pub items: Vec<T>,
    pub is_whole: bool,
}

pub(super) struct Leaf {
    pub page: PageNumber,
    /// Whether its rowids ascend within the bounds that its parents give.
    pub is_in_order: bool,
}

pub(super) struct Page {
    bytes: Vec<u8>,
    header: usize,
}

impl Page {
    pub fn kind(&self) -> u8 {
        self.bytes[self.header]
    }

    /// Each cell with the rest of the page after it; empty where its pointer leads outside.
    fn cells(&self) -> impl Iterator<Item = &[u8]> {
        let is_interior = matches!(self.kind(), TABLE_INTERIOR | INDEX_INTERIOR);
        let count = u16::from_be_bytes([self.bytes[self.header + 3], self.bytes[self.header + 4]]);
        let (pointers, _) =
            self.bytes[self.header + if is_interior { 12 } else { 8 }..].as_chunks();
        let cell = |at: &[u8; 2]| self.bytes.get(usize::from(u16::from_be_bytes(*at))..);
        pointers.iter().take(count.into()).map(move |at| cell(at).unwrap_or_default())
    }

    fn last_child(&self) -> PageNumber {
        u32_at(&self.bytes, self.header + 8).unwrap_or_default()
    }

    fn is_in_order(&self, mut after: i64, last: i64) -> bool {
        self.cells().all(|mut cell| {
            let rowid = varint(&mut cell).and_then(|_| varint(&mut cell));
            rowid.is_some_and(|rowid| std::mem::replace(&mut after, rowid) < rowid && rowid <= last)
        })
    }
}

pub(super) struct Reader {
    pub pages: Pages,
    overflow_reads_left: Cell<u64>,
}

impl Reader {
    pub fn new(pages: Pages) -> Reader {
        let overflow_reads_left = Cell::new(u64::from(pages.count) * OVERFLOW_READS_PER_PAGE);
        Reader { pages, overflow_reads_left }
    }

    pub fn page(&self, number: PageNumber) -> Option<Page> {
        let header = if number == 1 { FILE_HEADER_BYTES } else { 0 };
        Some(Page { bytes: self.pages.get(number)?, header })
    }

    /// The leaves of a table. A page of no known kind counts as one, as only that byte may be wrong.
    pub fn leaves(&self, root: PageNumber) -> Found<Leaf> {
        let mut found = Found { items: Vec::new(), is_whole: true };
        let mut seen = HashSet::new();
        let mut stack = vec![(root, i64::MIN, i64::MAX)];
        while let Some((number, mut after, last)) = stack.pop() {
            let Some(page) = seen.insert(number).then(|| self.page(number)).flatten() else {
                found.is_whole = false;
                continue;
            };
            if page.kind() != TABLE_INTERIOR {
                let is_in_order = page.kind() == TABLE_LEAF && page.is_in_order(after, last);
                found.is_whole &= is_in_order;
                found.items.push(Leaf { page: number, is_in_order });
                continue;
            }
            for cell in page.cells() {
                let key = cell.get(4..).and_then(|mut rest| varint(&mut rest)).unwrap_or(after);
                stack.push((u32_at(cell, 0).unwrap_or_default(), after, key));
                after = key;
            }
            stack.push((page.last_child(), after, last));
        }
        found
    }

    /// One for each cell of a table's leaf; none where the cell is garbled.
    pub fn rows(&self, number: PageNumber) -> Vec<Option<Row>> {
        let row = |mut cell: &[u8]| {
            let (length, rowid) = (varint(&mut cell)?, varint(&mut cell)?);
            Some(Row { rowid, values: self.record(cell, length, PAGE_BYTES - 35)? })
        };
        self.page(number).map(|page| page.cells().map(row).collect()).unwrap_or_default()
    }

    /// The entries of an index that `read` accepts. Each ends in the rowid of its row.
    pub fn entries<T>(&self, root: PageNumber, read: impl Fn(&[Value]) -> Option<T>) -> Found<T> {
        let entry = |mut cell: &[u8]| {
            let length = varint(&mut cell)?;
            read(&self.record(cell, length, (PAGE_BYTES - 12) * 64 / 255 - 23)?)
        };
        let mut found = Found { items: Vec::new(), is_whole: true };
        let mut seen = HashSet::new();
        let mut stack = vec![root];
        while let Some(number) = stack.pop() {
            let page = seen.insert(number).then(|| self.page(number)).flatten();
            let Some(page) = page.filter(|page| matches!(page.kind(), INDEX_LEAF | INDEX_INTERIOR))
            else {
                found.is_whole = false;
                continue;
            };
            let is_interior = page.kind() == INDEX_INTERIOR;
            if is_interior {
                stack.extend(page.cells().filter_map(|cell| u32_at(cell, 0)));
                stack.push(page.last_child());
            }
            for cell in page.cells() {
                let item = cell.get(if is_interior { 4 } else { 0 }..).and_then(entry);
                found.is_whole &= item.is_some();
                found.items.extend(item);
            }
        }
        found
    }

    /// A record that is longer than `most_local` goes on in a chain of overflow pages.
    fn record(&self, cell: &[u8], length: i64, most_local: usize) -> Option<Record> {
        const LEAST_LOCAL: usize = (PAGE_BYTES - 12) * 32 / 255 - 23;
        let length = usize::try_from(length).ok().filter(|length| *length <= MAX_RECORD_BYTES)?;
        if length <= most_local {
            return decode(cell.get(..length)?);
        }
        let remainder = LEAST_LOCAL + (length - LEAST_LOCAL) % (PAGE_BYTES - 4);
        let local = if remainder <= most_local { remainder } else { LEAST_LOCAL };
        let (mut bytes, mut next) = (cell.get(..local)?.to_vec(), u32_at(cell, local)?);
        while bytes.len() < length {
            self.overflow_reads_left.set(self.overflow_reads_left.get().checked_sub(1)?);
            let page = self.pages.get(next)?;
            bytes.extend(&page[4..]);
            next = u32_at(&page, 0)?;
        }
        decode(&bytes[..length])
    }
}

fn varint(bytes: &mut &[u8]) -> Option<i64> {
    let mut value = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        value = value << 7 | i64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(value);
        }
    }
    Some(value << 8 | i64::from(*bytes.split_off_first()?))
}

/// None unless the lengths add up exactly. Text that is not UTF-8 is mended.
fn decode(record: &[u8]) -> Option<Record> {
    let mut rest = record;
    let header_length = usize::try_from(varint(&mut rest)?).ok()?;
    let mut types = record.get(record.len() - rest.len()..header_length)?;
    let mut body = &record[header_length..];
    let mut values = Vec::new();
    while !types.is_empty() && values.len() < MAX_COLUMNS {
        let serial_type = usize::try_from(varint(&mut types)?).ok()?;
        let mut take = |length: usize| body.split_off(..length);
        values.push(match serial_type {
            0 => Value::Null,
            1..=6 => Value::Integer(integer(take([1, 2, 3, 4, 6, 8][serial_type - 1])?)),
            7 => Value::Real(f64::from_be_bytes(*take(8)?.first_chunk()?)),
            8 | 9 => Value::Integer(i64::from(serial_type == 9)),
            10 | 11 => return None,
            even if even.is_multiple_of(2) => Value::Blob(take((even - 12) / 2)?.to_vec()),
            odd => Value::Text(String::from_utf8_lossy(take((odd - 13) / 2)?).into_owned()),
        });
    }
    (types.is_empty() && body.is_empty()).then_some(values)
}

fn integer(bytes: &[u8]) -> i64 {
    let sign = if bytes.first().is_some_and(|first| *first >= 0x80) { -1 } else { 0 };
    bytes.iter().fold(sign, |value, byte| value << 8 | i64::from(*byte))
}
