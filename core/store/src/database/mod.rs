//! The SQLite file: opening it, its versions, and what happens when it is damaged.

mod backup;
mod columns;

pub use backup::Restored;
pub(crate) use columns::{Json, Text, if_readable};

use crate::StoreError;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub const DATABASE_FILE: &str = "hopstone.db";
const LOCK_FILE: &str = "hopstone.lock";
/// "Hops", in the file's header.
pub(crate) const APPLICATION_ID: i32 = 0x486f_7073;
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// Append only: a released step is never edited.
const STEPS: &[M] = &[
    M::up(include_str!("01-games-and-profiles.sql")),
    M::up(include_str!("02-reviews.sql")),
    M::up(include_str!("03-puzzles.sql")),
    M::up(include_str!("04-memos-and-salvages.sql")),
    M::up(include_str!("05-administrator.sql")),
];

pub struct Store {
    pub(crate) connection: Connection,
    /// Tells this connection's unfinished games from those of another copy of the app.
    pub(crate) writer: String,
    /// None for a store in memory.
    folder: Option<PathBuf>,
}

pub struct Opened {
    pub store: Store,
    /// Where a damaged database was moved, to make room for the empty one now open.
    pub set_aside: Option<PathBuf>,
}

impl Store {
    /// Checks the whole file, which takes a moment for a large archive.
    pub fn open(folder: &Path) -> Result<Opened, StoreError> {
        fs::create_dir_all(folder)?;
        // Two copies that start together take turns. Systems without file locks run one copy.
        let lock = File::create(folder.join(LOCK_FILE))?;
        lock.lock().ok();
        crate::drafts::sweep(folder);

        let path = folder.join(DATABASE_FILE);
        let (connection, set_aside) = match connect(&path) {
            Err(StoreError::Damaged) => {
                let set_aside = move_aside(folder)?;
                (connect(&path)?, Some(set_aside))
            }
            other => (other?, None),
        };
        let store = Store::new(connection, Some(folder.to_owned()));
        // Tidying can wait for a day when the disk has room.
        store.purge_deleted().ok();
        Ok(Opened { store, set_aside })
    }

    /// A store that is gone when dropped, for a run in which the file cannot be used.
    pub fn in_memory() -> Result<Store, StoreError> {
        let mut connection = Connection::open_in_memory()?;
        migrate(&mut connection)?;
        Ok(Store::new(connection, None))
    }

    fn new(connection: Connection, folder: Option<PathBuf>) -> Store {
        Store { connection, writer: random_id(), folder }
    }

    /// Runs `work` as one transaction, which is on the disk when this returns.
    pub(crate) fn write<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        let begun = Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate);
        let transaction = begun.map_err(StoreError::from)?;
        // A newer copy of the app may have upgraded the file since it was opened.
        known_version(&transaction)?;
        let value = work(&transaction)?;
        transaction.commit().map_err(StoreError::from)?;
        Ok(value)
    }

    /// The date on this device, which SQLite knows the time zone for.
    pub fn today(&self) -> Result<String, StoreError> {
        Ok(self.connection.query_row("SELECT date('now', 'localtime')", [], |row| row.get(0))?)
    }
}

fn connect(path: &Path) -> Result<Connection, StoreError> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    // Until the file is known to be sound and ours, even closing it must not write to it.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    inspect(&connection)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")?;
    migrate(&mut connection)?;
    Ok(connection)
}

/// The version of a sound database of ours; 0 for an empty one.
fn inspect(connection: &Connection) -> Result<usize, StoreError> {
    let version = known_version(connection)?;
    let verdict = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0));
    match verdict {
        Ok(verdict) if verdict == "ok" => {}
        // SQLite has no error code for this kind of garbled header.
        Err(error) if !error.to_string().contains("unsupported file format") => {
            return Err(error.into());
        }
        _ => return Err(StoreError::Damaged),
    }
    let is_ours = connection.query_row(
        "SELECT iif(?, application_id = ?, NOT EXISTS (SELECT 1 FROM sqlite_schema))
         FROM pragma_application_id",
        (version > 0, APPLICATION_ID),
        |row| row.get(0),
    )?;
    if is_ours { Ok(version) } else { Err(StoreError::Damaged) }
}

fn known_version(connection: &Connection) -> Result<usize, StoreError> {
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let version = usize::try_from(version).map_err(|_| StoreError::Damaged)?;
    if version > STEPS.len() { Err(StoreError::Newer) } else { Ok(version) }
}

fn migrate(connection: &mut Connection) -> Result<(), StoreError> {
    Migrations::from_slice(STEPS).to_latest(connection)?;
    Ok(connection.pragma_update(None, "foreign_keys", true)?)
}

/// Renames the database together with its log, which may hold the latest moves.
fn move_aside(folder: &Path) -> Result<PathBuf, StoreError> {
    let name = unused_name(folder, "damaged");
    for suffix in ["-wal", "-shm", ""] {
        let from = folder.join(format!("{DATABASE_FILE}{suffix}"));
        if from.exists() {
            fs::rename(from, folder.join(format!("{name}{suffix}")))?;
        }
    }
    Ok(folder.join(name))
}

fn unused_name(folder: &Path, reason: &str) -> String {
    let names = (1..).map(|number| format!("hopstone-{reason}-{number}.db"));
    names.into_iter().find(|name| !folder.join(name).exists()).unwrap_or_default()
}

pub(crate) fn random_id() -> String {
    format!("{:016x}", rand::random::<u64>())
}

/// Milliseconds since 1970.
pub(crate) fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as i64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::archive::Filter;
    use crate::records::Replay;

    #[test]
    fn a_full_disk_is_named_and_costs_nothing_already_stored() {
        let store = Store::in_memory().unwrap();
        let empty = Replay::new(&"gomoku".parse().unwrap(), None).unwrap().finish(None);
        let records =
            Vec::from_iter((0..500).map(|n| empty.clone().with_labels(&[n.to_string()], "")));
        store.import(&records[..1]).unwrap();
        store.connection.pragma_update(None, "max_page_count", 1).unwrap();
        assert_eq!(store.import(&records), Err(StoreError::DiskFull));
        assert_eq!(store.list(&Filter::default(), 0, 1).unwrap().total, 1);
    }
}
