//! The puzzles, their proofs, and the judge of an answer.
