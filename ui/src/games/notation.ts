/** How rule cards and tutorials write their words, pieces and moves. */

import type { Seat } from "../generated/api";
import type { Messages } from "../generated/messages";
import { messages } from "../locales/messages";
import { unbroken } from "../locales/unbroken";

export type Words = () => string;

/** A message that is read when it is shown, and so in the language of that moment. */
export function say<File extends keyof Messages>(
  file: File,
  pick: (t: Messages[File]) => string,
): Words {
  return () => unbroken(pick(messages(file)));
}

/** Each seat's pieces between spaces: `k6`, a king as `K31`, and the piece numbered 7 as `k6=7`. */
export type Armies = readonly string[];

export interface Placed {
  name: string;
  seat: Seat;
  king: boolean;
  number: number | null;
}

export const listed = (text = "") => text.split(" ").filter(Boolean);

export function placed(armies: Armies): Placed[] {
  return armies.flatMap((army, index) =>
    listed(army).map((piece) => {
      const [name = "", number] = piece.replace("K", "").split("=");
      return { name, seat: index + 1, king: piece[0] === "K", number: number ? +number : null };
    }),
  );
}

/** The names of the points on a move's way. */
export const pathOf = (move: string) => move.split(/[-x]/);
