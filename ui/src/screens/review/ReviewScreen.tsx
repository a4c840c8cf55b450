import "../replay/workbench.css";
import "./review.css";
import { useMemo, useState } from "preact/hooks";
import { Button, IconButton } from "../../components/Button";
import { Notice } from "../../components/Notice";
import { LoadingScreen, Screen } from "../../components/Screen";
import { attempt } from "../../components/Toast";
import type { Seat } from "../../generated/api";
import { common } from "../../i18n/common";
import { useAnswer } from "../../state/answer";
import { call, published } from "../../state/app";
import { firstPerson, StoredBoard, type StoredGame, useStoredGame } from "../replay/stored";
import { texts as replayTexts } from "../replay/texts";
import { Findings, pointAfter } from "./Findings";
import { marksFor } from "./marks";
import { texts } from "./texts";

/** Shows the kept review of a stored game, or makes one. `own` is the viewer's seat, if known. */
export function ReviewScreen({ id, own }: { id: number; own?: Seat | undefined }) {
  const { stored, problem } = useStoredGame(id);
  if (problem) {
    return (
      <Screen title={texts().review}>
        <Notice tone="warning">{problem}</Notice>
      </Screen>
    );
  }
  return stored ? <Reviewed stored={stored} own={own} /> : <LoadingScreen />;
}

function Reviewed({ stored, own }: { stored: StoredGame; own: Seat | undefined }) {
  const { details, position, cursor } = stored;
  const { summary } = details;
  const { id, players } = summary;
  const [bottom, setBottom] = useState(own ?? firstPerson(summary));
  const [round, setRound] = useState(0);
  const { value, error } = useAnswer(
    async () => ({ round, review: await call("review.open", id) }),
    [id, round],
  );
  const review = value?.review;
  const isStopped = review === null && value?.round === round;
  const ply = position.last?.ply ?? 0;
  const point = review && pointAfter(review, ply);
  const marks = useMemo(
    () => (point ? marksFor(point.played, point.better.view) : undefined),
    [point],
  );

  const t = texts();
  const turn = () => setBottom((bottom % players.length) + 1);
  const again = <Button onClick={() => setRound(round + 1)}>{t.startAgain}</Button>;
  return (
    <Screen
      title={t.review}
      layout="fill"
      actions={<IconButton icon="turn" label={replayTexts().turn} onClick={turn} />}
    >
      <div class="workbench review" data-position={position.board.position} data-ply={ply}>
        <StoredBoard {...stored} bottom={bottom} marks={marks} />
        <div class="workbench-panel">
          {review ? (
            <Findings {...{ summary, review, cursor, bottom, own }} />
          ) : error || isStopped ? (
            <Notice tone={error ? "warning" : "info"} actions={again}>
              {error ?? t.stopped}
            </Notice>
          ) : (
            <Progress id={id} />
          )}
        </div>
      </div>
    </Screen>
  );
}

/** Nothing shows in the moment that it takes to fetch a kept review. */
function Progress({ id }: { id: number }) {
  const job = published("reviews").value?.find((job) => job.id === id);
  if (!job) return null;
  const t = texts();
  return (
    <div class="review-progress">
      <p role="status">
        <strong>{t.reviewing}</strong>
      </p>
      <progress aria-label={t.reviewing} max={100} value={job.percent} />
      <p class="hint">{t.goesOn}</p>
      <Button onClick={() => attempt(call("review.cancel", id))}>{common().cancel}</Button>
    </div>
  );
}
