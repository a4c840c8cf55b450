import type { GameSpec } from "../generated/api";
import { parseSpec } from "../platform/rules";
import { catalogue } from "./catalogue";

const games = catalogue(
  {
    "chinese-checkers": { name: "Chinese checkers", pitch: "Hop your marbles across the star" },
    gomoku: { name: "Gomoku", pitch: "Be the first with five in a row" },
    "english-draughts": { name: "English draughts", pitch: "The classic game of checkers" },
    "international-draughts": {
      name: "International draughts",
      pitch: "A hundred squares, flying kings",
    },
    "number-chess": { name: "Number chess", pitch: "Leap across by arithmetic" },
    "dice-number-chess": { name: "Dice number chess", pitch: "A quick race of luck and sums" },
  },
  {
    "chinese-checkers": { name: "中国跳棋", pitch: "搭桥连跳，先到为胜" },
    gomoku: { name: "五子棋", pitch: "先连成五子者胜" },
    "english-draughts": { name: "西洋跳棋", pitch: "六十四格，有吃必吃" },
    "international-draughts": { name: "国际跳棋", pitch: "百格棋盘，王棋远走" },
    "number-chess": { name: "国际数棋", pitch: "加减乘除，跨子前进" },
    "dice-number-chess": { name: "骰子数棋", pitch: "掷骰心算，速战速决" },
  },
);

/** A game without texts goes by the name that the rules give it. */
function textsOf(game: GameSpec): { name: string; pitch: string } {
  const { name } = parseSpec(game);
  const known: Record<string, { name: string; pitch: string }> = games();
  return known[name] ?? { name, pitch: "" };
}

export function gameName(game: GameSpec): string {
  return textsOf(game).name;
}

/** The game in a few words. */
export function gamePitch(game: GameSpec): string {
  return textsOf(game).pitch;
}
