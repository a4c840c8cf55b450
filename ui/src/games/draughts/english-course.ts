import type { Course } from "../course";
import { say } from "../notation";
import {
  ANOTHER_SQUARE,
  CROWN_FIRST,
  DIAGONALS_ONLY,
  JUMP_BEHIND,
  MUST_JUMP,
  NO_THREAT,
  ONLY_A_TRADE,
  TAKE_BOTH,
} from "./phrases";

export const englishDraughts: Course = [
  {
    title: say("The move", "走子"),
    rule: say(
      "You are Black. A man moves one square diagonally forwards, so play stays on the dark squares.",
      "你是黑方。兵每次向斜前方走一格，所以棋子始终在深色格上。",
    ),
    start: null,
    turns: [
      {
        ask: say(
          "Tap a man next to the ring, then the ringed square.",
          "先点圆圈旁边的一枚黑兵，再点带圈的格子。",
        ),
        rings: "15",
        answers: ["11-15", "10-15"],
        otherwise: ANOTHER_SQUARE,
        refusals: { unreachable: DIAGONALS_ONLY },
      },
    ],
    praise: say("Good. Men are strongest in the centre.", "很好，占住中心最有利。"),
  },
  {
    title: say("The capture", "吃子"),
    rule: say(
      "Jump forwards over an enemy piece to the empty square behind, and it is taken. If you can capture, you must.",
      "向前跳过对方的棋子，落到它后面的空格，就吃掉了它。有吃必吃。",
    ),
    start: "B:W15,29:B4,10",
    turns: [
      {
        ask: say("Capture the white man.", "吃掉那枚白兵。"),
        answers: ["10x19"],
        otherwise: JUMP_BEHIND,
        refusals: { "must-capture": MUST_JUMP },
      },
    ],
    praise: say(
      "Taken. When there is only one capture, one tap makes it.",
      "吃掉了。只有一种吃法时，点一下棋子就行。",
    ),
  },
  {
    title: say("Jumping on", "连吃"),
    rule: say(
      "If the same piece can jump again, it must go on. Between different captures you may choose freely.",
      "吃完还能再吃，就必须接着吃。有几种吃法时，可以任选一种。",
    ),
    start: "B:W9,10,19,30:B6",
    turns: [
      {
        ask: say("Take two men in one move.", "一步吃掉两枚白兵。"),
        answers: ["6x15x24"],
        otherwise: say(
          "That is allowed, but it takes only one. The other way takes two.",
          "可以这样吃，但只吃到一枚。另一边能吃两枚。",
        ),
      },
    ],
    praise: say("Two at once.", "一步吃两枚。"),
  },
  {
    title: say("Crowning", "升王"),
    rule: say(
      "A man that reaches the far row is crowned a king. That ends its move.",
      "兵走到对方的底线就升为王棋，这一步随即结束。",
    ),
    start: "B:W20,24:B5,26",
    turns: [
      {
        ask: say("Make a king.", "走出一枚王棋。"),
        answers: ["26-31", "26-30"],
        otherwise: CROWN_FIRST,
      },
    ],
    praise: say("Crowned!", "升王了！"),
  },
  {
    title: say("The king", "王棋"),
    rule: say(
      "A king still goes one square at a time, but it moves and captures backwards as well as forwards.",
      "王棋每次仍然只走一格，但前进、后退都可以，吃子也一样。",
    ),
    start: "B:W20,21:B5,K31",
    turns: [
      {
        ask: say("Bring your king back to the ringed square.", "把王棋退到带圈的格子。"),
        rings: "26",
        answers: ["31-26"],
        reply: "21-17",
        slips: {
          "31-*": say(
            "A king may go that way too, but this time take it to the ring.",
            "王棋也能往这边退，不过这次请退到带圈的格子。",
          ),
        },
        otherwise: say(
          "That is a man. Move the king, which wears a crown.",
          "这是兵。请走带王冠的王棋。",
        ),
        refusals: {
          unreachable: say(
            "In this game even a king goes only one square, diagonally.",
            "在西洋跳棋里，王棋一次也只能斜走一格。",
          ),
        },
      },
      {
        ask: say(
          "Chase the man: a man cannot capture backwards.",
          "追上去，贴住那枚白兵：兵不能向后吃子。",
        ),
        rings: "22",
        answers: ["26-22"],
        reply: "20-16",
        otherwise: say(
          "That lets it go. Put your king right behind it, on the ring.",
          "这样它就跑了。请把王棋走到它身后带圈的格子。",
        ),
      },
      {
        ask: say("White left it there. Take it.", "白方没有逃，吃掉它。"),
        answers: ["22x13"],
        otherwise: JUMP_BEHIND,
        refusals: { "must-capture": MUST_JUMP },
      },
    ],
    praise: say("A king is worth more than a man.", "王棋比兵厉害多了。"),
  },
  {
    title: say("Winning", "取胜"),
    rule: say(
      "You win when the other side has no piece or no move left. Since White must capture too, a gift can be a trap.",
      "对方没有棋子或无棋可走，你就赢了。白方同样有吃必吃，所以送子也能设下圈套。",
    ),
    start: "B:W22,24:B8,11,15",
    turns: [
      {
        ask: say(
          "Give your front man away, so that you can take two.",
          "送掉最前面的兵，换对方两枚。",
        ),
        answers: ["15-19"],
        reply: "24x15",
        slips: { "15-18": ONLY_A_TRADE },
        otherwise: NO_THREAT,
      },
      {
        ask: TAKE_BOTH,
        answers: ["11x18x25"],
        otherwise: JUMP_BEHIND,
        refusals: { "must-capture": MUST_JUMP },
      },
    ],
    praise: say("Two for one, and you win!", "一换二，你赢了！"),
  },
];
