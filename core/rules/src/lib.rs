//! The games and their notation. Nothing here reads a clock, a file or a source of randomness.
//!
//! ```
//! use hopstone_rules::AnyGame;
//!
//! let mut game = AnyGame::new(&"chinese-checkers:players=3".parse()?, None)?;
//! game.play("n3-m8")?;
//! assert_eq!(game.to_move().number(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_game;
pub mod arithmetic;
mod catalogue;
mod game;
mod hashing;
mod kind;
mod level;
mod numbered;
mod outcome;
pub mod queries;
mod refusal;
mod seat;
mod setup_error;
mod spec;
pub mod star;
mod text;
pub mod view;

pub mod chinese_checkers;
pub mod dice_number_chess;
pub mod draughts;
pub mod gomoku;
pub mod number_chess;

pub use any_game::AnyGame;
pub use catalogue::{GameInfo, OptionInfo};
pub use game::{Game, Notation, Presentation};
pub use hashing::mix;
pub use kind::GameKind;
pub use level::Level;
pub use numbered::Numbered;
pub use outcome::{Ending, Outcome, places_by};
pub use refusal::{Foul, Refusal};
pub use seat::Seat;
pub use setup_error::{PositionError, PositionForm, SetupError};
pub use spec::GameSpec;
pub use text::{MAX_MOVE_BYTES, MAX_POSITION_BYTES, PASS, excerpt};
