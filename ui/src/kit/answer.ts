import { useEffect, useState } from "preact/hooks";
import { describeError } from "../locales/errors";
import { connection } from "../platform/app";

interface Answer<T> {
  /** The latest answer, which stays until the next one arrives. */
  value?: T | undefined;
  error?: string;
}

/** Asks again whenever `inputs` change, or the connection returns. Outdated answers are dropped. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: readonly unknown[]): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  const isConnected = connection.value === "open";
  useEffect(() => {
    let isWanted = isConnected;
    if (isWanted) {
      ask().then(
        (value) => isWanted && setAnswer({ value }),
        (error: unknown) => isWanted && setAnswer({ error: describeError(error) }),
      );
    }
    return () => {
      isWanted = false;
    };
  }, [isConnected, ...inputs]);
  return answer;
}
