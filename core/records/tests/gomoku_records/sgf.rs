use crate::{only_game, read_as, summaries};
use hopstone_records::{FileError, MAX_DEPTH, RecordFile};
use hopstone_rules::{Ending, Outcome, Seat};

/// Black's last move, h8, makes two open threes.
const DOUBLE_THREE: &str = ";B[fh];W[aa];B[gh];W[ac];B[hi];W[ae];B[hj];W[ag];B[hh]";
/// Black's last move makes six in a row.
const OVERLINE: &str = ";B[eh];W[aa];B[fh];W[ac];B[gh];W[ae];B[ih];W[ag];B[jh];W[ai];B[hh]";

#[test]
fn untidy_files_give_the_same_game() {
    for text in [
        "(;GM[4]FF[4]SZ[15];B[hh];W[ig];B[ao])",
        "Round 3 (final)\r\n\r\n(\r\n;GM[1] SZ [15:15]\r\n;B[hh]\r\n;W[ig]\r\n;B[ao]\r\n;)\r\nthe end",
        "(;gm[5]sz[15];b[HH];w[IG];b[AO])",
        "(;GaMe[1]SiZe[15];Black[hh];White[ig];Black[ao])",
        "(GM[4]B[hh]W[ig]B[ao])",
        "(;B[hh](;W[ig](;B[ao])(;B[hh]))(;W[zz]))",
        "(;SZ[15]RU[Japanese]KM[6.5];B[hh]C[a \\] (;B[aa\\]) \\\\];W[ig]C[see [1] (here)];B[ao];W[];B[tt])",
        "(;B[hh];W[ig](;B[ao])(;B[bb",
    ] {
        assert_eq!(summaries(text), ["gomoku h8 i9 a1"], "{text}");
    }
}

#[test]
fn names_are_read_whatever_encoding_the_file_claims() {
    let text = "(;GM[4]CA[UTF-8]PB[张三]PW[a\\]\\\nb]EV[全国赛]DT[2024年04月25日];B[hh])";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk = encoding_rs::GBK.encode(text).0.into_owned();
    for bytes in [text.replace("UTF-8", "gb2312").into_bytes(), gbk, utf16] {
        let record = only_game(bytes);
        assert_eq!((record.players, &*record.event), (vec!["张三".into(), "a]b".into()], "全国赛"));
        assert_eq!(record.date.unwrap().to_string(), "2024-04-25");
    }
}

#[test]
fn a_bad_game_names_its_move_and_cause_and_spares_the_others() {
    for (bad, message) in [
        ("(;PB[Ann]PW[Bo];B[hh];W[hh])", "game 2 (Ann – Bo): move 2, `W[hh]`: h8 is occupied"),
        ("(;B[hh];B[ii])", "move 2, `B[ii]`: it is not that side's turn"),
        ("(;SZ[15];B[hh];W[hp])", "move 2, `W[hp]`: the board has no point"),
        ("(;B[hh];W[h])", "move 2, `W[h]`: cannot read `h`"),
        ("(;B[hh];Wii])", "move 2, `Wii]`: cannot read"),
        ("(;PB[x] 1 ;B[hh];W[ii])", "cannot read `1`"),
        ("(;B[hh];W[];B[ii])", "move 2, `W[]`: passing"),
        ("(;B[hh];AB[aa])", "added after the first move"),
        ("(;AB[aa]AW[aa])", "two pieces stand on a15"),
        ("(;GM[4]SZ[13];B[gg])", "`size` cannot be `13`"),
        ("(;GM[4]SZ[15:19];B[gg])", "`size` cannot be `15x19`"),
        ("(;GM[1]SZ[19]KM[6.5];B[pd];W[dp])", "a game of Go,"),
        ("(;GM[11]SZ[11];B[a1])", "a game of Hex,"),
        ("(;GM[4]RU[8];B[hh])", "a game of Caro,"),
        ("(;GM[4];B[hh];W[ii]", "`(` is never closed"),
    ] {
        let games = summaries(format!("(;GM[4];B[hh])\n{bad}\n(;GM[4];B[aa])"));
        assert_eq!([&games[0], &games[2]], ["gomoku h8", "gomoku a15"], "{bad}");
        assert!(games[1].starts_with("game 2") && games[1].contains(message), "{}", games[1]);
    }
    assert_eq!(summaries("(;B[hh];W[i"), ["game 1: `[` is never closed"]);
}

#[test]
fn a_renju_game_that_ends_on_a_forbidden_point_is_lost_by_black() {
    for text in [
        format!("(;RU[Renju]{DOUBLE_THREE})"),
        format!("(;RU[4]RE[B+]{DOUBLE_THREE})"),
        format!("(;RE[W+]{DOUBLE_THREE})"),
        format!("(;RE[W+R]{OVERLINE})"),
    ] {
        let record = only_game(&text);
        assert_eq!(record.game.to_string(), "gomoku:rule=renju", "{text}");
        assert_eq!(record.outcome, Some(Outcome::win(Seat::SECOND, Ending::Foul)), "{text}");
    }
    let played_on = summaries(format!("(;RU[RIF]{DOUBLE_THREE};W[oo])"));
    assert!(played_on[0].contains("move 9, `B[hh]`: h8 is forbidden"), "{played_on:?}");
}

#[test]
fn what_the_file_leaves_out_comes_from_the_user_or_the_moves() {
    let options = |text: &str, hint| read_as(text, hint).remove(0).unwrap().game.to_string();
    let hint = Some("gomoku:rule=renju,size=19");
    assert_eq!(options("(;B[hh])", hint), "gomoku:rule=renju,size=19");
    assert_eq!(options("(;SZ[15]RU[0];B[hh])", hint), "gomoku");
    assert_eq!(options("(;B[hh];W[ra])", Some("chinese-checkers")), "gomoku:size=19");
    assert_eq!(options(&format!("(;RE[W+]{OVERLINE};W[oo])"), None), "gomoku:rule=standard");
}

#[test]
fn the_board_outranks_the_stated_result() {
    let record = only_game(format!("(;RU[freestyle]RE[W+R]{OVERLINE})"));
    assert_eq!(record.outcome, Some(Outcome::win(Seat::FIRST, Ending::FiveInARow)));
    let forfeit = only_game("(;RE[W+F];B[hh])");
    assert_eq!(forfeit.outcome, Some(Outcome::win(Seat::SECOND, Ending::Recorded)));
}

#[test]
fn set_up_stones_make_the_first_position() {
    assert_eq!(only_game("(;AB[aa:ab][hh]AW[oo];W[ii])").start.unwrap(), "a14,a15,h8/o1 2");
    assert_eq!(only_game("(;AB[hh]PL[B])").start.unwrap(), "h8/ 1");
}

#[test]
fn nesting_is_limited_and_needs_no_stack() {
    let nested = |depth: usize| format!("(;B[hh]{}{}", "(;".repeat(depth - 1), ")".repeat(depth));
    assert_eq!(summaries(nested(MAX_DEPTH)), ["gomoku h8"]);
    for text in [nested(MAX_DEPTH + 1), nested(500_000), "(".repeat(500_000) + ";B[hh]"] {
        let file = RecordFile::open(text.as_bytes(), None).unwrap();
        assert_eq!(file.games().err(), Some(FileError::TooDeep { most: MAX_DEPTH }));
    }
}
