/** How a point was chosen. A finger hides what it touches, and is less exact than the others. */
export type Pointer = "touch" | "mouse" | "keyboard";

/** What a board reports of the player's hands. Points are indexes into the layout. */
export interface BoardInput {
  /** `point` is null for a tap beside every point. */
  onTap(point: number | null, pointer: Pointer): void;
  /** Points that make sense now: taps nearby are drawn to them, and N and P visit them. */
  sensible?: readonly number[];
  /** A drag begins on a piece. Answers whether the piece may be lifted. */
  onGrab?(point: number): boolean;
  onDrop?(point: number | null): void;
  /** Asked after a tap or a drop: whether it finished something, so that a second would be a slip. */
  wasFinal?(): boolean;
  /** The point under the mouse, the dragged piece or the keyboard's focus. */
  onHover?(point: number | null): void;
  onRightClick?(): void;
  onEscape?(): void;
  /** A pointer or a key has gone down, before it is known what for. */
  onPress?(): void;
}
