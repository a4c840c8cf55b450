use super::{MAN, Strategy, material_gain};
use crate::score::{self, Score};
use crate::search::{Effort, Horizon, Node, Searcher};
use hopstone_rules::Game;
use hopstone_rules::draughts::{Draughts, Move, Undo};

/// More than history and killers can add.
const PRIORITY_PER_MAN: i32 = 4096;
/// The deepest node that a comfortable evaluation may settle, and the margin needed for each ply.
const FUTILITY: (i32, Score) = (3, MAN / 3);
/// After this many plies without progress an advantage would count for nothing. No game gets there.
const FADING_PLIES: Score = 160;

#[derive(Clone)]
pub(super) struct DraughtsSearcher<V> {
    game: Draughts<V>,
}

impl<V: Strategy> DraughtsSearcher<V> {
    pub fn new(game: Draughts<V>) -> Self {
        DraughtsSearcher { game }
    }

    fn is_threatened(&self) -> bool {
        self.game.position().passed().can_capture()
    }
}

impl<V: Strategy> Searcher for DraughtsSearcher<V> {
    type Move = Move;
    type Undo = Undo<V>;

    const MOVE_KEYS: usize = 64 * 64;

    fn move_key(mv: Move) -> u16 {
        u16::from(mv.from) * 64 + u16::from(mv.to)
    }

    fn play(&mut self, mv: Move) -> Undo<V> {
        self.game.play_unchecked(mv)
    }

    fn undo(&mut self, mv: Move, undo: Undo<V>) {
        self.game.undo(mv, undo);
    }

    fn hash(&self) -> u64 {
        self.game.hash()
    }

    /// A first repetition counts as a draw: whoever chose it can choose it again.
    fn verdict(&mut self) -> Option<Score> {
        if !self.game.position().has_move() {
            return Some(score::loss_in(0));
        }
        (self.game.plies_until_draw() == 0 || self.game.repetitions() > 0).then_some(score::DRAW)
    }

    /// An advantage fades while only kings move, which drives the better side to make progress.
    fn evaluate(&mut self) -> Score {
        let idle = Score::from(self.game.idle_plies()).min(FADING_PLIES);
        V::evaluate(self.game.position()) * (FADING_PLIES - idle) / FADING_PLIES
    }

    fn root_moves(&mut self, moves: &mut Vec<Move>) {
        self.game.generate(moves);
    }

    fn candidates(&mut self, _: &Node, moves: &mut Vec<Move>) {
        self.game.generate(moves);
    }

    fn priority(&self, mv: Move) -> i32 {
        PRIORITY_PER_MAN * material_gain(self.game.position(), mv)
    }

    /// Captures are played out, and a threat made by the last move gets one ply to be answered.
    fn horizon(&mut self, plies_beyond: u32, moves: &mut Vec<Move>) -> Horizon {
        if self.game.position().can_capture() || plies_beyond == 0 && self.is_threatened() {
            self.game.generate(moves);
            Horizon::MustMove
        } else {
            Horizon::MayStand
        }
    }

    fn shortcut(&mut self, node: &Node) -> Option<Score> {
        let (deepest, margin) = FUTILITY;
        let applies = node.depth <= deepest
            && !node.is_principal()
            && !score::is_forced(node.beta)
            && !self.game.position().can_capture()
            && !self.is_threatened();
        applies.then(|| self.evaluate() - margin * node.depth).filter(|floor| *floor >= node.beta)
    }

    fn effort(&mut self, node: &Node, mv: Move, rank: usize) -> Effort {
        if mv.is_capture() {
            return if node.move_count == 1 { Effort::Extended } else { Effort::Full };
        }
        match (node.depth, rank, node.is_principal()) {
            (5.., 5.., false) => Effort::Reduced(2),
            (3.., 2.., false) | (3.., 4.., true) => Effort::Reduced(1),
            _ => Effort::Full,
        }
    }
}
