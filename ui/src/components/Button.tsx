import "./button.css";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";
import type { IconName } from "./icons";

interface Shared {
  onClick?: () => void;
  disabled?: boolean;
  /** For a button that is a toggle. */
  pressed?: boolean;
}

interface Props extends Shared {
  children: ComponentChildren;
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  /** Submits the form around it. */
  submit?: boolean;
  /** For screen readers, where the visible text says too little. */
  label?: string;
}

export function Button({ children, kind = "plain", icon, submit, label, pressed, ...rest }: Props) {
  return (
    <button
      type={submit ? "submit" : "button"}
      class={`button button-${kind}`}
      aria-label={label}
      aria-pressed={pressed}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton(props: Shared & { icon: IconName; label: string }) {
  const { icon, label, pressed, ...rest } = props;
  return (
    <button
      type="button"
      class="button button-icon"
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}
