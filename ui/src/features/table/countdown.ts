import { useEffect, useMemo, useState } from "preact/hooks";

/**
 * The whole seconds left of `ms`, which was true when `reading` was made. It wakes once a second
 * while it runs, and otherwise not at all.
 */
export function useCountdown(ms: number, running: boolean, reading: object): number {
  const since = useMemo(() => performance.now(), [reading]);
  const [, setTicks] = useState(0);
  const left = Math.max(0, running ? ms - (performance.now() - since) : ms);
  useEffect(() => {
    if (!running || left === 0) return undefined;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

export function clockText(seconds: number): string {
  const two = (value: number) => String(value).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
