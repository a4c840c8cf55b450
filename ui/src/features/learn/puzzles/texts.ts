import type { PuzzleGoal, PuzzleMiss } from "../../../generated/api";
import { catalogue, type Wording } from "../../../locales/catalogue";

const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

type PlainMiss = Exclude<PuzzleMiss, { kind: "refuted" }>;

const goals: Wording<PuzzleGoal> = {
  "best-chain": ({ rows }) => `Hop ${rows} rows in one move`,
  finish: ({ moves }) => `Fill the goal in ${count(moves, "move")}`,
  combination: ({ gain, moves }) =>
    `Come out ${count(gain, "piece")} up in ${count(moves, "move")}`,
  win: ({ moves }) => `Win in ${count(moves, "move")}`,
  span: ({ rows }) => `Span ${rows} rows in one move`,
};

const misses: Wording<PlainMiss> = {
  "falls-short": ({ rows }) =>
    rows > 0 ? `That advances only ${count(rows, "row")}.` : "That move does not advance.",
  "not-a-span": "That is a step or a hop. A span crosses pieces whose numbers make yours.",
  "too-slow": "After that move it takes too long. Try another.",
};

export const texts = catalogue(
  {
    title: "Puzzles",
    kinds: {
      "chinese-checkers": "Chains, finishes",
      "english-draughts": "Combinations",
      "international-draughts": "Combinations",
      gomoku: "Forced wins",
      "number-chess": "Find the span",
    },
    grades: ["Beginner", "Easy", "Medium", "Hard", "Expert"],
    numbered: (number: number) => `Puzzle ${number}`,
    solve: (number: number) => `Solve puzzle ${number}`,
    solved: { unaided: "solved", "with-help": "solved with help" },
    goals,
    advice: {
      "best-chain": "Tap the marble, then where it ends.",
      finish: "Nobody else moves.",
      combination: "Give first, and take more.",
      win: "Against the best defence.",
      span: "Tap the piece, then where it ends.",
    },
    misses,
    toMove: (side: string) => `You are ${side}`,
    goOn: "Right. Keep going",
    shown: (move: string) => `Play ${move}`,
    refuted: "Your opponent has this answer.",
    isSolved: "Solved!",
    showMe: "Show me",
    tryAgain: "Try again",
    next: "Next puzzle",
    allDone: "All solved",
    crossing: "Solitaire crossing",
    crossingTitle: "Solitaire",
    crossingTask: "Cross in the fewest moves",
    record: (best: number | null, fewest: number) =>
      `${best === null ? "" : `Your best is ${best}. `}It can be done in ${fewest} moves.`,
    movesMade: (moves: number) =>
      moves ? `${count(moves, "move")} so far` : "Take all ten to the far camp",
    crossed: (moves: number) => `Across in ${moves} moves`,
    over: (extra: number) =>
      extra > 0
        ? `${extra} more than the fewest possible.`
        : "Perfect: it cannot be done in fewer.",
    stalled: "Thirty moves without progress end the crossing.",
    undo: "Undo",
    restart: "Start again",
    restartTitle: "Start the crossing again?",
  },
  {
    title: "棋题",
    kinds: {
      "chinese-checkers": "最长连跳与最快入营",
      "english-draughts": "弃子战术",
      "international-draughts": "弃子战术",
      gomoku: "连续进攻取胜",
      "number-chess": "找出最远的跨",
    },
    grades: ["入门", "简单", "中等", "困难", "高手"],
    numbered: (number) => `第 ${number} 题`,
    solve: (number) => `做第 ${number} 题`,
    solved: { unaided: "已解出", "with-help": "借助提示解出" },
    goals: {
      "best-chain": ({ rows }) => `一步之内，让一枚棋子前进 ${rows} 行`,
      finish: ({ moves }) => `${moves} 步之内占满目标营地`,
      combination: ({ gain, moves }) => `${moves} 步之内净赚 ${gain} 子`,
      win: ({ moves }) => `${moves} 步之内取胜`,
      span: ({ rows }) => `找出能前进 ${rows} 行的跨`,
    },
    advice: {
      "best-chain": "先点棋子，再点终点。",
      finish: "只有你一方走棋。",
      combination: "先弃后取。",
      win: "对方会尽力防守。",
      span: "先点棋子，再点终点。",
    },
    misses: {
      "falls-short": ({ rows }) => (rows > 0 ? `这步只前进了 ${rows} 行。` : "这步没有前进。"),
      "not-a-span": "这是移或邻。跨要越过几枚棋子，并用它们的数字算出自己的数字。",
      "too-slow": "这样走步数就不够了，换一步试试。",
    },
    toMove: (side) => `你执${side}`,
    goOn: "正确，请继续",
    shown: (move) => `走 ${move}`,
    refuted: "对方这样应对，就不成立了。",
    isSolved: "解出来了！",
    showMe: "看答案",
    tryAgain: "再试一次",
    next: "下一题",
    allDone: "全部完成",
    crossing: "单人跳棋",
    crossingTitle: "单人跳棋",
    crossingTask: "用最少的步数走到对面",
    record: (best, fewest) =>
      `${best === null ? "" : `你的纪录是 ${best} 步。`}最少只需 ${fewest} 步。`,
    movesMade: (moves) => (moves ? `已走 ${moves} 步` : "把十枚棋子全部走进对面的营地"),
    crossed: (moves) => `${moves} 步完成`,
    over: (extra) => (extra > 0 ? `比最少步数多 ${extra} 步。` : "完美！不可能更少了。"),
    stalled: "连续三十步没有进展，本次结束。",
    undo: "悔棋",
    restart: "重新开始",
    restartTitle: "要重新开始吗？",
  },
);
