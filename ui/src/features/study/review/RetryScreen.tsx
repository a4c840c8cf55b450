import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameSummary, Hint, MoveView, TryVerdict, TurningPoint } from "../../../generated/api";
import { useAnswer } from "../../../kit/answer";
import { Button } from "../../../kit/Button";
import { Notice } from "../../../kit/Notice";
import { closeScreen, useExit, useRoute } from "../../../kit/router";
import type { RouteTo } from "../../../kit/routes";
import { LoadingScreen, Screen } from "../../../kit/Screen";
import { messages } from "../../../locales/messages";
import { call } from "../../../platform/app";
import { distinctName } from "../../archive";
import type { Message } from "../../table";
import { describeReason, moveName, Objection, RehearsalScreen, RulesButton } from "../../table";
import { marksFor } from "./marks";
import { describeMove } from "./wording";

/** Puts the player back before each of these mistakes, until they find a good move. */
export function RetryScreen({ id, plies, at }: RouteTo<"retry">) {
  const [index, setIndex] = useState(at);
  useRoute({ name: "retry", id, plies, at: index });
  const { value, error } = useAnswer(
    () => Promise.all([call("archive.open", id), call("review.open", id)]),
    [id],
  );
  const summary = value?.[0].summary;
  const points = value?.[1]?.turning_points.filter(({ ply }) => plies.includes(ply)) ?? [];
  const point = points[index];
  // An old address may name mistakes that the review does not have. The review says what is wrong.
  const isGone = Boolean(error ?? (value && !point));
  const exit = useExit();
  useEffect(() => {
    if (isGone) exit();
  }, [isGone]);
  if (!summary || !point) return <LoadingScreen />;
  const onNext = index + 1 < points.length ? () => setIndex(index + 1) : undefined;
  const heading = messages("review").progress({ number: index + 1, count: points.length });
  return <Retry key={point.ply} {...{ summary, point, heading, onNext }} />;
}

interface Props {
  summary: GameSummary;
  point: TurningPoint;
  heading: string;
  /** None at the last mistake. */
  onNext: (() => void) | undefined;
}

function objection(verdict: Exclude<TryVerdict, { kind: "good" }>): Objection {
  const t = messages("review");
  const reply = verdict.kind === "poor" && verdict.reply;
  return new Objection(reply ? t.refuted({ reply: describeMove(reply) }) : t[verdict.kind]);
}

function messageOf(found: Hint | undefined, answer: Hint | undefined): Message {
  const t = messages("review");
  const why = (hint: Hint) => messages("hints").sentence({ reason: describeReason(hint) });
  if (found) return { text: t.good, detail: why(found), tone: "result" };
  if (answer)
    return { text: t.answer({ move: moveName(answer.view) }), detail: why(answer), tone: "turn" };
  return { text: t.yourMove, tone: "turn" };
}

function Retry({ summary, point, heading, onNext }: Props) {
  const { id } = summary;
  const { ply, seat, played, better } = point;
  const { value: before, error } = useAnswer(() => call("review.line", { id, ply }), [id, ply]);
  const [found, setFound] = useState<Hint>();
  const [isShown, setShown] = useState(false);
  const answer = isShown && !found ? better : undefined;
  const [refuted, setRefuted] = useState<{ tried: MoveView; reply: MoveView }>();
  const marks = useMemo(
    () => (found ? undefined : marksFor(refuted?.tried ?? played, answer?.view, refuted?.reply)),
    [found, answer, refuted],
  );
  const t = messages("review");
  if (error) {
    return (
      <Screen title={t.tryAgain}>
        <Notice tone="warning">{error}</Notice>
      </Screen>
    );
  }
  if (!before) return <LoadingScreen />;

  const judge = async (view: MoveView) => {
    const verdict = await call("review.judge", { id, point, text: view.text });
    const reply = verdict.kind === "poor" ? verdict.reply?.view : undefined;
    setRefuted(reply && { tried: view, reply });
    if (verdict.kind !== "good") throw objection(verdict);
    setFound({ view, reason: verdict.reason });
  };
  const show = () => {
    setRefuted(undefined);
    setShown(true);
  };
  const skip = (
    <Button kind="quiet" onClick={onNext ?? closeScreen}>
      {t.skip}
    </Button>
  );
  return (
    <RehearsalScreen
      title={t.tryAgain}
      actions={
        <>
          {!found && skip}
          <RulesButton game={summary.game} />
        </>
      }
      task={
        <>
          <h2>{heading}</h2>
          <p>{t.task({ name: distinctName(summary, seat), move: moveName(played) })}</p>
        </>
      }
      line={found ? { ...before, moves: [...before.moves, found.view.text] } : before}
      learner={seat}
      onMove={found ? undefined : judge}
      message={messageOf(found, answer)}
      marks={marks}
    >
      {found ? (
        <Button kind="primary" onClick={onNext ?? closeScreen}>
          {onNext ? t.next : t.done}
        </Button>
      ) : (
        !isShown && <Button onClick={show}>{t.showAnswer}</Button>
      )}
    </RehearsalScreen>
  );
}
