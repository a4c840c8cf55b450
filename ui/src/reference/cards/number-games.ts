import type { Card, Cards } from "../card";
import { say } from "../notation";

const making: Card = {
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

export const diceNumberChess: Cards = () => [
  {
    title: say("The goal", "目标"),
    text: say(
      "Get three pieces into the enemy camp, or leave the enemy with fewer than three. After 100 rounds the game is drawn.",
      "有三枚棋子同时在对方营里，或让对方不足三枚棋子，就赢了。满 100 回合为和棋。",
    ),
    sketch: {},
  },
  {
    title: say("Roll and slide", "掷骰和平移"),
    text: say(
      "After the roll, move one piece either way, by up to that many cells. A slide crosses and lands on empty cells only. Here the roll is 3.",
      "掷骰后，选一枚棋子前进或后退，格数不超过点数。平移只能经过空格、落在空格。图中掷出 3 点。",
    ),
    sketch: {
      armies: ["2=4 9=5 10=6", "13=2 14=1 15=0"],
      roll: 3,
      moves: "2-5",
      barred: "2-6",
      frame: "1 7",
    },
  },
  {
    title: say("Jump", "跳"),
    text: say(
      "Cross pieces of either colour if their numbers make the distance moved; a lone piece must equal it. Here 6 − 2 = 4 cells, on a roll of 4 or more.",
      "被跳棋子（不论哪方）的数能算出所走的格数，就可以跳；只有一枚时，它的数要等于格数。图中 6 − 2 = 4 格，至少要掷出 4 点。",
    ),
    sketch: { armies: ["2=3 3=6 9=5", "5=2 14=1 15=0"], roll: 4, moves: "2-6", frame: "1 7" },
  },
  { ...making, house: undefined },
  {
    title: say("Capture", "吃子"),
    text: say(
      "A jump may land on an enemy piece. That piece goes back to its starting cell, or out of the game if the cell is taken.",
      "跳可以落在对方棋子上，把它打回起始格；起始格上有棋子，它就出局。",
    ),
    sketch: {
      armies: ["3=4 4=2 9=6", "5=5 14=1 15=0"],
      roll: 2,
      moves: "3-5",
      taken: "5",
      frame: "1 7",
    },
  },
  {
    title: say("About these rules", "关于这些规则"),
    text: say(
      "No full rules of this game have been published, so all the details are Hopstone’s own.",
      "这种棋没有公开的完整规则，以上细节都由棋聚自行约定。",
    ),
    house: true,
  },
];
