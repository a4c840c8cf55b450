import "./home.css";
import type { ComponentChildren, VNode } from "preact";
import { Icon } from "../../components/Icon";
import { Screen } from "../../components/Screen";
import { Row } from "../../components/Section";
import { attempt } from "../../components/Toast";
import { gameName, gamePitch } from "../../i18n/games";
import { LessonsScreen } from "../../lessons/LessonsScreen";
import { texts as lessonTexts } from "../../lessons/texts";
import { openScreen } from "../../shell/router";
import { published } from "../../state/app";
import { allGames } from "../../state/rules";
import { ArchiveScreen } from "../archive/ArchiveScreen";
import { filterBy } from "../archive/Filters";
import { texts as archiveTexts } from "../archive/texts";
import { continueGame, useUnfinished } from "../archive/unfinished";
import { EditorScreen } from "../editor/EditorScreen";
import { texts as editorTexts } from "../editor/texts";
import { ClassScreen } from "../lan/class/ClassScreen";
import { NearbyScreen } from "../lan/nearby/NearbyScreen";
import { LocalGameScreen } from "../local/LocalGameScreen";
import { NewGameScreen } from "../new-game/NewGameScreen";
import { ProfileButton } from "../profiles/ProfilesScreen";
import { PuzzlesScreen } from "../puzzles/PuzzlesScreen";
import { SettingsButton } from "../settings/SettingsScreen";
import { gameChoice } from "../setup/choices";
import { Brand } from "../shared/Brand";
import { Thumbnail } from "../shared/Thumbnail";
import { texts } from "./texts";

export function HomeScreen() {
  const t = texts();
  const hostedClass = published("class").value;
  return (
    <Screen
      title={<Brand />}
      layout="wide"
      actions={
        <>
          <ProfileButton />
          <SettingsButton />
        </>
      }
    >
      <div class="home-links">
        <UnfinishedGame />
        {hostedClass && (
          <Link
            lead={<Icon name="blackboard" />}
            title={hostedClass.name || t.yourClass}
            detail={t.pupils(hostedClass.pupils.length)}
            to={<ClassScreen />}
          />
        )}
      </div>
      <div class="home-links home-tiles">
        <Link
          lead={<Icon name="wifi" />}
          title={t.nearby}
          detail={t.nearbyDetail}
          to={<NearbyScreen />}
        />
        <Link
          lead={<Icon name="cap" />}
          title={lessonTexts().title}
          detail={lessonTexts().pitch}
          to={<LessonsScreen />}
        />
        <Link
          lead={<Icon name="puzzle" />}
          title={t.puzzles}
          detail={t.puzzlesDetail}
          to={<PuzzlesScreen />}
        />
      </div>
      <section class="section">
        <h2>{t.games}</h2>
        <div class="home-games">
          {allGames()?.map(({ name }) => (
            <GameCard key={name} game={name} />
          ))}
        </div>
      </section>
      <div class="home-links">
        <Link
          lead={<Icon name="archive" />}
          title={archiveTexts().title}
          detail={archiveTexts().pitch}
          to={<ArchiveScreen />}
        />
        <Link
          lead={<Icon name="edit" />}
          title={editorTexts().title}
          detail={editorTexts().pitch}
          to={<EditorScreen />}
        />
      </div>
    </Screen>
  );
}

interface LinkProps {
  lead: ComponentChildren;
  title: string;
  detail: string;
  /** A screen, or what opens one. */
  to: VNode | (() => void);
  /** Something is waiting there. */
  urgent?: boolean;
}

function Link({ to, urgent, ...row }: LinkProps) {
  return (
    <div class={urgent ? "card home-link home-link-urgent" : "card home-link"}>
      <Row {...row} onClick={typeof to === "function" ? to : () => openScreen(to)} />
    </div>
  );
}

/** The open game, or else the newest that the archive can continue, and the way to the rest. */
function UnfinishedGame() {
  const open = published("local").value;
  const { newest, count } = useUnfinished();
  const offer =
    open && !open.status.outcome
      ? { board: open.board, to: <LocalGameScreen />, others: count }
      : newest?.board && {
          board: newest.board,
          to: () => attempt(continueGame(newest)),
          others: count - 1,
        };
  if (!offer) return null;
  const { board, to, others } = offer;
  const showAll = () => {
    filterBy({ result: "unfinished" });
    openScreen(<ArchiveScreen />);
  };
  return (
    <>
      <Link
        urgent
        lead={<Thumbnail game={board.game} board={board} />}
        title={texts().resume}
        detail={`${gameName(board.game)} · ${texts().atMove(board.move_number)}`}
        to={to}
      />
      {others > 0 && (
        <Link
          lead={<Icon name="clock" />}
          title={archiveTexts().moreUnfinished(others)}
          detail={archiveTexts().title}
          to={showAll}
        />
      )}
    </>
  );
}

function GameCard({ game }: { game: string }) {
  const choose = () => {
    gameChoice().onChange(game);
    openScreen(<NewGameScreen />);
  };
  return (
    <button type="button" class="card home-game" onClick={choose}>
      <Thumbnail game={game} />
      <span class="row-text">
        <span class="row-title">{gameName(game)}</span>
        <span class="hint">{gamePitch(game)}</span>
      </span>
    </button>
  );
}
