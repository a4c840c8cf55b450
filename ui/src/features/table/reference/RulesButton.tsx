import { useState } from "preact/hooks";
import type { Card } from "../../../games/card";
import { loadCards } from "../../../games/cards";
import type { GameSpec } from "../../../generated/api";
import { IconButton } from "../../../kit/Button";
import { useTask } from "../../../kit/task";
import { messages } from "../../../locales/messages";
import { call } from "../../../platform/app";
import { allGames } from "../../../platform/rules";

/** Opens the rules for this game's options, over the screen. They are loaded at the first tap. */
export function RulesButton({ game }: { game: GameSpec }) {
  const [loaded, setLoaded] = useState<typeof import("./RulesDialog") & { cards: Card[] }>();
  const games = allGames();
  const open = useTask(async () => {
    const [dialog, cards] = await Promise.all([
      import("./RulesDialog"),
      loadCards(game, games ?? (await call("rules.games", null))),
    ]);
    setLoaded({ ...dialog, cards });
  });
  return (
    <>
      <IconButton icon="book" label={messages("rules").rules} onClick={open.run} />
      {loaded && (
        <loaded.RulesDialog game={game} cards={loaded.cards} onClose={() => setLoaded(undefined)} />
      )}
    </>
  );
}
