import type { Seat, TableView } from "../../generated/api";
import { confirm } from "../../kit/confirm";
import { common } from "../../locales/common";
import { nameOf, soleSeat } from "./seating";
import { controlTexts } from "./texts/controls";

/** Asks whether to call stop, with each side's score, the caller's first, and what it would mean. */
export function confirmStop(view: TableView): Promise<boolean> {
  const texts = controlTexts();
  const { to_move: caller, extras } = view.board;
  const places = extras.places_at_stop ?? [];
  const isYou = (seat: Seat) => seat === soleSeat(view);
  const others = extras.scores.map((_, index) => index + 1).filter((seat) => seat !== caller);
  const scores = [caller, ...others].map((seat) =>
    texts.scoreOf(isYou(seat) ? common().you : nameOf(view, seat), extras.scores[seat - 1] ?? 0),
  );
  const isDraw = places.every((place) => place === 1);
  const verdict = isDraw ? "draw" : places[caller - 1] === 1 ? "win" : "loss";
  const meaning = isYou(caller)
    ? texts.ownStopMeans[verdict]
    : texts.stopMeans[verdict](nameOf(view, caller));
  return confirm({
    title: texts.stopTitle,
    body: texts.stopBody(scores, meaning),
    yes: texts.callStop,
    danger: verdict === "loss",
  });
}
