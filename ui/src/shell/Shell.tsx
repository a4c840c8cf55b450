import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { dismissQuestion, Question } from "../components/confirm";
import { Toast } from "../components/Toast";
import { IncomingChallenge } from "../screens/lan/challenge/challenges";
import { CodePrompt } from "../screens/lan/nearby/joining";
import { published } from "../state/app";
import { topScreen } from "./router";

interface Props {
  home: ComponentChildren;
  /** About the connection. */
  notice: ComponentChildren;
}

/** The current screen, or else `home`, and all that floats above it. */
export function Shell({ home, notice }: Props) {
  const top = topScreen.value;
  const isReady = published("settings").value !== undefined;
  useLayoutEffect(() => dismissQuestion, [top]);
  return (
    <>
      {notice && <div class="connection-notice">{notice}</div>}
      {isReady && <Fragment key={top?.key}>{top?.screen ?? home}</Fragment>}
      <IncomingChallenge />
      <CodePrompt />
      <Question />
      <Toast />
    </>
  );
}
