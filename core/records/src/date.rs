use jiff::civil;
use serde::{Deserialize, Serialize};
use std::fmt;
use ts_rs::TS;

/// A day, or as much of one as a record gives: `1947`, `1947-08` or `1947-08-23`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string", rename = "RecordDate")]
pub struct Date {
    pub(crate) year: i16,
    pub(crate) month: Option<i8>,
    pub(crate) day: Option<i8>,
}

impl Date {
    /// Reads `2003.05.17`, `2003-5-17`, `2003.??.??`, `20030517`, `17/05/2003` and the like, and
    /// keeps the leading parts that the calendar has. None if there is no year.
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
        let part = |index: usize| parts.get(index)?.parse().ok();
        let exists = |month, day| civil::Date::new(year, month, day).is_ok();
        let month = part(1).filter(|&month| exists(month, 1));
        let day = month.and_then(|month| part(2).filter(|&day| exists(month, day)));
        (year > 0).then_some(Date { year, month, day })
    }

    /// Archives and JSON records can hold a day past the end of its month, as in `2003-02-31`.
    /// The date is part of what identifies a stored game, so that day is kept.
    fn read_stored(text: &str) -> Option<Date> {
        let date = Date::read(text)?;
        let with_day = |day| Date { day: Some(day), ..date };
        let as_written =
            (29..=31).map(with_day).find(|it| it.month.is_some() && it.to_string() == text);
        Some(as_written.unwrap_or(date))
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
        Date::read_stored(&text).ok_or("a date is written like 2003-05-17")
    }
}

impl From<Date> for String {
    fn from(date: Date) -> String {
        date.to_string()
    }
}
