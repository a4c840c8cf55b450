import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

let lastKey = 0;
/** The screens above the first one, which is always there. Only the top one is mounted. */
const stack = signal<{ key: number; screen: VNode }[]>([]);
const backHandlers: { current: () => void }[] = [];

export const topScreen = computed(() => stack.value.at(-1));

/** Returns a way to close that screen, wherever it is by then. */
export function openScreen(screen: VNode): () => void {
  const key = ++lastKey;
  setStack([...stack.value, { key, screen }]);
  return () => removeScreen(key);
}

/** Opens a screen in the place of the current one, so that Back skips that. */
export function replaceScreen(screen: VNode): void {
  setStack([...stack.value.slice(0, -1), { key: ++lastKey, screen }]);
}

/** Leaves the current screen without asking. */
export function closeScreen(): void {
  setStack(stack.value.slice(0, -1));
}

/** A way to close the calling component's screen, even once others have opened above it. */
export function useExit(): () => void {
  const { current: key } = useRef(topScreen.peek()?.key);
  return () => removeScreen(key);
}

/** What the header's arrow and the system's Back do. */
export function back(): void {
  (backHandlers.at(-1)?.current ?? closeScreen)();
}

/** Takes over Back while the component is mounted. The last one mounted wins. */
export function useBack(handler: () => void): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    backHandlers.push(latest);
    return () => void backHandlers.splice(backHandlers.indexOf(latest), 1);
  }, []);
}

function removeScreen(key: number | undefined): void {
  setStack(stack.value.filter((entry) => entry.key !== key));
}

function setStack(screens: typeof stack.value): void {
  stack.value = screens;
  alignHistory();
}

let historyDepth = 0;
let isRewinding = false;

/** Keeps one history entry a screen. Going back is asynchronous, so nothing is pushed meanwhile. */
function alignHistory(): void {
  if (isRewinding) return;
  const depth = stack.value.length;
  isRewinding = historyDepth > depth;
  if (isRewinding) history.go(depth - historyDepth);
  while (historyDepth < depth) history.pushState(++historyDepth, "");
}

history.replaceState(0, "");
addEventListener("popstate", ({ state }) => {
  historyDepth = typeof state === "number" ? state : 0;
  const wentBack = !isRewinding && historyDepth < stack.value.length;
  isRewinding = false;
  if (wentBack) back();
  alignHistory();
});
