import "./overlays.css";
import type { ComponentChildren } from "preact";
import { Icon, Spinner } from "./Icon";

interface Props {
  children: ComponentChildren;
  tone?: "info" | "warning";
  /** Something is being waited for. */
  busy?: boolean;
  actions?: ComponentChildren;
}

/** A message that stays for as long as it is true. */
export function Notice({ children, tone = "info", busy, actions }: Props) {
  return (
    <div class={`notice notice-${tone}`} role={tone === "warning" ? "alert" : "status"}>
      {busy ? <Spinner /> : <Icon name={tone} />}
      <p>{children}</p>
      {actions}
    </div>
  );
}
