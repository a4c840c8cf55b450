-- The profile that can reset the others. It always has a password.
ALTER TABLE device ADD COLUMN admin TEXT REFERENCES profiles (id) ON DELETE SET NULL;

-- The oldest profile had that right. Without a password it loses it, and nobody inherits it.
UPDATE device SET admin = (
    SELECT id FROM profiles
    WHERE rank = (SELECT min(rank) FROM profiles)
        AND EXISTS (SELECT 1 FROM secrets WHERE profile_id = id AND kind = 'password')
);
