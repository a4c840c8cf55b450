import { useState } from "preact/hooks";
import { IconButton } from "../../kit/Button";
import { Notice } from "../../kit/Notice";
import { messages } from "../../locales/messages";
import { describeStoreError } from "../../locales/store-errors";
import { call, published } from "../../platform/app";
import { UnlockPrompt } from "../profiles";
import { Importer } from "./Importer";
import { describeSalvage } from "./salvage";

/** What the archive and the profiles may have to show above any screen. */
export function GlobalOverlays() {
  const archive = published("archive").value;
  if (!archive) return null;
  const { trouble, salvages } = archive;
  const damage = salvages.map(describeSalvage).join("\n");
  const t = messages("archive");
  return (
    <>
      {trouble && (
        <Warning key={trouble.kind} text={`${describeStoreError(trouble)} ${t.notSaving}`} />
      )}
      {damage && <Warning key={damage} text={damage} onRead={dismissSalvages} />}
      <Importer />
      <UnlockPrompt />
    </>
  );
}

/** If that fails, the notice is back at the next start. */
const dismissSalvages = () => call("archive.dismissSalvages", null).catch(() => {});

function Warning({ text, onRead }: { text: string; onRead?(): void }) {
  const [isRead, setRead] = useState(false);
  if (isRead) return null;
  const dismiss = () => {
    setRead(true);
    onRead?.();
  };
  const close = <IconButton icon="close" label={messages("common").close} onClick={dismiss} />;
  return (
    <div class="archive-warning">
      <Notice tone="warning" actions={close}>
        {text}
      </Notice>
    </div>
  );
}
