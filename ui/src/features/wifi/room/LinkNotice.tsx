import { useEffect, useRef } from "preact/hooks";
import type { RoomView } from "../../../generated/api";
import { Button } from "../../../kit/Button";
import { Notice } from "../../../kit/Notice";
import { back } from "../../../kit/router";
import { toast } from "../../../kit/Toast";
import { describeLanError } from "../../../locales/lan-errors";
import { messages } from "../../../locales/messages";
import { moveTo } from "../../../platform/guest/memory";
import { isGuest } from "../../../platform/role";
import { myId } from "../network";
import { nameOf } from "../people";
import { everyoneIn } from "./RoomPeople";

/** Says what is wrong with the link to the host, if anything, and what can be done. */
export function LinkNotice({ room }: { room: RoomView }) {
  useHostChangeToast(room);
  const { link } = room;
  const t = messages("room");
  switch (link.kind) {
    case "connected":
      return null;
    case "waiting-for-host":
      return <Waiting room={room} />;
    case "moved":
      return (
        <Notice
          tone="warning"
          actions={<Button onClick={() => moveTo(link.address, room)}>{t.follow}</Button>}
        >
          {t.moved}
        </Notice>
      );
    case "ended": {
      // A host that is back without the room may have left it to a successor.
      const ways = link.cause.kind === "no-such-room" ? waysOn(room) : [];
      const leave = <Button onClick={back}>{t.leave}</Button>;
      return (
        <Notice tone="warning" actions={ways.length > 0 ? ways : leave}>
          {describeLanError(link.cause)}
        </Notice>
      );
    }
  }
}

/** An app follows a new host by itself. A guest's page may not, and so offers the way there. */
function waysOn(room: RoomView) {
  const successors = isGuest ? room.successors : [];
  return successors.map(({ name, address }) => (
    <Button key={address} onClick={() => moveTo(address, room)}>
      {messages("room").goOnAt({ name: name || address })}
    </Button>
  ));
}

function Waiting({ room }: { room: RoomView }) {
  const t = messages("room");
  const ways = waysOn(room);
  return (
    <Notice tone="warning" busy actions={ways}>
      {isGuest ? t.waitingForHost : t.reconnecting} {ways.length > 0 && t.followHint}
    </Notice>
  );
}

function useHostChangeToast(room: RoomView): void {
  const known = useRef(room);
  useEffect(() => {
    const isHandOver = known.current.id === room.id && known.current.host !== room.host;
    known.current = room;
    if (!isHandOver) return;
    const host = everyoneIn(room).find(({ id }) => id === room.host) ?? { id: room.host, name: "" };
    toast(
      host.id === myId.value
        ? messages("room").nowHosting
        : messages("room").newHost({ name: nameOf(host) }),
    );
  }, [room]);
}
