use hopstone_rules::{AnyGame, Refusal};

/// A game with the moves that led to it, which an outside engine must be told.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    start: AnyGame,
    moves: Vec<String>,
    game: AnyGame,
}

impl PlayedGame {
    pub fn start(&self) -> &AnyGame {
        &self.start
    }

    pub fn moves(&self) -> &[String] {
        &self.moves
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn play(&mut self, text: &str) -> Result<(), Refusal> {
        self.moves.push(self.game.play(text)?);
        Ok(())
    }
}

impl From<AnyGame> for PlayedGame {
    /// Finds the moves by taking them back.
    fn from(game: AnyGame) -> PlayedGame {
        let (mut start, mut moves) = (game.clone(), Vec::new());
        loop {
            let mut before = start.clone();
            let found = before.undo().then(|| move_between(&mut before, &start));
            let Some(text) = found.flatten() else { break };
            moves.push(text);
            start = before;
        }
        moves.reverse();
        PlayedGame { start, moves, game }
    }
}

fn move_between(before: &mut AnyGame, after: &AnyGame) -> Option<String> {
    let goal = after.position_text();
    before.legal_moves().into_iter().find(|text| {
        before.play(text).is_ok() && {
            let leads_there = before.position_text() == goal;
            before.undo();
            leads_there
        }
    })
}
