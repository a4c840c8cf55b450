import "./overlays.css";
import { signal } from "@preact/signals";
import { describeError } from "../locales/errors";

const SHOWN_MS = 5000;

const message = signal("");
let timer: number | undefined;

/** Shows a short message for a few seconds. An open dialog covers it. */
export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    message.value = "";
  }, SHOWN_MS);
}

/** Lets some work run, and says so in a toast if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => toast(describeError(error)));
}

export function Toast() {
  return (
    <div class="toast" role="status">
      {message.value && <p>{message.value}</p>}
    </div>
  );
}
