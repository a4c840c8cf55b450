import { useState } from "preact/hooks";
import type { GameSpec } from "../../../generated/api";
import { IconButton } from "../../../kit/Button";
import { useTask } from "../../../kit/task";
import { allGames } from "../../../platform/rules";
import { texts } from "./texts";

/** Opens the rules for this game's options, over the screen. They are loaded at the first tap. */
export function RulesButton({ game }: { game: GameSpec }) {
  const [loaded, setLoaded] = useState<typeof import("./RulesDialog")>();
  const open = useTask(async () => setLoaded(await import("./RulesDialog")));
  const games = allGames();
  return (
    <>
      <IconButton icon="book" label={texts().rules} onClick={open.run} />
      {loaded && games && (
        <loaded.RulesDialog game={game} games={games} onClose={() => setLoaded(undefined)} />
      )}
    </>
  );
}
