import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { AnimationSpeed } from "../../generated/api";
import { media } from "../../platform/media";
import { settings } from "../../platform/settings";
import { playCue } from "../sound/speaker";
import type { Scene } from "./beats";
import { Playback } from "./playback";

const PACES: Record<AnimationSpeed, number> = { off: 0, fast: 0.55, normal: 1, slow: 1.7 };

const reducedMotion = media("(prefers-reduced-motion: reduce)");

/** Animates from each scene to the next, at the chosen speed. Give the result to a `Board`. */
export function usePlayback(scene: Scene, { silent = false } = {}): Playback {
  const [playback] = useState(() => new Playback(scene, silent ? () => {} : playCue));
  useLayoutEffect(() => {
    const isStill = reducedMotion.peek() || document.hidden;
    playback.show(scene, isStill ? 0 : PACES[settings.peek().animation]);
  }, [scene]);
  useEffect(() => () => playback.stop(), []);
  return playback;
}
