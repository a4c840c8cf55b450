import type { Course } from "../course";
import { say } from "../notation";

const FINISH = say(
  "White closed one end. Finish at the other.",
  "白方堵住了一头，请在另一头连成五子。",
);
const NOT_FIVE = say(
  "That does not make five. Play at the open end of your four.",
  "这样连不成五子，请下在四子还空着的那一头。",
);
const CLOSED_FOUR = say(
  "A white stone closes that end, so one block would stop you. Grow the other way.",
  "这一头有白子挡着，白方再堵一手就没了。请往另一头下。",
);

export const gomoku: Course = [
  {
    title: say("A first stone", "落子"),
    rule: say(
      "You are Black, and go first. The players take turns to put a stone where two lines cross. Stones never move.",
      "你执黑先行。双方轮流把棋子下在交叉点上，落下后不再移动。",
    ),
    start: null,
    turns: [
      {
        ask: say("Put a stone on the ringed point in the centre.", "在正中带圈的点上落一子。"),
        rings: "h8",
        answers: ["h8"],
        otherwise: say(
          "Any empty point is allowed, but the centre leaves the most room. Play on the ring.",
          "空着的点都能下，不过正中最开阔。请下在带圈的点上。",
        ),
      },
    ],
    praise: say(
      "From the centre, a row can grow in every direction.",
      "从正中出发，哪个方向都能连。",
    ),
  },
  {
    title: say("Five in a row", "五子连珠"),
    rule: say(
      "The first to get five stones in an unbroken row wins: across, down or diagonally.",
      "横、竖、斜都可以，先把五枚棋子连成一线的一方获胜。",
    ),
    start: "g8,h8,i8,j8/f8,g7,h9,i7 1",
    turns: [
      {
        ask: say("You have four. Make it five.", "已经有四子了，把它连成五子。"),
        answers: ["k8"],
        slips: {
          "e8 l8": say(
            "It is on the line, but not joined to your four. The row must be unbroken.",
            "虽然在同一条线上，却没有连着。五子中间不能断开。",
          ),
        },
        otherwise: NOT_FIVE,
      },
    ],
    praise: say("Five in a row: you win!", "连成五子，你赢了！"),
  },
  {
    title: say("Block a four", "挡住冲四"),
    rule: say(
      "Watch the other side’s rows too. Four in a row wins on the next move, unless you block it.",
      "也要盯住对方。对方连成四子时，不挡住，下一手就输了。",
    ),
    start: "e5,g8,h7,h9/f6,g7,h8,i9 1",
    turns: [
      {
        ask: say("White has four. Stop the fifth.", "白方已有四子，别让它连成五子。"),
        answers: ["j10"],
        slips: {
          d4: say("That end is closed already. Block the other.", "这一头已经挡住了，请挡另一头。"),
        },
        otherwise: say(
          "White would make five on the diagonal. Block its open end.",
          "这样白方就在斜线上连成五子了，请挡住空着的那一头。",
        ),
      },
    ],
    praise: say("Blocked, just in time.", "挡得正是时候。"),
  },
  {
    title: say("The open four", "活四"),
    rule: say(
      "Four in a row with both ends empty is an open four. It always wins, since only one end can be blocked.",
      "两头都空着的四子叫“活四”。对方只能挡一头，所以活四必胜。",
    ),
    start: "h7,h8,h9/g8,h11,i7 1",
    turns: [
      {
        ask: say("Turn your three into an open four.", "把你的三子变成活四。"),
        answers: ["h6"],
        reply: "h10",
        slips: {
          h10: CLOSED_FOUR,
          h5: say(
            "That leaves a gap, and White would fill it. Keep the four together.",
            "中间留了空，白方一填就断了。请把四子连在一起。",
          ),
        },
        otherwise: say(
          "That makes no four. Add a stone to the end of your column.",
          "这样成不了四子，请接着竖线上的三子下。",
        ),
      },
      { ask: FINISH, answers: ["h5"], otherwise: NOT_FIVE },
    ],
    praise: say("White could not block both ends.", "白方顾得了一头，顾不了另一头。"),
  },
  {
    title: say("The open three", "活三"),
    rule: say(
      "Three in a row with both ends empty is about to become an open four. So block it at once.",
      "两头都空着的三子叫“活三”，下一手就能变成活四，所以要马上挡。",
    ),
    start: "g6,h8,i7/g9,h9,i9 1",
    turns: [
      {
        ask: say("White has an open three. Block it.", "白方有一个活三，挡住它。"),
        answers: ["j9", "f9"],
        slips: {
          "e9 k9": say(
            "Too far off: White would make an open four at the other end. Play right beside the three.",
            "离得太远，白方还能在另一头做成活四。请紧贴着三子挡。",
          ),
        },
        otherwise: say(
          "White would make an open four, and win. Play at either end of the three.",
          "这样白方就做成活四了。请挡在三子的任意一头。",
        ),
      },
    ],
    praise: say("Now that row can be stopped with one more stone.", "这条线再也成不了活四了。"),
  },
  {
    title: say("Two threats", "双活三"),
    rule: say(
      "One threat gets blocked. Games are won by a stone that makes two at once.",
      "一个威胁总会被挡住。想赢棋，就要一手做出两个威胁。",
    ),
    start: "f8,g8,h9,h10/f6,g10,i9,j8 1",
    turns: [
      {
        ask: say("Find the point that makes two open threes.", "找到能同时做出两个活三的点。"),
        answers: ["h8"],
        reply: "h7",
        slips: {
          "e8 h11 h7 g9 i10 f7": say(
            "That makes one three, which White would block. Play where your row and column meet.",
            "这样只有一个三，会被挡住。请下在横线和竖线的交点。",
          ),
        },
        otherwise: say(
          "That does not make two threes. Play where your row and column meet.",
          "这样做不出两个活三，请下在横线和竖线的交点。",
        ),
      },
      {
        ask: say(
          "White blocked one. Make the other an open four.",
          "白方挡了一个，把另一个变成活四。",
        ),
        answers: ["e8"],
        reply: "i8",
        slips: { i8: CLOSED_FOUR },
        otherwise: say(
          "That is no open four. Lengthen your row of three, away from the white stone.",
          "这不是活四。请接着横线上的三子，往没有白子的一头下。",
        ),
      },
      { ask: FINISH, answers: ["d8"], otherwise: NOT_FIVE },
    ],
    praise: say("Five in a row: you win!", "连成五子，你赢了！"),
  },
];
