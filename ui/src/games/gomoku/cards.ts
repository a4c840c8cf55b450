import type { Card, Cards } from "../card";
import { say } from "../notation";

const FIVE = { armies: ["f8 g8 h8 i8", "e8"], moves: "j8", wins: true } as const;
const SIX = ["e8 f8 g8 i8 j8", ""];

const WINS = {
  freestyle: say(
    "Five or more stones in an unbroken row win: across, down or diagonally.",
    "横、竖、斜任一方向连成五子或更多，即获胜。",
  ),
  standard: say(
    "Exactly five stones in an unbroken row win: across, down or diagonally.",
    "横、竖、斜任一方向恰好连成五子，即获胜。",
  ),
  renju: say(
    "Black wins with exactly five in a row, and White with five or more: across, down or diagonally.",
    "横、竖、斜任一方向，黑方恰好连成五子获胜，白方连成五子或更多获胜。",
  ),
};

const FOULS: Card[] = [
  {
    title: say("Forbidden points", "禁手"),
    text: say(
      "Black may not play the three shapes below, unless the stone also makes exactly five. Such points are crossed out and refused; they do not lose the game.",
      "黑方不能下出以下三种棋形，除非这一手同时恰好连成五子。禁手点会标上叉，不能落子，也不会因此判负。",
    ),
    house: true,
  },
  {
    title: say("Two open threes", "三三"),
    text: say(
      "A three counts if one more stone, itself allowed, would make it a four that is open at both ends.",
      "一手形成两个活三。活三是指再下一手（不是禁手）就能成为活四的三子。",
    ),
    sketch: { armies: ["f8 g8 h9 h10", ""], barred: "h8", frame: "e7 i11" },
  },
  {
    title: say("Two fours", "四四"),
    text: say(
      "A four is one stone short of five. Both may lie on one line.",
      "一手形成两个四。四是指再下一手就能成五的棋形，两个四也可以在同一条线上。",
    ),
    sketch: { armies: ["e8 g8 i8 k8", ""], barred: "h8" },
  },
  {
    title: say("Six or more", "长连"),
    text: say("Black may not make a row longer than five.", "黑方不能连成六子或更多。"),
    sketch: { armies: SIX, barred: "h8" },
  },
];

export const gomoku: Cards = ({ rule, size }) => [
  {
    title: say("Taking turns", "落子"),
    text: say(
      `Black begins. Put a stone on any empty point of the ${size} × ${size} board. Stones never move, and a full board is a draw.`,
      `黑方先下，双方轮流在 ${size} × ${size} 棋盘的空点上落子。棋子不能移动，下满即为和棋。`,
    ),
  },
  {
    title: say("Five in a row", "连五"),
    text: rule === "standard" || rule === "renju" ? WINS[rule] : WINS.freestyle,
    sketch: FIVE,
  },
  rule === "standard" && {
    title: say("Six is no win", "长连不算"),
    text: say(
      "Either side may make a longer row, but it does not win.",
      "双方都可以连成六子或更多，但不算赢。",
    ),
    sketch: { armies: SIX, moves: "h8" },
  },
  ...(rule === "renju" ? FOULS : []),
  {
    title: say("What to watch for", "小心活三"),
    text: say(
      "Block an open three at once, at either end. One more stone makes it a four that cannot be stopped.",
      "对方有活三就要马上挡住一头，否则再下一手就成了挡不住的活四。",
    ),
    sketch: { armies: ["", "g8 h8 i8"], moves: "j8", frame: "e8 k8" },
  },
];
