import { useMemo } from "preact/hooks";
import type { Rehearsal, TableView } from "../generated/api";
import { useAnswer } from "../state/answer";
import { call } from "../state/app";

interface Shown {
  view: TableView | undefined;
  /** The view is of this line, and not still of the one before. */
  isCurrent: boolean;
  error: string | undefined;
}

/** The table after a line of moves. It offers moves only while `isOpen`. */
export function useLine(line: Rehearsal, isOpen: boolean): Shown {
  const key = JSON.stringify(line);
  const { value, error } = useAnswer(
    async () => ({ key, view: await call("rehearsal.view", line) }),
    [key],
  );
  const isCurrent = value?.key === key;
  const offersMoves = isOpen && isCurrent;
  const view = useMemo(() => value && dress(value.view, offersMoves), [value, offersMoves]);
  return { view, isCurrent, error };
}

/** The board animates within one game id, and drops a half-made move at each new version. */
function dress(view: TableView, offersMoves: boolean): TableView {
  const { setup, status, board, moves } = view;
  return {
    ...view,
    status: { ...status, game_id: `${setup.game} ${setup.start}`, log_version: moves.length },
    board: offersMoves ? board : { ...board, moves: [] },
  };
}
