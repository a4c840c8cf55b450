import { type ComponentChildren, Fragment } from "preact";
import { Question } from "../components/confirm";
import { Notice } from "../components/Notice";
import { Toast } from "../components/Toast";
import { connection, published } from "../state/app";
import { topScreen } from "./router";
import { texts } from "./texts";

/** The current screen, or else `home`, and all that floats above it. */
export function Shell({ home }: { home: ComponentChildren }) {
  const top = topScreen.value;
  const isReady = published("settings").value !== undefined;
  return (
    <>
      <ConnectionNotice />
      {isReady && <Fragment key={top?.key}>{top?.screen ?? home}</Fragment>}
      <Question />
      <Toast />
    </>
  );
}

function ConnectionNotice() {
  const state = connection.value;
  if (state === "open" || state === "connecting") return null;
  return (
    <div class="connection-notice">
      <Notice tone="warning" busy={state === "lost"}>
        {texts()[state]}
      </Notice>
    </div>
  );
}
