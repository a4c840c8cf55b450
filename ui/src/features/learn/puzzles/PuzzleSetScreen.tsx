import "./puzzles.css";
import type { ShelvedPuzzle } from "../../../generated/api";
import { Button } from "../../../kit/Button";
import { Icon } from "../../../kit/Icon";
import { Notice } from "../../../kit/Notice";
import { openScreen } from "../../../kit/router";
import type { RouteTo } from "../../../kit/routes";
import { Screen } from "../../../kit/Screen";
import { gameName } from "../../../locales/games";
import { messages } from "../../../locales/messages";
import { countSolved, gameOf, nextUnsolved, useShelf } from "./shelf";

/** One game's puzzles, by grade. */
export function PuzzleSetScreen({ game }: RouteTo<"puzzle-set">) {
  const t = messages("puzzles");
  const { value, error } = useShelf();
  const set = value?.puzzles.filter((it) => gameOf(it) === game) ?? [];
  const open = (index: number) => openScreen({ name: "puzzle", game, index });
  const next = nextUnsolved(set);
  const footer = next >= 0 && (
    <Button kind="primary" onClick={() => open(next)}>
      {t.solve({ number: next + 1 })}
    </Button>
  );
  const tile = ({ puzzle, solved }: ShelvedPuzzle, index: number) => (
    <button
      key={puzzle.id}
      type="button"
      data-solved={solved}
      aria-label={[t.numbered({ number: index + 1 }), solved && t.solved[solved]]
        .filter(Boolean)
        .join(": ")}
      onClick={() => open(index)}
    >
      {index + 1}
      {solved && <Icon name={solved === "unaided" ? "check" : "bulb"} />}
    </button>
  );
  return (
    <Screen title={gameName(game)} footer={footer}>
      {error && <Notice tone="warning">{error}</Notice>}
      {[...new Set(set.map(({ puzzle }) => puzzle.grade))].sort().map((grade) => {
        const graded = set.filter(({ puzzle }) => puzzle.grade === grade);
        return (
          <section key={grade} class="section">
            <h2>{`${t.grade({ grade })} · ${countSolved(graded)} / ${graded.length}`}</h2>
            <div class="puzzle-tiles">{graded.map((it) => tile(it, set.indexOf(it)))}</div>
          </section>
        );
      })}
    </Screen>
  );
}
