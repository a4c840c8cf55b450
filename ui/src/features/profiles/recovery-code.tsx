import { signal } from "@preact/signals";
import { Button } from "../../kit/Button";
import { CopyButton } from "../../kit/CopyButton";
import { Dialog } from "../../kit/Dialog";
import { messages } from "../../locales/messages";

/** Not a screen's state, since the code must outlast the screen that asked for it. */
const unread = signal<{ code: string; resolve(): void }[]>([]);

/** Shows a new code, if there is one, until the user says that it is written down. */
export async function showCode(code: string | null): Promise<void> {
  if (!code) return;
  // A reload would discard the only copy, so the browser asks first.
  const objectToLeaving = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", objectToLeaving);
  await new Promise<void>((resolve) => {
    unread.value = [...unread.value, { code, resolve }];
  });
  removeEventListener("beforeunload", objectToLeaving);
}

export function RecoveryCodeDialog() {
  const [first, ...rest] = unread.value;
  if (!first) return null;
  const close = () => {
    unread.value = rest;
    first.resolve();
  };
  const t = messages("profiles");
  return (
    <Dialog
      key={first.code}
      title={t.codeTitle}
      actions={
        <>
          <CopyButton text={first.code} />
          <Button kind="primary" onClick={close}>
            {t.codeKept}
          </Button>
        </>
      }
    >
      <code class="recovery-code">{first.code}</code>
      <p>{t.codeBody}</p>
    </Dialog>
  );
}
