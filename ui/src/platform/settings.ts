import { computed, signal } from "@preact/signals";
import type { Settings } from "../generated/api";
import { call, published } from "./app";

/** In force until the app's own arrive, and where a browser guest starts from. */
export const DEFAULT_SETTINGS: Settings = {
  player_name: "",
  language: "system",
  theme: "system",
  board_colours: "maple",
  animation: "normal",
  ai_level: 3,
  move_style: "destination",
  confirm_placement: true,
  square_numbers: false,
  move_numbers: false,
  pass_and_play: "facing",
  sound: true,
  volume: 70,
  vibration: true,
  visible_nearby: false,
};

/** Shown ahead of the app's answer, so that a quick second change builds on the first. */
const unconfirmed = signal<Settings>();

export const settings = computed(
  () => unconfirmed.value ?? published("settings").value ?? DEFAULT_SETTINGS,
);

export async function changeSettings(change: Partial<Settings>): Promise<void> {
  const changed = { ...settings.value, ...change };
  unconfirmed.value = changed;
  try {
    await call("settings.set", changed);
  } finally {
    if (unconfirmed.value === changed) unconfirmed.value = undefined;
  }
}
