import type { Game } from "../game";
import { skin } from "./skin";

export const chineseCheckers: Game = {
  skin,
  setting: "move_style",
  importAs: [],
  loadCourse: async () => (await import("./course")).chineseCheckers,
  loadCards: async () => (await import("./cards")).chineseCheckers,
};
