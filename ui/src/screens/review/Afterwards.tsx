import type { VNode } from "preact";
import { Button, IconButton } from "../../components/Button";
import { attempt, toast } from "../../components/Toast";
import { soleSeat } from "../../game/seating";
import type { TableView } from "../../generated/api";
import { openScreen } from "../../shell/router";
import { call } from "../../state/app";
import { ReplayScreen } from "../replay/ReplayScreen";
import { texts as replayTexts } from "../replay/texts";
import { ReviewScreen } from "./ReviewScreen";
import { texts } from "./texts";

/** The buttons beside a result. */
export function Afterwards({ view }: { view: TableView }) {
  const open = async (screen: (id: number) => VNode) => {
    const id = await call("archive.find", view.status.game_id);
    if (id === null) toast(replayTexts().notKept);
    else openScreen(screen(id));
  };
  const review = (id: number) => <ReviewScreen id={id} own={soleSeat(view)} />;
  const replay = (id: number) => <ReplayScreen id={id} />;
  return (
    <>
      <IconButton icon="list" label={replayTexts().replay} onClick={() => attempt(open(replay))} />
      <Button onClick={() => attempt(open(review))}>{texts().review}</Button>
    </>
  );
}
