import { Switch } from "../../kit/Switch";
import { messages } from "../../locales/messages";
import { type Choice, toggle } from "../setup";

/** Remembered apart for classes, which are likelier to want them than a match between friends. */
export const hintsChoice = (place: "room" | "class") => toggle(`hints:${place}`);

export function HintsSwitch({ value, onChange }: Choice<boolean>) {
  const t = messages("wifi");
  return (
    <Switch label={t.allowHints} hint={t.allowHintsHint} checked={value} onChange={onChange} />
  );
}
