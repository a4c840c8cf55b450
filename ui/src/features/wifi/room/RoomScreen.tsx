import { messages } from "../../../locales/messages";
import { isGuest } from "../../../platform/role";
import "./room.css";
import { computed, effect, untracked, useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { DESERTED_GAME_MS, type RoomView } from "../../../generated/api";
import { confirm } from "../../../kit/confirm";
import { Notice } from "../../../kit/Notice";
import { ensureScreen, useBack } from "../../../kit/router";
import { Screen } from "../../../kit/Screen";
import { Row } from "../../../kit/Section";
import { attempt } from "../../../kit/Toast";
import { published } from "../../../platform/app";
import { callsAt, type TableSession } from "../../../platform/session";
import { describeSetup, Thumbnail } from "../../setup";
import { Afterwards, GameScreen } from "../../table";
import { InvitationCard } from "../InvitationCard";
import { myId, request } from "../network";
import { LinkNotice } from "./LinkNotice";
import { PeopleButton, RoomPeople } from "./RoomPeople";
import { ReactButton, Reactions } from "./reactions";

const MINUTE_MS = 60_000;

/**
 * Shows the room for as long as the player is in one: by joining, a challenge or a class.
 * Each new game brings it to the front again.
 */
export function followRoom(): void {
  const game = computed(() => published("room").value?.table.status.game_id);
  effect(() => (game.value ? untracked(() => ensureScreen({ name: "room" })) : undefined));
}

export function RoomScreen() {
  const room = published("room").value;
  useBack(askToLeave);
  if (!room) return null;
  if (freeSeats(room) > 0) return <WaitingRoom room={room} />;
  return <RoomGame key={room.id} room={room} />;
}

function freeSeats({ table }: RoomView): number {
  return table.status.seats.filter(({ holder }) => holder.kind === "open").length;
}

function isAtStake(room: RoomView): boolean {
  const { status, controls } = room.table;
  return room.link.kind !== "ended" && controls.length > 0 && !status.outcome && !freeSeats(room);
}

/** An AI stands in only while someone is there to see it. */
function whatLeavingDoes({ table }: RoomView): string {
  const t = messages("room");
  const isAccompanied = table.status.seats.some(
    ({ holder, presence }) =>
      holder.kind === "person" && holder.id !== myId.value && presence.kind === "present",
  );
  if (isAccompanied) return t.leaveBody;
  return isGuest || table.moves.length === 0
    ? t.leaveBodyLast({ minutes: DESERTED_GAME_MS / MINUTE_MS })
    : t.leaveBodyStored;
}

function askToLeave(): void {
  const room = published("room").value;
  const { leaveTitle: title, leave: yes, stay: no } = messages("room");
  const leave = async () => {
    const body = room && isAtStake(room) && whatLeavingDoes(room);
    if (body && !(await confirm({ title, body, yes, no }))) return;
    await request({ kind: "leave" });
  };
  attempt(leave());
}

function WaitingRoom({ room }: { room: RoomView }) {
  const { setup } = room.table;
  const t = messages("room");
  return (
    <Screen title={room.name || t.room} layout="wide">
      <LinkNotice room={room} />
      <div class="columns">
        <div class="column">
          <div class="stack">
            <Row
              lead={<Thumbnail game={setup.game} />}
              title={describeSetup(setup, room.hints)}
              detail={t.startsWhenFull}
            />
            {room.link.kind === "connected" && (
              <Notice busy>{t.waiting({ count: freeSeats(room) })}</Notice>
            )}
          </div>
          <RoomPeople room={room} />
        </div>
        <InvitationCard invitation={room.invitation} code={room.code} />
      </div>
    </Screen>
  );
}

function RoomGame({ room }: { room: RoomView }) {
  const view = useComputed(() => (published("room").value ?? room).table);
  const session = useMemo<TableSession>(
    () => ({
      view,
      ...callsAt("room"),
      ...(!room.hints && { hint: undefined }),
      leave: askToLeave,
    }),
    [],
  );
  return (
    <GameScreen
      session={session}
      afterwards={!isGuest && <Afterwards view={room.table} />}
      actions={
        <>
          {room.table.controls.length > 0 && <ReactButton />}
          <PeopleButton room={room} />
        </>
      }
      banner={
        <div class="room-banner">
          <LinkNotice room={room} />
          <Reactions room={room} />
        </div>
      }
    />
  );
}
