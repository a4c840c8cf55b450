import "./home.css";
import type { ComponentChildren, VNode } from "preact";
import { Icon } from "../../components/Icon";
import { Screen } from "../../components/Screen";
import { Row } from "../../components/Section";
import { gameName, gamePitch } from "../../i18n/games";
import { openScreen } from "../../shell/router";
import { published } from "../../state/app";
import { allGames } from "../../state/rules";
import { ClassScreen } from "../lan/class/ClassScreen";
import { NearbyScreen } from "../lan/nearby/NearbyScreen";
import { LocalGameScreen } from "../local/LocalGameScreen";
import { NewGameScreen } from "../new-game/NewGameScreen";
import { SettingsButton } from "../settings/SettingsScreen";
import { gameChoice } from "../setup/choices";
import { Brand } from "../shared/Brand";
import { Thumbnail } from "../shared/Thumbnail";
import { texts } from "./texts";

export function HomeScreen() {
  const t = texts();
  const hostedClass = published("class").value;
  return (
    <Screen title={<Brand />} layout="wide" actions={<SettingsButton />}>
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
        <Link
          lead={<Icon name="wifi" />}
          title={t.nearby}
          detail={t.nearbyDetail}
          to={<NearbyScreen />}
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
    </Screen>
  );
}

interface LinkProps {
  lead: ComponentChildren;
  title: string;
  detail: string;
  to: VNode;
  /** Something is waiting there. */
  urgent?: boolean;
}

function Link({ to, urgent, ...row }: LinkProps) {
  return (
    <div class={urgent ? "card home-link home-link-urgent" : "card home-link"}>
      <Row {...row} onClick={() => openScreen(to)} />
    </div>
  );
}

function UnfinishedGame() {
  const game = published("local").value;
  if (!game || game.status.outcome) return null;
  return (
    <Link
      urgent
      lead={<Thumbnail game={game.setup.game} board={game.board} />}
      title={texts().resume}
      detail={`${gameName(game.setup.game)} · ${texts().moveAfter(game.moves.length)}`}
      to={<LocalGameScreen />}
    />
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
