//! Matches between AI players, our own or outside ones.
//!
//! Each opening is played once with the first player in each seat, and the second player in all the
//! others, so that neither the opening nor the first move favours anyone.

use crate::games::has_rhombus;
use crate::log::Log;
use crate::referee::Referee;
use crate::tally::Tally;
use crate::{ArenaError, DrawRule, Entrant, Openings, OwnPlayer, Report, Sprt};
use hopstone_engine::Cancel;
use hopstone_rules::{AnyGame, GameSpec};
use std::collections::BTreeSet;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

#[derive(Clone, Debug)]
pub struct Match {
    pub spec: GameSpec,
    /// The report is from the first one's side.
    pub players: [Entrant; 2],
    /// See [`Match::game_count`].
    pub games: u32,
    pub openings: Openings,
    pub seed: u64,
    /// Keeps our levels and the random openings to the central rhombus of Chinese checkers.
    pub central: bool,
    pub draw_rule: Option<DrawRule>,
    /// Games played at a time.
    pub jobs: usize,
    /// Ends the match as soon as it has a verdict.
    pub sprt: Option<Sprt>,
    /// Keeps each finished game. Those already in it count, and are not played again.
    pub log: Option<PathBuf>,
    /// No game starts later than this into the run. Zero sums the whole log.
    pub stop_after: Option<Duration>,
}

impl Match {
    /// A match between our own players, from random openings, on every core.
    pub fn new(spec: GameSpec, players: [OwnPlayer; 2], games: u32) -> Match {
        Match::between(spec, players.map(Entrant::Own), games)
    }

    pub fn between(spec: GameSpec, players: [Entrant; 2], games: u32) -> Match {
        Match {
            spec,
            players,
            games,
            openings: Openings::default(),
            seed: 1,
            central: false,
            draw_rule: None,
            jobs: thread::available_parallelism().map_or(1, NonZero::get),
            sprt: None,
            log: None,
            stop_after: None,
        }
    }

    /// The games asked for, rounded up to a whole number of openings.
    pub fn game_count(&self) -> u32 {
        self.games.next_multiple_of(self.seat_count())
    }

    /// Whether the list of openings runs out, so that some are played again.
    pub fn repeats_openings(&self) -> bool {
        let needed = (self.game_count() / self.seat_count()) as usize;
        matches!(&self.openings, Openings::Listed(games) if games.len() < needed)
    }

    fn seat_count(&self) -> u32 {
        AnyGame::new(&self.spec, None).map_or(1, |game| game.seat_count() as u32)
    }

    /// Plays the match. `progress` sees the report so far after each game.
    pub fn run(&self, mut progress: impl FnMut(&Report)) -> Result<Report, ArenaError> {
        let (start, started) = (self.check()?, Instant::now());
        let (seats, game_count) = (start.seat_count(), self.game_count());
        let mut tally = Tally::new(seats, self.sprt);
        let mut logged = BTreeSet::new();
        let open = |path: &PathBuf| {
            Log::open(path, self, seats, |game| {
                let is_wanted = self.only_sums() || game.number < game_count;
                if is_wanted && logged.insert(game.number) {
                    tally.add(game);
                }
            })
        };
        let mut log = self.log.as_ref().map(open).transpose()?;
        if tally.is_decided() {
            return Ok(tally.report());
        }
        let unplayed = (0..game_count).filter(|number| !logged.contains(number));
        let (unplayed, enough) = (Mutex::new(unplayed.peekable()), Cancel::new());
        let next_number = || {
            let is_late = self.stop_after.is_some_and(|limit| started.elapsed() >= limit);
            // After a verdict, an opening that is begun is still played from every seat.
            let is_due =
                |number: &u32| !enough.is_cancelled() || !number.is_multiple_of(seats as u32);
            if is_late { None } else { unplayed.lock().ok()?.next_if(is_due) }
        };
        thread::scope(|scope| {
            let (sender, results) = mpsc::sync_channel(0);
            for sender in vec![sender; self.jobs.max(1)] {
                let (start, mut numbers) = (&start, std::iter::from_fn(&next_number));
                scope.spawn(move || {
                    let mut referee = Referee::new(self, start);
                    // After an error nobody is listening, which ends the other jobs.
                    numbers.all(|number| {
                        let played = referee.play(number);
                        let goes_on = played.is_ok();
                        sender.send(played).is_ok() && goes_on
                    })
                });
            }
            for played in results {
                let played = played?;
                log.iter_mut().try_for_each(|log| log.add(&played))?;
                tally.add(played);
                if tally.is_decided() {
                    enough.cancel();
                }
                progress(&tally.report());
            }
            Some(tally.report()).filter(|report| report.games > 0).ok_or(ArenaError::NoGames)
        })
    }

    pub(crate) fn only_sums(&self) -> bool {
        self.stop_after == Some(Duration::ZERO)
    }

    /// The game's usual start, if the match can be played.
    fn check(&self) -> Result<AnyGame, ArenaError> {
        for player in &self.players {
            if let Entrant::Outside(outside) = player {
                outside.protocol.check(&self.spec)?;
            }
        }
        let start = AnyGame::new(&self.spec, None)?;
        if self.central && !has_rhombus(&self.spec) {
            return Err(ArenaError::NoRhombus);
        }
        if self.draw_rule.is_some() && start.seat_count() > 2 {
            return Err(ArenaError::DrawAmongMany);
        }
        if start.seat_count() < 2 { Err(ArenaError::OneSeat) } else { Ok(start) }
    }
}
