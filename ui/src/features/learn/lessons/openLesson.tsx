import type { GameSpec } from "../../../generated/api";
import { openScreen, topScreen } from "../../../kit/router";
import { attempt } from "../../../kit/Toast";
import { parseSpec } from "../../../platform/rules";

/** Opens a game's tutorial. The tutorials are loaded when the first one is asked for. */
export function openLesson(game: GameSpec): void {
  const from = topScreen.peek();
  attempt(
    import("./LessonScreen").then(({ LessonScreen }) => {
      // A second tap, or Back, may have changed the screen meanwhile.
      if (topScreen.peek() === from) openScreen(<LessonScreen game={parseSpec(game).name} />);
    }),
  );
}
