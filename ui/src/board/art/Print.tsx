import type { Spot } from "../geometry";

/** Browsers lay out tiny fonts badly, so text is set large and scaled down. */
const FONT_SIZE = 100;

interface PrintProps {
  at: Spot;
  size: number;
  fill: string;
  opacity?: number;
  children: string | number;
}

/** Upright text, centred on a spot. */
export function Print({ at, size, fill, opacity, children }: PrintProps) {
  return (
    <text
      transform={`translate(${at.x} ${at.y}) scale(${size / FONT_SIZE})`}
      y={FONT_SIZE * 0.355}
      font-size={FONT_SIZE}
      font-family="system-ui, sans-serif"
      font-weight="700"
      text-anchor="middle"
      fill={fill}
      fill-opacity={opacity}
    >
      {children}
    </text>
  );
}
