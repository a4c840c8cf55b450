import { useSignal } from "@preact/signals";
import { describeError } from "../locales/errors";
import { toast } from "./Toast";

/** Runs some work once at a time, so that a double tap does it once. Failures go to `onError`. */
export function useTask(work: () => Promise<unknown>, onError: (message: string) => void = toast) {
  const isRunning = useSignal(false);
  const run = async () => {
    if (isRunning.value) return;
    isRunning.value = true;
    await work().catch((error: unknown) => onError(describeError(error)));
    isRunning.value = false;
  };
  return { run, isRunning: isRunning.value };
}
