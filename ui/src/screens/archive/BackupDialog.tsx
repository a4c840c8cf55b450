import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { confirm } from "../../components/confirm";
import { Dialog } from "../../components/Dialog";
import { Notice } from "../../components/Notice";
import { common } from "../../i18n/common";
import { describeError } from "../../i18n/errors";
import { useAnswer } from "../../state/answer";
import { call } from "../../state/app";
import { FileButton } from "./FileButton";
import { upload } from "./files";
import { texts } from "./texts";

async function backUp(): Promise<string | null> {
  const place = await call("archive.backUp", null);
  if (place.kind === "cancelled") return null;
  return place.kind === "path" ? texts().backedUpAt(place.path) : texts().backedUp;
}

/** Without a file, the app asks for one itself, so that its hashes never pass through here. */
async function restore(file?: File): Promise<string | null> {
  const { restoreTitle: title, restoreBody: body, restoreYes: yes } = texts();
  if (!(await confirm({ title, body, yes, danger: true }))) return null;
  const previous = await call("archive.restore", file ? await upload(file) : null);
  return previous && texts().restored(previous);
}

export function BackupDialog({ onClose }: { onClose(): void }) {
  const hasDialogs = useAnswer(() => call("files.hasDialogs", null), []).value;
  const [note, setNote] = useState<{ text: string | null; isError?: boolean } | "busy">();
  const run = (work: () => Promise<string | null>) => {
    if (note === "busy") return;
    setNote("busy");
    work().then(
      (text) => setNote({ text }),
      (error: unknown) => setNote({ text: describeError(error), isError: true }),
    );
  };
  const t = texts();
  return (
    <Dialog title={t.backupTitle} onClose={onClose}>
      <p>{t.backupBody}</p>
      <div class="stack">
        <Button kind="primary" icon="backup" onClick={() => run(backUp)}>
          {t.backUp}
        </Button>
        {hasDialogs ? (
          <Button icon="import" onClick={() => run(restore)}>
            {t.restore}
          </Button>
        ) : (
          <FileButton onPick={([file]) => run(() => restore(file))}>{t.restore}</FileButton>
        )}
      </div>
      {note === "busy" ? (
        <Notice busy>{common().loading}</Notice>
      ) : (
        note?.text && <Notice tone={note.isError ? "warning" : "info"}>{note.text}</Notice>
      )}
    </Dialog>
  );
}
