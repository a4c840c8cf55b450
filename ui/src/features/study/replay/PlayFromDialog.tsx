import { useState } from "preact/hooks";
import { sideName } from "../../../games/looks";
import type { GameSpec, Holder, Seat } from "../../../generated/api";
import { Button } from "../../../kit/Button";
import { Select } from "../../../kit/Choice";
import { Dialog } from "../../../kit/Dialog";
import { Notice } from "../../../kit/Notice";
import { openScreen } from "../../../kit/router";
import { useTask } from "../../../kit/task";
import { levelOptions } from "../../../locales/levels";
import { messages } from "../../../locales/messages";
import { call } from "../../../platform/app";
import { ownHolder } from "../../../platform/profiles";
import { settings } from "../../../platform/settings";

interface Props {
  game: GameSpec;
  seats: number;
  position: string;
  toMove: Seat;
  onClose(): void;
}

export function sideOptions(game: GameSpec, seats: number): { value: Seat; label: string }[] {
  return Array.from({ length: seats }, (_, index) => ({
    value: index + 1,
    label: sideName(game, seats, index + 1),
  }));
}

/** Starts a game against the AI from a position. */
export function PlayFromDialog({ game, seats, position, toMove, onClose }: Props) {
  const [own, setOwn] = useState(toMove);
  const [level, setLevel] = useState(settings.value.ai_level);
  const [failure, setFailure] = useState<string>();
  const sides = sideOptions(game, seats);
  const start = useTask(async () => {
    const holders = sides.map(
      ({ value }): Holder => (value === own ? ownHolder() : { kind: "ai", level }),
    );
    const setup = {
      game,
      start: position,
      clock: null,
      practice: false,
      one_device: true,
      grace_ms: 0,
    };
    await call("local.start", { setup, seats: holders });
    openScreen({ name: "game" });
  }, setFailure);
  const t = messages("replay");
  return (
    <Dialog
      title={t.playFromHere}
      onClose={onClose}
      onSubmit={start.run}
      actions={
        <Button kind="primary" submit>
          {t.start}
        </Button>
      }
    >
      {seats > 1 && (
        <>
          <Select label={t.youPlay} value={own} options={sides} onChange={setOwn} />
          <Select label={t.opponent} value={level} options={levelOptions()} onChange={setLevel} />
        </>
      )}
      <p class="hint">{t.unrated}</p>
      {failure && <Notice tone="warning">{failure}</Notice>}
    </Dialog>
  );
}
