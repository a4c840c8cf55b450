/** Every sound is synthesised from a few short voices; there are no audio files. */

export type Cue =
  | { kind: "hop"; leg: number }
  | { kind: "step" | "capture" | "crown" | "roll" | "your-turn" | "refusal" | "win" | "loss" };

interface Voice {
  /** Seconds after the cue. */
  at: number;
  hertz: number;
  seconds: number;
  gain: number;
  /** The pitch at the end, as a share of the first. */
  bend?: number;
  wave?: OscillatorType;
}

/** Wood on wood: a falling thud under a short, bright click. */
const knock = (at: number, hertz: number, gain: number): Voice[] => [
  { at, hertz, seconds: 0.09, gain, bend: 0.6 },
  { at, hertz: hertz * 4.3, seconds: 0.025, gain: gain * 0.4, wave: "triangle" },
];

const chime = (at: number, hertz: number, seconds = 0.4, gain = 0.22): Voice[] => [
  { at, hertz, seconds, gain },
  { at, hertz: hertz * 3, seconds: seconds / 3, gain: gain / 5 },
];

const tune = (notes: number[], gap: number, seconds: number) =>
  notes.flatMap((hertz, index) => chime(index * gap, hertz, seconds));

/** Semitones of the pentatonic scale, which a chain of hops climbs. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

export function voicesOf(cue: Cue): Voice[] {
  switch (cue.kind) {
    case "step":
      return knock(0, 330, 0.5);
    case "hop": {
      const hertz = 523 * 2 ** ((SCALE[cue.leg] ?? 24) / 12);
      return [...knock(0, 380, 0.3), ...chime(0, hertz, 0.16)];
    }
    case "capture":
      return [...knock(0, 190, 0.6), ...knock(0.07, 520, 0.35)];
    case "crown":
      return tune([784, 1047, 1568], 0.07, 0.5);
    case "roll":
      return [0, 0.07, 0.16, 0.23, 0.33, 0.45].flatMap((at, bounce) =>
        knock(at, 760 + 170 * ((bounce * 2) % 3), 0.3 - 0.03 * bounce),
      );
    case "your-turn":
      return [...chime(0.1, 659, 0.2, 0.1), ...chime(0.2, 880, 0.3, 0.1)];
    case "refusal":
      return [0, 0.1].map((at) => ({ at, hertz: 170, seconds: 0.08, gain: 0.3, wave: "triangle" }));
    case "win":
      return tune([523, 659, 784, 1047, 1319], 0.11, 0.7);
    case "loss":
      return tune([440, 392, 330, 262], 0.18, 0.6);
  }
}

/** Milliseconds of buzz and rest, for the cues that are felt as well. */
export const VIBRATIONS: Partial<Record<Cue["kind"], number[]>> = {
  step: [8],
  hop: [8],
  capture: [25],
  "your-turn": [15],
  refusal: [20, 60, 20],
  win: [30, 70, 30, 70, 80],
  loss: [90],
};

export function synthesise(audio: BaseAudioContext, cue: Cue, volume: number): void {
  for (const { at, hertz, seconds, gain, bend = 1, wave = "sine" } of voicesOf(cue)) {
    const start = audio.currentTime + at;
    const [tone, envelope] = [audio.createOscillator(), audio.createGain()];
    tone.type = wave;
    tone.frequency.setValueAtTime(hertz, start);
    tone.frequency.exponentialRampToValueAtTime(hertz * bend, start + seconds);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain * volume, start + 0.003);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
