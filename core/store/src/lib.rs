//! What outlasts a run of the app: profiles, the archive of games, and record files.

pub mod records;
