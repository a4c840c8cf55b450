//! The Hub protocol for draughts, version 2. English draughts has the same forms, with 32 squares.

mod engine;
mod gui;
mod text;

pub(super) use engine::serve;
pub(super) use gui::Gui;
