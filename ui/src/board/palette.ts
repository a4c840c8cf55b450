import type { BoardColours } from "../generated/api";

/** A timber's lit and shaded tones. */
export type Timber = readonly [light: string, dark: string];

/** Plain values and no CSS variables, so that a board keeps its look when saved as a picture. */
export interface Palette {
  field: Timber;
  frame: Timber;
  darkSquare: string;
  lightSquare: string;
  /** Lines and print on the field. */
  ink: string;
  frameInk: string;
  hole: Timber;
  /** How strongly the grain shows, from 0 to 1. */
  grain: number;
  /** Where the player may go, and what is selected. */
  guide: string;
  /** The casing that sets a mark off from any ground. */
  halo: string;
  alert: string;
  lastMove: string;
  pieceOutline: string | null;
}

export const PALETTES: Record<BoardColours, Palette> = {
  maple: {
    field: ["#f3dcab", "#e2bd7e"],
    frame: ["#b98149", "#8f5a2c"],
    darkSquare: "#a06a3c",
    lightSquare: "#f1dcb0",
    ink: "#553414",
    frameInk: "#fff3da",
    hole: ["#b98a4e", "#4d2d10"],
    grain: 1,
    guide: "#038a9b",
    halo: "#fffaf0",
    alert: "#d0281c",
    lastMove: "#f5b400",
    pieceOutline: null,
  },
  walnut: {
    field: ["#b4875a", "#94663e"],
    frame: ["#573722", "#382114"],
    darkSquare: "#6c4529",
    lightSquare: "#c9a173",
    ink: "#24130a",
    frameInk: "#ecd5b3",
    hole: ["#6d4527", "#1d0f06"],
    grain: 1.35,
    guide: "#05a0b3",
    halo: "#fff6e5",
    alert: "#e5301f",
    lastMove: "#ffc933",
    pieceOutline: null,
  },
  "high-contrast": {
    field: ["#ffffff", "#ffffff"],
    frame: ["#3a3f47", "#3a3f47"],
    darkSquare: "#7f8ea3",
    lightSquare: "#ffffff",
    ink: "#000000",
    frameInk: "#ffffff",
    hole: ["#6b6b6b", "#6b6b6b"],
    grain: 0,
    guide: "#0038e0",
    halo: "#ffffff",
    alert: "#d10000",
    lastMove: "#ffb300",
    pieceOutline: "#000000",
  },
};
