//! The SQLite file: opening it, its versions, and what happens when it is damaged.

mod backup;
mod columns;

pub use backup::Restored;
pub(crate) use columns::{Json, Text};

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
const APPLICATION_ID: i32 = 0x486f_7073;
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// Append only: a released step is never edited.
const STEPS: &[M] = &[M::up(include_str!("01-games-and-profiles.sql"))];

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
    let is_sound = connection.query_row(
        "SELECT (SELECT quick_check FROM pragma_quick_check(1)) = 'ok'
            AND iif(?1, (SELECT application_id FROM pragma_application_id) = ?2,
                        NOT EXISTS (SELECT 1 FROM sqlite_schema))",
        (version > 0, APPLICATION_ID),
        |row| row.get(0),
    );
    match is_sound {
        Ok(true) => Ok(version),
        Ok(false) => Err(StoreError::Damaged),
        // A garbled header or schema is reported as a plain SQL error.
        Err(error) if error.sqlite_error_code() == Some(rusqlite::ErrorCode::Unknown) => {
            Err(StoreError::Damaged)
        }
        Err(error) => Err(error.into()),
    }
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
