//! Dice number chess: hits, the enemy camp, and what the next roll could do.

use super::GameCoach;
use crate::calibration::{Calibration, Depths};
use crate::reason::{Played, Reason};
use crate::scale::Scale;
use hopstone_rules::GameSpec;
use hopstone_rules::dice_number_chess::{DIE_FACES, DiceNumberChess, Track};
use hopstone_rules::view::PointId;

pub(super) struct DiceCoach;

impl GameCoach for DiceCoach {
    fn calibration(&self, _: &GameSpec) -> Calibration {
        // Each position is six searches, one for each roll.
        Calibration { scale: Scale::Dice, depths: Some(Depths::new(3, 4)) }
    }

    fn reason(&self, played: &Played) -> Option<Reason> {
        reason(played)
    }
}

fn reason(played: &Played) -> Option<Reason> {
    let before = played.before.downcast::<DiceNumberChess>()?.track();
    let after = played.after.downcast::<DiceNumberChess>()?.track();
    let can_be_hit = |track: &Track, cell: PointId| {
        let mut is_hit = false;
        let note = |_, to: u8| is_hit |= PointId::from(to) == cell;
        track.each_move(played.seat.opponent(), DIE_FACES, note);
        is_hit
    };
    let cells = (played.ahead(played.to) - played.ahead(played.from)).round() as u8;
    match played.view.captures.first().map(|capture| capture.returns_to) {
        Some(None) => Some(Reason::KnocksOut),
        _ if played.enters_goal() => {
            Some(Reason::Invades { pieces: after.invaders(played.seat) as u8 })
        }
        Some(Some(_)) => Some(Reason::SendsHome),
        None if can_be_hit(before, played.from) && !can_be_hit(after, played.to) => {
            Some(Reason::Escapes)
        }
        None => (cells > 0).then_some(Reason::Runs { cells }),
    }
}
