//! Smart Game Format. Of a tree with variations, the main line is the game.

use super::sgf_syntax::{Token, Tokens, escape, find_game, identifier, trees, unescape};
use super::sheet::{Sheet, Stone};
use super::{flipped, moves_from_top, rule_name, rule_named_in, unreadable, winner_of};
use crate::format::{Codec, Games};
use crate::{Cause, Date, Fault, FileError, ForeignGame, Record, RecordFlaw, Replay};
use hopstone_rules::gomoku::{BLACK, Gomoku, Options, Point, WHITE};
use hopstone_rules::{Ending, GameSpec, Outcome, Seat, excerpt};

pub(crate) const CODEC: Codec =
    Codec { name: "sgf", extension: "sgf", recognises, read, holds: |_| true, write };

const COLOURS: [char; 2] = ['B', 'W'];
const MOVES_PER_LINE: usize = 12;
const GO_RULES: [&str; 6] = ["japanese", "chinese", "korean", "aga", "nz", "goe"];

fn recognises(text: &str) -> bool {
    let first_token = |start| Tokens::new(&text[start..]).find(|token| *token != Token::Open);
    matches!(find_game(text).and_then(first_token), Some(Token::Value { .. }))
}

fn read<'a>(text: &'a str, hint: Option<&'a GameSpec>) -> Result<Games<'a>, FileError> {
    trees(text).try_for_each(|tree| tree.map(drop))?;
    Ok(Box::new(trees(text).flatten().map(move |tree| main_line(tree.text).finish(tree.end, hint))))
}

/// The main line is all that comes before the first `)`.
fn main_line(tree: &str) -> Sheet<'_> {
    let mut reader = Reader { sheet: Sheet::from_the_top(), game_type: None, has_go_marks: false };
    let unclosed = |opener: &str| Cause::Unclosed { opener: opener.to_owned() };
    let mut tokens = Tokens::new(tree);
    loop {
        match tokens.next() {
            Some(Token::Open) => {}
            Some(Token::Value { name, value, text }) => reader.property(name, value.trim(), text),
            Some(Token::Junk(text)) => reader.sheet.fail_at(text, unreadable(text)),
            Some(Token::Unclosed) => reader.sheet.fail(unclosed("[")),
            Some(Token::Close) => break,
            None => break reader.sheet.fail(unclosed("(")),
        }
    }
    if let Some(game) = reader.other_game() {
        reader.sheet.fault = Some(game.into());
    }
    reader.sheet
}

struct Reader<'a> {
    sheet: Sheet<'a>,
    game_type: Option<&'a str>,
    /// Komi, a handicap, territory or a ruleset of Go.
    has_go_marks: bool,
}

impl<'a> Reader<'a> {
    fn property(&mut self, name: &str, value: &'a str, text: &'a str) {
        let sheet = &mut self.sheet;
        match identifier(name).as_str() {
            "B" => self.play(BLACK, value, text),
            "W" => self.play(WHITE, value, text),
            "AB" | "AW" | "AE" if sheet.has_moves() => {
                sheet.fail_at(text, RecordFlaw::EditedBoard.into())
            }
            "AB" => self.set_up(BLACK, value, text),
            "AW" => self.set_up(WHITE, value, text),
            "AE" => sheet.fail(RecordFlaw::EditedBoard.into()),
            "PL" if !sheet.has_moves() => sheet.first_to_move = seat_of(value),
            "GM" => self.game_type = Some(value),
            "SZ" => match size_of(value) {
                Some(size) => sheet.size = Some(size),
                None => sheet.fail(unreadable(text)),
            },
            "RU" => {
                self.has_go_marks |= GO_RULES.iter().any(|name| name.eq_ignore_ascii_case(value));
                match rule_named_in(value) {
                    Ok(rule) => sheet.rule = rule,
                    Err(cause) => sheet.fail(cause),
                }
            }
            "KM" | "HA" => self.has_go_marks |= value.parse().is_ok_and(|size: f32| size != 0.0),
            "TB" | "TW" => self.has_go_marks = true,
            "PB" => sheet.players[BLACK.index()] = unescape(value),
            "PW" => sheet.players[WHITE.index()] = unescape(value),
            "EV" => sheet.event = unescape(value),
            "DT" => sheet.date = Date::read(value),
            "RE" => sheet.result = result_of(value),
            _ => {}
        }
    }

    fn play(&mut self, seat: Seat, value: &str, text: &'a str) {
        // `tt` is a pass too, on boards that have no such point.
        let has_tt = self.sheet.size.is_none_or(|(columns, _)| columns >= 20);
        let is_pass = value.is_empty() || value == "tt" && !has_tt;
        match point_of(value).filter(|_| !is_pass) {
            None if !is_pass => self.sheet.fail_at(text, unreadable(value)),
            point => self.sheet.add_move(Stone { text, point, seat: Some(seat) }),
        }
    }

