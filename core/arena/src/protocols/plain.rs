//! Our own protocol, for every game; docs/reference/cli.md describes it.

use super::console::{Console, Interruption, LONGEST_TIME, warm_up};
use super::lines::split_word;
use super::process::{Fault, Process};
use super::session::{Client, Question, Reply, START_TIME};
use hopstone_engine::Limits;
use hopstone_rules::{AnyGame, GameSpec, excerpt};
use std::error::Error;
use std::io;
use std::time::Duration;

pub(super) fn serve(console: &mut Console, limits: Limits) -> io::Result<()> {
    let mut game = None;
    while let Some(line) = console.read() {
        let answer = match line {
            Ok(line) if line == "quit" => break,
            Ok(line) => obey(&line, &mut game, limits, console),
            Err(too_long) => Err(too_long.into()),
        };
        match answer {
            Ok(None) => {}
            Ok(Some(answer)) => console.say(answer)?,
            Err(cause) => console.say(format_args!("error {cause}"))?,
        }
    }
    Ok(())
}

/// A command that fails changes nothing.
fn obey(
    line: &str,
    game: &mut Option<AnyGame>,
    limits: Limits,
    console: &mut Console,
) -> Result<Option<String>, Box<dyn Error>> {
    match (split_word(line), game) {
        (("game", spec), game) => {
            warm_up(game.insert(AnyGame::new(&spec.parse()?, None)?), limits);
            return Ok(Some("ready".to_owned()));
        }
        (("position" | "play" | "go", _), None) => return Err("`game` must come first".into()),
        (("position", text), Some(game)) => *game = AnyGame::new(game.spec(), Some(text))?,
        (("play", moves), Some(game)) => {
            let mut after = game.clone();
            for text in moves.split_whitespace() {
                after.play(text).map_err(|why| format!("`{}` is illegal: {why}", excerpt(text)))?;
            }
            *game = after;
        }
        (("go", settings), Some(game)) => {
            let choice = console.think(game, &with_settings(limits, settings)?, interruption);
            let choice = choice.ok_or("the game is over, or a roll is next")?;
            let (text, score, depth) = (choice.text, choice.score, choice.depth);
            return Ok(Some(format!("move {text} score={score} depth={depth}")));
        }
        ((other, _), _) => return Err(format!("unknown command `{}`", excerpt(other)).into()),
    }
    Ok(None)
}

fn interruption(line: &str) -> Interruption {
    if line == "quit" { Interruption::Quit } else { Interruption::None }
}

fn with_settings(mut limits: Limits, settings: &str) -> Result<Limits, String> {
    for setting in settings.split_whitespace() {
        let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
        let number = value.parse().map_err(|_| format!("`{}` needs a number", excerpt(setting)));
        match key {
            "ms" => limits.time = Some(Duration::from_millis(number?).min(LONGEST_TIME)),
            "seed" => limits.seed = number?,
            _ => {}
        }
    }
    Ok(limits)
}

#[derive(Default)]
pub(super) struct Caller {
    /// How many of this game's moves the engine has been sent, once it has the position.
    told: Option<usize>,
}

impl Client for Caller {
    fn new_game(&mut self, process: &mut Process, spec: &GameSpec) -> Result<(), Fault> {
        self.told = None;
        process.send(format!("game {spec}\n"));
        process.expect(START_TIME, |line| answer(line, "ready")).map(drop)
    }

    fn ask(&mut self, process: &mut Process, question: &Question) -> Result<Reply, Fault> {
        let Question { record, time, patience, seed } = *question;
        let mut text = String::new();
        if self.told.is_none() {
            text += &format!("position {}\n", record.start().position_text());
        }
        let told = self.told.replace(record.moves().len()).unwrap_or(0);
        if told < record.moves().len() {
            text += &format!("play {}\n", record.moves()[told..].join(" "));
        }
        process.send(format!("{text}go ms={} seed={seed}\n", time.as_millis()));
        let answer = process.expect(patience, |line| answer(line, "move"))?;
        let (text, details) = split_word(&answer);
        let score = details.split_whitespace().find_map(|it| it.strip_prefix("score="));
        Ok(Reply { text: text.to_owned(), score: score.and_then(|it| it.parse().ok()) })
    }

    fn farewell(&self) -> &'static str {
        "quit\n"
    }
}

/// What follows `wanted`, if the line begins with that.
fn answer(line: &str, wanted: &str) -> Option<Result<String, Fault>> {
    match split_word(line) {
        ("error", _) => Some(Err(Fault::refused(line))),
        (word, rest) => (word == wanted).then(|| Ok(rest.to_owned())),
    }
}
