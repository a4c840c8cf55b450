import "./class.css";
import { PieceIcon } from "../../games/PieceIcon";
import type { ClassBoard, ClassView, Player } from "../../generated/api";
import { Button } from "../../kit/Button";
import { confirm } from "../../kit/confirm";
import { openScreen } from "../../kit/router";
import { LoadingScreen, Screen } from "../../kit/Screen";
import { Empty, Row, Section } from "../../kit/Section";
import { attempt } from "../../kit/Toast";
import { useTask } from "../../kit/task";
import { messages } from "../../locales/messages";
import { call, published } from "../../platform/app";
import { describeSetup, Thumbnail } from "../setup";
import { Avatar, holderName, InvitationCard, joinRoom, nameOf, RemoveButton } from "../wifi";
import { standingsOf, verdictOf } from "./standings";

async function endClass(): Promise<void> {
  const { endTitle: title, endBody: body, end: yes } = messages("class");
  if (!(await confirm({ title, body, yes, danger: true }))) return;
  await call("lan.class", { kind: "close" });
}

/** The teacher's view. The class goes on when this screen is left. */
export function ClassScreen() {
  const view = published("class").value;
  const pair = useTask(() => call("lan.class", { kind: "pair" }));
  if (!view) return <LoadingScreen />;
  const { setup, pupils, boards } = view;
  const waiting = pupils.filter(({ playing }) => !playing).length;
  const t = messages("class");
  return (
    <Screen
      title={view.name || t.class}
      layout="wide"
      actions={
        <Button kind="quiet" onClick={() => attempt(endClass())}>
          {t.end}
        </Button>
      }
      footer={
        <Button kind="primary" icon="people" disabled={waiting === 0} onClick={pair.run}>
          {t.pair({ count: waiting })}
        </Button>
      }
    >
      <div class={boards.length > 0 ? "class class-playing" : "class"}>
        <div class="column">
          <InvitationCard invitation={view.invitation} />
          <Section>
            <Row
              lead={<Thumbnail game={setup.game} />}
              title={describeSetup(setup, view.hints)}
              detail={t.change}
              onClick={() => openScreen({ name: "class-setup", isChange: true })}
            />
          </Section>
        </div>
        {boards.length > 0 && (
          <section class="class-boards" aria-label={t.boards}>
            {boards.map((board, index) => (
              <BoardCard key={board.room} board={board} number={index + 1} pupils={pupils} />
            ))}
          </section>
        )}
        <div class="class-lists">
          <Results view={view} />
          <Pupils view={view} />
        </div>
      </div>
    </Screen>
  );
}

interface BoardProps {
  board: ClassBoard;
  number: number;
  pupils: Player[];
}

function BoardCard({ board: { room, status, board }, number, pupils }: BoardProps) {
  const { seats, outcome } = status;
  const t = messages("class");
  const noteOn = (index: number) => {
    if (outcome)
      return { won: t.won, drawn: t.drawn, lost: "" }[verdictOf(outcome, index) ?? "lost"];
    if (seats[index]?.presence.kind !== "present") return t.away;
    return board.to_move === index + 1 ? t.toMove : "";
  };
  return (
    <button
      type="button"
      class={outcome ? "card class-board class-board-over" : "card class-board"}
      onClick={() => attempt(joinRoom(room, true))}
    >
      <span class="class-board-line hint">
        <span>{t.table({ number })}</span>
        {outcome ? t.over : t.moves({ count: board.moves_made })}
      </span>
      <Thumbnail game={board.game} board={board} />
      {seats.map(({ holder }, index) => (
        <span key={index} class="class-board-line">
          <PieceIcon game={board.game} seats={seats.length} seat={index + 1} />
          <span>{holderName(holder, pupils)}</span>
          <em>{noteOn(index)}</em>
        </span>
      ))}
    </button>
  );
}

function Pupils({ view: { pupils } }: { view: ClassView }) {
  const t = messages("class");
  return (
    <Section title={t.pupils({ count: pupils.length })}>
      {pupils.map((pupil) => (
        <Row
          key={pupil.id}
          lead={<Avatar player={pupil} />}
          title={nameOf(pupil, pupils)}
          detail={pupil.playing ? messages("wifi").playing : t.waiting}
        >
          <RemoveButton
            name={nameOf(pupil, pupils)}
            remove={() => call("lan.class", { kind: "remove", player: pupil.id })}
          />
        </Row>
      ))}
      {pupils.length === 0 && <Empty icon="people">{t.noPupils}</Empty>}
    </Section>
  );
}

function Results({ view: { results } }: { view: ClassView }) {
  const standings = standingsOf(results);
  if (standings.length === 0) return null;
  const players = standings.map(({ player }) => player);
  const t = messages("class");
  return (
    <Section title={t.results}>
      <div>
        <table class="class-results">
          <thead>
            <tr>
              {[t.pupil, ...Object.values(t.columns)].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map(({ player, won, drawn, lost }) => (
              <tr key={player.id}>
                <th scope="row">{nameOf(player, players)}</th>
                <td>{won}</td>
                <td>{drawn}</td>
                <td>{lost}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
