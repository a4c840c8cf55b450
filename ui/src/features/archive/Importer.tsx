import "./archive.css";
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { GAMES } from "../../games";
import { type GameSpec, type ImportReport, MAX_FILE_BYTES } from "../../generated/api";
import { Button } from "../../kit/Button";
import { Select } from "../../kit/Choice";
import { Dialog } from "../../kit/Dialog";
import { Notice } from "../../kit/Notice";
import { openScreen } from "../../kit/router";
import { attempt } from "../../kit/Toast";
import { describeError } from "../../locales/errors";
import { locale, messages } from "../../locales/messages";
import { describeFault, describeFileError, describeStoreError } from "../../locales/store-errors";
import { call, published } from "../../platform/app";
import { upload } from "../../platform/files";
import { describeGame } from "../setup";
import { FileButton } from "./FileButton";

/** What a record may leave unsaid. */
const HINTS = Object.values(GAMES).flatMap(({ importAs }) => importAs);

type Outcome = { name: string; report: ImportReport } | { name: string; refusal: string };

type Step = { kind: "choosing" } | { kind: "running" } | { kind: "done"; outcomes: Outcome[] };

const step = signal<Step>();
let isStopping = false;

export function openImport(): void {
  step.value ??= { kind: "choosing" };
}

function close(): void {
  step.value = undefined;
}

function stop(): void {
  isStopping = true;
  attempt(call("archive.cancelImport", null));
}

async function importOne(file: File, game: GameSpec | null): Promise<Outcome> {
  const { name } = file;
  if (file.size > MAX_FILE_BYTES)
    return { name, refusal: describeFileError({ kind: "too-large", most_bytes: MAX_FILE_BYTES }) };
  try {
    const id = await upload(file);
    if (isStopping) return { name, refusal: messages("archive").stopped };
    return {
      name,
      report: await call("archive.import", { upload: id, game, language: locale.value ?? "" }),
    };
  } catch (error) {
    return { name, refusal: describeError(error) };
  }
}

async function importAll(files: File[], game: GameSpec | null = null): Promise<void> {
  if (step.value?.kind === "running" || files.length === 0) return;
  step.value = { kind: "running" };
  isStopping = false;
  const outcomes: Outcome[] = [];
  for (const file of files) if (!isStopping) outcomes.push(await importOne(file, game));
  step.value = { kind: "done", outcomes };
}

const asFile = (text: string) => new File([text], "");

/** Imports what is pasted anywhere but into a field. */
export function importFromPaste({ target, clipboardData }: ClipboardEvent): void {
  if (!clipboardData || (target instanceof Element && target.closest("input, textarea"))) return;
  const [files, text] = [[...clipboardData.files], clipboardData.getData("text")];
  void importAll(files.length > 0 || !text ? files : [asFile(text)]);
}

/** A file dropped on any screen is imported; left alone, the web view would open it instead. */
function acceptDrop(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") void importAll([...event.dataTransfer.files]);
}

export function Importer() {
  useEffect(() => {
    const types = ["dragover", "drop"] as const;
    for (const type of types) addEventListener(type, acceptDrop);
    return () => {
      for (const type of types) removeEventListener(type, acceptDrop);
    };
  }, []);
  switch (step.value?.kind) {
    case "choosing":
      return <Choosing />;
    case "running":
      return <Running />;
    case "done":
      return <Done outcomes={step.value.outcomes} />;
    default:
      return null;
  }
}

function Choosing() {
  const [text, setText] = useState("");
  const [game, setGame] = useState<GameSpec | null>(null);
  const t = messages("archive");
  const games = HINTS.map((value) => ({ value, label: describeGame(value) }));
  return (
    <Dialog
      title={t.importTitle}
      onClose={close}
      onSubmit={() => importAll([asFile(text)], game)}
      actions={
        <Button kind="primary" submit disabled={!text.trim()}>
          {t.import}
        </Button>
      }
    >
      <div class="field">
        <FileButton multiple onPick={(files) => importAll(files, game)}>
          {t.chooseFiles}
        </FileButton>
        <p class="hint">{t.importHint}</p>
      </div>
      <label class="field">
        <span class="field-label">{t.pasteHere}</span>
        <textarea
          class="input record-text"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <Select
        label={t.holds}
        value={game}
        options={[{ value: null, label: t.detect }, ...games]}
        onChange={setGame}
      />
    </Dialog>
  );
}

function Running() {
  const progress = published("import").value;
  const t = messages("archive");
  return (
    <Dialog title={t.importing} onClose={stop} actions={<Button onClick={stop}>{t.stop}</Button>}>
      <progress class="import-progress" aria-label={t.importing} value={progress?.fraction ?? 0} />
      <p class="hint">
        {t.games({ count: progress ? progress.added + progress.known + progress.failed : 0 })}
      </p>
    </Dialog>
  );
}

function Done({ outcomes }: { outcomes: Outcome[] }) {
  const t = messages("archive");
  const [only, another] = outcomes.flatMap((outcome) =>
    "report" in outcome ? outcome.report : [],
  );
  const sole = only && !another && only.counts.added + only.counts.known === 1 ? only.first : null;
  const open = (id: number) => {
    close();
    openScreen({ name: "replay", id });
  };
  return (
    <Dialog
      title={t.importTitle}
      onClose={close}
      actions={
        <>
          <Button kind={sole ? "plain" : "primary"} onClick={close}>
            {t.done}
          </Button>
          {sole && (
            <Button kind="primary" onClick={() => open(sole)}>
              {t.openGame}
            </Button>
          )}
        </>
      }
    >
      {outcomes.map((outcome, index) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        <section key={index} class="field" tabIndex={0}>
          {outcome.name && <h3>{outcome.name}</h3>}
          {"report" in outcome ? (
            <Report {...outcome.report} />
          ) : (
            <Notice tone="warning">{outcome.refusal}</Notice>
          )}
        </section>
      ))}
    </Dialog>
  );
}

function Report({ counts: { added, known, failed }, errors, cancelled, stopped_by }: ImportReport) {
  const t = messages("archive");
  const lines = [
    cancelled && t.stopped,
    t.added({ count: added }),
    known && t.known({ count: known }),
    failed && t.failed({ count: failed }),
  ];
  return (
    <>
      {stopped_by && <Notice tone="warning">{describeStoreError(stopped_by)}</Notice>}
      <p>{lines.filter(Boolean).join(" ")}</p>
      {failed > 0 && (
        <ul class="import-errors">
          {errors.map(({ number, title, fault }) => (
            <li key={number}>
              <strong>{title ? t.gameTitled({ number, title }) : t.gameNumber({ number })}</strong>
              {describeFault(fault)}
            </li>
          ))}
          {failed > errors.length && <li>{t.andMore({ count: failed - errors.length })}</li>}
        </ul>
      )}
    </>
  );
}
