import { useState } from "preact/hooks";
import { messages } from "../locales/messages";
import { Button } from "./Button";

/** Says on itself how it went, since a dialog would cover a toast. */
export function CopyButton({ text }: { text: string }) {
  const [last, setLast] = useState<{ text: string; isCopied: boolean }>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, isCopied: true });
    } catch {
      setLast({ text, isCopied: false });
    }
  };
  const isCopied = last?.text === text ? last.isCopied : undefined;
  const t = messages("archive");
  return (
    <Button icon={isCopied ? "check" : "copy"} disabled={!text} onClick={copy}>
      <span aria-live="polite">
        {isCopied === undefined ? t.copy : isCopied ? t.copied : t.notCopied}
      </span>
    </Button>
  );
}
