import type { LineShape, Reason } from "../../../generated/api";
import { catalogue, type Wording } from "../../../locales/catalogue";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const count = (n: number, noun: string) => `${NUMBERS[n] ?? n} ${noun}${n === 1 ? "" : "s"}`;

const SHAPES: Record<LineShape, string> = {
  "open-two": "an open two",
  "open-three": "an open three",
  four: "a four",
  "double-three": "two open threes",
  "four-three": "a four and an open three",
  "double-four": "two fours",
  "open-four": "an open four",
};

const 棋形: Record<LineShape, string> = {
  "open-two": "活二",
  "open-three": "活三",
  four: "冲四",
  "double-three": "双活三",
  "four-three": "四三",
  "double-four": "双四",
  "open-four": "活四",
};

type Exchange = Extract<Reason, { kind: "exchanges" }>;

function exchange({ taken, given }: Exchange): string {
  if (taken === given) return `trades ${count(taken, "piece")} for ${NUMBERS[given] ?? given}`;
  const [verb, more, fewer] = taken > given ? ["wins", taken, given] : ["gives up", given, taken];
  return `${verb} ${count(more, "piece")}${fewer ? ` for ${NUMBERS[fewer] ?? fewer}` : ""}`;
}

function 兑子({ taken, given }: Exchange): string {
  if (given === 0) return `吃掉 ${taken} 子`;
  if (taken === 0) return `弃 ${given} 子`;
  return taken === given ? `兑掉 ${taken} 子` : `以 ${given} 子换 ${taken} 子`;
}

/** Each goes on from the name of a move: "n3–j5 hops four rows". */
export const reasonTexts = catalogue<Wording<Reason>>(
  {
    wins: "wins the game",
    "leads-to-win": "leads to a forced win",
    "only-move": "is the only move",
    "ends-game": "ends the game",
    advances: ({ rows }) => `advances ${count(rows, "row")}`,
    centralises: "heads for the centre",
    finishes: "fills the goal",
    hops: ({ rows }) => `hops ${count(rows, "row")}`,
    spans: ({ rows }) => `spans ${count(rows, "row")}`,
    "enters-goal": "brings a piece into the goal",
    "goes-deeper": "goes deeper into the goal, to make room",
    "blocks-leap": ({ rows }) => `spoils the next player’s leap of ${count(rows, "row")}`,
    "prepares-leap": ({ rows }) => `sets up a leap of ${count(rows, "row")}`,
    "brings-up-last": "brings up the last piece",
    settles: ({ number }) => `puts the ${number} on its own point`,
    stops: ({ own, other }) => `ends the game at ${own} to ${other}`,
    exchanges: exchange,
    crowns: "makes a king",
    "meets-threat": "stops a threat to win a piece",
    threatens: ({ pieces }) => `threatens to win ${count(pieces, "piece")}`,
    "stays-safe": "is safe, where many moves lose a piece",
    "nears-crown": ({ rows }) => `comes within ${count(rows, "row")} of being crowned`,
    supports: "backs up the piece in front",
    makes: ({ shape }) => `makes ${SHAPES[shape]}`,
    blocks: ({ shape }) => `blocks ${SHAPES[shape]}`,
    "blocks-one": ({ shape }) =>
      shape === "four"
        ? "stops one five, but the other side can still make another"
        : `blocks ${SHAPES[shape]}, but another is left`,
    prevents: ({ shape }) => `takes the other side’s point for ${SHAPES[shape]}`,
    "knocks-out": "knocks a piece out of the game",
    "sends-home": "sends a piece back home",
    invades: ({ pieces }) => `makes it ${count(pieces, "piece")} in the enemy camp`,
    escapes: "gets out of reach of every roll",
    runs: ({ cells }) => `advances ${count(cells, "cell")}`,
    quiet: "is a sound move",
  },
  {
    wins: "直接获胜",
    "leads-to-win": "此后可以必胜",
    "only-move": "只有这一步可走",
    "ends-game": "结束棋局",
    advances: ({ rows }) => `前进 ${rows} 行`,
    centralises: "向中路靠拢",
    finishes: "占满目标营地",
    hops: ({ rows }) => `向前跳 ${rows} 行`,
    spans: ({ rows }) => `向前跨 ${rows} 行`,
    "enters-goal": "把一枚棋子送进目标营地",
    "goes-deeper": "往营地深处走，腾出位置",
    "blocks-leap": ({ rows }) => `破坏下家一步前进 ${rows} 行的路`,
    "prepares-leap": ({ rows }) => `搭好桥，下一步可前进 ${rows} 行`,
    "brings-up-last": "让最后一枚棋子跟上",
    settles: ({ number }) => `让 ${number} 号棋子对号入座`,
    stops: ({ own, other }) => `以 ${own} 比 ${other} 结束棋局`,
    exchanges: 兑子,
    crowns: "升为王棋",
    "meets-threat": "化解对方得子的威胁",
    threatens: ({ pieces }) => `下一步有望净得 ${pieces} 子`,
    "stays-safe": "不会丢子，而许多别的走法会",
    "nears-crown": ({ rows }) => `离升王只差 ${rows} 行`,
    supports: "保护前面的棋子",
    makes: ({ shape }) => `形成${棋形[shape]}`,
    blocks: ({ shape }) => `挡住对方的${棋形[shape]}`,
    "blocks-one": ({ shape }) =>
      shape === "four"
        ? "挡住一处，但对方还有一处可以连五"
        : `挡住一个${棋形[shape]}，但对方还有一个`,
    prevents: ({ shape }) => `不让对方在这里形成${棋形[shape]}`,
    "knocks-out": "把对方一枚棋子打出局",
    "sends-home": "把对方一枚棋子打回起点",
    invades: ({ pieces }) => `攻入对方营地的棋子达到 ${pieces} 枚`,
    escapes: "躲开攻击，对方掷几点都打不到",
    runs: ({ cells }) => `前进 ${cells} 格`,
    quiet: "是稳健的一步",
  },
);

export const hintTexts = catalogue(
  {
    hint: "Hint",
    seeking: "Looking for a good move…",
    suggests: (move: string) => `Hint: ${move}`,
    unrated: "A game with a hint is not rated.",
    withSum: (reason: string, sum: string) => `${reason}: ${sum}`,
    sentence: (reason: string) => `It ${reason}.`,
  },
  {
    hint: "提示",
    seeking: "正在寻找好棋…",
    suggests: (move) => `提示：${move}`,
    unrated: "用过提示的对局不计等级分。",
    withSum: (reason, sum) => `${reason}：${sum}`,
    sentence: (reason) => `${reason}。`,
  },
);
