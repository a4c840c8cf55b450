-- A dump of a version 1 database. Never edit it once that version is released.

PRAGMA application_id = 0x486f7073;
PRAGMA user_version = 1;
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE device (
    signed_in TEXT REFERENCES profiles (id) ON DELETE SET NULL,
    settings TEXT
) STRICT;
INSERT INTO "device" VALUES('b177d50b615edcef',NULL);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source TEXT NOT NULL,
    table_id TEXT,
    writer TEXT,
    lan_seat INTEGER,
    lan_profile TEXT REFERENCES profiles (id) ON DELETE SET NULL,
    fingerprint BLOB NOT NULL,
    stored_at INTEGER NOT NULL,
    deleted_at INTEGER,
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
    players TEXT NOT NULL,
    outcome TEXT,
    setup TEXT,
    status TEXT,
    moves TEXT NOT NULL
) STRICT;
INSERT INTO "games" VALUES(1,'local','60e022bb9702d26ac55b4ab849011140','6c72ea4e6919f537',NULL,NULL,X'F92DAF7961CE5CD7D1EE7B046C953F0E',1798176528043,NULL,'gomoku','open','','ann
hopstone level 5
',0,0,'gomoku',NULL,'2026-12-25','','[{"kind":"person","name":"Ann"},{"kind":"ai","level":5}]',NULL,'{"game":"gomoku","start":null,"clock":{"base_ms":60000,"increment_ms":2000},"practice":false,"one_device":true,"grace_ms":30000}','{"game_id":"60e022bb9702d26ac55b4ab849011140","version":3,"log_version":3,"seats":[{"holder":{"kind":"person","id":"profile:b177d50b615edcef","name":"Ann"},"presence":{"kind":"present"},"clock_ms":55000,"has_offered":false},{"holder":{"kind":"ai","level":5},"presence":{"kind":"present"},"clock_ms":58000,"has_offered":false}],"outcome":null,"paused":false,"offer":null,"declined":null,"dropouts":[],"undone_rolls":[],"assisted":false}','h8');
INSERT INTO "games" VALUES(2,'local','18677641121d07aea6986f30656a4b7f','6c72ea4e6919f537',NULL,NULL,X'07723ADCD8E8CA1CE97E61C3460D6E35',1798176528053,NULL,'gomoku','decided','ann
','hopstone level 3
',1,0,'gomoku',NULL,'2026-12-25','','[{"kind":"person","name":"Ann"},{"kind":"ai","level":3}]','{"places":[1,2],"reason":"five-in-a-row"}','{"game":"gomoku","start":null,"clock":null,"practice":false,"one_device":true,"grace_ms":30000}','{"game_id":"18677641121d07aea6986f30656a4b7f","version":11,"log_version":11,"seats":[{"holder":{"kind":"person","id":"profile:b177d50b615edcef","name":"Ann"},"presence":{"kind":"present"},"clock_ms":null,"has_offered":false},{"holder":{"kind":"ai","level":3},"presence":{"kind":"present"},"clock_ms":null,"has_offered":false}],"outcome":{"places":[1,2],"reason":"five-in-a-row"},"paused":false,"offer":null,"declined":null,"dropouts":[],"undone_rolls":[],"assisted":false}','a1 a2 b1 b2 c1 c2 d1 d2 e1');
INSERT INTO "games" VALUES(3,'import',NULL,NULL,NULL,NULL,X'A7FE943242E092E6F0958996F27AA139',1798176528058,NULL,'international-draughts','decided','zoë
','bo
',0,0,'international-draughts',NULL,'1999-05-17','Club Night','[{"kind":"person","name":"Zoë"},{"kind":"person","name":"Bo"}]','{"places":[1,2],"reason":"recorded"}',NULL,NULL,'32-28 19-23 28x19 14x23');
INSERT INTO "games" VALUES(4,'lan','db3cd4b31f8cf5db28c2e3eee278654b','seat 2',2,'b177d50b615edcef',X'76620ADFE5AE9B66909820BE3EAA7598',1798176528060,NULL,'gomoku','open','','cy
ann
',0,0,'gomoku',NULL,'2026-12-25','','[{"kind":"person","name":"Cy"},{"kind":"person","name":"Ann"}]',NULL,'{"game":"gomoku","start":null,"clock":null,"practice":false,"one_device":false,"grace_ms":30000}','{"game_id":"db3cd4b31f8cf5db28c2e3eee278654b","version":4,"log_version":4,"seats":[{"holder":{"kind":"person","id":"Cy","name":"Cy"},"presence":{"kind":"present"},"clock_ms":null,"has_offered":false},{"holder":{"kind":"person","id":"Ann","name":"Ann"},"presence":{"kind":"present"},"clock_ms":null,"has_offered":false}],"outcome":null,"paused":false,"offer":null,"declined":null,"dropouts":[],"undone_rolls":[],"assisted":false}','h8 g7');
CREATE TABLE profiles (
    rank INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    preferences TEXT NOT NULL
) STRICT;
INSERT INTO "profiles" VALUES(1,'b177d50b615edcef','Ann','ann','{"theme":"dark"}');
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    profile_id TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    game_id INTEGER REFERENCES games (id) ON DELETE SET NULL,
    name TEXT NOT NULL,
    date TEXT NOT NULL,
    rated INTEGER NOT NULL,
    encounters TEXT NOT NULL,
    UNIQUE (game_id, profile_id)
) STRICT;
INSERT INTO "results" VALUES(1,'b177d50b615edcef',2,'gomoku','2026-12-25',1,'[{"opponent":{"kind":"ai","level":3},"verdict":"won"}]');
CREATE TABLE secrets (
    profile_id TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    hash TEXT NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0,
    failed_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (profile_id, kind)
) STRICT;
INSERT INTO "secrets" VALUES('b177d50b615edcef','password','$argon2id$v=19$m=19456,t=2,p=1$oajSkHBFLWU42HkFdJ33Zw$rqRQTvVe0tl5/Z4TpnroxOhR48ZSqraDtHCJc4BEtaE',0,0);
INSERT INTO "secrets" VALUES('b177d50b615edcef','recovery-code','$argon2id$v=19$m=19456,t=2,p=1$L8KZbjtP4RPC2W7lhZqsPg$gSx8RQue31OaWgrA3PssBfcjt7CvXTb8HrPYzGPgl9M',0,0);
CREATE UNIQUE INDEX games_by_table ON games (table_id, writer) WHERE table_id IS NOT NULL;
CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE INDEX games_deleted ON games (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX games_listed
    ON games (stored_at, id, deleted_at, name, state, won_here, lost_here, date, winners, others);
CREATE INDEX results_by_profile ON results (profile_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('profiles',1);
INSERT INTO "sqlite_sequence" VALUES('games',4);
COMMIT;
