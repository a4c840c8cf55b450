import "./shared.css";
import type { ComponentChildren } from "preact";
import { sideName } from "../../games/looks";
import { PieceIcon } from "../../games/PieceIcon";
import type { GameSpec, Seat } from "../../generated/api";
import { Row } from "../../kit/Section";

interface Props {
  game: GameSpec;
  seats: number;
  seat: Seat;
  /** The seat's colour, unless given. */
  title?: string;
  detail?: ComponentChildren;
  children?: (colour: string) => ComponentChildren;
}

export function SeatRow({ title, detail, children, ...place }: Props) {
  const colour = sideName(place.game, place.seats, place.seat);
  return (
    <Row lead={<PieceIcon {...place} />} title={title ?? colour} detail={detail}>
      {children?.(colour)}
    </Row>
  );
}
