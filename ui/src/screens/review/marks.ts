import type { Marks } from "../../board/marks";
import { arrowFor } from "../../game/advice";
import type { MoveView } from "../../generated/api";

/** The move played is a dotted way to a cross, and the better one, if it is told, an arrow. */
export function marksFor(played: MoveView, better: MoveView | undefined): Marks {
  const crossed = played.path.slice(-1).filter((end) => end !== better?.path.at(-1));
  return { ...(better && arrowFor(better)), route: played.path, forbidden: crossed };
}
