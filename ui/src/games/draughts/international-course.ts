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

const forced = { otherwise: JUMP_BEHIND, refusals: { "must-capture": MUST_JUMP } };

export const internationalDraughts: Course = [
  {
    title: say("The move", "走子"),
    rule: say(
      "You are White. A man moves one square diagonally forwards, so play stays on the dark squares.",
      "你是白方。兵每次向斜前方走一格，所以棋子始终在深色格上。",
    ),
    start: null,
    turns: [
      {
        ask: say(
          "Tap a man next to the ring, then the ringed square.",
          "先点圆圈旁边的一枚白兵，再点带圈的格子。",
        ),
        rings: "28",
        answers: ["32-28", "33-28"],
        otherwise: ANOTHER_SQUARE,
        refusals: { unreachable: DIAGONALS_ONLY },
      },
    ],
    praise: say("Good. Men are strongest in the centre.", "很好，占住中心最有利。"),
  },
  {
    title: say("The capture", "吃子"),
    rule: say(
      "Jump over an enemy piece to the empty square behind, and it is taken. If you can capture, you must.",
      "跳过对方的棋子，落到它后面的空格，就吃掉了它。有吃必吃。",
    ),
    start: "W:W32,45:B3,28",
    turns: [
      { ask: say("Capture the black man.", "吃掉那枚黑兵。"), answers: ["32x23"], ...forced },
    ],
    praise: say(
      "Taken. When there is only one capture, one tap makes it.",
      "吃掉了。只有一种吃法时，点一下棋子就行。",
    ),
  },
  {
    title: say("Backwards too", "向后吃"),
    rule: say(
      "A man never steps backwards, but it does capture backwards. If it can jump again, it must go on.",
      "兵不能后退，却可以向后吃子。吃完还能再吃，就必须接着吃。",
    ),
    start: "W:W28,46:B3,33,34",
    turns: [
      {
        ask: say("Two black men have slipped by. Take them.", "有两枚黑兵溜到了身后，吃掉它们。"),
        answers: ["28x39x30"],
        ...forced,
      },
    ],
    praise: say("Back, then forwards: two in one move.", "先向后，再向前，一步吃两枚。"),
  },
  {
    title: say("Take the most", "有多吃多"),
    rule: say(
      "When there are several captures, you must make the one that takes the most pieces. A king counts as one.",
      "有几种吃法时，必须选吃子最多的一种。王棋也只算一枚。",
    ),
    start: "W:W31,35:B3,19,K27,30",
    turns: [
      {
        ask: say("Two of your men can jump. Which one must?", "两枚白兵都能吃子，该走哪一枚？"),
        answers: ["35x24x13"],
        otherwise: JUMP_BEHIND,
        refusals: {
          "must-capture-most": say(
            "That takes a king, but only one piece. The other man takes two, so it must.",
            "这样虽然吃到王棋，却只有一枚。另一枚兵能吃两枚，必须走它。",
          ),
        },
      },
    ],
    praise: say("Right: two men come before one king.", "对了，两枚兵比一枚王棋多。"),
  },
  {
    title: say("Crowning", "升王"),
    rule: say(
      "A man whose move ends on the far row is crowned a king. Passing through it during a capture is not enough.",
      "兵停在对方的底线就升为王棋。连吃时只是经过底线，不能升王。",
    ),
    start: "W:W8,40:B16,21",
    turns: [
      {
        ask: say("Make a king.", "走出一枚王棋。"),
        answers: ["8-3", "8-2"],
        otherwise: CROWN_FIRST,
      },
    ],
    praise: say("Crowned!", "升王了！"),
  },
  {
    title: say("Flying kings", "王棋远走"),
    rule: say(
      "A king flies any distance along a diagonal. It captures from afar, and lands on any empty square beyond.",
      "王棋沿斜线想走多远就走多远，还能远距离吃子，落在被吃棋子后面的任意空格。",
    ),
    start: "W:WK49:B6,13",
    turns: [
      {
        ask: say(
          "Fly to the ringed square, on the longest diagonal.",
          "把王棋走到最长斜线上带圈的格子。",
        ),
        rings: "32",
        answers: ["49-32"],
        reply: "13-19",
        slips: {
          "49-43 49-38": say(
            "A king need not stop so soon. Fly on to the ring.",
            "王棋还能走得更远，请一直走到带圈的格子。",
          ),
        },
        otherwise: ANOTHER_SQUARE,
        refusals: {
          unreachable: say("A king keeps to one diagonal in a move.", "王棋一步只能沿一条斜线走。"),
        },
      },
      {
        ask: say(
          "A man has stepped into its line. Take it, and land where you like.",
          "一枚黑兵走上了这条斜线。吃掉它，落点任选。",
        ),
        answers: ["32x14", "32x10", "32x5"],
        otherwise: JUMP_BEHIND,
        refusals: {
          "must-capture": say(
            "A king must capture too. Land on a square beyond the black man.",
            "王棋也是有吃必吃，请落到黑兵后面的格子。",
          ),
        },
      },
    ],
    praise: say("A king is worth about three men.", "一枚王棋大约抵得上三枚兵。"),
  },
  {
    title: say("Winning", "取胜"),
    rule: say(
      "You win when the other side has no piece or no move left. Since Black must capture too, a gift can be a trap.",
      "对方没有棋子或无棋可走，你就赢了。黑方同样有吃必吃，所以送子也能设下圈套。",
    ),
    start: "W:W28,32,37:B17,19",
    turns: [
      {
        ask: say(
          "Give your front man away, so that you can take two.",
          "送掉最前面的兵，换对方两枚。",
        ),
        answers: ["28-22"],
        reply: "17x28",
        slips: { "28-23": ONLY_A_TRADE },
        otherwise: NO_THREAT,
      },
      { ask: TAKE_BOTH, answers: ["32x23x14"], ...forced },
    ],
    praise: say("Two for one, and you win!", "一换二，你赢了！"),
  },
];
