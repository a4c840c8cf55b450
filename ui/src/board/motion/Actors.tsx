/** Whatever moves is a small picture of its own, so that the browser moves it without redrawing. */

import type { ComponentChildren, Ref } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { DieFace } from "../art/DieFace";
import { wayBetween } from "../drawing";
import { between, type Spot } from "../geometry";
import { pieceHref } from "../Pieces";
import type { Drawing } from "../skin";
import type { Actor, Beat } from "./beats";

/** A sprite's side, in units: a piece with its shadow. */
const SPRITE = 1.2;

/** In shares of the sprite's own size, so it holds at any size of board. */
export const placedAt = ({ x, y }: Spot, scale = 1) =>
  `translate(${(x / SPRITE) * 100 - 50}%, ${(y / SPRITE) * 100 - 50}%) scale(${scale})`;

interface SpriteProps {
  drawing: Drawing;
  element: Ref<HTMLDivElement>;
  transform: string;
  children: ComponentChildren;
}

export function Sprite({ drawing, element, transform, children }: SpriteProps) {
  const width = `${(SPRITE / drawing.size.width) * 100}%`;
  return (
    <div class="board-sprite" ref={element} style={{ width, transform }}>
      <svg viewBox={`${-SPRITE / 2} ${-SPRITE / 2} ${SPRITE} ${SPRITE}`} aria-hidden="true">
        {children}
      </svg>
    </div>
  );
}

const HOP_SAMPLES = 12;

function keyframes(drawing: Drawing, { from, to, motion }: Actor): Keyframe[] {
  const end = drawing.spot(to);
  const way = wayBetween(drawing, from, to);
  switch (motion) {
    case "appear":
      return [
        { transform: placedAt({ x: end.x, y: end.y - 0.2 }, 1.45), opacity: 0 },
        { transform: placedAt(end), opacity: 1 },
      ];
    case "vanish":
      return [
        { transform: placedAt(end), opacity: 1 },
        { transform: placedAt({ x: end.x, y: end.y - 0.3 }, 1.25), opacity: 0 },
      ];
    case "slide":
      return way.map((spot) => ({ transform: placedAt(spot) }));
    case "hop":
      return Array.from({ length: HOP_SAMPLES + 1 }, (_, sample) => {
        const share = sample / HOP_SAMPLES;
        const along = share * (way.length - 1);
        const passed = Math.floor(along);
        const { x, y } = between(way[passed] ?? end, way[passed + 1] ?? end, along - passed);
        const height = 4 * share * (1 - share);
        return { transform: placedAt({ x, y: y - 0.32 * height }, 1 + 0.28 * height) };
      });
  }
}

export function MovingPiece({
  drawing,
  actor,
  ms,
}: {
  drawing: Drawing;
  actor: Actor;
  ms: number;
}) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const easing = actor.motion === "hop" ? "cubic-bezier(.3,.1,.6,.95)" : "ease-in-out";
    const timing = { duration: ms, easing, fill: "both" } as const;
    const animation = element.current?.animate(keyframes(drawing, actor), timing);
    return () => animation?.cancel();
  }, [drawing, actor, ms]);
  return (
    <Sprite drawing={drawing} element={element} transform={placedAt(drawing.spot(actor.to))}>
      <use href={pieceHref(drawing, actor.kind)} />
    </Sprite>
  );
}

const TUMBLE_FACES = [5, 2, 6, 3, 1, 4];
export const DIE_SCALE = 0.92;

/** The die on its way across the tray. It shows its roll only as it comes to rest. */
export function TumblingDie({ drawing, at, beat }: { drawing: Drawing; at: Spot; beat: Beat }) {
  const element = useRef<HTMLDivElement>(null);
  const [flips, setFlips] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setFlips((count) => count + 1), beat.ms / 7);
    return () => clearInterval(timer);
  }, [beat]);
  useLayoutEffect(() => {
    const pose = (back: number, scale: number, degrees: number) => ({
      transform: `${placedAt({ x: at.x - back, y: at.y }, scale * DIE_SCALE)} rotate(${degrees}deg)`,
    });
    const poses = [pose(1.3, 1.35, -450), pose(0.7, 1, -250), pose(0.3, 1.15, -90), pose(0, 1, 0)];
    const animation = element.current?.animate(poses, { duration: beat.ms, easing: "ease-out" });
    return () => animation?.cancel();
  }, [at, beat]);
  return (
    <Sprite drawing={drawing} element={element} transform={placedAt(at, DIE_SCALE)}>
      <DieFace roll={TUMBLE_FACES[flips] ?? beat.move?.view.roll ?? 1} />
    </Sprite>
  );
}
