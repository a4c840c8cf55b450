import { Switch } from "../../kit/Switch";
import { type Choice, toggle } from "../setup/choices";
import { texts } from "./texts";

/** Remembered apart for classes, which are likelier to want them than a match between friends. */
export const hintsChoice = (place: "room" | "class") => toggle(`hints:${place}`);

export function HintsSwitch({ value, onChange }: Choice<boolean>) {
  const t = texts();
  return (
    <Switch label={t.allowHints} hint={t.allowHintsHint} checked={value} onChange={onChange} />
  );
}
