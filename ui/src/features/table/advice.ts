/** A suggested move in words, and on the board. */

import type { Marks } from "../../board/marks";
import type { Hint, MoveView } from "../../generated/api";
import { word } from "../../locales/catalogue";
import { unbroken } from "../../locales/unbroken";
import { equation } from "./Player";
import { controlTexts } from "./texts/controls";
import { hintTexts, reasonTexts } from "./texts/reasons";

export const moveName = ({ kind, text }: MoveView) =>
  kind === "stop" ? controlTexts().callStop : text;

/** What the move does, with its arithmetic: "spans four rows: 3 × 4 − 5 = 7". */
export function describeReason({ view, reason }: Hint): string {
  const texts = reasonTexts();
  // A newer host may give a reason that this version has no words for.
  const words = word(texts, reason.kind in texts ? reason : { kind: "quiet" });
  // A jump over one piece needs no working out.
  const sum = view.sums.some(({ numbers }) => numbers.length > 1) && equation(view);
  return sum ? hintTexts().withSum(words, unbroken(sum)) : words;
}

/** Both ends are ringed, since the arrow of a single step is easy to miss. */
export function arrowFor({ path }: MoveView): Marks {
  const paths = path.length > 1 ? [path.slice(0, 1), path.slice(-1), path] : [path];
  return { arrows: paths.map((path) => ({ path })) };
}
