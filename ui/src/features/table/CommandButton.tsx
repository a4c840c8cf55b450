import type { Command, Seat, TableView } from "../../generated/api";
import { Icon } from "../../kit/Icon";
import { messages } from "../../locales/messages";
import { allows } from "./seating";

interface Props {
  view: TableView;
  seat: Seat;
  command: "undo" | "undo-own" | "redo" | "pause";
  onCommand(seat: Seat, command: Command): void;
}

/** When its command is not allowed it is dimmed but still answers, so that the table says why. */
export function CommandButton({ view, seat, command, onCommand }: Props) {
  const label = messages("controls").commands[command];
  return (
    <button
      type="button"
      class="button button-icon"
      aria-label={label}
      aria-disabled={!allows(view, seat, command)}
      title={label}
      data-repeats={command === "pause" ? undefined : true}
      onClick={() => onCommand(seat, command)}
    >
      <Icon name={command === "undo-own" ? "undo" : command} />
    </button>
  );
}
