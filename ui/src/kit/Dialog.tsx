import "./overlays.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { messages } from "../locales/messages";
import { IconButton } from "./Button";
import { useBack } from "./router";

interface Props {
  title: string;
  children?: ComponentChildren;
  /** Buttons along the bottom, the main one last. */
  actions?: ComponentChildren;
  /** Called on Escape, Back, the cross, or a tap outside. Without it, only `actions` lead out. */
  onClose?: () => void;
  /** Called on Enter in a field, and by a `submit` button. */
  onSubmit?: () => void;
}

/** Modal for as long as it is mounted. */
export function Dialog({ title, children, actions, onClose, onSubmit }: Props) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useBack(() => onClose?.());
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[autofocus]")?.focus();
    // Closing it, and not just removing it, gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
      // A browser closes a dialog at the second Escape, whatever the page says.
      onClose={({ currentTarget }) =>
        !onClose && currentTarget.isConnected && currentTarget.showModal()
      }
      onMouseDown={({ target, currentTarget }) => target === currentTarget && onClose?.()}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <div class="dialog-header">
          <h2 id={id} tabIndex={-1}>
            {title}
          </h2>
          {onClose && (
            <IconButton icon="close" label={messages("common").close} onClick={onClose} />
          )}
        </div>
        {children && <div class="dialog-body">{children}</div>}
        {actions && <div class="dialog-actions">{actions}</div>}
      </form>
    </dialog>
  );
}
