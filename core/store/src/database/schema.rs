//! What the schema of each version looks like, to tell a sound file from a damaged one.

use super::STEPS;
use crate::StoreError;
use rusqlite::Connection;
use rusqlite_migration::Migrations;
use std::collections::BTreeSet;
use std::sync::LazyLock;

pub(super) const LATEST: usize = STEPS.len();

/// A table, index, view or trigger.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Object {
    pub name: String,
    kind: String,
    table: String,
    /// Without comments, spaces, quotes or capitals.
    sql: String,
}

pub(super) type Schema = BTreeSet<Object>;

impl Object {
    pub fn new(kind: &str, name: &str, table: &str, sql: &str) -> Object {
        let code = sql.lines().flat_map(|line| line.split("--").next()).flat_map(str::chars);
        let sql = code.filter(|symbol| !symbol.is_ascii_whitespace() && *symbol != '"');
        let sql = sql.collect::<String>().to_ascii_lowercase();
        Object { name: name.to_owned(), kind: kind.to_owned(), table: table.to_owned(), sql }
    }
}

pub(super) fn read(connection: &Connection) -> rusqlite::Result<Schema> {
    let mut all = connection.prepare(
        "SELECT type, name, tbl_name, ifnull(sql, '') FROM sqlite_schema
         WHERE name NOT LIKE 'sqlite_stat%'",
    )?;
    let objects = all.query_map([], |row| {
        let (kind, name, table, sql): (String, String, String, String) = row.try_into()?;
        Ok(Object::new(&kind, &name, &table, &sql))
    })?;
    objects.collect()
}

pub(super) fn migrate_to(connection: &mut Connection, version: usize) -> Result<(), StoreError> {
    Ok(Migrations::from_slice(STEPS).to_version(connection, version)?)
}

/// By version, from the empty 0.
pub(super) fn of_versions() -> Result<&'static [Schema], StoreError> {
    static ALL: LazyLock<Result<Vec<Schema>, StoreError>> = LazyLock::new(|| {
        let mut connection = Connection::open_in_memory()?;
        let after = |version| {
            migrate_to(&mut connection, version)?;
            Ok(read(&connection)?)
        };
        (0..=LATEST).map(after).collect()
    });
    ALL.as_deref().map_err(Clone::clone)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Else an earlier release would take the newer file for one with a damaged version number.
    #[test]
    fn every_step_changes_the_schema() {
        assert_eq!(BTreeSet::from_iter(of_versions().unwrap()).len(), LATEST + 1);
    }

    #[test]
    fn every_table_has_the_rowid_that_salvage_reads() {
        let mut objects = of_versions().unwrap().iter().flatten();
        assert!(objects.all(|object| !object.sql.contains("withoutrowid")));
    }
}
