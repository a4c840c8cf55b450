import type { ComponentChildren } from "preact";
import { Button } from "../../kit/Button";
import type { Choice, Message } from "./status";

interface Props {
  message: Message;
  /** Why the last click did nothing. It takes the place of any message but a result. */
  complaint: string | undefined;
  onChoose(choice: Choice): void;
  /** A copy for the other side of a tablet, which a screen reader need not hear too. */
  echo?: boolean;
  children?: ComponentChildren;
}

export function StatusLine({ message, complaint, onChoose, echo, children }: Props) {
  const { text, detail, tone, choices = [] } = message;
  const isReplaced = complaint !== undefined && tone !== "result";
  const below = isReplaced ? undefined : (complaint ?? detail);
  return (
    <div class="status" data-tone={isReplaced ? "refusal" : tone}>
      <p role={echo ? undefined : "status"}>
        <strong>{isReplaced ? complaint : text}</strong> {below && <span>{below}</span>}
      </p>
      {(choices.length > 0 || children) && (
        <div class="status-choices">
          {children}
          {choices.map((choice) => (
            <Button
              key={choice.label}
              kind={choice.primary ? "primary" : "plain"}
              label={choice.spoken}
              onClick={() => onChoose(choice)}
            >
              {choice.label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
