//! Finds the variant of a written game, and replays it.

use super::tokens::squares;
use super::written::{Tag, WrittenGame};
use super::{PdnVariant, other_variants, results};
use crate::format::Parsed;
use crate::{Cause, Date, Fault, ForeignGame, Record, RecordFlaw, Replay};
use hopstone_rules::{GameSpec, Refusal, excerpt};

/// Values of the `Variant` tag that name no variant.
const NEUTRAL_VARIANTS: [&str; 3] = ["standard", "normal", "from position"];
/// The side of the board whose squares are numbered up to 32.
const SMALL_BOARD: u8 = 8;

/// What is known about a file as a whole, for the games that do not name their variant.
pub struct Context {
    /// The user's word.
    asked: Option<PdnVariant>,
    /// By how many the games that need 10×10 outnumber those that fit on 8×8.
    large_board_lead: isize,
    has_moves: bool,
    /// The variant of the first game with moves, if it is not one of ours.
    other_variant: Option<ForeignGame>,
}

impl Context {
    pub fn new(asked: Option<&GameSpec>) -> Context {
        Context {
            asked: asked.and_then(|spec| PdnVariant::of(spec.kind())),
            large_board_lead: 0,
            has_moves: false,
            other_variant: None,
        }
    }

    pub fn learn_from(&mut self, game: &WrittenGame) {
        self.large_board_lead +=
            game.needs_large_board().map_or(0, |large| if large { 1 } else { -1 });
        if !self.has_moves && !game.moves.is_empty() {
            self.has_moves = true;
            if let Err(Fault { cause: Cause::OtherVariant { game: other }, .. }) = self.record(game)
            {
                self.other_variant = Some(other);
            }
        }
    }

    pub fn parse(&self, game: &WrittenGame) -> Parsed {
        let players = [Tag::White, Tag::Black].map(|tag| game.text(tag));
        let title = Record::title_of(&players, &game.text(Tag::Event));
        Parsed { end: game.end, title, record: self.record(game) }
    }

    fn record(&self, game: &WrittenGame) -> Result<Record, Fault> {
        let declared = declared_variant(game)?;
        if game.tag(Tag::Fen).is_some_and(|fen| fen.starts_with('?')) {
            return Err(RecordFlaw::NoSideToMove.into());
        }
        // A forfeit or a bare diagram has no move to give its variant away.
        let is_silent = declared.or(self.asked).is_none()
            && game.moves.is_empty()
            && game.needs_large_board() != Some(true);
        if let Some(other) = self.other_variant.clone().filter(|_| is_silent) {
            return Err(other.into());
        }
        let mut farthest: Option<Failure> = None;
        for variant in declared.map_or_else(|| self.candidates(game), |variant| vec![variant]) {
            match replay(game, variant) {
                Ok(replay) => return finish(game, variant, replay),
                Err(failure)
                    if farthest.as_ref().is_none_or(|it| failure.progress() > it.progress()) =>
                {
                    farthest = Some(failure);
                }
                Err(_) => {}
            }
        }
        let unnamed = || ForeignGame::Draughts { variants: Vec::new() };
        let Failure { plies, fault } = farthest.ok_or_else(unnamed)?;
        let other = declared.is_none().then(|| other_variants::of_moves(game, plies)).flatten();
        Err(other.map_or(fault, Fault::from))
    }

    /// The variants to try, the likeliest first.
    fn candidates(&self, game: &WrittenGame) -> Vec<PdnVariant> {
        let is_lettered_setup = game.is_lettered() && game.tag(Tag::Fen).is_some();
        let fits = |variant: &PdnVariant| variant.has_lettered_setups || !is_lettered_setup;
        if let Some(asked) = self.asked.filter(fits) {
            return vec![asked];
        }
        let is_large = game.needs_large_board() == Some(true) || self.large_board_lead >= 0;
        let mut variants = Vec::from_iter(PdnVariant::all().filter(fits));
        variants.sort_by_key(|variant| (variant.rules.size > SMALL_BOARD) != is_large);
        // Without a move to check it by, a faulty 8×8 position would pass on the larger board.
        if game.moves.is_empty() {
            variants.truncate(1);
        }
        // The largest board has no letters, so it fails at once and the foreign variant is named.
        if variants.is_empty() {
            variants.extend(PdnVariant::all().max_by_key(|variant| variant.rules.size));
        }
        variants
    }
}

fn declared_variant(game: &WrittenGame) -> Result<Option<PdnVariant>, ForeignGame> {
    if let Some(name) = game.tag(Tag::Variant).filter(|name| *name != "?") {
        let lower = name.to_ascii_lowercase();
        let own = PdnVariant::all().flat_map(|variant| variant.names);
        if !own.chain(&NEUTRAL_VARIANTS).any(|usual| lower.starts_with(usual)) {
            return Err(ForeignGame::Named { name: excerpt(name) });
        }
    }
    let Some(game_type) = game.tag(Tag::GameType).filter(|value| *value != "?") else {
        return Ok(None);
    };
    // The long form goes on with the first colour, the board's width and height, and its numbering.
    let mut fields = game_type.split(',').map(str::trim);
    let number = fields.next().unwrap_or_default();
    match PdnVariant::all().find(|variant| variant.game_type == number) {
        Some(variant)
            if fields.skip(1).take(2).all(|side| side.parse() == Ok(variant.rules.size)) =>
        {
            Ok(Some(variant))
        }
        Some(_) => Err(other_variants::of_game_type(game_type)),
        None => Err(other_variants::of_game_type(number)),
    }
}

struct Failure {
    /// How many were played first.
    plies: usize,
    fault: Fault,
}

impl Failure {
    /// An ambiguous move fits the rules better than an illegal one.
    fn progress(&self) -> (usize, bool) {
        let cause = &self.fault.cause;
        (self.plies, matches!(cause, Cause::Illegal { refusal: Refusal::Ambiguous { .. } }))
    }
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Failure {
        Failure { plies: 0, fault: cause.into() }
    }
}

fn replay(game: &WrittenGame, variant: PdnVariant) -> Result<Replay, Failure> {
    let mut replay = Replay::new(&variant.rules.kind.into(), game.tag(Tag::Fen))?;
    for (plies, mv) in game.moves.iter().enumerate() {
        let path: Vec<&str> = squares(mv.text).collect();
        (replay.play(&path.join("-")))
            .map_err(|cause| Failure { plies, fault: cause.at_move(mv.number, mv.text) })?;
    }
    Ok(replay)
}

fn finish(game: &WrittenGame, variant: PdnVariant, replay: Replay) -> Result<Record, Fault> {
    if let Some(flaw) = &game.flaw {
        return Err(flaw.clone());
    }
    let players = variant.in_seat_order([Tag::White, Tag::Black]).map(|tag| game.text(tag));
    let record = replay.finish(results::read(game)).with_labels(&players, &game.text(Tag::Event));
    Ok(Record { date: game.tag(Tag::Date).and_then(Date::read), ..record })
}
