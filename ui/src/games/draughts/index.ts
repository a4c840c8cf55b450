import type { PieceColour } from "../../board/colours";
import type { GameKind } from "../../generated/api";
import type { Game } from "../game";
import { draughtsSkin } from "./skin";

interface Variant extends Pick<Game, "loadCourse" | "loadCards"> {
  /** In turn order. */
  colours: [PieceColour, PieceColour];
}

const VARIANTS = {
  "english-draughts": {
    colours: ["black", "white"],
    loadCourse: async () => (await import("./english-course")).englishDraughts,
    loadCards: async () => (await import("./cards")).englishDraughts,
  },
  "international-draughts": {
    colours: ["white", "black"],
    loadCourse: async () => (await import("./international-course")).internationalDraughts,
    loadCards: async () => (await import("./cards")).internationalDraughts,
  },
} satisfies Partial<Record<GameKind, Variant>>;

function gameOf(kind: string, { colours, ...loaders }: Variant): Game {
  return { skin: draughtsSkin(colours), setting: "square_numbers", importAs: [kind], ...loaders };
}

export const draughts = Object.fromEntries(
  Object.entries<Variant>(VARIANTS).map(([kind, variant]) => [kind, gameOf(kind, variant)]),
) as Record<keyof typeof VARIANTS, Game>;
