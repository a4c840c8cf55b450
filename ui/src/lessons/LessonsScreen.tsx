import "./lessons.css";
import { Icon } from "../components/Icon";
import { Screen } from "../components/Screen";
import { Row, Section } from "../components/Section";
import { gameName, gamePitch } from "../i18n/games";
import { Thumbnail } from "../screens/shared/Thumbnail";
import { allGames } from "../state/rules";
import { openLesson } from "./openLesson";
import { standingIn } from "./progress";
import { texts } from "./texts";

export { openLesson };

/** Every game's tutorial, with a tick on those that are finished. */
export function LessonsScreen() {
  const t = texts();
  return (
    <Screen title={t.title}>
      <p class="lessons-intro">{t.intro}</p>
      <Section>
        {allGames()?.map(({ name }) => (
          <Row
            key={name}
            lead={<Thumbnail game={name} />}
            title={gameName(name)}
            detail={gamePitch(name)}
            onClick={() => openLesson(name)}
          >
            {standingIn(name) === "learnt" && (
              <span class="lesson-tick" role="img" aria-label={t.finished}>
                <Icon name="check" />
              </span>
            )}
          </Row>
        ))}
      </Section>
    </Screen>
  );
}
