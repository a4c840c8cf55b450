use crate::error::CliError;
use crate::setup::{self, Start};
use crate::{output, text_board};
use hopstone_engine::{Cancel, Limits, choose};
use hopstone_rules::{AnyGame, Level, MAX_MOVE_BYTES, Outcome, PASS, Seat, excerpt};
use std::io::{self, BufRead, Read};
use std::str::FromStr;

const HELP: &str = "\
Type a move, or one of:
  moves  list the legal moves
  hint   suggest a move
  undo   take back your last move
  board  draw the board again
  help   show this list
  quit   leave the game
Each row of the board is labelled with the names of its first and last point.";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    /// Who holds each seat: `person` or a level, as in person,3,8 [default: you in seat 1]
    #[arg(long, value_delimiter = ',', value_name = "LIST", conflicts_with = "level")]
    seats: Vec<Holder>,
    /// The level of your opponents, from 1 to 8
    #[arg(long, default_value_t = Level::STAND_IN)]
    level: Level,
    /// Fix the AI's choices and the rolls
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy)]
enum Holder {
    Person,
    Ai(Level),
}

impl FromStr for Holder {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Holder, Self::Err> {
        match text {
            "person" => Ok(Holder::Person),
            _ => text.parse().map(Holder::Ai).or(Err("a seat is `person` or a level from 1 to 8")),
        }
    }
}

enum Next {
    PlayOn,
    Quit,
}

struct Sitting {
    game: AnyGame,
    seed: u64,
    /// The plies at which a person chose a move, and to which undo returns.
    decisions: Vec<usize>,
}

pub fn run(args: Args) -> Result<(), CliError> {
    let game = args.start.after(&[])?;
    let mut holders = args.seats;
    if holders.is_empty() {
        holders.push(Holder::Person);
        holders.resize(game.seat_count(), Holder::Ai(args.level));
    }
    if holders.len() != game.seat_count() {
        return Err(CliError::SeatCount { given: holders.len(), seats: game.seat_count() });
    }
    let seed = args.seed.unwrap_or_else(rand::random);
    let mut sitting = Sitting { game, seed, decisions: Vec::new() };
    loop {
        if let Some(outcome) = sitting.game.outcome() {
            sitting.draw()?;
            return output::line(describe(&outcome));
        }
        if let Next::Quit = sitting.take_turn(holders[sitting.game.to_move().index()])? {
            return Ok(());
        }
    }
}

impl Sitting {
    fn take_turn(&mut self, holder: Holder) -> Result<Next, CliError> {
        let seat = text_board::seat_name(self.game.to_move());
        let (verb, text) = match (hopstone_arena::roll(&self.game, self.seed), holder) {
            (Some(roll), _) => ("rolls", roll),
            _ if self.game.legal_moves() == [PASS] => ("has no move, and must", PASS.to_owned()),
            (None, Holder::Ai(level)) => ("plays", self.ai_move(level)?),
            (None, Holder::Person) => return self.ask(&seat),
        };
        let text = setup::play(&mut self.game, &text)?;
        output::line(format_args!("{seat} {verb} {text}")).map(|()| Next::PlayOn)
    }

    fn ai_move(&self, level: Level) -> Result<String, CliError> {
        let choice = choose(&self.game, &Limits::new(level, self.seed), &Cancel::new());
        choice.map(|choice| choice.text).ok_or(CliError::GameOver)
    }

    fn draw(&self) -> Result<(), CliError> {
        output::line(format_args!("\n{}", text_board::draw(&self.game)))
    }

    /// Reads commands until one changes the position.
    fn ask(&mut self, seat: &str) -> Result<Next, CliError> {
        self.draw()?;
        loop {
            output::text(format_args!("{seat} to move (or `help`)> "))?;
            let Some(line) = read_line().map_err(CliError::Input)? else {
                return output::line("").map(|()| Next::Quit);
            };
            match line.trim().to_lowercase().as_str() {
                "" => {}
                "quit" | "exit" => return Ok(Next::Quit),
                "help" | "?" => output::line(HELP)?,
                "board" => self.draw()?,
                "moves" => output::line(self.game.legal_moves().join(" "))?,
                "hint" => output::line(format_args!("Try {}", self.ai_move(Level::HIGHEST)?))?,
                "undo" if self.undo() => return Ok(Next::PlayOn),
                "undo" => output::line("There is no move to take back.")?,
                text => match self.game.play(text) {
                    Ok(text) => {
                        self.decisions.push(self.game.plies() - 1);
                        output::line(format_args!("{seat} plays {text}"))?;
                        return Ok(Next::PlayOn);
                    }
                    Err(why) => output::line(format_args!("Not `{}`: {why}.", excerpt(text)))?,
                },
            }
        }
    }

    fn undo(&mut self) -> bool {
        let Some(plies) = self.decisions.pop() else { return false };
        while self.game.plies() > plies && self.game.undo() {}
        true
    }
}

/// The start of the next line, as far as any move could reach; none at the end of the input.
fn read_line() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    let length = (&mut input).take(MAX_MOVE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    if length > MAX_MOVE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}

fn describe(outcome: &Outcome) -> String {
    let mut places: Vec<_> = outcome.places.iter().zip(Seat::all(outcome.places.len())).collect();
    places.sort();
    let ranks =
        places.iter().map(|(place, seat)| format!("\n  {place}. {}", text_board::seat_name(*seat)));
    let reason = serde_json::json!(outcome.reason);
    let reason = reason.as_str().unwrap_or_default().replace('-', " ");
    format!("Game over: {reason}.{}", String::from_iter(ranks))
}
