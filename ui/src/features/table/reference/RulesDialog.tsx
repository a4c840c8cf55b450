import "./reference.css";
import { useMemo } from "preact/hooks";
import { boardTexts } from "../../../board/texts";
import { cardsOf } from "../../../games/cards";
import type { GameInfo, GameSpec } from "../../../generated/api";
import { Dialog } from "../../../kit/Dialog";
import { shapeOf } from "../../../platform/rules";
import { describeGame } from "../../setup/summary";
import { Diagram } from "./Diagram";
import { texts } from "./texts";

interface Props {
  game: GameSpec;
  games: readonly GameInfo[];
  onClose(): void;
}

export function RulesDialog({ game, games, onClose }: Props) {
  const t = texts();
  const shape = shapeOf(game);
  const cards = useMemo(() => cardsOf(game, games), [game, games]);
  return (
    <Dialog title={t.rules} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section class="reference" aria-label={describeGame(game)} tabIndex={0}>
        <p class="reference-game">{describeGame(game)}</p>
        {cards.map(({ title, text, sketch, house }) => (
          <article key={title()} class="rule">
            <div class="rule-words">
              <h3>
                {title()} {house && <span class="rule-house">{t.house}</span>}
              </h3>
              <p>{text()}</p>
            </div>
            {sketch && shape && <Diagram game={game} shape={shape} sketch={sketch} />}
          </article>
        ))}
        <p class="hint reference-keys">{boardTexts().keys}</p>
        {cards.some(({ house }) => house) && <p class="hint">{t.houseMeans}</p>}
      </section>
    </Dialog>
  );
}
