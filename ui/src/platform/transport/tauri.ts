import { Channel, invoke } from "@tauri-apps/api/core";
import type { AppError, Event } from "../../generated/api";
import { CallError, type Listener, type Transport } from "./transport";

export function connectToTauri(listener: Listener): Transport {
  invoke("subscribe", { channel: new Channel<Event>(listener.onEvent) }).catch(() =>
    listener.onConnection("no-server"),
  );
  // Calls need not wait for the subscription. They can be made once this function has returned.
  queueMicrotask(() => listener.onConnection("open"));
  return {
    call: (method, params) => invoke<never>("call", { method, params }).catch(rethrow),
  };
}

/** Tauri's own failures arrive as text, and the app's as objects. */
function rethrow(error: AppError | string): never {
  throw new CallError(typeof error === "string" ? { kind: "bad-request", cause: error } : error);
}
