//! A game as a file tells it, before the rules have seen it.

use super::{GAME, flipped, foul, rule_name};
use crate::format::Parsed;
use crate::{Cause, Date, Fault, Record, Replay};
use hopstone_rules::gomoku::{BLACK, Options, Point, Rule, WHITE};
use hopstone_rules::{Ending, GameKind, GameSpec, Outcome, Refusal, Seat, excerpt};

const SIZES: [u8; 3] = [15, 19, 20];
/// With more stones than points one must be illegal, so any after it need not be kept.
const MOST_STONES: usize = Point::COUNT + 1;

/// A stone as it was written.
#[derive(Clone, Copy)]
pub struct Stone<'a> {
    pub text: &'a str,
    /// None for a pass.
    pub point: Option<Point>,
    /// None where the format has no colours.
    pub seat: Option<Seat>,
}

#[derive(Default)]
pub struct Sheet<'a> {
    pub rule: Option<Rule>,
    /// Columns and rows.
    pub size: Option<(u16, u16)>,
    pub rows_run_down: bool,
    pub first_to_move: Option<Seat>,
    pub players: [String; 2],
    pub event: String,
    pub date: Option<Date>,
    pub result: Option<Outcome>,
    /// The first thing that could not be read.
    pub fault: Option<Fault>,
    set_up: Vec<Stone<'a>>,
    moves: Vec<Stone<'a>>,
}

impl<'a> Sheet<'a> {
    /// For a format whose first row is the top one.
    pub fn from_the_top() -> Sheet<'a> {
        Sheet { rows_run_down: true, ..Sheet::default() }
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn has_move_on(&self, point: Point) -> bool {
        self.moves.iter().any(|stone| stone.point == Some(point))
    }

    pub fn add_move(&mut self, stone: Stone<'a>) {
        if self.moves.len() < MOST_STONES {
            self.moves.push(stone);
        }
    }

    /// Adds stones to the first position.
    pub fn set_up(&mut self, stones: impl Iterator<Item = Stone<'a>>) {
        self.set_up.extend(stones.take(MOST_STONES - self.set_up.len()));
    }

    pub fn fail(&mut self, cause: Cause) {
        self.fault.get_or_insert(cause.into());
    }

    /// Notes what is wrong with the move that would come next.
    pub fn fail_at(&mut self, text: &str, cause: Cause) {
        self.fault.get_or_insert(cause.at_move(self.moves.len() + 1, text));
    }

    /// `hint` is the user's word for the options that the file does not give.
    pub fn finish(mut self, end: usize, hint: Option<&GameSpec>) -> Parsed {
        while self.moves.pop_if(|stone| stone.point.is_none()).is_some() {}
        let hint = hint.filter(|spec| spec.kind() == GameKind::Gomoku).map(Options::from);
        let record = self.fault.take().map_or_else(|| self.replay(hint), Err).map(|record| {
            Record { date: self.date, ..record.with_labels(&self.players, &self.event) }
        });
        Parsed { end, title: Record::title_of(&self.players, &self.event), record }
    }

    /// A game without a rule is freestyle, unless only another rule explains it.
    fn replay(&self, hint: Option<Options>) -> Result<Record, Fault> {
        let size = match self.size {
            Some((columns, rows)) if columns == rows => columns.to_string(),
            Some((columns, rows)) => format!("{columns}x{rows}"),
            None => hint.map_or_else(|| self.smallest_size(), |options| options.size).to_string(),
        };
        let under =
            |rule| self.replay_as(&format!("{GAME}:rule={},size={size}", rule_name(rule)).parse()?);
        if let Some(rule) = self.rule.or(hint.map(|options| options.rule)) {
            return under(rule);
        }
        let foul = Outcome::win(WHITE, Ending::Foul);
        let is_whites = self.result.as_ref().is_some_and(|result| result.places == foul.places);
        let ends_in_foul = |record: &Record| {
            record.outcome.as_ref() == Some(&foul) && record.moves.len() < self.moves.len()
        };
        match is_whites.then(|| under(Rule::Renju)) {
            Some(Ok(record)) if ends_in_foul(&record) => Ok(record),
            _ => under(Rule::Freestyle).or_else(|fault| under(Rule::Standard).map_err(|_| fault)),
        }
    }

    fn smallest_size(&self) -> u8 {
        let points = self.set_up.iter().chain(&self.moves).filter_map(|stone| stone.point);
        let farthest = points.map(|point| point.column.max(point.row)).max().unwrap_or(0);
        SIZES.into_iter().find(|size| farthest < *size).unwrap_or(SIZES[SIZES.len() - 1])
    }

    fn replay_as(&self, spec: &GameSpec) -> Result<Record, Fault> {
        let Options { rule, size } = Options::from(spec);
        let mut replay = Replay::new(spec, self.first_position(size)?.as_deref())?;
        for (stone, number) in self.moves.iter().zip(1..) {
            let played = self.name_of(stone, size).and_then(|name| match stone.seat {
                Some(seat) if seat != replay.game().to_move() => Err(Cause::OutOfTurn),
                _ => replay.play(&name),
            });
            if let Err(cause) = played {
                return match foul(&cause).filter(|_| number == self.moves.len()) {
                    Some(outcome) => Ok(replay.finish(Some(outcome))),
                    None => Err(cause.at_move(number, stone.text)),
                };
            }
        }
        // A forfeit is a foul only where there are fouls.
        let mut result = self.result.clone();
        if let Some(result) =
            result.as_mut().filter(|result| result.reason == Ending::Foul && rule != Rule::Renju)
        {
            result.reason = Ending::Recorded;
        }
        Ok(replay.finish(result))
    }

    fn name_of(&self, stone: &Stone, size: u8) -> Result<String, Cause> {
        let point = stone.point.ok_or(Refusal::CannotPass)?;
        let point = if self.rows_run_down { flipped(point, size) } else { Some(point) };
        match point.filter(|point| point.column.max(point.row) < size) {
            Some(point) => Ok(point.to_string()),
            None => Err(Refusal::NoSuchPoint { name: excerpt(stone.text) }.into()),
        }
    }

    /// None for the usual one.
    fn first_position(&self, size: u8) -> Result<Option<String>, Cause> {
        let names_of = |seat| {
            let stones = self.set_up.iter().filter(|stone| stone.seat == Some(seat));
            stones.map(|stone| self.name_of(stone, size)).collect::<Result<Vec<_>, _>>()
        };
        let (black, white) = (names_of(BLACK)?, names_of(WHITE)?);
        let by_count = if black.len() > white.len() { WHITE } else { BLACK };
        let by_move = self.moves.first().and_then(|stone| stone.seat);
        let to_move = by_move.or(self.first_to_move).unwrap_or(by_count);
        let is_usual = self.set_up.is_empty() && to_move == BLACK;
        Ok((!is_usual).then(|| format!("{}/{} {to_move}", black.join(","), white.join(","))))
    }
}
