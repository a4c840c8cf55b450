import "../replay/workbench.css";
import "./review.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useAnswer } from "../../../kit/answer";
import { Button, IconButton } from "../../../kit/Button";
import { Notice } from "../../../kit/Notice";
import { useRoute } from "../../../kit/router";
import type { RouteTo } from "../../../kit/routes";
import { LoadingScreen, Screen } from "../../../kit/Screen";
import { attempt } from "../../../kit/Toast";
import { messages } from "../../../locales/messages";
import { call, published } from "../../../platform/app";
import { firstPerson, StoredBoard, type StoredGame, useStoredGame } from "../replay/stored";
import { Findings } from "./Findings";
import { marksFor } from "./marks";
import { momentsOf, openingPlace } from "./moments";

type Props = RouteTo<"review">;

/** Shows the kept review of a stored game, or makes one. */
export function ReviewScreen(visit: Props) {
  const { stored, problem } = useStoredGame(visit.id, visit.ply);
  if (problem) {
    return (
      <Screen title={messages("review").review}>
        <Notice tone="warning">{problem}</Notice>
      </Screen>
    );
  }
  return stored ? <Reviewed stored={stored} visit={visit} /> : <LoadingScreen />;
}

function Reviewed({ stored, visit }: { stored: StoredGame; visit: Props }) {
  const { own } = visit;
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
  const moments = useMemo(() => (review ? momentsOf(summary, review, own) : []), [review]);
  // A return from a second try, or a reload, stays put.
  const [isPlaced, setPlaced] = useState(visit.ply !== undefined);
  useLayoutEffect(() => {
    if (!review || isPlaced) return;
    setPlaced(true);
    cursor.goTo(openingPlace(moments, review));
  }, [review]);
  useRoute({ name: "review", id, own, ply: isPlaced ? cursor.ply : undefined });
  const point = moments.find(({ after }) => after === ply)?.point;
  const marks = useMemo(
    () => (point ? marksFor(point.played, point.better.view, point.reply?.view) : undefined),
    [point],
  );

  const t = messages("review");
  const turn = () => setBottom((bottom % players.length) + 1);
  const again = <Button onClick={() => setRound(round + 1)}>{t.startAgain}</Button>;
  return (
    <Screen
      title={t.review}
      layout="fill"
      actions={<IconButton icon="turn" label={messages("replay").turn} repeats onClick={turn} />}
    >
      <div class="workbench review" data-position={position.board.position} data-ply={ply}>
        <StoredBoard {...stored} bottom={bottom} marks={marks} />
        <div class="workbench-panel">
          {review ? (
            <Findings {...{ summary, review, moments, cursor, bottom, own }} />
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
  const t = messages("review");
  return (
    <div class="review-progress">
      <p role="status">
        <strong>{t.reviewing}</strong>
      </p>
      <progress aria-label={t.reviewing} max={100} value={job.percent} />
      <p class="hint">{t.goesOn}</p>
      <Button onClick={() => attempt(call("review.cancel", id))}>
        {messages("common").cancel}
      </Button>
    </div>
  );
}
