import type { Course } from "../course";
import { chineseCheckers } from "./chinese-checkers";
import { diceNumberChess } from "./dice-number-chess";
import { englishDraughts } from "./english-draughts";
import { gomoku } from "./gomoku";
import { internationalDraughts } from "./international-draughts";
import { numberChess } from "./number-chess";

/** By the name of the game, which is taught with its usual options. */
export const COURSES: Record<string, Course> = {
  "chinese-checkers": chineseCheckers,
  "english-draughts": englishDraughts,
  "international-draughts": internationalDraughts,
  gomoku,
  "number-chess": numberChess,
  "dice-number-chess": diceNumberChess,
};
