import type { AppError, Event } from "../generated/api";
import { JsonSocket } from "./socket";
import { CallError, type Listener, type Transport } from "./transport";

type Request = { id: number; method: string; params: unknown };
type Message = { id: number; result: unknown } | { id: number; error: AppError } | { event: Event };
type Waiter = { resolve(result: unknown): void; reject(error: CallError): void };

/** Connects to `hopstone-cli serve`. */
export function connectToServe(token: string, listener: Listener): Transport {
  const waiting = new Map<number, Waiter>();
  let lastId = 0;
  let isOpen = false;

  const socket = new JsonSocket<Message, Request>(`/app?token=${encodeURIComponent(token)}`, {
    onOpen() {
      isOpen = true;
      listener.onConnection("open");
    },
    onMessage(message) {
      if ("event" in message) return listener.onEvent(message.event);
      const waiter = waiting.get(message.id);
      waiting.delete(message.id);
      if ("error" in message) waiter?.reject(new CallError(message.error));
      else waiter?.resolve(message.result);
    },
    async onClose() {
      for (const waiter of waiting.values()) waiter.reject(new CallError({ kind: "closed" }));
      waiting.clear();
      const wasOpen = isOpen;
      isOpen = false;
      const connection = wasOpen ? "lost" : await whyRefused();
      if (!isOpen) listener.onConnection(connection);
    },
  });

  return {
    call: (method, params) =>
      new Promise((resolve, reject) => {
        const id = ++lastId;
        if (socket.send({ id, method, params })) waiting.set(id, { resolve, reject });
        else reject(new CallError({ kind: "closed" }));
      }),
  };
}

/** Browsers hide why a WebSocket failed. A server that still serves pages refused the token. */
function whyRefused(): Promise<"wrong-token" | "no-server"> {
  return fetch("/", { cache: "no-store" }).then(
    () => "wrong-token",
    () => "no-server",
  );
}
