import { useState } from "preact/hooks";
import { IconButton } from "../../components/Button";
import { Notice } from "../../components/Notice";
import { common } from "../../i18n/common";
import { describeStoreError } from "../../i18n/store-errors";
import { published } from "../../state/app";
import { UnlockPrompt } from "../profiles/unlock";
import { Importer } from "./Importer";
import { texts } from "./texts";

/** What the archive and the profiles may have to show above any screen. */
export function Keeper() {
  const archive = published("archive").value;
  if (!archive) return null;
  const { trouble, set_aside } = archive;
  const t = texts();
  return (
    <>
      {trouble && (
        <Warning key={trouble.kind} text={`${describeStoreError(trouble)} ${t.notSaving}`} />
      )}
      {set_aside && <Warning key={set_aside} text={t.setAside(set_aside)} />}
      <Importer />
      <UnlockPrompt />
    </>
  );
}

function Warning({ text }: { text: string }) {
  const [isRead, setRead] = useState(false);
  if (isRead) return null;
  const close = <IconButton icon="close" label={common().close} onClick={() => setRead(true)} />;
  return (
    <div class="archive-warning">
      <Notice tone="warning" actions={close}>
        {text}
      </Notice>
    </div>
  );
}
