import { useComputed, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type {
  Action,
  Layout,
  MoveView,
  Refusal,
  Rehearsal,
  TableView,
} from "../../../generated/api";
import { describeDenial } from "../../../locales/denials";
import { call } from "../../../platform/app";
import type { TableSession } from "../../../platform/session";

/** Refuses a legal move that is not the one wanted. Its message is shown as it is. */
export class Objection extends Error {}

export interface Judge {
  line: Rehearsal;
  /**
   * Lengthens `line`, by the move and any reply, or throws an `Objection`. Without it the board
   * takes no moves.
   */
  onMove?: ((move: MoveView) => void | Promise<void>) | undefined;
  /** Hears of each try that the rules refuse, and may answer with words to replace theirs. */
  onRefusal?: ((refusal: Refusal) => string | undefined) | undefined;
}

type Inputs = Judge & { view: TableView; layout: Layout; isCurrent: boolean };

/** A chain made hop by hop is sent as its whole path, and listed by its two ends. */
function moveNamed({ board }: TableView, { points }: Layout, text: string): MoveView | undefined {
  const holes = text.split("-");
  const joinsEnds = ({ path }: MoveView) =>
    [0, -1].every((end) => points[path.at(end) ?? -1]?.name === holes.at(end));
  return board.moves.find((move) => move.text === text) ?? board.moves.find(joinsEnds);
}

/** Stands in for a table: the caller judges each legal move, and the rules explain the rest. */
export function useSession(inputs: Inputs): Omit<TableSession, "leave"> {
  const latest = useSignal(inputs);
  latest.value = inputs;
  const view = useComputed(() => latest.value.view);
  return useMemo(
    () => ({
      view,
      async act(_, action: Action) {
        const { view, layout, isCurrent, onMove } = latest.peek();
        const move = action.kind === "move" && isCurrent && moveNamed(view, layout, action.text);
        if (!move || !onMove) throw new Objection(describeDenial({ kind: "stale", version: 0 }));
        await onMove(move);
      },
      async explain(taps) {
        const { line, onMove } = latest.peek();
        if (!onMove) return { kind: "unavailable" };
        const denial = await call("rehearsal.explain", { line, taps });
        const now = latest.peek();
        const isSameLine = JSON.stringify(now.line) === JSON.stringify(line);
        const words = denial.kind === "illegal" && isSameLine && now.onRefusal?.(denial.refusal);
        if (words) throw new Objection(words);
        return denial;
      },
    }),
    [],
  );
}
