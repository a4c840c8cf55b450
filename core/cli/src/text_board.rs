//! Any game's board as text, drawn from its layout alone.

use hopstone_rules::view::{BoardView, Layout, PieceKind, Point};
use hopstone_rules::{AnyGame, Seat};
use std::collections::BTreeMap;

/// A king is its seat's letter in upper case.
const SEAT_LETTERS: [char; Seat::MAX_COUNT] = ['x', 'o', 'v', 's', 'z', 'w'];
/// Columns for a row's label, left of the board.
const MARGIN: usize = 6;

pub fn seat_name(seat: Seat) -> String {
    format!("Seat {seat} ({})", SEAT_LETTERS[seat.index()])
}

pub fn draw(game: &AnyGame) -> String {
    let (layout, view) = (game.layout(), game.view(false));
    let columns = columns(&layout);
    let right_margin = columns.iter().max().unwrap_or(&0) + 4;
    let mut rows: BTreeMap<i32, Vec<usize>> = BTreeMap::new();
    for (id, point) in layout.points.iter().enumerate() {
        rows.entry((point.y * 100.0).round() as i32).or_default().push(id);
    }
    let mut lines = Vec::from_iter(header(&layout.points, &columns));
    for row in rows.values_mut() {
        row.sort_by_key(|id| columns[*id]);
        let name = |id: usize| layout.points[id].name.clone();
        let cells = row.iter().map(|id| (columns[*id], symbol(&layout, &view, *id)));
        let last = (right_margin, name(row[row.len() - 1]));
        lines.push(aligned([(0, name(row[0]))].into_iter().chain(cells).chain([last])));
    }
    lines.extend(notes(&view));
    lines.join("\n")
}

/// The text column of each point.
fn columns(layout: &Layout) -> Vec<usize> {
    let has_numbers = layout.piece_kinds.iter().any(|kind| kind.number.is_some());
    let unit = if has_numbers { 4.0 } else { 2.0 };
    let left = layout.points.iter().map(|point| point.x).fold(0.0, f32::min);
    layout.points.iter().map(|point| MARGIN + ((point.x - left) * unit).round() as usize).collect()
}

/// The columns' names, if each has one: the letter that its points share, or its only point's name.
fn header(points: &[Point], columns: &[usize]) -> Option<String> {
    let mut names = BTreeMap::new();
    for (point, column) in points.iter().zip(columns) {
        let letter = point.name.trim_end_matches(|c: char| c.is_ascii_digit());
        let name = if letter.is_empty() { &point.name } else { letter };
        if *names.entry(*column).or_insert(name) != name {
            return None;
        }
    }
    Some(aligned(names.into_iter().map(|(column, name)| (column, name.to_owned()))))
}

fn aligned(cells: impl Iterator<Item = (usize, String)>) -> String {
    cells.fold(String::new(), |line, (column, cell)| format!("{line:column$}{cell}"))
}

fn symbol(layout: &Layout, view: &BoardView, id: usize) -> String {
    match view.pieces.iter().find(|piece| usize::from(piece.point) == id) {
        Some(piece) => piece_symbol(piece.kind),
        None if view.extras.forbidden.iter().any(|ban| usize::from(ban.point) == id) => "!".into(),
        None => layout.points[id].number.map_or(".".into(), |number| number.to_string()),
    }
}

fn piece_symbol(kind: PieceKind) -> String {
    let letter = SEAT_LETTERS[kind.seat.index()];
    let letter = if kind.king { letter.to_ascii_uppercase() } else { letter };
    kind.number.map_or(letter.into(), |number| format!("{letter}{number}"))
}

fn notes(view: &BoardView) -> impl Iterator<Item = String> {
    let extras = &view.extras;
    let scores = Vec::from_iter(extras.scores.iter().map(u32::to_string));
    [
        (!scores.is_empty()).then(|| format!("Scores: {}", scores.join(" to "))),
        (!extras.must_capture.is_empty()).then(|| "A capture is compulsory.".to_owned()),
        (!extras.forbidden.is_empty()).then(|| "Points marked ! are forbidden.".to_owned()),
        extras.roll.map(|roll| format!("Roll: {roll}")),
        extras.rounds_left.map(|rounds| format!("Rounds left without progress: {rounds}")),
    ]
    .into_iter()
    .flatten()
}
