import "./screen.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { messages } from "../locales/messages";
import { IconButton } from "./Button";
import { Spinner } from "./Icon";
import { back, topScreen } from "./router";

interface Props {
  title: ComponentChildren;
  children: ComponentChildren;
  /** Buttons at the end of the header. */
  actions?: ComponentChildren;
  /** The screen's main buttons, always in view. */
  footer?: ComponentChildren;
  /** A scrolling column, narrow or wide; or all the space under the header, without scrolling. */
  layout?: "narrow" | "wide" | "fill";
}

export function Screen({ title, children, actions, footer, layout = "narrow" }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <div class={`screen screen-${layout}`}>
      <header class="screen-header">
        {topScreen.value && (
          <IconButton icon="back" label={messages("common").back} onClick={back} />
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {actions}
      </header>
      <main class="screen-body">{children}</main>
      {footer && <footer class="screen-footer">{footer}</footer>}
    </div>
  );
}

export function LoadingScreen() {
  return (
    <Screen title={messages("common").loading}>
      <div class="empty">
        <Spinner />
      </div>
    </Screen>
  );
}
