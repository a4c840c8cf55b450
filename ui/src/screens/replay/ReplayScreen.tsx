import "./workbench.css";
import "./replay.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { marksOfExtras } from "../../board/marks";
import { usePlayback } from "../../board/motion/usePlayback";
import { PieceIcon } from "../../board/PieceIcon";
import { Button, IconButton } from "../../components/Button";
import { Notice } from "../../components/Notice";
import { LoadingScreen, Screen } from "../../components/Screen";
import { attempt, toast } from "../../components/Toast";
import { describeEnding } from "../../game/texts/endings";
import type { GameDetails, GameSummary, Layout, ReplayPosition } from "../../generated/api";
import { openScreen } from "../../shell/router";
import { useAnswer } from "../../state/answer";
import { call } from "../../state/app";
import { shapeOf } from "../../state/rules";
import { describeDate, describeResult, playerName } from "../archive/summary";
import { texts as archiveTexts } from "../archive/texts";
import { continueGame } from "../archive/unfinished";
import { EditorScreen } from "../editor/EditorScreen";
import { describeGame } from "../setup/summary";
import { ExportDialog } from "./ExportDialog";
import { PlayFromDialog } from "./PlayFromDialog";
import { ReplayMoves } from "./ReplayMoves";
import { type Cursor, Stepper, useCursor } from "./Stepper";
import { texts } from "./texts";

/** The pause between one move's end and the next, during autoplay. */
const AUTOPLAY_MS = 700;

/** Replays the table with this `game_id`; for the buttons beside a result. */
export function ReplayButton({ gameId }: { gameId: string }) {
  const open = async () => {
    const id = await call("archive.find", gameId);
    if (id === null) toast(texts().notKept);
    else openScreen(<ReplayScreen id={id} />);
  };
  return <Button onClick={() => attempt(open())}>{texts().replay}</Button>;
}

export function ReplayScreen({ id }: { id: number }) {
  const { value: details, error } = useAnswer(() => call("archive.open", id), [id]);
  const cursor = useCursor(id, details?.moves.length ?? 0);
  const { ply } = cursor;
  const position = useAnswer(
    async () => details && call("archive.position", { id, ply }),
    [details, ply],
  );
  const layout = details && shapeOf(details.summary.game)?.layout;
  const problem = error ?? position.error;
  if (problem) {
    return (
      <Screen title={texts().replay}>
        <Notice tone="warning">{problem}</Notice>
      </Screen>
    );
  }
  if (!details || !layout || !position.value) return <LoadingScreen />;
  return <Replay {...{ details, layout, cursor }} position={position.value} />;
}

interface Props {
  details: GameDetails;
  layout: Layout;
  position: ReplayPosition;
  cursor: Cursor;
}

function Replay({ details, layout, position, cursor }: Props) {
  const { summary, moves } = details;
  const { id, game, players } = summary;
  const { board, last } = position;
  const firstPerson = players.findIndex(({ kind }) => kind === "person") + 1;
  const [bottom, setBottom] = useState(firstPerson || 1);
  const [dialog, setDialog] = useState<"export" | "play">();
  const scene = useMemo(
    () => ({ id: `replay ${id}`, pieces: board.pieces, moves: last ? [last] : [] }),
    [position],
  );
  const playback = usePlayback(scene);
  const marks = useMemo(() => marksOfExtras(board.extras), [board]);
  const isAtRest = !playback.busy.value && (last?.ply ?? 0) === cursor.ply && !dialog;
  useEffect(() => {
    if (!cursor.isPlaying || !isAtRest) return undefined;
    const timer = setTimeout(cursor.advance, AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [cursor.isPlaying, cursor.ply, isAtRest]);

  const t = texts();
  const close = () => setDialog(undefined);
  return (
    <Screen
      title={describeGame(game)}
      layout="fill"
      actions={
        <>
          <IconButton
            icon="turn"
            label={t.turn}
            onClick={() => setBottom((bottom % players.length) + 1)}
          />
          <IconButton
            icon="edit"
            label={t.edit}
            onClick={() => openScreen(<EditorScreen first={board} />)}
          />
          <IconButton icon="export" label={t.export} onClick={() => setDialog("export")} />
        </>
      }
    >
      <div class="workbench replay" data-position={board.position} data-ply={last?.ply ?? 0}>
        <div class="workbench-board">
          <Board {...{ game, layout, playback, bottom, marks }} />
        </div>
        <div class="workbench-panel">
          <Heading summary={summary} />
          <ReplayMoves game={game} seats={players.length} moves={moves} cursor={cursor} />
          <Stepper cursor={cursor} />
          <div class="workbench-actions">
            <Button icon="ai" disabled={!position.is_playable} onClick={() => setDialog("play")}>
              {t.playFromHere}
            </Button>
            {summary.can_continue && (
              <Button kind="primary" onClick={() => attempt(continueGame(summary))}>
                {archiveTexts().continue}
              </Button>
            )}
          </div>
        </div>
      </div>
      {dialog === "export" && (
        <ExportDialog {...{ details, layout, position, bottom }} onClose={close} />
      )}
      {dialog === "play" && (
        <PlayFromDialog
          game={game}
          seats={players.length}
          position={board.position}
          toMove={board.to_move}
          onClose={close}
        />
      )}
    </Screen>
  );
}

function Heading({ summary }: { summary: GameSummary }) {
  const { game, players, outcome, event, date } = summary;
  const isExplained = outcome && outcome.reason !== "recorded";
  const occasion = [event, date && describeDate(date)].filter(Boolean).join(" · ");
  return (
    <div class="replay-heading">
      <ul class="replay-players">
        {players.map((_, index) => (
          <li key={index}>
            <PieceIcon game={game} seats={players.length} seat={index + 1} />
            <span>{playerName(summary, index + 1)}</span>
          </li>
        ))}
      </ul>
      <p class="hint">
        <strong>{describeResult(summary)}</strong>{" "}
        {isExplained && `· ${describeEnding(outcome.reason)}`}
      </p>
      {occasion && <p class="hint replay-occasion">{occasion}</p>}
    </div>
  );
}
