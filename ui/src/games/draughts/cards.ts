import type { Card, Cards } from "../card";
import { say } from "../notation";

const goal: Card = {
  title: say("The goal", "目标"),
  text: say(
    "Leave the other side without a move, by capturing or blocking all its pieces.",
    "吃光对方的棋子，或让它无棋可走，就赢了。",
  ),
};

const move = {
  title: say("Move", "走子"),
  text: say("A man goes one square diagonally forwards.", "兵向斜前方走一格。"),
};

export const englishDraughts: Cards = () => [
  goal,
  { ...move, sketch: { armies: ["10", "32"], moves: "10-14 10-15", frame: "10 14 15" } },
  {
    title: say("Capture", "吃子"),
    text: say(
      "Jump an enemy piece to the empty square behind it. A man captures forwards only. If you can capture, you must.",
      "跳过对方的棋子，落到它后面的空格。兵只能向前吃。有吃必吃。",
    ),
    sketch: { armies: ["10", "15 32"], moves: "10x19", taken: "15", frame: "10 19" },
  },
  {
    title: say("Jumping on", "连吃"),
    text: say(
      "A piece must jump on while it can. Between different captures you choose freely.",
      "能接着吃就必须接着吃。有几种吃法时可以任选。",
    ),
    sketch: { armies: ["6", "10 18 32"], moves: "6x15x22", taken: "10 18", frame: "6 15 22" },
  },
  {
    title: say("King", "王棋"),
    text: say(
      "A man that reaches the far row is crowned, which ends its move. A king steps and jumps backwards too.",
      "兵到达对方底线就升为王棋，这一步随即结束。王棋还可以向后走、向后吃。",
    ),
    sketch: { armies: ["K15", "32"], moves: "15-10 15-11 15-18 15-19", frame: "10 19" },
  },
  {
    title: say("Draws", "和棋"),
    text: say(
      "The game is drawn when a position occurs a third time, or after 40 moves each with no capture and no man moved.",
      "同一局面第三次出现，或双方各走 40 步都没有吃子、没有动兵，就是和棋。",
    ),
  },
];

export const internationalDraughts: Cards = () => [
  goal,
  { ...move, sketch: { armies: ["33", "1"], moves: "33-28 33-29", frame: "33 28 29" } },
  {
    title: say("Capture", "吃子"),
    text: say(
      "Jump an enemy piece, forwards or backwards, to the empty square behind it. If you can capture, you must, and go on while you can.",
      "向前或向后跳过对方的棋子，落到它后面的空格。有吃必吃，能连吃就要吃到底。",
    ),
    sketch: { armies: ["32", "28 29"], moves: "32x23x34", taken: "28 29" },
  },
  {
    title: say("Take the most", "有多吃多"),
    text: say(
      "You must make the capture that takes the most pieces; a king counts as one. They come off when the move ends, and none is jumped twice.",
      "必须选吃子最多的走法，王棋也只算一枚。走完才拿掉被吃的棋子，同一枚不能跳两次。",
    ),
    sketch: { armies: ["32", "27 28 29"], moves: "32x23x34", barred: "32x21", taken: "28 29" },
  },
  {
    title: say("King", "王棋"),
    text: say(
      "A man whose move ends on the far row is crowned. A king flies any distance along a diagonal, and lands anywhere behind what it captures.",
      "兵停在对方底线就升为王棋。王棋沿斜线走任意格，吃子后可落在它后面的任意空格。",
    ),
    sketch: { armies: ["K37", "28"], moves: "37x19", taken: "28" },
  },
  {
    title: say("Draws", "和棋"),
    text: say(
      "The game is drawn when a position occurs a third time, or after 25 moves each with no capture and no man moved.",
      "同一局面第三次出现，或双方各走 25 步都没有吃子、没有动兵，就是和棋。",
    ),
  },
  {
    title: say("Against a lone king", "对单王"),
    text: say(
      "Three pieces, a king among them, have 16 moves to win, or it is a draw. One or two with a king have 5, counted afresh if a capture brings that about.",
      "三枚棋子（含王棋）对单王，16 步内不能取胜即为和棋；一两枚（含王棋）则是 5 步。因吃子形成后一种局面时重新计数。",
    ),
    house: true,
  },
];