    /// A point, or a rectangle such as `aa:cc`.
    fn set_up(&mut self, seat: Seat, value: &str, text: &'a str) {
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        let Some((first, last)) = point_of(first).zip(point_of(last)) else {
            return self.sheet.fail(unreadable(text));
        };
        let between = |one: u8, other: u8| one.min(other)..=one.max(other);
        let points = between(first.column, last.column)
            .flat_map(|column| between(first.row, last.row).map(move |row| Point { column, row }));
        self.sheet.set_up(points.map(|point| Stone { text, point: Some(point), seat: Some(seat) }));
    }

    /// Gomoku is type 4, but Renju programs write 5, and Go editors write 1 with a komi and all.
    fn other_game(&self) -> Option<ForeignGame> {
        let is_go =
            self.has_go_marks && self.sheet.rule.is_none() && self.sheet.size != Some((15, 15));
        Some(match self.game_type.unwrap_or("1") {
            "1" | "" if is_go => ForeignGame::Go,
            "1" | "" | "4" | "5" => return None,
            "2" => ForeignGame::Othello,
            "3" => ForeignGame::Chess,
            "6" => ForeignGame::Backgammon,
            "7" => ForeignGame::Xiangqi,
            "8" => ForeignGame::Shogi,
            "11" => ForeignGame::Hex,
            other => ForeignGame::SgfType { value: excerpt(other) },
        })
    }
}

fn point_of(value: &str) -> Option<Point> {
    let place =
        |letter: &u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    let [column, row] = value.as_bytes() else { return None };
    Some(Point { column: place(column)?, row: place(row)? })
}

fn size_of(value: &str) -> Option<(u16, u16)> {
    let (columns, rows) = value.split_once(':').unwrap_or((value, value));
    columns.trim().parse().ok().zip(rows.trim().parse().ok())
}

fn seat_of(colour: &str) -> Option<Seat> {
    Seat::all(2).find(|seat| colour.eq_ignore_ascii_case(&COLOURS[seat.index()].to_string()))
}

fn result_of(value: &str) -> Option<Outcome> {
    let value = value.to_ascii_lowercase();
    let Some((colour, how)) = value.split_once('+') else {
        return match value.as_str() {
            "0" => Some(Outcome::draw(2, Ending::Recorded)),
            "draw" => Some(Outcome::draw(2, Ending::Agreed)),
            "void" => Some(Outcome::draw(2, Ending::Abandoned)),
            _ => None,
        };
    };
    let winner = seat_of(colour.trim())?;
    let reason = match how.trim() {
        "r" | "resign" => Ending::Resigned,
        "t" | "time" => Ending::Timeout,
        "f" | "forfeit" if winner == WHITE => Ending::Foul,
        _ => Ending::Recorded,
    };
    Some(Outcome::win(winner, reason))
}

fn result_text(outcome: &Outcome) -> String {
    let how = match outcome.reason {
        Ending::Resigned => "R",
        Ending::Timeout => "T",
        Ending::Foul => "F",
        _ => "",
    };
    match (winner_of(outcome), outcome.reason) {
        (Some(winner), _) => format!("{}+{how}", COLOURS[winner.index()]),
        (None, Ending::Agreed) => "Draw".to_owned(),
        (None, Ending::Abandoned) => "Void".to_owned(),
        (None, _) => "0".to_owned(),
    }
}

fn point_text(point: Point) -> String {
    format!("[{}{}]", char::from(b'a' + point.column), char::from(b'a' + point.row))
}

fn write(record: &Record) -> Result<String, Fault> {
    let Options { rule, size } = Options::from(&record.game);
    let mut text = format!("(;GM[4]FF[4]CA[UTF-8]SZ[{size}]RU[{}]", rule_name(rule));
    let player = |seat: Seat| record.players.get(seat.index()).cloned();
    let labels = [
        ("PB", player(BLACK)),
        ("PW", player(WHITE)),
        ("EV", Some(record.event.clone())),
        ("DT", record.date.map(|date| date.to_string())),
        ("RE", record.outcome.as_ref().map(result_text)),
    ];
    for (name, value) in labels {
        text.extend(
            value
                .filter(|value| !value.is_empty())
                .map(|value| format!("{name}[{}]", escape(&value))),
        );
    }
    let start = Replay::new(&record.game, record.start.as_deref())?;
    let first = start.game().to_move().index();
    if let Some(game) = start.game().downcast::<Gomoku>().filter(|_| record.start.is_some()) {
        text += &set_up_text(game, size);
        text += &format!("PL[{}]", COLOURS[first]);
    }
    for (ply, point) in moves_from_top(record, size)?.into_iter().enumerate() {
        let gap = if ply % MOVES_PER_LINE == 0 { "\n" } else { "" };
        text += &format!("{gap};{}{}", COLOURS[(first + ply) % 2], point_text(point));
    }
    Ok(text + ")\n")
}

fn set_up_text(game: &Gomoku, size: u8) -> String {
    let property = |seat: Seat| {
        let own = game.board().stones().filter(|(_, owner)| *owner == seat);
        let points: String =
            own.filter_map(|(point, _)| flipped(point, size)).map(point_text).collect();
        (!points.is_empty()).then(|| format!("A{}{points}", COLOURS[seat.index()]))
    };
    Seat::all(2).filter_map(property).collect()
}
