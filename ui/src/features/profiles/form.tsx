import { MAX_PASSWORD_LENGTH } from "../../generated/api";
/** The parts that every form about a profile shares. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { Field } from "../../kit/Field";
import { Notice } from "../../kit/Notice";
import { useTask } from "../../kit/task";
import { messages } from "../../locales/messages";

interface Props {
  title: string;
  children: ComponentChildren;
  submitLabel: string;
  danger?: boolean;
  /** Shown in place of submitting. */
  objection?: string | undefined;
  onSubmit(): Promise<unknown>;
  onClose(): void;
}

/** Nothing changes before it is submitted, so it can always be cancelled. */
export function Form({
  title,
  children,
  submitLabel,
  danger,
  objection,
  onSubmit,
  onClose,
}: Props) {
  const [error, setError] = useState<string>();
  const task = useTask(async () => {
    setError(objection);
    if (!objection) await onSubmit();
  }, setError);
  return (
    <Dialog
      title={title}
      onClose={onClose}
      onSubmit={task.run}
      actions={
        <>
          <Button onClick={onClose}>{messages("common").cancel}</Button>
          <Button kind={danger ? "danger" : "primary"} busy={task.isRunning} submit>
            {submitLabel}
          </Button>
        </>
      }
    >
      {error && <Notice tone="warning">{error}</Notice>}
      {children}
    </Dialog>
  );
}

interface PasswordProps {
  label: string;
  value: string;
  onInput(value: string): void;
  autoFocus?: boolean;
  hint?: string;
}

export function Password(props: PasswordProps) {
  return <Field password maxLength={MAX_PASSWORD_LENGTH} {...props} />;
}

/** A new password, typed twice unless it is empty. */
export function useNewPassword(label: string) {
  const [password, setPassword] = useState("");
  const [repeated, setRepeated] = useState("");
  const t = messages("profiles");
  const fields = (
    <>
      <Password label={label} hint={t.noPasswordHint} value={password} onInput={setPassword} />
      {password && <Password label={t.repeat} value={repeated} onInput={setRepeated} />}
    </>
  );
  return {
    password,
    fields,
    objection: password && password !== repeated ? t.mismatch : undefined,
  };
}
