-- Times are milliseconds since 1970. Columns marked JSON hold the types that the app's calls use.

PRAGMA application_id = 0x486f7073;

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source TEXT NOT NULL,
    -- A played game has one row for each writer, so that two copies of the app cannot undo
    -- each other's moves.
    table_id TEXT,
    writer TEXT,
    -- This device's seat in a LAN game, from 1, and who began the game in it.
    lan_seat INTEGER,
    lan_profile TEXT REFERENCES profiles (id) ON DELETE SET NULL,
    -- A hash of the record without its outcome, by which an import knows it.
    fingerprint BLOB NOT NULL,
    stored_at INTEGER NOT NULL,
    deleted_at INTEGER,

    -- Derived, for the list's filters. Names are folded, one a line.
    name TEXT NOT NULL,
    state TEXT NOT NULL,
    winners TEXT NOT NULL,
    others TEXT NOT NULL,
    won_here INTEGER NOT NULL,
    lost_here INTEGER NOT NULL,

    spec TEXT NOT NULL,
    start TEXT,
    date TEXT,
    event TEXT NOT NULL,
    players TEXT NOT NULL, -- JSON
    outcome TEXT,          -- JSON
    setup TEXT,            -- JSON; played games only
    status TEXT,           -- JSON; played games only
    moves TEXT NOT NULL    -- separated by spaces
) STRICT;

CREATE UNIQUE INDEX games_by_table ON games (table_id, writer) WHERE table_id IS NOT NULL;
CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE INDEX games_deleted ON games (deleted_at) WHERE deleted_at IS NOT NULL;
-- Holds all that the filters look at, so that no search reads the moves.
CREATE INDEX games_listed
    ON games (stored_at, id, deleted_at, name, state, won_here, lost_here, date, winners, others);

CREATE TABLE profiles (
    -- The order of registration.
    rank INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    preferences TEXT NOT NULL -- JSON
) STRICT;

CREATE TABLE secrets (
    profile_id TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    hash TEXT NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0,
    failed_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (profile_id, kind)
) STRICT;

-- A result outlives its game, so deleting a loss does not mend a rating.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    profile_id TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    game_id INTEGER REFERENCES games (id) ON DELETE SET NULL,
    name TEXT NOT NULL,
    date TEXT NOT NULL,
    rated INTEGER NOT NULL,
    encounters TEXT NOT NULL, -- JSON
    UNIQUE (game_id, profile_id)
) STRICT;

CREATE INDEX results_by_profile ON results (profile_id);

-- One row.
CREATE TABLE device (
    signed_in TEXT REFERENCES profiles (id) ON DELETE SET NULL,
    -- The device's settings, in backups only.
    settings TEXT -- JSON
) STRICT;

INSERT INTO device DEFAULT VALUES;
