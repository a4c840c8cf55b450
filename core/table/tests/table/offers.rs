use crate::*;
use hopstone_table::AiQuestion;

#[test]
fn undo_needs_every_other_person() {
    let mut table = seated(setup("chinese-checkers:players=4"), "abc*");
    (0..2).for_each(|_| play_any(&mut table, 0));
    command(&mut table, 0, ONE, Command::Undo).unwrap();
    assert_eq!(command(&mut table, 0, ONE, Command::Accept), Err(Denial::NoOffer));
    command(&mut table, 0, TWO, Command::Accept).unwrap();
    assert_eq!(table.moves().len(), 2);
    command(&mut table, 0, THREE, Command::Accept).unwrap();
    assert_eq!(table.moves().len(), 0);
}

#[test]
fn a_declined_offer_cannot_be_repeated_before_the_next_move() {
    let mut table = seated(setup("gomoku"), "ab");
    command(&mut table, 0, ONE, Command::OfferDraw).unwrap();
    command(&mut table, 0, TWO, Command::Decline).unwrap();
    assert_eq!(table.status().declined.map(|declined| declined.by), Some(TWO));
    assert_eq!(command(&mut table, 0, ONE, Command::OfferDraw), Err(Denial::OfferedAlready));
}

#[test]
fn a_draw_offer_lasts_until_the_other_player_moves() {
    let mut table = seated(setup("gomoku"), "ab");
    command(&mut table, 0, ONE, Command::OfferDraw).unwrap();
    play_any(&mut table, 0);
    assert!(table.status().offer.is_some());
    play_any(&mut table, 0);
    assert_eq!(command(&mut table, 0, TWO, Command::Accept), Err(Denial::NoOffer));
}

#[test]
fn crossed_draw_offers_agree() {
    let mut table = seated(setup("gomoku"), "ab");
    command(&mut table, 0, ONE, Command::OfferDraw).unwrap();
    command(&mut table, 0, TWO, Command::OfferDraw).unwrap();
    assert_eq!(result(&table), Some((vec![1, 1], Ending::Agreed)));
}

#[test]
fn an_ai_answers_a_draw_offer() {
    let mut table = seated(on_one_device("gomoku"), "a*");
    command(&mut table, 0, ONE, Command::OfferDraw).unwrap();
    let task = table.ai_task().unwrap();
    assert_eq!(task.question, AiQuestion::DrawOffer);
    table.answer_ai(0, task, &AiAnswer::Draw { accepted: true }).unwrap();
    assert_eq!(result(&table), Some((vec![1, 1], Ending::Agreed)));
}

#[test]
fn a_rematch_swaps_sides_under_a_new_id() {
    let mut table = seated(setup("gomoku"), "ab");
    play_any(&mut table, 0);
    assert_eq!(command(&mut table, 0, ONE, Command::Rematch), Err(Denial::NotOver));
    command(&mut table, 0, ONE, Command::Resign).unwrap();
    let old_id = table.status().game_id.clone();
    command(&mut table, 0, ONE, Command::Rematch).unwrap();
    command(&mut table, 0, TWO, Command::Accept).unwrap();
    assert_eq!(
        (table.status().seat_of("b"), table.moves().len(), result(&table)),
        (Some(ONE), 0, None)
    );
    assert_ne!(table.status().game_id, old_id);
}
