import "./lessons.css";
import type { GameSpec } from "../../../generated/api";
import { IconButton } from "../../../kit/Button";
import { Icon } from "../../../kit/Icon";
import { Row } from "../../../kit/Section";
import { openLesson } from "./openLesson";
import { note, notePlayed, standingIn } from "./progress";
import { texts } from "./texts";

export { notePlayed };

/** Offers a game's tutorial, until the game has been played, learnt or declined. */
export function LessonOffer({ game }: { game: GameSpec }) {
  if (standingIn(game)) return null;
  const t = texts();
  return (
    <div class="lesson-offer">
      <Row
        lead={<Icon name="cap" />}
        title={t.offer}
        detail={t.offerDetail}
        onClick={() => openLesson(game)}
      />
      <IconButton icon="close" label={t.decline} onClick={() => note(game, "declined")} />
    </div>
  );
}
