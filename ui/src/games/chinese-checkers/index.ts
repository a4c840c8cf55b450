import { messages } from "../../locales/messages";
import type { Game } from "../game";
import { options } from "./options";
import { skin } from "./skin";

export const chineseCheckers: Game = {
  skin,
  options,
  describePuzzles: () => messages("puzzles").kinds["chinese-checkers"],
  setting: "move_style",
  importAs: [],
  loadCourse: async () => (await import("./course")).chineseCheckers,
  loadCards: async () => (await import("./cards")).chineseCheckers,
};
