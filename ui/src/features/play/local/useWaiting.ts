import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { TableView } from "../../../generated/api";
import { attempt } from "../../../kit/Toast";
import { call } from "../../../platform/app";
import { callsAt } from "../../../platform/session";
import { seatAllowed } from "../../table";

export interface Waiting {
  /** Holds the game during a question, and lets it go on if the answer is no. */
  whileHeld(ask: () => Promise<boolean>): Promise<boolean>;
}

const hold = ({ status }: TableView) => call("local.hold", status.game_id);

async function resume(view: TableView): Promise<void> {
  const seat = seatAllowed(view, "resume");
  if (seat) await callsAt("local").act(seat, { kind: "command", command: "resume" });
}

/**
 * No clock runs and no AI moves while the board is out of sight, whatever took its place. Once it
 * is seen again, a game with clocks waits for Resume, and one without goes on by itself.
 */
export function useWaiting(view: ReadonlySignal<TableView>): Waiting {
  const isShown = useRef(true);
  useLayoutEffect(() => {
    const onGone = () => attempt(hold(view.value));
    addEventListener("pagehide", onGone);
    return () => {
      isShown.current = false;
      removeEventListener("pagehide", onGone);
      onGone();
    };
  }, []);

  const isAsking = useSignal(false);
  const { setup, status } = view.value;
  const goesOn = status.paused && !setup.clock && !isAsking.value;
  useEffect(() => {
    if (goesOn && isShown.current) attempt(resume(view.value));
  }, [goesOn]);

  return {
    async whileHeld(ask) {
      const wasTicking = view.value.running_clock !== null;
      isAsking.value = true;
      attempt(hold(view.value));
      if (await ask()) return true;
      isAsking.value = false;
      if (wasTicking && isShown.current) attempt(resume(view.value));
      return false;
    },
  };
}
