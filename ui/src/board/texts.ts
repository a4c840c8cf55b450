import { seatColour } from "../games/skins";
import type { GameSpec, Layout, Piece, Seat } from "../generated/api";
import { catalogue } from "../locales/catalogue";
import type { Marks } from "./marks";

export const boardTexts = catalogue(
  {
    board: "Board",
    keys: "Arrow keys move over the board, and N and P to the next and previous point that can be played. Enter chooses a point; Escape lets go.",
    colours: {
      red: "Red",
      green: "Green",
      blue: "Blue",
      yellow: "Yellow",
      purple: "Purple",
      white: "White",
      black: "Black",
    },
    comma: ", ",
    empty: "empty",
    king: "king",
    printed: (number: number) => `marked ${number}`,
    goal: "goal",
    selected: "selected",
    movable: "can move",
    mustCapture: "must capture",
    target: "can go here",
    forbidden: "forbidden",
    lastMove: "last move",
  },
  {
    board: "棋盘",
    keys: "用方向键在棋盘上移动，按 N 或 P 跳到下一个或上一个可走的位置；回车键选定，Esc 键取消。",
    colours: {
      red: "红方",
      green: "绿方",
      blue: "蓝方",
      yellow: "黄方",
      purple: "紫方",
      white: "白方",
      black: "黑方",
    },
    comma: "，",
    empty: "空位",
    king: "王棋",
    printed: (number) => `${number} 号位`,
    goal: "目标营",
    selected: "已选中",
    movable: "可以走",
    mustCapture: "必须吃子",
    target: "可以走到这里",
    forbidden: "禁手",
    lastMove: "上一步",
  },
);

/** A seat by the colour of its pieces, such as "Red". */
export const sideName = (game: GameSpec, seats: number, seat: Seat) =>
  boardTexts().colours[seatColour(game, seats, seat)];

/** What a screen reader says for each point, to the player at `bottom`. */
export function describePoints(
  game: GameSpec,
  layout: Layout,
  bottom: Seat,
  pieces: readonly Piece[],
  marks: Marks,
): string[] {
  const texts = boardTexts();
  const goal = layout.sides[bottom - 1]?.goal;
  const notes = layout.points.map(({ name, number, camp }) => [
    name,
    texts.empty,
    ...(number === null ? [] : [texts.printed(number)]),
    ...(camp !== null && camp === goal ? [texts.goal] : []),
  ]);
  for (const { point, kind } of pieces) {
    const side = sideName(game, layout.sides.length, kind.seat);
    notes[point]?.splice(1, 1, `${side} ${kind.king ? texts.king : (kind.number ?? "")}`.trim());
  }
  const note = (text: string, points: readonly number[] = []) => {
    for (const point of points) notes[point]?.push(text);
  };
  note(texts.selected, marks.selected === undefined ? [] : [marks.selected]);
  note(texts.movable, marks.movable);
  note(texts.mustCapture, marks.mustCapture);
  note(texts.target, marks.targets);
  note(texts.forbidden, marks.forbidden);
  note(
    texts.lastMove,
    marks.lastMoves?.flatMap(({ view }) => view.path.slice(-1)),
  );
  return notes.map((parts) => parts.join(texts.comma));
}
