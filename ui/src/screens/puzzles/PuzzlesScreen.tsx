import "./puzzles.css";
import { Notice } from "../../components/Notice";
import { Screen } from "../../components/Screen";
import { Row, Section } from "../../components/Section";
import type { PuzzleShelf } from "../../generated/api";
import { gameName } from "../../i18n/games";
import { openScreen } from "../../shell/router";
import { Thumbnail } from "../shared/Thumbnail";
import { CrossingScreen } from "./CrossingScreen";
import { PuzzleSetScreen } from "./PuzzleSetScreen";
import { countSolved, gameOf, useShelf } from "./shelf";
import { texts } from "./texts";

export function PuzzlesScreen() {
  const { value, error } = useShelf();
  return (
    <Screen title={texts().title}>
      {error && <Notice tone="warning">{error}</Notice>}
      {value && <Shelf {...value} />}
    </Screen>
  );
}

function Shelf({ puzzles, crossing }: PuzzleShelf) {
  const t = texts();
  const kinds: Record<string, string> = t.kinds;
  return (
    <>
      <Section>
        {[...new Set(puzzles.map(gameOf))].map((game) => {
          const set = puzzles.filter((it) => gameOf(it) === game);
          return (
            <Row
              key={game}
              lead={<Thumbnail game={game} />}
              title={gameName(game)}
              detail={kinds[game]}
              onClick={() => openScreen(<PuzzleSetScreen game={game} />)}
            >
              <span class="puzzle-count">{`${countSolved(set)} / ${set.length}`}</span>
            </Row>
          );
        })}
      </Section>
      <Section>
        <Row
          lead={<Thumbnail game={crossing.game} />}
          title={t.crossing}
          detail={t.record(crossing.best, crossing.fewest_possible)}
          onClick={() => openScreen(<CrossingScreen />)}
        />
      </Section>
    </>
  );
}
