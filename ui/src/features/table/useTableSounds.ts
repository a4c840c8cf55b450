import { useEffect, useRef } from "preact/hooks";
import { playCue } from "../../board/sound/speaker";
import type { TableView } from "../../generated/api";
import { ownSeats } from "./seating";

/** The sounds of the table, which wait until the board has shown the moves that led to them. */
export function useTableSounds(view: TableView, settled: boolean): void {
  const { outcome } = view.status;
  const now = outcome ? "over" : view.board.moves.length > 0 ? "own turn" : "waiting";
  const before = useRef(now);
  useEffect(() => {
    if (now === before.current || (!settled && now !== "waiting")) return;
    before.current = now;
    if (now === "own turn") playCue({ kind: "your-turn" });
    if (!outcome) return;
    const places = ownSeats(view).map((seat) => outcome.places[seat - 1]);
    const isTie = outcome.places.length > 1 && outcome.places.every((place) => place === 1);
    const hasLost = places.length > 0 && !places.includes(1);
    playCue({ kind: isTie ? "your-turn" : hasLost ? "loss" : "win" });
  }, [now, settled]);
}
