import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { RoomView } from "../../generated/api";
import { HostLink } from "./HostLink";

vi.mock("./memory", () => {
  const memory: Record<string, unknown> = { settings: { player_name: "Cy" }, place: null };
  const keep = (key: string, value: unknown) => Object.assign(memory, { [key]: value });
  return { kept: () => memory, keep };
});

class FakeSocket {
  static readonly OPEN = 1;
  static latest: FakeSocket;
  readonly readyState = FakeSocket.OPEN;
  readonly sent: { id?: number }[] = [];
  onmessage = (_: { data: string }) => {};
  onclose = () => {};
  constructor() {
    FakeSocket.latest = this;
  }
  send = (text: string) => this.sent.push(JSON.parse(text));
  close() {}
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { host: "host" });
});
afterEach(() => vi.clearAllTimers());

const ROOM = { id: "a", code: null, link: { kind: "connected" }, table: { controls: [{}] } };
const calls = () => FakeSocket.latest.sent.filter(({ id }) => id !== undefined);

async function hostSays(...messages: object[]): Promise<void> {
  for (const message of messages) FakeSocket.latest.onmessage({ data: JSON.stringify(message) });
  await vi.advanceTimersByTimeAsync(0);
}

const lists = (...rooms: object[]) => hostSays({ type: "nearby", value: { rooms } });

async function idle(seconds: number): Promise<void> {
  for (let second = 0; second < seconds; second++) {
    await hostSays({ type: "ping" });
    await vi.advanceTimersByTimeAsync(1000);
  }
}

/** A guest at a table, whose host has started again and does not know the room. */
async function afterRestart() {
  let room: RoomView | null = null;
  const link = new HostLink({
    onEvent(event) {
      if (event.kind === "room") room = event.value;
    },
    onConnection() {},
    onRefused() {},
    onFarewell() {},
  });
  await hostSays({ type: "me" }, { type: "room", value: ROOM });
  FakeSocket.latest.onclose();
  await vi.advanceTimersByTimeAsync(1000);
  await hostSays({ type: "me" }, { type: "room", value: null });
  await lists();
  await hostSays({ type: "error", id: calls()[0]?.id, error: { kind: "no-such-room" } });
  return { link, state: () => room?.link.kind };
}

test.each([
  [3, "waiting-for-host"],
  [30, "ended"],
])("a guest returns to a room that is reopened after %i s", async (seconds, meanwhile) => {
  const { state } = await afterRestart();
  await idle(seconds);
  await lists({ id: "another" });
  expect([state(), calls().length]).toEqual([meanwhile, 1]);
  await lists(ROOM);
  expect(calls()).toHaveLength(2);
  await hostSays({ type: "room", value: ROOM });
  await idle(30);
  expect(state()).toBe("connected");
});

test("a guest who has left meanwhile is not taken back", async () => {
  const { link, state } = await afterRestart();
  await link.call("lan.request", { kind: "leave" });
  const asked = calls().length;
  await lists(ROOM);
  expect([state(), calls().length]).toEqual([undefined, asked]);
});
