use hopstone_rules::{Refusal, Seat};
use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

/// What a seated person can ask of the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Action {
    /// `version` is the one the player saw when choosing.
    Move {
        version: u64,
        text: String,
    },
    Command {
        command: Command,
    },
    /// Practice mode: what the player wrote for their last move, one sum for each leg.
    Sums {
        sums: Vec<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Resign,
    OfferDraw,
    /// Takes back the seat's last move, with the other people's consent; on one device, anyone's.
    Undo,
    /// On one device, takes back the seat's own last move and all that followed it.
    UndoOwn,
    Redo,
    /// Starts a new game with every player moved one seat on, once all agree.
    Rematch,
    Accept,
    /// Turns the open offer down, or withdraws it.
    Decline,
    Pause,
    Resume,
    /// Holds a two-player game until the other player is back.
    Wait,
    /// Lets an AI play for the absent player at once.
    LetAiPlay,
    /// Ends a two-player game whose other player is away.
    Abandon,
}

impl Command {
    pub const ALL: [Command; 13] = [
        Command::Resign,
        Command::OfferDraw,
        Command::Undo,
        Command::UndoOwn,
        Command::Redo,
        Command::Rematch,
        Command::Accept,
        Command::Decline,
        Command::Pause,
        Command::Resume,
        Command::Wait,
        Command::LetAiPlay,
        Command::Abandon,
    ];
}

/// Why the table did nothing.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Denial {
    #[error("{refusal}")]
    Illegal {
        #[from]
        refusal: Refusal,
    },
    #[error("the game has not started")]
    NotStarted,
    #[error("the game has started already")]
    AlreadyStarted,
    #[error("the game is over")]
    GameOver,
    #[error("the game is not over yet")]
    NotOver,
    #[error("it is seat {to_move}'s turn")]
    NotYourTurn { to_move: Seat },
    #[error("the move was chosen at another version; the game is now at {version}")]
    Stale { version: u64 },
    #[error("only a player still in the game can do that")]
    NotPlaying,
    #[error("every seat is taken")]
    Full,
    #[error("the game is paused")]
    Paused,
    #[error("there is no move to take back")]
    NothingToUndo,
    #[error("there is no move to play again")]
    NothingToRedo,
    #[error("there is no offer to answer")]
    NoOffer,
    #[error("another offer is waiting for its answer")]
    OfferPending,
    #[error("a player may make one offer between moves")]
    OfferedAlready,
    #[error("another player is away")]
    PlayerAway,
    #[error("that is not possible in this game now")]
    Unavailable,
}
