import { settings } from "../../platform/settings";
import { type Cue, synthesise, VIBRATIONS } from "./cues";

/** An audio context costs CPU while it runs, so it is put to sleep after this much silence. */
const SILENCE_MS = 2500;
/** Making a context is slow, so the tap is painted first. Safari lets a short timer stand for a tap. */
const UNLOCK_MS = 100;

let audio: AudioContext | undefined;
let sleep: ReturnType<typeof setTimeout> | undefined;

function awake(): AudioContext | undefined {
  if (typeof AudioContext === "undefined") return undefined;
  audio ??= new AudioContext();
  // A browser may refuse to play, and the game goes on as well in silence.
  audio.resume().catch(() => {});
  clearTimeout(sleep);
  sleep = setTimeout(() => audio?.suspend().catch(() => {}), SILENCE_MS);
  return audio;
}

/** Call during a tap: Safari lets a page make sounds only if it first did so in one. */
export function unlockSound(): void {
  if (!audio && settings.peek().sound) setTimeout(awake, UNLOCK_MS);
}

/** Sounds a cue, and vibrates, as far as the settings allow. */
export function playCue(cue: Cue): void {
  const { sound, volume, vibration } = settings.peek();
  // Until the page is touched a browser would save sounds up, and play them all at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const pattern = VIBRATIONS[cue.kind];
  if (vibration && pattern) navigator.vibrate?.(pattern);
  const context = sound && volume > 0 ? awake() : undefined;
  if (context) synthesise(context, cue, Math.min(volume / 100, 1) ** 2);
}
