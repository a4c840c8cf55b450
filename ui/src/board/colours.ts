/** The colours that pieces come in. */
export type PieceColour = "red" | "green" | "blue" | "yellow" | "purple" | "white" | "black";

interface Tones {
  light: string;
  body: string;
  dark: string;
  /** For a symbol or a number on the piece. */
  print: string;
}

export const TONES: Record<PieceColour, Tones> = {
  red: { light: "#ff8a76", body: "#d42a24", dark: "#730b10", print: "#ffffff" },
  green: { light: "#7fe6a0", body: "#16934a", dark: "#064423", print: "#ffffff" },
  blue: { light: "#86c1ff", body: "#1f66d0", dark: "#0b2a6b", print: "#ffffff" },
  yellow: { light: "#fff3a8", body: "#f7bd12", dark: "#a56200", print: "#5a3600" },
  purple: { light: "#dba5ff", body: "#8a3fc9", dark: "#3d1268", print: "#ffffff" },
  white: { light: "#ffffff", body: "#f1ebdd", dark: "#a0957f", print: "#2b2620" },
  black: { light: "#6b6e76", body: "#292a2f", dark: "#09090b", print: "#f7f1e3" },
};
