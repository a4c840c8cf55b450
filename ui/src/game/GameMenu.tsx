import { useState } from "preact/hooks";
import { skinOf } from "../board/skins";
import { Button } from "../components/Button";
import { Dialog } from "../components/Dialog";
import { Switch } from "../components/Switch";
import { attempt } from "../components/Toast";
import type { Command, Seat, TableView } from "../generated/api";
import { common } from "../i18n/common";
import { gameName } from "../i18n/games";
import { changeSettings, settings } from "../state/settings";
import { MoveList } from "./MoveList";
import { allows, goesOnWithout, nameOf, soleSeat } from "./seating";
import { ABSENCE_COMMANDS, type Choice, commands } from "./status";
import { commandLabels, controlTexts } from "./texts/controls";

interface Props {
  view: TableView;
  /** Whose menu it is; nobody's for a spectator. */
  seat: Seat | undefined;
  onCommand(seat: Seat, command: Command): void;
  onChoose(choice: Choice): void;
  onTurnBoard(): void;
  onClose(): void;
}

/** The one setting that belongs to this game's board. */
function BoardSwitch({ view }: { view: TableView }) {
  const texts = controlTexts();
  const { option } = skinOf(view.setup.game);
  if (option === undefined) return null;
  if (option === "move_style") {
    return (
      <Switch
        label={texts.hopByHop}
        checked={settings.value.move_style === "hop-by-hop"}
        onChange={(on) =>
          attempt(changeSettings({ move_style: on ? "hop-by-hop" : "destination" }))
        }
      />
    );
  }
  return (
    <Switch
      label={option === "move_numbers" ? texts.moveNumbers : texts.squareNumbers}
      checked={settings.value[option]}
      onChange={(on) => attempt(changeSettings({ [option]: on }))}
    />
  );
}

export function GameMenu({ view, seat, onCommand, onChoose, onTurnBoard, onClose }: Props) {
  const [page, setPage] = useState<"menu" | "moves" | "resign">("menu");
  const [texts, labels] = [controlTexts(), commandLabels()];
  const may = (command: Command) => seat !== undefined && allows(view, seat, command);
  const closing = (action: () => void) => () => {
    onClose();
    action();
  };
  const give = (command: Command) => closing(() => seat && onCommand(seat, command));

  if (page === "moves") {
    return (
      <Dialog title={texts.moves} onClose={onClose}>
        <MoveList view={view} />
      </Dialog>
    );
  }
  if (page === "resign" && seat !== undefined) {
    const actions = (
      <>
        <Button onClick={onClose}>{common().cancel}</Button>
        <Button kind="danger" onClick={give("resign")}>
          {labels.resign}
        </Button>
      </>
    );
    return (
      <Dialog key="resign" title={texts.resignTitle} onClose={onClose} actions={actions}>
        <p>
          {seat === soleSeat(view) ? texts.resignOwnBody : texts.resignBody(nameOf(view, seat))}{" "}
          {goesOnWithout(view, seat) && texts.othersPlayOn}
        </p>
      </Dialog>
    );
  }
  return (
    <Dialog title={gameName(view.setup.game)} onClose={onClose}>
      <div class="game-menu">
        <Button icon="list" onClick={() => setPage("moves")}>
          {texts.moves}
        </Button>
        <Button icon="turn" onClick={closing(onTurnBoard)}>
          {texts.turnBoard}
        </Button>
        {may("offer-draw") && (
          <Button icon="draw" onClick={give("offer-draw")}>
            {labels["offer-draw"]}
          </Button>
        )}
        {may("resign") && (
          <Button icon="flag" kind="danger" onClick={() => setPage("resign")}>
            {labels.resign}
          </Button>
        )}
        {commands(view, ...ABSENCE_COMMANDS).map((choice) => (
          <Button key={choice.label} onClick={closing(() => onChoose(choice))}>
            {choice.label}
          </Button>
        ))}
      </div>
      <div>
        <Switch
          label={texts.sound}
          checked={settings.value.sound}
          onChange={(sound) => attempt(changeSettings({ sound }))}
        />
        <BoardSwitch view={view} />
      </div>
    </Dialog>
  );
}
