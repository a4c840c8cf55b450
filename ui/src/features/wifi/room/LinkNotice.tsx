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
    case "ended":
      return (
        <Notice tone="warning" actions={<Button onClick={back}>{t.leave}</Button>}>
          {describeLanError(link.cause)}
        </Notice>
      );
  }
}

/** An app follows a new host by itself. A guest's page may not, and so offers the way there. */
function Waiting({ room }: { room: RoomView }) {
  const t = messages("room");
  const successors = isGuest ? room.successors : [];
  const ways = successors.map(({ name, address }) => (
    <Button key={address} onClick={() => moveTo(address, room)}>
      {t.goOnAt({ name: name || address })}
    </Button>
  ));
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
