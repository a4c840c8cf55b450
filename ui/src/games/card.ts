import type { Armies, Words } from "./notation";

/** A few pieces on the game's own board, with seat 1 at the bottom and to move. */
export interface Sketch {
  /** Without them, the whole board at the start. */
  armies?: Armies;
  /** Legal moves between spaces, each with every point on its way. */
  moves?: string;
  /** Illegal moves, which are crossed out. */
  barred?: string;
  /** The pieces that `moves` capture, which are drawn faint. */
  taken?: string;
  /** The first move ends the game. */
  wins?: true;
  /** What the die shows. */
  roll?: number;
  /** An arrow that is no move. */
  pointer?: string;
  /** The points to show, where those of the pieces and moves are too many or too few. */
  frame?: string;
}

/** One rule. */
export interface Card {
  title: Words;
  text: Words;
  sketch?: Sketch;
  /** Published rules are silent or disagree, and the project has decided. */
  house?: true;
}

/** A game's cards, given the value of each of its options. */
export type Cards = (options: Record<string, string>) => (Card | false)[];
