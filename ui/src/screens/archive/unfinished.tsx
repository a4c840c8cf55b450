import type { GameSummary } from "../../generated/api";
import { openScreen } from "../../shell/router";
import { useAnswer } from "../../state/answer";
import { call, published } from "../../state/app";
import { LocalGameScreen } from "../local/LocalGameScreen";
import { withPasswords } from "../profiles/unlock";

export async function continueGame(id: number): Promise<void> {
  if (await withPasswords(() => call("local.continue", id))) openScreen(<LocalGameScreen />);
}

/** The newest unfinished game other than the open one, and how many such games there are. */
export function useUnfinished(): { newest: GameSummary | undefined; count: number } {
  const openGame = published("local").value?.status;
  const openId = openGame && !openGame.outcome ? openGame.game_id : undefined;
  const ask = async () => {
    const open = openId === undefined ? null : await call("archive.find", openId);
    const request = { filter: { result: "unfinished" as const }, offset: 0, limit: 2 };
    const { games, total } = await call("archive.list", request);
    return { newest: games.find(({ id }) => id !== open), count: open ? total - 1 : total };
  };
  const { value } = useAnswer(ask, [openId, published("archive").value?.revision]);
  return value ?? { newest: undefined, count: 0 };
}
