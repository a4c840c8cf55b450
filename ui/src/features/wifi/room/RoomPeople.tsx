import { useSignal } from "@preact/signals";
import type { Level, Player, RoomView, Seat, SeatState } from "../../../generated/api";
import { IconButton } from "../../../kit/Button";
import { Select } from "../../../kit/Choice";
import { Dialog } from "../../../kit/Dialog";
import { Row, Section } from "../../../kit/Section";
import { attempt } from "../../../kit/Toast";
import { levelOptions } from "../../../locales/levels";
import { messages } from "../../../locales/messages";
import { SeatRow } from "../../setup";
import { InvitationCard } from "../InvitationCard";
import { myId, personIn, request } from "../network";
import { Avatar, holderName, nameOf, peopleIn, RemoveButton } from "../people";

export function everyoneIn({ table, spectators }: RoomView): Player[] {
  return [...peopleIn(table.status.seats.map(({ holder }) => holder)), ...spectators];
}

/** The seats and the spectators, with the owner's say over both. */
export function RoomPeople({ room }: { room: RoomView }) {
  const t = messages("room");
  return (
    <>
      <Section title={t.seats}>
        {room.table.status.seats.map((state, index) => (
          <RoomSeat key={index} room={room} seat={index + 1} state={state} />
        ))}
      </Section>
      {room.spectators.length > 0 && (
        <Section title={t.spectators}>
          {room.spectators.map((spectator) => (
            <Row
              key={spectator.id}
              lead={<Avatar player={spectator} />}
              title={nameOf(spectator, everyoneIn(room))}
              detail={spectator.id === myId.value && messages("common").you}
            >
              <Removal room={room} player={spectator} />
            </Row>
          ))}
        </Section>
      )}
    </>
  );
}

function RoomSeat({ room, seat, state }: { room: RoomView; seat: Seat; state: SeatState }) {
  const { holder, presence } = state;
  const { setup, status } = room.table;
  const t = messages("room");
  const place = { game: setup.game, seats: status.seats.length, seat };
  const isWaiting = status.seats.some((other) => other.holder.kind === "open");
  if (holder.kind !== "person" && isWaiting && room.owner === myId.value) {
    return (
      <SeatRow {...place}>
        {(colour) => (
          <Select<Level | null>
            hideLabel
            label={t.seatFor({ colour })}
            value={holder.kind === "ai" ? holder.level : null}
            options={[{ value: null, label: t.forPerson }, ...levelOptions()]}
            onChange={(level) => attempt(request({ kind: "set-seat", seat, level }))}
          />
        )}
      </SeatRow>
    );
  }
  const id = personIn(holder);
  const notes = [
    id === myId.value && messages("common").you,
    id === room.owner && t.owner,
    presence.kind !== "present" && t.away,
  ];
  return (
    <SeatRow
      {...place}
      title={holderName(holder, everyoneIn(room))}
      detail={notes.filter(Boolean).join(" · ")}
    >
      {() => holder.kind === "person" && <Removal room={room} player={holder} />}
    </SeatRow>
  );
}

function Removal({ room, player }: { room: RoomView; player: Player }) {
  if (room.owner !== myId.value || [myId.value, room.host].includes(player.id)) return null;
  const remove = () => request({ kind: "remove", player: player.id });
  return <RemoveButton name={nameOf(player, everyoneIn(room))} remove={remove} />;
}

export function PeopleButton({ room }: { room: RoomView }) {
  const isOpen = useSignal(false);
  const toggle = () => {
    isOpen.value = !isOpen.value;
  };
  const watching = room.spectators.length;
  return (
    <span class="room-people">
      <IconButton icon="people" label={messages("room").people({ watching })} onClick={toggle} />
      {watching > 0 && (
        <span class="room-watching" aria-hidden="true">
          {watching}
        </span>
      )}
      {isOpen.value && (
        <Dialog title={room.name || messages("room").room} onClose={toggle}>
          <RoomPeople room={room} />
          {room.invitation && <InvitationCard invitation={room.invitation} code={room.code} />}
        </Dialog>
      )}
    </span>
  );
}
