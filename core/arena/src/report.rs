use crate::{Elo, Evidence};
use hopstone_rules::Ending;
use serde::{Deserialize, Serialize, Serializer};
use std::fmt;
use std::ops::AddAssign;
use std::time::Duration;

/// A match from the first player's side.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub games: u32,
    /// First place, alone.
    pub wins: u32,
    /// First place, shared.
    pub draws: u32,
    pub losses: u32,
    /// The share of opponents beaten, a tie counting half.
    pub score: f64,
    pub elo: Elo,
    pub sprt: Option<Evidence>,
    pub mean_plies: f64,
    /// How many games ended in each way.
    #[serde(serialize_with = "as_map")]
    pub endings: Vec<(Ending, u32)>,
    /// The other games: those that the first player forfeited, and those that the second did.
    pub forfeits: [u32; 2],
    /// Of the first ten.
    pub forfeit_causes: Vec<String>,
    /// For the first player and the second.
    pub time: [TimeUse; 2],
}

fn as_map<S: Serializer>(endings: &[(Ending, u32)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(endings.iter().copied())
}

impl Report {
    /// The result alone, for a line of progress.
    pub fn standing(&self) -> String {
        let Report { wins, draws, losses, elo, .. } = self;
        let mut text = format!("+{wins} ={draws} -{losses}, {:.1}%, ", self.score * 100.0);
        text += &format!("Elo {:+} ({:+} to {:+})", elo.difference, elo.low, elo.high);
        text.extend(self.sprt.map(|evidence| format!(", {evidence}")));
        match self.forfeits {
            [0, 0] => text,
            [first, second] => format!("{text}, forfeits {first} and {second}"),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { mean_plies, time: [first, second], .. } = self;
        write!(f, "{}; a move took {first} against {second}; ", self.standing())?;
        write!(f, "{mean_plies:.0} plies a game")?;
        for (ending, count) in &self.endings {
            let name = serde_json::to_value(ending).unwrap_or_default();
            write!(f, ", {count} {}", name.as_str().unwrap_or_default())?;
        }
        self.forfeit_causes.iter().try_for_each(|cause| write!(f, "\n{cause}"))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TimeUse {
    pub moves: u64,
    pub mean_ms: f64,
    pub slowest_ms: f64,
}

impl TimeUse {
    pub(crate) fn of_move(time: Duration) -> TimeUse {
        let ms = time.as_secs_f64() * 1000.0;
        TimeUse { moves: 1, mean_ms: ms, slowest_ms: ms }
    }
}

impl AddAssign for TimeUse {
    fn add_assign(&mut self, other: TimeUse) {
        self.moves = self.moves.saturating_add(other.moves);
        let weight = other.moves as f64 / self.moves.max(1) as f64;
        self.mean_ms += (other.mean_ms - self.mean_ms) * weight;
        self.slowest_ms = self.slowest_ms.max(other.slowest_ms);
    }
}

impl fmt::Display for TimeUse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} ms (at most {:.1})", self.mean_ms, self.slowest_ms)
    }
}
