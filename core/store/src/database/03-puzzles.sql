CREATE TABLE puzzle_scores (
    -- Null for a guest.
    profile_id TEXT REFERENCES profiles (id) ON DELETE CASCADE,
    puzzle TEXT NOT NULL,
    -- The best so far; lower is better.
    score INTEGER NOT NULL
) STRICT;

CREATE UNIQUE INDEX puzzle_scores_by_solver ON puzzle_scores (ifnull(profile_id, ''), puzzle);
