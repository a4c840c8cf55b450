import "../board/board.css";
import { useMemo } from "preact/hooks";
import { PiecePaints } from "../board/art/pieces";
import { newPaints } from "../board/drawing";
import type { GameSpec, PieceKind, Seat } from "../generated/api";
import { settings } from "../platform/settings";
import { seatColour, skinOf } from "./looks";

interface Props {
  game: GameSpec;
  /** How many seats the game has. */
  seats: number;
  seat: Seat;
  /** A king or a numbered piece, in place of a plain one. */
  kind?: PieceKind;
}

/** One of a seat's pieces, to stand beside a name. Its size follows the font's. */
export function PieceIcon({ game, seats, seat, kind }: Props) {
  const colours = settings.value.board_colours;
  return useMemo(() => {
    const { Piece } = skinOf(game);
    const [paints, colour] = [newPaints(colours), seatColour(game, seats, seat)];
    return (
      <svg class={`piece-icon piece-icon-${colour}`} viewBox="-.55 -.55 1.1 1.1" aria-hidden="true">
        <PiecePaints paints={paints} colours={[colour]} />
        <Piece kind={kind ?? { seat, king: false, number: null }} colour={colour} paints={paints} />
      </svg>
    );
  }, [game, seats, seat, kind, colours]);
}
