/** Who sits where, and what they are called. */

import { sideName } from "../../games/looks";
import type { Command, Layout, Seat, TableView } from "../../generated/api";

export const ownSeats = ({ controls }: TableView) =>
  controls.map(({ seat }) => seat).sort((a, b) => a - b);

/** The viewer's seat, if they have exactly one, and so can be called "you". */
export const soleSeat = ({ controls }: TableView) =>
  controls.length === 1 ? controls[0]?.seat : undefined;

export const hasDroppedOut = ({ status }: TableView, seat: Seat) =>
  status.dropouts.some((dropout) => dropout.seat === seat);

/** None of the viewer's seats is still playing. */
export const isOut = (view: TableView) => ownSeats(view).every((seat) => hasDroppedOut(view, seat));

/** Whether two seats or more would be left, with a person in one of them. */
export function goesOnWithout(view: TableView, seat: Seat): boolean {
  const rest = view.status.seats.filter((_, at) => at + 1 !== seat && !hasDroppedOut(view, at + 1));
  return rest.length > 1 && rest.some(({ holder }) => holder.kind === "person");
}

export const colourName = ({ setup, status }: TableView, seat: Seat) =>
  sideName(setup.game, status.seats.length, seat);

/** A person's name, or else the colour, which tells two AIs of one level apart. */
export function nameOf(view: TableView, seat: Seat): string {
  const holder = view.status.seats[seat - 1]?.holder;
  return (holder?.kind === "person" && holder.name) || colourName(view, seat);
}

/** The first of the viewer's seats that may give this command. */
export const seatAllowed = ({ controls }: TableView, command: Command) =>
  controls.find(({ allowed }) => allowed.includes(command))?.seat;

export const allows = ({ controls }: TableView, seat: Seat, command: Command) =>
  controls.some((own) => own.seat === seat && own.allowed.includes(command));

/** The seat that comes `by` later in the turn order, or earlier if `by` is negative. */
export const seatAfter = (seat: Seat, by: number, count: number): Seat =>
  ((seat - 1 + (by % count) + count) % count) + 1;

/** The seats on the viewer's half of the board and on the other, each from left to right. */
export function halves({ sides }: Layout, bottom: Seat): { near: Seat[]; far: Seat[] } {
  const seats = sides.map((_, index) => index + 1);
  const turnOf = (seat: Seat) => ((sides[seat - 1]?.turn ?? 0) * Math.PI) / 180;
  const angle = (seat: Seat) => turnOf(seat) - turnOf(bottom);
  const isNear = (seat: Seat) => (seats.length > 2 ? Math.cos(angle(seat)) > 0 : seat === bottom);
  seats.sort((a, b) => Math.sin(angle(a)) - Math.sin(angle(b)));
  return { near: seats.filter(isNear), far: seats.filter((seat) => !isNear(seat)) };
}
