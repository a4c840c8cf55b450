use serde::{Deserialize, Serialize};
use std::fmt;
use ts_rs::TS;

/// A day, or as much of one as a record gives: `1947`, `1947-08` or `1947-08-23`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string", rename = "RecordDate")]
pub struct Date {
    pub year: u16,
    pub month: Option<u8>,
    pub day: Option<u8>,
}

impl Date {
    /// Reads `2003.05.17`, `2003-5-17`, `2003.??.??`, `20030517`, `17/05/2003` and the like, and
    /// keeps the leading parts that make sense. None if there is no year.
    pub fn read(text: &str) -> Option<Date> {
        let is_separator = |symbol: char| !symbol.is_ascii_digit() && symbol != '?';
        let mut parts: Vec<&str> =
            text.split(is_separator).filter(|part| !part.is_empty()).take(3).collect();
        match parts[..] {
            [run, ..] if run.len() == 8 => parts = vec![&run[..4], &run[4..6], &run[6..]],
            [first, ..] if first.len() != 4 => parts.reverse(),
            _ => {}
        }
        let year = parts.first().filter(|year| year.len() == 4)?.parse().ok()?;
        let part = |index: usize, most: u8| {
            parts.get(index)?.parse().ok().filter(|number| (1..=most).contains(number))
        };
        let month = part(1, 12);
        (year > 0).then_some(Date { year, month, day: month.and(part(2, 31)) })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        [self.month, self.day].into_iter().flatten().try_for_each(|part| write!(f, "-{part:02}"))
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Date, Self::Error> {
        Date::read(&text).ok_or("a date is written like 2003-05-17")
    }
}

impl From<Date> for String {
    fn from(date: Date) -> String {
        date.to_string()
    }
}
