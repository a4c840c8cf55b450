import type { Card, Cards } from "../card";
import { say } from "../notation";

export const making: Card = {
  title: say("Making a number", "怎样算"),
  text: say(
    "Use each number crossed exactly once, in any order, with + − × ÷ and brackets. No step may give a fraction or go below 0.",
    "跨过的每个数恰好用一次，顺序不限，可以用加减乘除和括号。每一步都不能出现分数或负数。",
  ),
  house: true,
};

export const numberChess: Cards = () => [
  {
    title: say("The goal", "目标"),
    text: say(
      "Bring your ten pieces to the far camp, each to the point with its own number. The higher score wins. Nothing is captured.",
      "把十枚棋子走进对面的营，尽量对号入座。得分高的获胜。不吃子。",
    ),
    sketch: { pointer: "k6-e6" },
  },
  {
    title: say("Step or hop", "移和邻"),
    text: say(
      "Step to an empty point next to you, or hop once over one neighbour. Neither needs a sum.",
      "走到相邻的空位，或跳过紧挨着的一枚棋子（只能跳一次）。这两种都不用算。",
    ),
    sketch: { armies: ["h4=5", "h5=8"], moves: "h4-h3 h4-h6" },
  },
  {
    title: say("Span", "单跨"),
    text: say(
      "Cross two or more pieces in a line, gaps and all, if they make your piece’s number. Land right behind the last. Here 3 × 4 − 5 = 7.",
      "一条线上两枚或更多棋子（可以有空位）能算出你这枚棋子的数，就能跨过去，落在最后一枚的正后方。图中 3 × 4 − 5 = 7。",
    ),
    sketch: { armies: ["h2=7 h5=4", "h3=3 h6=5"], moves: "h2-h7" },
  },
  making,
  {
    title: say("Chained span", "连跨"),
    text: say(
      "Make several spans, turning as you like, if all make the same value from 0 to 9; your own number plays no part. No point is visited twice. Here 2 + 3 = 1 + 4.",
      "每一跨都算出同一个 0 到 9 的数，就可以连着跨，可以拐弯，与自己的数无关。同一个点不能经过两次。图中 2 + 3 = 1 + 4。",
    ),
    sketch: { armies: ["i3=9", "i4=2 i5=3 h6=1 g7=4"], moves: "i3-i6-f8" },
    house: true,
  },
  {
    title: say("Score", "计分"),
    text: say(
      "In the far camp a piece scores its number times its point’s. This 9 on the 9 scores 81. The best total is 285.",
      "在对面的营里，得分是棋子的数乘以位置的数。图中 9 在 9 号位，得 81 分。满分 285。",
    ),
    sketch: { armies: ["b2=9", ""], frame: "a1 d1 d4" },
  },
  {
    title: say("Calling stop", "叫停"),
    text: say(
      "With all ten in the far camp you may call stop in place of a move. The scores then decide, so the caller can lose. Equal scores draw.",
      "十枚棋子都进了对面的营，就可以用一个回合叫停。随即按得分定胜负，叫停的一方也可能输；同分为和棋。",
    ),
  },
  {
    title: say("Leaving camp", "出营"),
    text: say(
      "From your 31st move you may not re-enter your own camp, and a piece still there must go forward if it can.",
      "从第 31 步起，不能再回自己的营；营里还有能向前走的棋子，就必须先走它。",
    ),
    house: true,
  },
  {
    title: say("No progress", "僵局"),
    text: say(
      "After 30 rounds in which neither side betters its score or its advance, the scores decide.",
      "连续 30 回合双方的得分和前进距离都没有创新高，就按当前得分定胜负。",
    ),
    house: true,
  },
];
