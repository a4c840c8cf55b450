import type { Game } from "../game";
import { skin } from "./skin";

export const numberChess: Game = {
  skin,
  setting: null,
  importAs: [],
  loadCourse: async () => (await import("./course")).numberChess,
  loadCards: async () => (await import("./cards")).numberChess,
};
