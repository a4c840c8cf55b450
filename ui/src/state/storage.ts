/** What the browser has kept under a key. It may be anything, so the caller checks it. */
export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`hopstone.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** The fields of a kept object; none if something else is there. */
export function recallFields(key: string): Record<string, unknown> {
  const kept = recall(key);
  return typeof kept === "object" ? { ...kept } : {};
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`hopstone.${key}`, JSON.stringify(value));
  } catch {
    // Storage is blocked or full. The page works on, and forgets when it is reloaded.
  }
}
