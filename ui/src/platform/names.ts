import { MAX_NAME_LENGTH } from "../generated/api";

/** The nearest name that the app accepts: one line, with no direction overrides. */
export function toName(text: string): string {
  const plain = text.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, "").trim();
  return [...plain].slice(0, MAX_NAME_LENGTH).join("").trim();
}
