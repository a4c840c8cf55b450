import { useRef, useState } from "preact/hooks";
import { StaticBoard } from "../../../board/StaticBoard";
import { skinOf } from "../../../games/looks";
import type {
  GameDetails,
  Layout,
  RecordFormat,
  ReplayPosition,
  Seat,
} from "../../../generated/api";
import { useAnswer } from "../../../kit/answer";
import { Button } from "../../../kit/Button";
import { Select } from "../../../kit/Choice";
import { CopyButton } from "../../../kit/CopyButton";
import { Dialog } from "../../../kit/Dialog";
import { Notice } from "../../../kit/Notice";
import { toast } from "../../../kit/Toast";
import { useTask } from "../../../kit/task";
import { messages } from "../../../locales/messages";
import { call } from "../../../platform/app";
import { saveFile } from "../../../platform/files";
import { parseSpec } from "../../../platform/rules";
import { toPng } from "./picture";

interface Props {
  details: GameDetails;
  layout: Layout;
  position: ReplayPosition;
  bottom: Seat;
  onClose(): void;
}

export function ExportDialog({ details, layout, position, bottom, onClose }: Props) {
  const { id, game } = details.summary;
  // The formats that other programs read come first.
  const formats = [...details.formats.filter((it) => it !== "json"), "json", "picture"] as const;
  const [format, setFormat] = useState<RecordFormat | "picture">(formats[0] ?? "json");
  const record = useAnswer(
    async () => (format === "picture" ? undefined : call("archive.export", { id, format })),
    [format],
  );
  const preview = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<string>();
  const t = messages("replay");

  const write = async () => {
    const board = preview.current?.querySelector("svg");
    const name = `${parseSpec(game).name}-${id}-${position.last?.ply ?? 0}.png`;
    if (board) return saveFile(name, await toPng(board));
    return record.value && saveFile(record.value.file_name, new Blob([record.value.text]));
  };
  const save = useTask(async () => {
    if (!(await write())) return;
    onClose();
    toast(t.saved);
  }, setFailure);

  const labels: Record<string, string> = t.formats;
  const options = formats.map((value) => ({ value, label: labels[value] ?? value.toUpperCase() }));
  const text = record.value?.text ?? "";
  const problem = record.error ?? failure;
  const { board, last } = position;
  return (
    <Dialog
      title={t.export}
      onClose={onClose}
      onSubmit={save.run}
      actions={
        <>
          {format !== "picture" && <CopyButton text={text} />}
          <Button kind="primary" icon="export" submit disabled={format !== "picture" && !text}>
            {t.save}
          </Button>
        </>
      }
    >
      <Select label={t.format} value={format} options={options} onChange={setFormat} />
      {format === "picture" ? (
        <div ref={preview} class="export-picture">
          <StaticBoard
            skin={skinOf(game)}
            {...{ layout, board, bottom }}
            marks={{ lastMoves: last ? [last] : [] }}
          />
        </div>
      ) : (
        <textarea class="input record-text" aria-label={t.record} readOnly value={text} />
      )}
      {problem && <Notice tone="warning">{problem}</Notice>}
    </Dialog>
  );
}
