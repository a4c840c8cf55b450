//! Seeded random games, for tests and benchmarks.

use hopstone_records::{Date, Record, Replay};
use hopstone_rules::GameSpec;
use rand::prelude::*;

/// Plays at most `plies` random moves between two of 500 people, on a day of this century.
pub fn random_record(spec: &GameSpec, plies: usize, seed: u64) -> Record {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut replay = Replay::new(spec, None).expect("every game has a start");
    for _ in 0..plies {
        let Some(text) = replay.game().legal_moves().choose(&mut rng).cloned() else { break };
        replay.play(&text).expect("the move is legal");
    }
    let players = [(); 6].map(|()| format!("Player {:03}", rng.random_range(0..500)));
    let (month, day) = (rng.random_range(1..=12u8), rng.random_range(1..=28u8));
    let date = Date::read(&format!("{}-{month}-{day}", rng.random_range(2000..2025u16)));
    Record { date, ..replay.finish(None).with_labels(&players, "Club night") }
}
