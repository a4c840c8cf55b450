/** Words that the two games of draughts share. */

import { say } from "../notation";

export const ANOTHER_SQUARE = say(
  "That is a legal move, but to another square. Go to the ringed one.",
  "这样走符合规则，不过请走到带圈的那一格。",
);
export const DIAGONALS_ONLY = say(
  "A man goes just one square, diagonally forwards.",
  "兵只能向斜前方走一格。",
);
export const JUMP_BEHIND = say(
  "Jump over the enemy piece, to the square behind it.",
  "请跳过对方的棋子，落到它后面的格子。",
);
export const MUST_JUMP = say(
  "No other move is allowed while you can capture. Tap the piece with the red ring.",
  "有子可吃时不能走别的棋，请点带红圈的棋子。",
);
export const CROWN_FIRST = say(
  "That man has far to go. The other is one step from the far row.",
  "这枚兵离底线还远，另一枚只差一步。",
);
export const ONLY_A_TRADE = say(
  "On that side you would win back only one man. Offer it on the other side.",
  "往这边送，只能吃回一枚。请往另一边送。",
);
export const NO_THREAT = say(
  "That forces nothing. Put your front man where it has to be taken.",
  "这步棋逼不了对方。请把最前面的兵送到对方嘴边。",
);
export const TAKE_BOTH = say(
  "The capture was forced. Now take both men.",
  "对方只能吃。现在把两枚都吃掉。",
);
