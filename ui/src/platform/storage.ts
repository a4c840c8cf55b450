/** The browser's own storage, for a guest. All else that is worth keeping belongs in `memos`. */

const PREFIX = "hopstone.";

/** Storage may be blocked or full. The page works on, and forgets when it is reloaded. */
function withStorage<T>(work: (storage: Storage) => T): T | null {
  try {
    return work(localStorage);
  } catch {
    return null;
  }
}

/** What the browser has kept under a key. It may be anything, so the caller checks it. */
export function recall(key: string): unknown {
  return withStorage((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? "null"));
}

/** The fields of a kept object; none if something else is there. */
export function recallFields(key: string): Record<string, unknown> {
  const kept = recall(key);
  return typeof kept === "object" ? { ...kept } : {};
}

export function remember(key: string, value: unknown): void {
  withStorage((storage) => storage.setItem(PREFIX + key, JSON.stringify(value)));
}

export function forget(key: string): void {
  withStorage((storage) => storage.removeItem(PREFIX + key));
}

export function keys(): string[] {
  const all = withStorage(Object.keys) ?? [];
  return all.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}
