import { Button } from "../../components/Button";
import { Screen } from "../../components/Screen";
import { attempt } from "../../components/Toast";
import type { Holder } from "../../generated/api";
import { common } from "../../i18n/common";
import { gameName } from "../../i18n/games";
import { openScreen } from "../../shell/router";
import { call } from "../../state/app";
import { allGames } from "../../state/rules";
import { settings } from "../../state/settings";
import { LocalGameScreen } from "../local/LocalGameScreen";

async function play(game: string) {
  const seats: Holder[] = [
    { kind: "person", id: "1", name: settings.value.player_name },
    { kind: "ai", level: settings.value.ai_level },
  ];
  const setup = { game, start: null, clock: null, practice: false, one_device: true, grace_ms: 0 };
  await call("local.start", { setup, seats });
  openScreen(<LocalGameScreen />);
}

export function HomeScreen() {
  return (
    <Screen title={common().appName}>
      {allGames()?.map(({ name }) => (
        <Button key={name} onClick={() => attempt(play(name))}>
          {gameName(name)}
        </Button>
      ))}
    </Screen>
  );
}
