import { attempt } from "../components/Toast";
import type { GameSpec } from "../generated/api";
import { openScreen, topScreen } from "../shell/router";
import { parseSpec } from "../state/rules";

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
