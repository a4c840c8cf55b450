import "./archive.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "../../components/Button";
import { Notice } from "../../components/Notice";
import { Screen } from "../../components/Screen";
import { Empty } from "../../components/Section";
import { attempt } from "../../components/Toast";
import type { GameSummary } from "../../generated/api";
import { gameName } from "../../i18n/games";
import { openScreen } from "../../shell/router";
import { useAnswer } from "../../state/answer";
import { call, published } from "../../state/app";
import { withPasswords } from "../profiles/unlock";
import { ReplayScreen } from "../replay/ReplayScreen";
import { Thumbnail } from "../shared/Thumbnail";
import { BackupDialog } from "./BackupDialog";
import { ClearFilters, Filters, isFiltered, query } from "./Filters";
import { importFromPaste, openImport } from "./Importer";
import { describeDate, describePlayers, describeResult } from "./summary";
import { texts } from "./texts";

const PAGE = 24;

function turnTo(offset: number): void {
  query.value = { ...query.value, offset: Math.max(0, offset) };
}

export function ArchiveScreen() {
  const { filter, offset } = query.value;
  const { value: list, error } = useAnswer(
    () => call("archive.list", { filter, offset, limit: PAGE }),
    [query.value, published("archive").value?.revision],
  );
  const [deleted, setDeleted] = useState<GameSummary[]>([]);
  const [isBackingUp, setBackingUp] = useState(false);
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.closest("main")?.scrollTo(0, 0), [offset]);
  useEffect(() => {
    if (list?.games.length === 0 && offset > 0) turnTo(offset - PAGE);
  }, [list]);
  useEffect(() => {
    addEventListener("paste", importFromPaste);
    return () => removeEventListener("paste", importFromPaste);
  }, []);

  const remove = async (game: GameSummary) => {
    if (!(await withPasswords(() => call("archive.delete", game.id)))) return;
    setDeleted((earlier) => [...earlier, game]);
  };
  const bringBack = async ({ id }: GameSummary) => {
    await call("archive.undelete", id);
    setDeleted((earlier) => earlier.filter((game) => game.id !== id));
  };
  const lastDeleted = deleted.at(-1);
  const t = texts();
  return (
    <Screen
      title={t.title}
      layout="wide"
      actions={
        <>
          <Button kind="quiet" icon="import" onClick={openImport}>
            {t.import}
          </Button>
          <IconButton icon="backup" label={t.backupTitle} onClick={() => setBackingUp(true)} />
        </>
      }
      footer={
        lastDeleted && (
          <Notice
            actions={
              <Button kind="quiet" icon="undo" onClick={() => attempt(bringBack(lastDeleted))}>
                {t.undo}
              </Button>
            }
          >
            {t.deleted(describePlayers(lastDeleted))}
          </Notice>
        )
      }
    >
      <div class="stack" ref={top}>
        <Filters />
        {error && <Notice tone="warning">{error}</Notice>}
        {list && (
          <div class="archive-count">
            <p class="hint" role="status">
              {t.games(list.total)}
            </p>
            <ClearFilters />
          </div>
        )}
        {list?.total === 0 && <Empty icon="archive">{isFiltered() ? t.noMatch : t.empty}</Empty>}
        <ul class="archive-games">
          {list?.games.map((game) => (
            <GameCard key={game.id} game={game} onDelete={() => attempt(remove(game))} />
          ))}
        </ul>
        {list && list.total > PAGE && <Pager offset={offset} total={list.total} />}
      </div>
      {isBackingUp && <BackupDialog onClose={() => setBackingUp(false)} />}
    </Screen>
  );
}

function GameCard({ game, onDelete }: { game: GameSummary; onDelete(): void }) {
  const players = describePlayers(game);
  const facts = [gameName(game.game), game.date && describeDate(game.date)];
  return (
    <li class="card archive-game">
      <button type="button" class="row" onClick={() => openScreen(<ReplayScreen id={game.id} />)}>
        <Thumbnail game={game.game} {...(game.board && { board: game.board })} />
        <span class="row-text">
          <span class="row-title">{players}</span>
          <span class="archive-result" data-unfinished={game.can_continue}>
            {describeResult(game)}
            {game.board && ` · ${texts().moves(game.board.moves_made)}`}
          </span>
          <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
        </span>
      </button>
      <IconButton icon="trash" label={texts().deleteGame(players)} onClick={onDelete} />
    </li>
  );
}

function Pager({ offset, total }: { offset: number; total: number }) {
  const t = texts();
  const next = offset + PAGE;
  return (
    <nav class="archive-pager" data-repeats>
      <IconButton
        icon="previous"
        label={t.newer}
        disabled={offset === 0}
        onClick={() => turnTo(offset - PAGE)}
      />
      <span class="hint">{t.range(offset + 1, Math.min(next, total))}</span>
      <IconButton
        icon="next"
        label={t.older}
        disabled={next >= total}
        onClick={() => turnTo(next)}
      />
    </nav>
  );
}
