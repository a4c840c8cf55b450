import { useState } from "preact/hooks";
import { gameOf } from "../../games";
import { PieceIcon } from "../../games/PieceIcon";
import type { Command, Seat, TableView } from "../../generated/api";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { Switch } from "../../kit/Switch";
import { attempt } from "../../kit/Toast";
import { gameName } from "../../locales/games";
import { messages } from "../../locales/messages";
import { changeSettings, settings } from "../../platform/settings";
import { MoveList } from "./MoveList";
import { allows, goesOnWithout, nameOf, ownSeats, soleSeat } from "./seating";
import { ABSENCE_COMMANDS, type Choice, commands } from "./status";

interface Props {
  view: TableView;
  /** Whose menu it is, on a tablet lying flat. Otherwise it serves all of the viewer's seats. */
  seat: Seat | undefined;
  onCommand(seat: Seat, command: Command): void;
  onChoose(choice: Choice): void;
  onTurnBoard(): void;
  onClose(): void;
}

type Personal = "offer-draw" | "resign";

type Page =
  { kind: "menu" | "moves" } | { kind: "who"; command: Personal } | { kind: "resign"; seat: Seat };

/** The one setting that belongs to this game's board. */
function BoardSwitch({ view }: { view: TableView }) {
  const texts = messages("controls");
  const { setting: option } = gameOf(view.setup.game);
  if (option === null) return null;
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
  const [page, setPage] = useState<Page>({ kind: "menu" });
  const [texts, labels] = [messages("controls"), messages("controls").commands];
  const served = seat === undefined ? ownSeats(view) : [seat];
  const whoMay = (command: Personal) => served.filter((seat) => allows(view, seat, command));
  const closing = (action: () => void) => () => {
    onClose();
    action();
  };
  const give = (seat: Seat, command: Command) => closing(() => onCommand(seat, command));
  const actFor = (seat: Seat, command: Personal) =>
    command === "resign" ? () => setPage({ kind: "resign", seat }) : give(seat, command);
  // Nothing tells who holds a shared device: it may be the one to move, or the one who just did.
  const begin = (command: Personal) => {
    const [only, another] = served;
    return only && !another ? actFor(only, command) : () => setPage({ kind: "who", command });
  };

  if (page.kind === "moves") {
    return (
      <Dialog title={texts.moves} onClose={onClose}>
        <MoveList view={view} />
      </Dialog>
    );
  }
  if (page.kind === "who") {
    return (
      <Dialog key="who" title={texts.who[page.command]} onClose={onClose}>
        <div class="game-menu">
          {whoMay(page.command).map((seat) => (
            <Button key={seat} onClick={actFor(seat, page.command)}>
              <PieceIcon game={view.setup.game} seats={view.status.seats.length} seat={seat} />
              <bdi>{nameOf(view, seat)}</bdi>
            </Button>
          ))}
        </div>
      </Dialog>
    );
  }
  if (page.kind === "resign") {
    const { seat } = page;
    const actions = (
      <>
        <Button onClick={onClose}>{messages("common").cancel}</Button>
        <Button kind="danger" onClick={give(seat, "resign")}>
          {labels.resign}
        </Button>
      </>
    );
    return (
      <Dialog key="resign" title={texts.resignTitle} onClose={onClose} actions={actions}>
        <p>
          {seat === soleSeat(view)
            ? texts.resignOwnBody
            : texts.resignBody({ name: nameOf(view, seat) })}{" "}
          {goesOnWithout(view, seat) && texts.othersPlayOn}
        </p>
      </Dialog>
    );
  }
  const title =
    seat === undefined ? gameName(view.setup.game) : texts.menuOf({ name: nameOf(view, seat) });
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="game-menu">
        <Button icon="list" onClick={() => setPage({ kind: "moves" })}>
          {texts.moves}
        </Button>
        <Button icon="turn" onClick={closing(onTurnBoard)}>
          {texts.turnBoard}
        </Button>
        {whoMay("offer-draw").length > 0 && (
          <Button icon="draw" onClick={begin("offer-draw")}>
            {labels["offer-draw"]}
          </Button>
        )}
        {whoMay("resign").length > 0 && (
          <Button icon="flag" kind="danger" onClick={begin("resign")}>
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
