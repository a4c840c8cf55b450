import type { TableView } from "../../generated/api";
import { Button, IconButton } from "../../kit/Button";
import { openScreen } from "../../kit/router";
import type { Route } from "../../kit/routes";
import { attempt, toast } from "../../kit/Toast";
import { messages } from "../../locales/messages";
import { call } from "../../platform/app";
import { soleSeat } from "./seating";

/** The buttons beside a result. */
export function Afterwards({ view }: { view: TableView }) {
  const open = async (screen: (id: number) => Route) => {
    const id = await call("archive.find", view.status.game_id);
    if (id === null) toast(messages("replay").notKept);
    else openScreen(screen(id));
  };
  const review = (id: number): Route => ({ name: "review", id, own: soleSeat(view) });
  const replay = (id: number): Route => ({ name: "replay", id });
  return (
    <>
      <IconButton
        icon="list"
        label={messages("replay").replay}
        onClick={() => attempt(open(replay))}
      />
      <Button onClick={() => attempt(open(review))}>{messages("review").review}</Button>
    </>
  );
}
