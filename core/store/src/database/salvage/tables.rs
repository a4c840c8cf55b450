//! The tables that salvaged rows go into. A row's shape says which one it belongs to.

use super::btree::Row;
use crate::StoreError;
use rusqlite::types::Value;
use rusqlite::{Connection, ErrorCode, params_from_iter};

pub(super) struct TableSchema {
    pub name: String,
    columns: Vec<Column>,
}

struct Column {
    name: String,
    kind: String,
    is_required: bool,
    has_default: bool,
    /// Then a record has null in its place.
    is_rowid: bool,
}

impl Column {
    fn accepts(&self, value: &Value) -> bool {
        match (value, self.kind.as_str()) {
            (Value::Null, _) => self.is_rowid || !self.is_required,
            _ if self.is_rowid => false,
            (_, "" | "ANY")
            | (Value::Integer(_), "INT" | "INTEGER" | "REAL")
            | (Value::Real(_), "REAL")
            | (Value::Text(_), "TEXT")
            | (Value::Blob(_), "BLOB") => true,
            _ => false,
        }
    }
}

impl TableSchema {
    /// With SQLite's own, so that their rows are taken for no other's.
    pub fn all(connection: &Connection) -> rusqlite::Result<Vec<TableSchema>> {
        let mut names = connection.prepare(
            "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table'",
        )?;
        let mut columns = connection.prepare(
            r#"SELECT name, upper(type), "notnull", dflt_value IS NOT NULL,
                      pk AND upper(type) = 'INTEGER' AND max(pk) OVER () = 1
               FROM pragma_table_info(?) ORDER BY cid"#,
        )?;
        let table = |name: rusqlite::Result<String>| {
            let name = name?;
            let columns = columns.query_map([&name], |row| {
                let (name, kind, is_required, has_default, is_rowid) = row.try_into()?;
                Ok(Column { name, kind, is_required, has_default, is_rowid })
            })?;
            Ok(TableSchema { columns: columns.collect::<Result<_, _>>()?, name })
        };
        names.query_map([], |row| row.get(0))?.map(table).collect()
    }

    pub fn is_sqlites(&self) -> bool {
        self.name.starts_with("sqlite_")
    }

    /// A row from before a column was added lacks that column.
    pub fn fits(&self, Row { values, .. }: &Row) -> bool {
        let Some(added) = self.columns.get(values.len()..) else { return false };
        !values.is_empty()
            && self.columns.iter().zip(values).all(|(column, value)| column.accepts(value))
            && added.iter().all(|column| column.has_default || !column.is_required)
    }

    /// Among tables that fit a row, the likeliest has its length, and allows the least.
    pub fn likelihood(&self, row: &Row) -> (bool, usize) {
        let required = self.columns.iter().filter(|column| column.is_required).count();
        (row.values.len() == self.columns.len(), required)
    }

    /// False if the row breaks a constraint. Unless it `replaces`, an earlier row stays.
    pub fn insert(&self, to: &Connection, row: Row, replaces: bool) -> Result<bool, StoreError> {
        let pairs = self.columns.iter().zip(row.values).filter(|(column, _)| !column.is_rowid);
        let (names, values): (String, Vec<_>) =
            pairs.map(|(column, value)| (format!(r#", "{}""#, column.name), value)).unzip();
        let (conflict, marks) =
            (if replaces { "REPLACE" } else { "IGNORE" }, ", ?".repeat(values.len()));
        let sql =
            format!("INSERT OR {conflict} INTO {} (rowid{names}) VALUES (?{marks})", self.name);
        let values = [Value::Integer(row.rowid)].into_iter().chain(values);
        match to.prepare_cached(&sql)?.execute(params_from_iter(values)) {
            Ok(inserted) => Ok(inserted > 0),
            Err(error) => match error.sqlite_error_code() {
                Some(ErrorCode::ConstraintViolation | ErrorCode::Unknown) => Ok(false),
                _ => Err(error.into()),
            },
        }
    }
}

/// Does to each row whose parent is lost what deleting the parent would have done.
/// Answers with how many there were.
pub(super) fn settle_references(connection: &Connection) -> rusqlite::Result<usize> {
    let mut find = connection.prepare(
        r#"SELECT broken."table", broken.rowid, key."from", key.on_delete = 'SET NULL'
           FROM pragma_foreign_key_check broken
           JOIN pragma_foreign_key_list(broken."table") key ON key.id = broken.fkid"#,
    )?;
    let mut settled = 0;
    loop {
        let broken = find.query_map([], |row| row.try_into())?;
        let broken: Vec<(String, i64, String, bool)> = broken.collect::<Result<_, _>>()?;
        if broken.is_empty() {
            return Ok(settled);
        }
        for (table, rowid, column, is_optional) in broken {
            if is_optional {
                let sql = format!(r#"UPDATE {table} SET "{column}" = NULL WHERE rowid = ?"#);
                connection.execute(&sql, [rowid])?;
            } else {
                let sql = format!("DELETE FROM {table} WHERE rowid = ?");
                settled += connection.execute(&sql, [rowid])?;
            }
        }
    }
}
