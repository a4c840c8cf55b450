import type { PieceColour } from "../../board/colours";
import type { GameKind } from "../../generated/api";
import { messages } from "../../locales/messages";
import type { Game } from "../game";
import { draughtsSkin } from "./skin";

interface Variant extends Pick<Game, "describePuzzles" | "loadCourse" | "loadCards"> {
  /** In turn order. */
  colours: [PieceColour, PieceColour];
}

const VARIANTS = {
  "english-draughts": {
    colours: ["black", "white"],
    describePuzzles: () => messages("puzzles").kinds["english-draughts"],
    loadCourse: async () => (await import("./english-course")).englishDraughts,
    loadCards: async () => (await import("./cards")).englishDraughts,
  },
  "international-draughts": {
    colours: ["white", "black"],
    describePuzzles: () => messages("puzzles").kinds["international-draughts"],
    loadCourse: async () => (await import("./international-course")).internationalDraughts,
    loadCards: async () => (await import("./cards")).internationalDraughts,
  },
} satisfies Partial<Record<GameKind, Variant>>;

function gameOf(kind: string, { colours, ...rest }: Variant): Game {
  return {
    skin: draughtsSkin(colours),
    options: {},
    setting: "square_numbers",
    importAs: [kind],
    ...rest,
  };
}

export const draughts = Object.fromEntries(
  Object.entries<Variant>(VARIANTS).map(([kind, variant]) => [kind, gameOf(kind, variant)]),
) as Record<keyof typeof VARIANTS, Game>;
