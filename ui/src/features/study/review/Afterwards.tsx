import type { TableView } from "../../../generated/api";
import { Button, IconButton } from "../../../kit/Button";
import { openScreen } from "../../../kit/router";
import type { Route } from "../../../kit/routes";
import { attempt, toast } from "../../../kit/Toast";
import { call } from "../../../platform/app";
import { soleSeat } from "../../table/seating";
import { texts as replayTexts } from "../replay/texts";
import { texts } from "./texts";

/** The buttons beside a result. */
export function Afterwards({ view }: { view: TableView }) {
  const open = async (screen: (id: number) => Route) => {
    const id = await call("archive.find", view.status.game_id);
    if (id === null) toast(replayTexts().notKept);
    else openScreen(screen(id));
  };
  const review = (id: number): Route => ({ name: "review", id, own: soleSeat(view) });
  const replay = (id: number): Route => ({ name: "replay", id });
  return (
    <>
      <IconButton icon="list" label={replayTexts().replay} onClick={() => attempt(open(replay))} />
      <Button onClick={() => attempt(open(review))}>{texts().review}</Button>
    </>
  );
}
