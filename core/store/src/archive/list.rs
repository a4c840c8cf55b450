//! Searching the archive, newest first.

use super::StoredGame;
use super::row::{self, READ_COLUMNS};
use crate::database::{Text, if_readable};
use crate::folding::fold;
use crate::records::{Date, Record};
use crate::{Store, StoreError};
use rusqlite::{ToSql, params_from_iter};
use serde::Deserialize;
use ts_rs::TS;

pub const MAX_PAGE: u32 = 500;

/// Every part that is given must hold.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "GameFilter", optional_fields = nullable)]
pub struct Filter {
    /// A game's name, without options.
    pub game: Option<String>,
    /// Any part of a player's name.
    pub player: Option<String>,
    pub result: Option<ResultFilter>,
    pub from: Option<Date>,
    pub to: Option<Date>,
}

/// Won and lost are said of the player sought, or else of the people at this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ResultFilter {
    Won,
    Lost,
    Drawn,
    /// Games that can be continued.
    Unfinished,
    NoResult,
}

#[derive(Debug)]
pub struct GamePage {
    pub games: Vec<StoredGame>,
    /// How many games pass the filter, on all pages.
    pub total: u32,
}

/// A `WHERE` clause. The user's text is only ever among its values.
struct Conditions {
    sql: String,
    values: Vec<Box<dyn ToSql>>,
}

impl Conditions {
    fn require(&mut self, condition: &str) {
        self.sql += &format!(" AND ({condition})");
    }

    /// Each `?` in the condition stands for the value.
    fn require_of(&mut self, condition: &str, value: impl ToSql + 'static) {
        self.values.push(Box::new(value));
        self.require(&condition.replace('?', &format!("?{}", self.values.len())));
    }
}

impl Filter {
    fn conditions(&self) -> Conditions {
        use ResultFilter::{Drawn, Lost, NoResult, Unfinished, Won};
        let mut all = Conditions { sql: "deleted_at IS NULL".to_owned(), values: Vec::new() };
        if let Some(game) = &self.game {
            all.require_of("name = ?", game.clone());
        }
        let player = self.player.as_deref().map(|name| fold(&Record::label(name)));
        let player = player.filter(|name| !name.is_empty());
        match self.result {
            Some(Won) if player.is_none() => all.require("won_here"),
            Some(Lost) if player.is_none() => all.require("lost_here"),
            Some(Won | Lost) => all.require("state = 'decided'"),
            Some(Drawn) => all.require("state = 'drawn'"),
            Some(Unfinished) => all.require("state = 'open'"),
            Some(NoResult) => all.require("state = 'no-result'"),
            None => {}
        }
        // A date that gives only a year or a month matches any day in it.
        if let Some(from) = self.from {
            all.require_of("date >= substr(?, 1, length(date))", Text(from));
        }
        if let Some(to) = self.to {
            all.require_of("substr(date, 1, length(?)) <= ?", Text(to));
        }
        if let Some(player) = player {
            let condition = match self.result {
                Some(Won) => "instr(winners, ?)",
                Some(Lost) => "instr(others, ?)",
                _ => "instr(winners, ?) OR instr(others, ?)",
            };
            all.require_of(condition, player);
        }
        all
    }
}

impl Store {
    /// At most `limit` games, and never more than [`MAX_PAGE`], after skipping `offset`.
    /// A game that this version cannot read is left out, and its page is that much shorter.
    pub fn list(&self, filter: &Filter, offset: u32, limit: u32) -> Result<GamePage, StoreError> {
        let Conditions { sql, values } = filter.conditions();
        let limit = limit.min(MAX_PAGE);
        let matching = format!("FROM games INDEXED BY games_listed WHERE {sql}");
        let newest_first = "ORDER BY stored_at DESC, id DESC";
        let mut page = self.connection.prepare(&format!(
            "SELECT {READ_COLUMNS} FROM games
             WHERE id IN (SELECT id {matching} {newest_first} LIMIT {limit} OFFSET {offset})
             {newest_first}"
        ))?;
        let rows = page.query_map(params_from_iter(&values), |row| if_readable(row, row::read))?;
        let rows = rows.collect::<Result<Vec<_>, _>>()?;
        let is_whole_list = offset == 0 && rows.len() < limit as usize;
        let games: Vec<StoredGame> = rows.into_iter().flatten().collect();
        let count = format!("SELECT count(*) {matching}");
        let total = if is_whole_list {
            games.len() as u32
        } else {
            self.connection.query_row(&count, params_from_iter(&values), |row| row.get(0))?
        };
        Ok(GamePage { games, total })
    }

    /// Visits every game that passes the filter, oldest first, holding one at a time.
    pub fn each_game<E: From<StoreError>>(
        &self,
        filter: &Filter,
        mut visit: impl FnMut(StoredGame) -> Result<(), E>,
    ) -> Result<(), E> {
        let Conditions { sql, values } = filter.conditions();
        let query = format!("SELECT {READ_COLUMNS} FROM games WHERE {sql} ORDER BY id");
        let mut statement = self.connection.prepare(&query).map_err(StoreError::from)?;
        let rows =
            statement.query_map(params_from_iter(&values), |row| if_readable(row, row::read));
        let mut games = rows.map_err(StoreError::from)?.filter_map(Result::transpose);
        games.try_for_each(|game| visit(game.map_err(StoreError::from)?))
    }
}
