import "./controls.css";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  onInput(value: string): void;
  /** Called when the field is left, or Enter is pressed, after a change. */
  onCommit?: () => void;
  password?: boolean;
  inputMode?: "text" | "numeric" | "url" | "search";
  autoComplete?: string;
  autoFocus?: boolean;
  placeholder?: string;
  maxLength?: number;
  hint?: string;
  error?: string;
}

export function Field({ label, onInput, onCommit, password, hint, error, ...input }: Props) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div class="field">
      <label for={id} class="field-label">
        {label}
      </label>
      <input
        id={id}
        class="input"
        {...(password ? { type: "password" } : { type: "text" })}
        autoComplete="off"
        autoCapitalize="off"
        spellcheck={false}
        aria-invalid={error !== undefined}
        aria-describedby={note && `${id}n`}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onChange={onCommit}
        {...input}
      />
      {note && (
        <p
          id={`${id}n`}
          class={error ? "hint field-error" : "hint"}
          role={error ? "alert" : undefined}
        >
          {note}
        </p>
      )}
    </div>
  );
}
