import { useMemo, useRef } from "preact/hooks";
import type { Rehearsal, TableView } from "../../../generated/api";
import { useAnswer } from "../../../kit/answer";
import { call } from "../../../platform/app";

interface Shown {
  view: TableView | undefined;
  /** The view is of this line, and not still of the one before. */
  isCurrent: boolean;
  error: string | undefined;
}

let answers = 0;

/** The table after a line of moves. It offers moves only while `isOpen`. */
export function useLine(line: Rehearsal, isOpen: boolean): Shown {
  const key = JSON.stringify(line);
  const { value, error } = useAnswer(
    async () => ({ key, view: await call("rehearsal.view", line), version: ++answers }),
    [key],
  );
  const isCurrent = value?.key === key;
  // An outdated view stays as it was, or a piece moved by hand would snap back before it is played.
  const offersMoves = useRef(isOpen);
  if (isCurrent) offersMoves.current = isOpen;
  const view = useMemo(
    () => value && dress(value.view, value.version, offersMoves.current),
    [value, offersMoves.current],
  );
  return { view, isCurrent, error };
}

/** The board animates within one game id, and drops a half-made move at each new version. */
function dress(view: TableView, version: number, offersMoves: boolean): TableView {
  const { setup, status, board } = view;
  return {
    ...view,
    status: { ...status, game_id: `${setup.game} ${setup.start}`, log_version: version },
    board: offersMoves ? board : { ...board, moves: [] },
  };
}
