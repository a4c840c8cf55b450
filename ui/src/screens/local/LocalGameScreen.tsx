import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { confirm } from "../../components/confirm";
import { LoadingScreen } from "../../components/Screen";
import { attempt } from "../../components/Toast";
import { GameScreen } from "../../game/GameScreen";
import { isOut } from "../../game/seating";
import type { TableView } from "../../generated/api";
import { closeScreen, useBack } from "../../shell/router";
import { call, published } from "../../state/app";
import type { TableSession } from "../../state/session";
import { Afterwards } from "../review/Afterwards";
import { texts } from "./texts";
import { useWaiting, type Waiting } from "./useWaiting";

/** The game on this device. Open it once `local.start` has succeeded. */
export function LocalGameScreen() {
  const view = published("local").value;
  return view ? <OpenGame first={view} /> : <LoadingScreen />;
}

function OpenGame({ first }: { first: TableView }) {
  const view = useComputed(() => published("local").value ?? first);
  const { whileHeld } = useWaiting(view);
  const session = useMemo<TableSession>(
    () => ({
      view,
      act: (seat, action) => call("local.act", { seat, action }),
      explain: (taps) => call("local.explain", taps),
      hint: (version) => call("local.hint", version),
      leave: () => attempt(leave(view.value, whileHeld)),
    }),
    [],
  );
  useBack(session.leave);
  return <GameScreen session={session} afterwards={<Afterwards view={view.value} />} />;
}

async function leave(view: TableView, whileHeld: Waiting["whileHeld"]): Promise<void> {
  // A game among AIs alone is not worth keeping, and would go on thinking unseen.
  if (view.status.outcome || isOut(view)) {
    closeScreen();
    await call("local.close", null);
    return;
  }
  const { leaveTitle: title, leaveBody: body, leave: yes, stay: no } = texts();
  // The promise to wait holds from the moment that it is made.
  if (await whileHeld(() => confirm({ title, body, yes, no }))) closeScreen();
}
