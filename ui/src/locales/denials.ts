import type { Denial, Refusal } from "../generated/api";
import { catalogue, type Wording, word } from "./catalogue";

const fouls = catalogue(
  {
    overline: "six or more in a row",
    "double-four": "two fours",
    "double-three": "two open threes",
  },
  { overline: "长连", "double-four": "四四", "double-three": "三三" },
);

const refusals = catalogue<Wording<Refusal>>(
  {
    "game-over": "The game is over.",
    unreadable: ({ example }) => `That is not a move. Write one like ${example}.`,
    "no-such-point": ({ name }) => `The board has no point “${name}”.`,
    "empty-point": "There is no piece there. Choose one of yours first.",
    "not-your-piece": "That piece is another player’s. Choose one of yours.",
    occupied: "That point is taken. Choose an empty one.",
    "piece-stuck": "That piece has no move now. Choose another.",
    unreachable: "This piece cannot get there. Choose a marked point.",
    "ends-at-start": "A move cannot end where it began. Choose another point.",
    "cannot-pass": "You may pass only when you have no move.",
    "goal-locked": "A piece in its goal must stay there. Move it inside the goal, or move another.",
    "not-a-hop": "That is not one hop away. Choose a point with a large dot.",
    "must-capture": "You must capture. Move a piece with a red ring.",
    "must-capture-most": ({ most }) => `You must take the most pieces you can, which is ${most}.`,
    "capture-unfinished": "The capture must go on to its end. Choose where it finishes.",
    backwards: "Only a king may go backwards here. Move forwards.",
    ambiguous: ({ routes }) => `More than one capture fits: ${routes.join(" or ")}. Choose one.`,
    forbidden: ({ point, foul }) =>
      `${point} is forbidden to Black: it makes ${fouls()[foul]}. Play elsewhere.`,
    "cannot-make": ({ numbers, value }) =>
      `${numbers.join(", ")} cannot make ${value}. Choose a marked point.`,
    "no-common-value": "The spans of a chain must all make one value from 0 to 9.",
    "not-a-span": ({ from, to }) => `${from} to ${to} is not a span, and a chain is only spans.`,
    "visited-twice": ({ point }) => `A chain cannot visit ${point} twice.`,
    "must-leave-camp": ({ from_move }) =>
      `From move ${from_move} you must first bring a piece in your own camp forward.`,
    "camp-closed": ({ from_move }) =>
      `From move ${from_move} you may not go back into your own camp.`,
    "cannot-stop": "You may call stop once all ten of your pieces are in the far camp.",
    "must-roll": "The die must be rolled first.",
    "already-rolled": "The die has been rolled. Move a piece.",
    "beyond-roll": ({ roll }) => `A roll of ${roll} does not reach that far. Choose a marked cell.`,
    "slide-cannot-capture": "Only a jump can capture. Slide to an empty cell.",
  },
  {
    "game-over": "棋局已经结束。",
    unreadable: ({ example }) => `这不是一步棋，请照 ${example} 的样子写。`,
    "no-such-point": ({ name }) => `棋盘上没有“${name}”这个点。`,
    "empty-point": "这里没有棋子，请先选一枚自己的棋子。",
    "not-your-piece": "这是别人的棋子，请选自己的。",
    occupied: "这里已经有棋子了，请选一个空位。",
    "piece-stuck": "这枚棋子现在走不动，请换一枚。",
    unreachable: "这枚棋子到不了那里，请选有标记的位置。",
    "ends-at-start": "不能走回起点，请换个位置。",
    "cannot-pass": "只有无棋可走时才能停一手。",
    "goal-locked": "进了目标营的棋子不能再出来，请在营内走，或换一枚。",
    "not-a-hop": "一跳到不了那里，请选有大圆点的位置。",
    "must-capture": "有吃必吃，请走带红圈的棋子。",
    "must-capture-most": ({ most }) => `必须选吃子最多的走法，这一步能吃 ${most} 枚。`,
    "capture-unfinished": "连吃要吃到底，请选最后的落点。",
    backwards: "只有王棋才能这样后退，请向前走。",
    ambiguous: ({ routes }) => `有不止一条吃子路线：${routes.join(" 或 ")}，请选一条。`,
    forbidden: ({ point, foul }) => `${point} 是黑方的${fouls()[foul]}禁手，请下在别处。`,
    "cannot-make": ({ numbers, value }) =>
      `${numbers.join("、")} 算不出 ${value}，请选有标记的位置。`,
    "no-common-value": "连跨的每一跨都要算出同一个 0 到 9 的数。",
    "not-a-span": ({ from, to }) => `${from} 到 ${to} 不是跨，连跨的每一段都必须是跨。`,
    "visited-twice": ({ point }) => `连跨不能两次经过 ${point}。`,
    "must-leave-camp": ({ from_move }) =>
      `从第 ${from_move} 步起，要先把还在自己营里的棋子向前走。`,
    "camp-closed": ({ from_move }) => `从第 ${from_move} 步起，不能再回到自己的营里。`,
    "cannot-stop": "十枚棋子全部进入对面的营里，才能叫停。",
    "must-roll": "请先掷骰子。",
    "already-rolled": "骰子已经掷过了，请走棋。",
    "beyond-roll": ({ roll }) => `${roll} 点走不了那么远，请选有标记的格子。`,
    "slide-cannot-capture": "只有跳才能吃子，平移请走到空格。",
  },
);

const denials = catalogue<Wording<Denial>>(
  {
    illegal: ({ refusal }) => describeRefusal(refusal),
    "not-started": "The game starts when every seat is taken.",
    "already-started": "The game has started already.",
    "game-over": "The game is over. Ask for a rematch, or go back for a new game.",
    "not-over": "The game is not over yet.",
    "not-your-turn": "It is not your turn yet. Wait for the other move.",
    stale: "The position has just changed. Choose your move again.",
    "not-playing": "You are watching. Only those still playing can do that.",
    full: "Every seat is taken.",
    paused: "The game is paused. Resume it first.",
    "nothing-to-undo": "There is no move to take back.",
    "nothing-to-redo": "There is no move to play again.",
    "no-offer": "There is no offer to answer.",
    "offer-pending": "Another offer is waiting for its answer.",
    "offered-already": "You have asked once already. Ask again after the next move.",
    "player-away": "Another player is away. Try again when they are back.",
    unavailable: "That is not possible in this game now.",
  },
  {
    illegal: ({ refusal }) => describeRefusal(refusal),
    "not-started": "座位坐满后棋局才会开始。",
    "already-started": "棋局已经开始了。",
    "game-over": "棋局已经结束，可以再来一局，或返回另开新局。",
    "not-over": "棋局还没有结束。",
    "not-your-turn": "还没轮到你，请等对方走完。",
    stale: "局面刚刚变了，请重新走这一步。",
    "not-playing": "你正在观战，只有对局中的玩家才能操作。",
    full: "座位已满。",
    paused: "棋局已暂停，请先继续。",
    "nothing-to-undo": "没有可以悔的棋。",
    "nothing-to-redo": "没有可以恢复的棋。",
    "no-offer": "现在没有需要答复的请求。",
    "offer-pending": "还有一个请求在等待答复。",
    "offered-already": "你已经提过一次了，下一步之后才能再提。",
    "player-away": "有玩家暂时离开，请等对方回来再试。",
    unavailable: "这局棋现在不能这样做。",
  },
);

export function describeRefusal(refusal: Refusal): string {
  return word(refusals(), refusal);
}

export function describeDenial(denial: Denial): string {
  return word(denials(), denial);
}
