import "../game/game.css";
import "../game/panels.css";
import "./rehearsal.css";
import { useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Marks } from "../board/marks";
import { sceneKey } from "../board/motion/playback";
import { usePlayback } from "../board/motion/usePlayback";
import { proportions } from "../board/skins";
import { playCue } from "../board/sound/speaker";
import { Notice } from "../components/Notice";
import { LoadingScreen, Screen } from "../components/Screen";
import { Announcer } from "../game/Announcer";
import { heldPiece } from "../game/interaction/state";
import { type Complaint, type Manner, useInteraction } from "../game/interaction/useInteraction";
import { PlayBoard } from "../game/PlayBoard";
import { StatusLine } from "../game/StatusLine";
import { SumPad } from "../game/SumPad";
import { describeComplaint, type Message, midMove } from "../game/status";
import type { Action, Layout, MoveView, Rehearsal, Seat, TableView } from "../generated/api";
import { call } from "../state/app";
import { shapeOf } from "../state/rules";
import { useLine } from "./useLine";

/** Refuses a legal move that is not the one wanted. Its message is shown as it is. */
export class Objection extends Error {}

interface Props {
  title: string;
  /** Buttons at the end of the header. */
  actions?: ComponentChildren;
  /** What the learner is to do. It stays in view. */
  task: ComponentChildren;
  line: Rehearsal;
  /** The seat at the bottom. */
  learner: Seat;
  /**
   * Lengthens `line`, by the move and any reply, or throws an `Objection`. Without it the board
   * takes no moves.
   */
  onMove?: ((move: MoveView) => void | Promise<void>) | undefined;
  /** Shown once the board has caught up with `line`. A `result` is cheered. */
  message: Omit<Message, "choices">;
  /** Buttons beside the message. */
  children?: ComponentChildren;
  marks?: Marks | undefined;
  manner?: Manner | undefined;
}

/** The real board and rules, for a line of moves that the caller keeps. */
export function RehearsalScreen(props: Props) {
  const { view, isCurrent, error } = useLine(props.line, props.onMove !== undefined);
  const layout = view && shapeOf(view.setup.game)?.layout;
  if (error) {
    return (
      <Screen title={props.title}>
        <Notice tone="warning">{error}</Notice>
      </Screen>
    );
  }
  if (!view || !layout) return <LoadingScreen />;
  return (
    <Screen title={props.title} actions={props.actions} layout="fill">
      <Stage key={view.setup.game} {...props} {...{ view, layout, isCurrent }} />
    </Screen>
  );
}

type StageProps = Props & { view: TableView; layout: Layout; isCurrent: boolean };

function useSession(props: StageProps) {
  const latest = useSignal(props);
  latest.value = props;
  const view = useComputed(() => latest.value.view);
  return useMemo(
    () => ({
      view,
      async act(_: Seat, action: Action) {
        const { view, onMove } = latest.peek();
        const move = view.board.moves.find(
          ({ text }) => action.kind === "move" && text === action.text,
        );
        if (move) await onMove?.(move);
      },
      async explain(taps: number[]) {
        const { line, onMove, message } = latest.peek();
        if (!onMove) throw new Objection(message.text);
        return call("rehearsal.explain", { line, taps });
      },
    }),
    [],
  );
}

function describe(view: TableView, complaint: Complaint): string {
  const error = complaint.kind === "error" ? complaint.error : undefined;
  return error instanceof Objection ? error.message : describeComplaint(view, complaint);
}

function Stage(props: StageProps) {
  const { view, layout, isCurrent, task, learner, children, manner } = props;
  const hands = useInteraction(useSession(props), layout, manner);
  const { state } = hands;
  const { status, board, recent, setup } = view;
  const scene = useMemo(
    () => ({ id: status.game_id, pieces: board.pieces, moves: recent, held: heldPiece(state) }),
    [board.pieces, state.kind === "hopping" || state.kind === "sent" ? state : null],
  );
  const playback = usePlayback(scene);
  const settled = playback.reached.value === sceneKey(scene) && isCurrent;
  const shown = useRef(props.message);
  if (settled) shown.current = props.message;
  const isCheered = shown.current.tone === "result";
  useEffect(() => void (isCheered && playCue({ kind: "win" })), [isCheered]);

  // When the board takes no moves, a tap repeats the message; that needs no red.
  const complaint = props.onMove && hands.complaint ? describe(view, hands.complaint) : undefined;
  const making = midMove(state);
  const { tall, wide } = useMemo(() => proportions(setup.game, layout), [layout]);
  return (
    <div
      class="rehearsal"
      style={{ "--tall": tall, "--wide": wide }}
      data-game={setup.game}
      data-position={board.position}
      data-ply={view.moves.length}
      data-own-turn={board.moves.length > 0}
      data-interaction={state.kind}
      data-animating={!settled || playback.busy.value}
    >
      <div class="rehearsal-task" aria-live="polite">
        {task}
      </div>
      <div class="game-board">
        <PlayBoard
          {...{ view, layout, playback, hands, settled }}
          bottom={learner}
          marks={props.marks}
        />
      </div>
      <div class="game-desk">
        {state.kind === "solving" ? (
          <SumPad
            key={state.leg}
            sums={state.move.sums}
            leg={state.leg}
            values={state.values}
            complaint={complaint}
            onSolved={(value) => hands.dispatch({ kind: "solved", value })}
            onCancel={() => hands.dispatch({ kind: "cancel" })}
          />
        ) : (
          <StatusLine
            message={making ? { ...making, tone: "turn" } : shown.current}
            complaint={complaint}
            onChoose={({ does }) => does.kind === "gesture" && hands.dispatch(does.gesture)}
          >
            {!making && settled && children}
          </StatusLine>
        )}
      </div>
      <Announcer view={view} layout={layout} />
    </div>
  );
}
