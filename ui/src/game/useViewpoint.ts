import { useRef, useState } from "preact/hooks";
import type { Seat, TableView } from "../generated/api";
import { media } from "../state/media";
import { settings } from "../state/settings";
import { ownSeats } from "./seating";

const isTablet = media("(pointer: coarse) and (min-width: 600px) and (min-height: 600px)");

export interface Viewpoint {
  /** The seat at the bottom of the screen. */
  bottom: Seat;
  /** The players sit around a tablet, and each is served on their own side. */
  facing: boolean;
  turnBoard(): void;
}

/** A board that turns to the mover does so only once the last move has `settled`. */
export function useViewpoint(view: TableView, settled: boolean): Viewpoint {
  const [turns, setTurns] = useState(0);
  const own = ownSeats(view);
  const style = own.length > 1 ? settings.value.pass_and_play : "fixed";
  const lastMover = useRef(own[0]);
  if (settled && view.board.moves.length > 0) lastMover.current = view.board.to_move;
  const home = (style === "turning" ? lastMover.current : own[0]) ?? 1;
  return {
    bottom: ((home - 1 + turns) % view.status.seats.length) + 1,
    facing: style === "facing" && isTablet.value,
    turnBoard: () => setTurns(turns + 1),
  };
}
