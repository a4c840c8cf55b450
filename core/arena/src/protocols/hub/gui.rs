//! The arena as a Hub GUI.

use super::text::{Message, move_text, parse_move, position_text};
use crate::protocols::process::{Fault, Process};
use crate::protocols::session::{Client, Question, Reply, START_TIME};
use hopstone_engine::score::Score;
use hopstone_rules::{AnyGame, GameSpec, Refusal};

#[derive(Default)]
pub struct Gui {
    has_started: bool,
    history: Option<KingMoves>,
}

/// The last position that no move can bring back, and the kings' moves since.
struct KingMoves {
    game: AnyGame,
    plies: usize,
    position: String,
    king_moves: Vec<String>,
}

impl KingMoves {
    fn new(game: &AnyGame) -> KingMoves {
        KingMoves {
            game: game.clone(),
            plies: 0,
            position: position_text(game),
            king_moves: vec![],
        }
    }

    fn play(&mut self, text: &str) -> Result<(), Refusal> {
        let (mv, pieces) = (self.game.describe(text)?, self.game.view(false).pieces);
        let is_king = pieces.iter().any(|it| it.kind.king && mv.path.first() == Some(&it.point));
        self.game.play(text)?;
        self.plies += 1;
        if is_king && mv.captures.is_empty() {
            self.king_moves.push(move_text(&mv));
        } else {
            (self.position, self.king_moves) = (position_text(&self.game), Vec::new());
        }
        Ok(())
    }
}

impl Client for Gui {
    fn new_game(&mut self, process: &mut Process, _: &GameSpec) -> Result<(), Fault> {
        let greeting: &[_] =
            if self.has_started { &[] } else { &[("hub", "wait"), ("init", "ready")] };
        *self = Gui { has_started: true, history: None };
        // The ping keeps the clearing of tables out of the first move's time.
        for (request, wanted) in greeting.iter().chain(&[("new-game\nping", "pong")]) {
            process.send(format!("{request}\n"));
            process.expect(START_TIME, |line| answer(line, wanted))?;
        }
        Ok(())
    }

    fn ask(&mut self, process: &mut Process, question: &Question) -> Result<Reply, Fault> {
        let record = question.record;
        let history = self.history.get_or_insert_with(|| KingMoves::new(record.start()));
        for text in record.moves().iter().skip(history.plies) {
            history.play(text).map_err(|cause| Fault::illegal(text, cause))?;
        }
        let mut position = format!("pos pos={}", history.position);
        if !history.king_moves.is_empty() {
            position += &format!(" moves=\"{}\"", history.king_moves.join(" "));
        }
        let seconds = question.time.as_secs_f64();
        process.send(format!("{position}\nlevel move-time={seconds:.3}\ngo think\n"));
        let mut score = None;
        let text = process.expect(question.patience, |line| {
            score = told_score(line).or(score);
            answer(line, "done")
        })?;
        let mv = parse_move(record.game(), &text).map_err(|cause| Fault::illegal(&text, cause))?;
        Ok(Reply { text: mv.text, score })
    }

    fn farewell(&self) -> &'static str {
        "quit\n"
    }
}

/// Hub counts in men, and we in hundredths of one.
fn told_score(text: &str) -> Option<Score> {
    let line = Message::parse(text);
    let men: f64 = line.get("score").filter(|_| line.command == "info")?.parse().ok()?;
    men.is_finite().then(|| (men * 100.0).round() as Score)
}

/// The line's move, if any, when its command is `wanted`.
fn answer(text: &str, wanted: &str) -> Option<Result<String, Fault>> {
    let line = Message::parse(text);
    match line.command {
        "error" => Some(Err(Fault::refused(text))),
        "done" if wanted == "done" && line.get("move").is_none() => Some(Err(Fault::refused(text))),
        command => (command == wanted).then(|| Ok(line.get("move").unwrap_or("").to_owned())),
    }
}
