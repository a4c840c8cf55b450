import { Counter } from "../../board/art/pieces";
import type { Skin } from "../../board/skin";
import { star } from "../star/skin";

export const skin: Skin = {
  ...star,
  colours: () => ["red", "blue"],
  Piece: Counter,
  pieceRadius: 0.44,
};
