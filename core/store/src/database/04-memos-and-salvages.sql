-- What the interface remembers: progress in tutorials, a crossing, the last choices.
CREATE TABLE memos (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON
) STRICT;

-- A profile's memos have its id in their keys.
CREATE TRIGGER memos_go_with_their_profile AFTER DELETE ON profiles
BEGIN
    DELETE FROM memos WHERE instr(key, old.id);
END;

-- Reports of damage that the user has yet to read.
CREATE TABLE salvages (
    report TEXT NOT NULL -- JSON
) STRICT;

-- No query needs it. It is a second copy, so that one damaged page locks nobody out.
CREATE INDEX secrets_by_hash ON secrets (hash, profile_id, kind);
