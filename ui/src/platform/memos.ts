/**
 * Small values that outlast a run: in the app's store, and so in its backups; for a guest, in the
 * browser. Give each value a key of its own, so that two copies of the app keep each other's, and
 * put a profile's id into the keys of what is that profile's, which then goes with it.
 */

import { computed, signal } from "@preact/signals";
import { call, connection, published } from "./app";
import * as browser from "./storage";

type Values = Record<string, unknown>;

/** Shown ahead of the app's state, until that has reached `revision`. */
interface Unconfirmed {
  values: Values;
  revision: number;
}

const NOT_ANSWERED = Number.POSITIVE_INFINITY;
const GUEST_KEY = "memos";
/** What earlier releases kept in the browser. Each field of an object becomes a memo. */
const OLD_OBJECTS = ["lessons", "choices"];
const OLD_VALUES = /^(address$|crossing\.)/;

const changes = signal<Unconfirmed[]>([]);
const inherited = signal<Unconfirmed>({ values: {}, revision: 0 });
const ofGuest = signal<Values>();

const isAhead = ({ revision }: Unconfirmed) => revision > (published("memos").value?.revision ?? 0);

const all = computed((): Values => {
  const below = isAhead(inherited.value) ? inherited.value.values : {};
  const above = changes.value.filter(isAhead).map(({ values }) => values);
  return ofGuest.value ?? Object.assign({}, below, published("memos").value?.values, ...above);
});

/** False for a moment at the start, while `recall` knows nothing yet. */
export const hasMemos = () => Boolean(ofGuest.value ?? published("memos").value);

/** It may be anything, so the caller checks it. A component that calls this follows the value. */
export function recall(key: string): unknown {
  return all.value[key] ?? null;
}

/** Takes effect at once. Null forgets. */
export function remember(key: string, value: unknown): void {
  if (JSON.stringify(all.peek()[key] ?? null) === JSON.stringify(value ?? null)) return;
  const values = { [key]: value };
  if (ofGuest.peek()) {
    ofGuest.value = { ...ofGuest.peek(), ...values };
    browser.remember(GUEST_KEY, { ...browser.recallFields(GUEST_KEY), ...values });
    return;
  }
  const change = { values, revision: NOT_ANSWERED };
  changes.value = [...changes.peek().filter((older) => !(key in older.values)), change];
  call("memos.set", { key, value: value ?? null }).then(
    (revision) => {
      changes.value = changes.value.map((it) => (it === change ? { values, revision } : it));
    },
    () => {
      // The app is gone, or the value is too large. It holds until the page is closed.
    },
  );
}

export function keepMemosInBrowser(): void {
  ofGuest.value = { ...oldMemos(), ...browser.recallFields(GUEST_KEY) };
}

/** Moves what earlier releases left in the browser into the store, whose own values come first. */
export function adoptOldMemos(): void {
  const values = oldMemos();
  const memos = Object.entries(values).map(([key, value]) => ({ key, value }));
  if (memos.length === 0) return;
  inherited.value = { values, revision: NOT_ANSWERED };
  connection.subscribe(async (state) => {
    if (state !== "open" || inherited.peek().revision !== NOT_ANSWERED) return;
    try {
      inherited.value = { values, revision: await call("memos.adopt", memos) };
      for (const key of [...OLD_OBJECTS, ...oldValueKeys()]) browser.forget(key);
    } catch {
      // They stay in the browser for the next start.
    }
  });
}

const oldValueKeys = () => browser.keys().filter((key) => OLD_VALUES.test(key));

function oldMemos(): Values {
  const fieldsOf = (key: string) =>
    Object.entries(browser.recallFields(key)).map(([field, value]) => [`${key}.${field}`, value]);
  const values = oldValueKeys().map((key) => [key, browser.recall(key)]);
  return Object.fromEntries([...OLD_OBJECTS.flatMap(fieldsOf), ...values]);
}
