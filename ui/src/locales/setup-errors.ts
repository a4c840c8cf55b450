import type { PositionError, PositionForm, SetupError, TableError } from "../generated/api";
import { catalogue, type Wording, word } from "./catalogue";
import { describeDenial } from "./denials";

const positionForms = catalogue<Wording<PositionForm>>(
  {
    holes: ({ count }) => `<${count} holes> <seat to move>`,
    points: ({ count }) => `<${count} points> <seat to move>`,
    cells: ({ count }) => `<${count} cells> <seat to move> <roll or ->`,
    stones: ({ example }) => `<black's points>/<white's points> <seat to move>, as in ${example}`,
    fen: ({ example }) => example,
  },
  {
    holes: ({ count }) => `<${count} 个孔> <该走的座位>`,
    points: ({ count }) => `<${count} 个点> <该走的座位>`,
    cells: ({ count }) => `<${count} 个格子> <该走的座位> <点数或 ->`,
    stones: ({ example }) => `<黑子>/<白子> <该走的座位>，例如 ${example}`,
    fen: ({ example }) => example,
  },
);

const positionErrors = catalogue<Wording<PositionError>>(
  {
    "too-long": ({ most }) => `A position has at most ${most} characters.`,
    malformed: ({ form }) => `A position is written as: ${word(positionForms(), form)}`,
    "wrong-length": ({ expected, found }) => `The board has ${expected} points, not ${found}.`,
    "bad-symbol": ({ symbol, point }) => `“${symbol}” on ${point} is not a piece of this game.`,
    "no-such-seat": ({ text, seats }) => `“${text}” is not one of the ${seats} seats.`,
    "no-such-point": ({ name }) => `The board has no point “${name}”.`,
    "point-twice": ({ point }) => `Two pieces stand on ${point}.`,
    "too-many-pieces": ({ seat, found, most }) =>
      `Player ${seat} has ${found} pieces, and may have ${most} at most.`,
    "uncrowned-man": ({ point }) => `The man on ${point} would already be a king.`,
    "number-twice": ({ seat, number }) => `Player ${seat} has two pieces numbered ${number}.`,
    "bad-roll": ({ text }) => `“${text}” is not a roll of one die.`,
  },
  {
    "too-long": ({ most }) => `局面最多 ${most} 个字符。`,
    malformed: ({ form }) => `局面的写法是：${word(positionForms(), form)}`,
    "wrong-length": ({ expected, found }) => `棋盘有 ${expected} 个点，而不是 ${found} 个。`,
    "bad-symbol": ({ symbol, point }) => `${point} 上的“${symbol}”不是这种棋的棋子。`,
    "no-such-seat": ({ text, seats }) => `“${text}”不是 ${seats} 个座位之一。`,
    "no-such-point": ({ name }) => `棋盘上没有“${name}”这个点。`,
    "point-twice": ({ point }) => `${point} 上有两枚棋子。`,
    "too-many-pieces": ({ seat, found, most }) =>
      `玩家 ${seat} 有 ${found} 枚棋子，最多只能有 ${most} 枚。`,
    "uncrowned-man": ({ point }) => `${point} 上的兵应当已经升王。`,
    "number-twice": ({ seat, number }) => `玩家 ${seat} 有两枚 ${number} 号棋子。`,
    "bad-roll": ({ text }) => `“${text}”不是骰子的点数。`,
  },
);

const setupErrors = catalogue<Wording<SetupError>>(
  {
    "unknown-game": ({ name }) => `This version does not know the game “${name}”.`,
    "unknown-option": ({ option }) => `This game has no option “${option}”.`,
    "bad-value": ({ option, value, allowed }) =>
      `“${option}” cannot be “${value}”. Choose from ${allowed.join(", ")}.`,
    "option-twice": ({ option }) => `The option “${option}” is given twice.`,
    "bad-position": ({ cause }) => word(positionErrors(), cause),
  },
  {
    "unknown-game": ({ name }) => `当前版本没有“${name}”这种棋。`,
    "unknown-option": ({ option }) => `这种棋没有“${option}”选项。`,
    "bad-value": ({ option, value, allowed }) =>
      `“${option}”不能是“${value}”，可选：${allowed.join("、")}。`,
    "option-twice": ({ option }) => `选项“${option}”重复了。`,
    "bad-position": ({ cause }) => word(positionErrors(), cause),
  },
);

const tableErrors = catalogue<Wording<TableError>>(
  {
    "bad-game": ({ cause }) => describeSetupError(cause),
    "bad-clock": "A clock starts between 1 second and 24 hours, and adds 1 hour at most.",
    "bad-grace": "A seat can wait for its player for 1 hour at most.",
    "illegal-move": ({ ply, text, cause }) =>
      `Move ${ply}, ${text}, is illegal. ${describeDenial({ kind: "illegal", refusal: cause })}`,
    "bad-status": "The players or the result do not fit this game.",
    "out-of-step": "The game here is out of step with the host’s.",
    forged: "The host’s game does not match what you played, so it was refused.",
  },
  {
    "bad-game": ({ cause }) => describeSetupError(cause),
    "bad-clock": "基本用时须在 1 秒到 24 小时之间，每步加时最多 1 小时。",
    "bad-grace": "等待掉线玩家的时间最多 1 小时。",
    "illegal-move": ({ ply, text, cause }) =>
      `第 ${ply} 步 ${text} 不合规则。${describeDenial({ kind: "illegal", refusal: cause })}`,
    "bad-status": "玩家或结果与这局棋不符。",
    "out-of-step": "本机的棋局与主机不同步。",
    forged: "主机上的棋局与你实际下的不符，已拒绝。",
  },
);

export function describeSetupError(error: SetupError): string {
  return word(setupErrors(), error);
}

export function describeTableError(error: TableError): string {
  return word(tableErrors(), error);
}
