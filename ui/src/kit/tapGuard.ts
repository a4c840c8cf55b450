/**
 * A double tap does one thing, on every screen. A tap that follows another closely, in time and
 * place, is dropped if it lands on something that the first one brought there, or on the same
 * button. Buttons that are meant to be tapped again and again are marked `data-repeats`, or lie in
 * an element that is. Keys are never held back.
 */

/** From one tap's release to the next one's press. The slowest usual setting of a double click. */
const DOUBLE_TAP_MS = 500;
/** What comes late, after an animation or from the network, is given this long to be seen… */
const REACTION_MS = 400;
/** …if the finger tapped there no longer ago than this. */
const LINGER_MS = 1000;
const REACH_PX = 40;

/** A board is one control, whose points may be tapped again until a tap is final. */
const CONTROLS = "button, a, label, input, select, textarea, summary, [role=application]";

interface Press {
  pointerId: number;
  control: Element;
  pressedAt: number;
  releasedAt?: number;
  isDropped: boolean;
}

interface Tap extends Press {
  releasedAt: number;
  x: number;
  y: number;
  /** Within this distance, the same control takes no second tap. */
  finalWithin: number;
}

const addedAt = new WeakMap<Node, number>();
let press: Press | undefined;
let lastTap: Tap | undefined;

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? (target.closest(CONTROLS) ?? target) : undefined;

const appearedAt = (node: Node | null): number =>
  node ? Math.max(addedAt.get(node) ?? 0, appearedAt(node.parentNode)) : 0;

function isSecondTap(event: PointerEvent, control: Element, first: Tap): boolean {
  const gap = event.timeStamp - first.releasedAt;
  const moved = Math.hypot(event.clientX - first.x, event.clientY - first.y);
  if (gap > LINGER_MS || moved > REACH_PX) return false;
  if (control === first.control) return gap < DOUBLE_TAP_MS && moved < first.finalWithin;
  const appeared = appearedAt(control);
  const isNew = appeared > first.pressedAt;
  if (gap >= DOUBLE_TAP_MS) return isNew && event.timeStamp - appeared < REACTION_MS;
  // While the first control stays where it was, an old neighbour is tapped on purpose.
  const { x, y } = first;
  return isNew || controlOf(document.elementFromPoint(x, y)) !== first.control;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function onPress(event: PointerEvent): void {
  const control = controlOf(event.target);
  press = undefined;
  if (!control || event.button !== 0) return;
  const isDropped = lastTap !== undefined && isSecondTap(event, control, lastTap);
  press = { pointerId: event.pointerId, control, pressedAt: event.timeStamp, isDropped };
  if (isDropped) event.stopPropagation();
}

function onRelease(event: PointerEvent): void {
  if (press?.pointerId !== event.pointerId) return;
  const { control, isDropped } = press;
  const { timeStamp: releasedAt, clientX: x, clientY: y } = event;
  press.releasedAt = releasedAt;
  if (isDropped) {
    event.stopPropagation();
    return;
  }
  const isFinal = control.matches("button") && !control.closest("[data-repeats]");
  lastTap = { ...press, releasedAt, x, y, finalWithin: isFinal ? REACH_PX : 0 };
}

function onCancel(): void {
  press = undefined;
}

/** A click by a key or a screen reader belongs to no press. */
function onMouseEvent(event: MouseEvent): void {
  if (!press || event.detail === 0) return;
  if (event.timeStamp - (press.releasedAt ?? event.timeStamp) > DOUBLE_TAP_MS) return;
  // A touch's click goes to whatever is there after the release, which may have just appeared.
  const control = controlOf(event.target);
  const isStray = control && control !== press.control && appearedAt(control) > press.pressedAt;
  if (press.isDropped || isStray) drop(event);
}

/** For a board: the tap now ending has finished something, and takes no second within `px`. */
export function markTapFinal(px: number): void {
  if (lastTap) lastTap.finalWithin = px;
}

export function guardTaps(): void {
  new MutationObserver((changes) => {
    const now = performance.now();
    for (const { addedNodes } of changes) for (const node of addedNodes) addedAt.set(node, now);
  }).observe(document.body, { childList: true, subtree: true });
  addEventListener("pointerdown", onPress, true);
  addEventListener("pointerup", onRelease, true);
  addEventListener("pointercancel", onCancel, true);
  for (const type of ["mousedown", "mouseup", "click"] as const) {
    addEventListener(type, onMouseEvent, true);
  }
}
