import { useEffect, useState } from "preact/hooks";
import type { Crossing, MoveView, Outcome } from "../../../generated/api";
import { useAnswer } from "../../../kit/answer";
import { Button, IconButton } from "../../../kit/Button";
import { confirm } from "../../../kit/confirm";
import { LoadingScreen } from "../../../kit/Screen";
import { messages } from "../../../locales/messages";
import { call } from "../../../platform/app";
import { recall, remember } from "../../../platform/memos";
import { currentProfile } from "../../../platform/profiles";
import { RehearsalScreen, RulesButton } from "../../table";
import { noteCrossing, useShelf } from "./shelf";
import { describeRecord } from "./wording";

interface Run {
  moves: string[];
  outcome: Outcome | null;
}

const FRESH: Run = { moves: [], outcome: null };
const storageKey = () => `crossing.${currentProfile.value?.id ?? "guest"}`;

async function runOf(game: string, moves: string[]): Promise<Run> {
  const { status } = await call("rehearsal.view", { game, start: null, moves });
  return { moves, outcome: status.outcome };
}

/** The crossing left half done, if what was kept is still a legal one. */
function keptRun(game: string): Promise<Run> {
  const kept = recall(storageKey());
  return runOf(game, Array.isArray(kept) ? kept.map(String) : []).catch(() => FRESH);
}

/** Ten marbles across an empty star, in as few moves as possible. */
export function CrossingScreen() {
  const crossing = useShelf().value?.crossing;
  const kept = useAnswer(async () => crossing && keptRun(crossing.game), [crossing?.game]).value;
  return crossing && kept ? <Attempt crossing={crossing} first={kept} /> : <LoadingScreen />;
}

function Attempt({ crossing, first }: { crossing: Crossing; first: Run }) {
  const t = messages("puzzles");
  const { game, best, fewest_possible: fewest } = crossing;
  const [{ moves, outcome }, setRun] = useState(first);
  useEffect(() => remember(storageKey(), outcome ? [] : moves), [moves]);

  async function play({ text }: MoveView) {
    const run = await runOf(game, [...moves, text]);
    if (run.outcome?.reason === "finished") noteCrossing(run.moves);
    setRun(run);
  }
  async function restart() {
    if (outcome || (await confirm({ title: t.restartTitle, yes: t.restart }))) setRun(FRESH);
  }
  const crossed = {
    text: t.crossed({ moves: moves.length }),
    detail: t.over({ extra: moves.length - fewest }),
  };
  const ending =
    outcome?.reason === "finished" ? { ...crossed, tone: "result" as const } : { text: t.stalled };
  const isFresh = moves.length === 0;
  return (
    <RehearsalScreen
      title={t.crossingTitle}
      actions={
        <>
          <IconButton
            icon="undo"
            label={t.undo}
            repeats
            disabled={isFresh}
            onClick={() => setRun({ moves: moves.slice(0, -1), outcome: null })}
          />
          <IconButton icon="restart" label={t.restart} disabled={isFresh} onClick={restart} />
          <RulesButton game={game} />
        </>
      }
      task={
        <>
          <h2>{t.crossingTask}</h2>
          <p class="hint">{describeRecord(best, fewest)}</p>
        </>
      }
      line={{ game, start: null, moves }}
      learner={1}
      onMove={outcome ? undefined : play}
      message={outcome ? ending : { text: t.movesMade({ moves: moves.length }), tone: "turn" }}
    >
      {outcome && (
        <Button kind="primary" onClick={restart}>
          {t.restart}
        </Button>
      )}
    </RehearsalScreen>
  );
}
