import type { AppError, Event } from "../../generated/api";
import { OpenCalls } from "./open-calls";
import { JsonSocket } from "./socket";
import type { Listener, Transport } from "./transport";

type Request = { id: number; method: string; params: unknown };
type Message = { id: number; result: unknown } | { id: number; error: AppError } | { event: Event };

/** Connects to `hopstone-cli serve`. */
export function connectToServe(token: string, listener: Listener): Transport {
  const calls = new OpenCalls();
  let isOpen = false;

  const socket = new JsonSocket<Message, Request>(`/app?token=${encodeURIComponent(token)}`, {
    onOpen() {
      isOpen = true;
      listener.onConnection("open");
    },
    onMessage(message) {
      if ("event" in message) listener.onEvent(message.event);
      else if ("error" in message) calls.fail(message.id, message.error);
      else calls.answer(message.id, message.result);
    },
    async onClose() {
      calls.failAll();
      const wasOpen = isOpen;
      isOpen = false;
      const connection = wasOpen ? "lost" : await whyRefused();
      if (!isOpen) listener.onConnection(connection);
    },
  });

  return { call: (method, params) => calls.start((id) => socket.send({ id, method, params })) };
}

/** Browsers hide why a WebSocket failed. A server that still serves pages refused the token. */
function whyRefused(): Promise<"wrong-token" | "no-server"> {
  return fetch("/", { cache: "no-store" }).then(
    () => "wrong-token",
    () => "no-server",
  );
}
