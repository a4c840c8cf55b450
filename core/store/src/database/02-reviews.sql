CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    -- The moves that were reviewed. Once the game's differ, the review counts for nothing.
    moves TEXT NOT NULL,
    review TEXT NOT NULL -- JSON
) STRICT;
