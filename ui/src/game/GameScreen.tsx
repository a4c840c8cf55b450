import type { ComponentChildren } from "preact";
import { Screen } from "../components/Screen";
import { gameName } from "../i18n/games";
import type { TableSession } from "../state/session";

interface Props {
  session: TableSession;
  /** Icon buttons for the header: reactions, the room's people. */
  actions?: ComponentChildren;
  /** Above the board: the state of the link, reactions as they arrive. */
  banner?: ComponentChildren;
}

export function GameScreen({ session, actions, banner }: Props) {
  const view = session.view.value;
  return (
    <Screen title={gameName(view.setup.game)} actions={actions} layout="fill">
      {banner}
      <p>{view.board.position}</p>
    </Screen>
  );
}
