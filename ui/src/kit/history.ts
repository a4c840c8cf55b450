/**
 * Keeps one entry in the browser's history for each open screen. An entry's fragment is its
 * screen's address, and its state the trail: the addresses of that screen and of those under it.
 * The path and the query are left alone, since they are the server's or the window's.
 */

/** Browsers refuse more than 100 changes of the history in 30 seconds. */
const REWRITE_MS = 400;

const isTrail = (state: unknown): state is string[] =>
  Array.isArray(state) && state.every((address) => typeof address === "string");

/** The trail that a reload has left; none if the page was opened by a link. */
export const keptTrail = (): string[] | undefined =>
  isTrail(history.state) ? history.state : undefined;

export const currentAddress = () => location.hash.slice(1);

const urlOf = (trail: string[]) =>
  location.pathname + location.search + (trail.length > 0 ? `#${trail.at(-1)}` : "");

export class ScreenHistory {
  private isRewinding = false;
  private pause: ReturnType<typeof setTimeout> | undefined;
  private isDue = false;

  constructor(
    private readonly trail: () => string[],
    onBack: () => void,
  ) {
    if (!keptTrail()) history.replaceState([], "", urlOf([]));
    addEventListener("popstate", () => {
      const depth = keptTrail()?.length;
      // An address was typed, or a room's code scanned. A new fragment loads nothing by itself.
      if (depth === undefined) return location.reload();
      const wentBack = !this.isRewinding && depth < trail().length;
      this.isRewinding = false;
      if (wentBack) onBack();
      this.align();
    });
  }

  /** Going back is asynchronous, so nothing is written meanwhile. */
  align(): void {
    const kept = keptTrail();
    if (this.isRewinding || !kept) return;
    const trail = this.trail();
    this.isRewinding = kept.length > trail.length;
    if (this.isRewinding) {
      history.go(trail.length - kept.length);
      return;
    }
    const here = trail.slice(0, kept.length);
    if (here.some((address, at) => address !== kept[at])) {
      history.replaceState(here, "", urlOf(here));
    }
    for (const address of trail.slice(kept.length)) {
      here.push(address);
      history.pushState(here, "", urlOf(here));
    }
  }

  /** For changes that may come in a stream, as from a held key. */
  alignSoon(): void {
    this.isDue = this.pause !== undefined;
    if (this.isDue) return;
    this.align();
    this.pause = setTimeout(() => {
      this.pause = undefined;
      if (this.isDue) this.alignSoon();
    }, REWRITE_MS);
  }
}
