//! Profiles, the archive and game records.
