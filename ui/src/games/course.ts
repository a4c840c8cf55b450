/** What a tutorial is made of, and how a move is judged. */

import type { Layout, MoveView, Refusal } from "../generated/api";
import { pathOf, type Words } from "./notation";

/** One move of the learner's. */
export interface Turn {
  ask: Words;
  /** Points to ring on the board, between spaces. */
  rings?: string;
  /** The moves that count, each with every point on its way. A miss draws the first. */
  answers: [string, ...string[]];
  /** The other side's move, which follows at once. */
  reply?: string;
  /**
   * Why a legal move is not the point; the first key that fits counts. A key lists, between spaces,
   * kinds of move such as `hop`, and moves by their ends, such as `k6-i6`, `k6-*` or `h8`.
   */
  slips?: Record<string, Words>;
  /** For every other legal move. */
  otherwise: Words;
  /** In place of the rules' usual words for an illegal move. */
  refusals?: Partial<Record<Refusal["kind"], Words>>;
}

/** Ways of moving that a lesson or a puzzle sets, whatever the settings say. */
export interface Manner {
  hopByHop?: boolean;
  practice?: boolean;
  unmarked?: boolean;
}

/** One idea, on one position. The learner has seat 1. */
export interface Step {
  title: Words;
  rule: Words;
  /** The position's text, or null for the game's usual start. */
  start: string | null;
  manner?: Manner;
  turns: [Turn, ...Turn[]];
  praise: Words;
}

export type Course = readonly [Step, ...Step[]];

export function fits(pattern: string, move: MoveView, { points }: Layout): boolean {
  if (pattern === move.kind) return true;
  const isAt = (end: number) => {
    const name = points[move.path.at(end) ?? -1]?.name;
    return name !== undefined && [name, "*"].includes(pathOf(pattern).at(end) ?? "");
  };
  return isAt(0) && isAt(-1);
}

/** Why this legal move will not do; nothing if it is an answer. */
export function objectionTo(move: MoveView, turn: Turn, layout: Layout): Words | undefined {
  const fitsAny = (patterns: string[]) => patterns.some((pattern) => fits(pattern, move, layout));
  if (fitsAny(turn.answers)) return undefined;
  const slip = Object.entries(turn.slips ?? {}).find(([key]) => fitsAny(key.split(" ")));
  return slip?.[1] ?? turn.otherwise;
}
