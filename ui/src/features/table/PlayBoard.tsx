import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import type { BoardInput } from "../../board/input/input";
import { type Marks, withExtras } from "../../board/marks";
import type { Playback } from "../../board/motion/playback";
import { skinOf } from "../../games/looks";
import type { Layout, Seat, TableView } from "../../generated/api";
import { settings } from "../../platform/settings";
import { foretaste, guidance, sensiblePoints } from "./interaction/guidance";
import { inHand } from "./interaction/reducer";
import type { Hands } from "./interaction/useInteraction";

interface Props {
  view: TableView;
  layout: Layout;
  bottom: Seat;
  playback: Playback;
  hands: Hands;
  /** The board has shown every move so far. */
  settled: boolean;
  marks: Marks | undefined;
}

/** The number of each move that is named after a point, which is each stone that was placed. */
function moveNumbers({ moves }: TableView, names: readonly string[]): Map<number, string> {
  return new Map(moves.map(({ text }, index) => [names.indexOf(text), String(index + 1)]));
}

/** The board, wired to the player's hands. */
export function PlayBoard({ view, layout, bottom, playback, hands, settled, marks: extra }: Props) {
  const { context, state, dispatch } = hands;
  const hovered = useSignal<number | null>(null);
  const isNumbered = settings.value.move_numbers;
  const marks = useMemo(
    (): Marks => ({
      ...(isNumbered && { labels: moveNumbers(view, context.names) }),
      ...(settled && {
        ...withExtras(view.board.extras, extra),
        ...guidance(context, state),
      }),
    }),
    [view, context, state, settled, isNumbered, extra],
  );
  const input: BoardInput = {
    sensible: sensiblePoints(context, state),
    // A player who is ready need not wait for an animation.
    onPress: () => !settled && view.board.moves.length > 0 && playback.finish(),
    onTap: (point, pointer) => dispatch({ kind: "tap", point, touch: pointer === "touch" }),
    onGrab: (point) => inHand(dispatch({ kind: "grab", point })) === point,
    onDrop: (point) => dispatch({ kind: "drop", point }),
    wasFinal: () => ["sent", "solving", "routing"].includes(hands.latest().kind),
    onRightClick: () => dispatch({ kind: "done" }),
    onEscape: () => dispatch({ kind: "cancel" }),
    onHover(point) {
      hovered.value = point;
    },
  };
  const point = settled ? hovered.value : null;
  return (
    <Board
      skin={skinOf(view.setup.game)}
      layout={layout}
      bottom={bottom}
      playback={playback}
      marks={marks}
      hoverMarks={point === null ? undefined : foretaste(context, state, point)}
      input={input}
    />
  );
}
