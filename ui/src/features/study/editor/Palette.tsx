import { kindName } from "../../../board/Pieces";
import { sideName } from "../../../games/looks";
import { PieceIcon } from "../../../games/PieceIcon";
import type { GameSpec, Layout, PieceKind } from "../../../generated/api";
import { IconButton } from "../../../kit/Button";
import { messages } from "../../../locales/messages";

interface Props {
  game: GameSpec;
  layout: Layout;
  /** Null for the eraser. */
  chosen: PieceKind | null;
  onChoose(kind: PieceKind | null): void;
}

export function Palette({ game, layout, chosen, onChoose }: Props) {
  const seats = layout.sides.length;
  const t = messages("editor");
  const label = ({ seat, king, number }: PieceKind) => {
    const side = sideName(game, seats, seat);
    return king ? t.king({ side }) : `${side} ${number ?? ""}`.trim();
  };
  return (
    <fieldset class="palette">
      <legend class="visually-hidden">{t.pieces}</legend>
      {layout.piece_kinds.map((kind) => (
        <button
          key={kindName(kind)}
          type="button"
          class="button button-icon"
          aria-label={label(kind)}
          aria-pressed={kind === chosen}
          onClick={() => onChoose(kind)}
        >
          <PieceIcon game={game} seats={seats} seat={kind.seat} kind={kind} />
        </button>
      ))}
      <IconButton icon="erase" label={t.eraser} pressed={!chosen} onClick={() => onChoose(null)} />
    </fieldset>
  );
}
