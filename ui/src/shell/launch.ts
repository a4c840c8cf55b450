import { signal } from "@preact/signals";

/** False until the first screen with boards on it has been painted without them. */
export const hasLaunched = signal(false);

/** Boards are slow to paint, so at launch the buttons around them go first. */
export function launchAfterPaint(): void {
  if (hasLaunched.peek()) return;
  requestAnimationFrame(() =>
    requestAnimationFrame(() => {
      // The start-up benchmark reads this.
      performance.mark("usable");
      hasLaunched.value = true;
    }),
  );
}
