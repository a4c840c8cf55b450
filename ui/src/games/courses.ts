import { chineseCheckers } from "./chinese-checkers/course";
import type { Course } from "./course";
import { diceNumberChess } from "./dice-number-chess/course";
import { englishDraughts } from "./draughts/english-course";
import { internationalDraughts } from "./draughts/international-course";
import { gomoku } from "./gomoku/course";
import { numberChess } from "./number-chess/course";

/** By the name of the game, which is taught with its usual options. */
export const COURSES: Record<string, Course> = {
  "chinese-checkers": chineseCheckers,
  "english-draughts": englishDraughts,
  "international-draughts": internationalDraughts,
  gomoku,
  "number-chess": numberChess,
  "dice-number-chess": diceNumberChess,
};
