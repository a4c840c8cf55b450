import type { ComponentChildren } from "preact";
import { polyline, type Spot } from "../geometry";
import type { Timber } from "../palette";
import type { Drawing } from "../skin";

/** The same in every run, so that a board always has the same grain. */
function noise(seed: number): number {
  const wave = Math.sin(seed * 127.1) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Long slivers across a square 200 wide, all bent by the same slow waves, as rings in a plank. */
function fibres(count: number, thickness: number, seed: number): string {
  const STEPS = 12;
  const sliver = (index: number) => {
    const random = (salt: number) => noise(seed + index * 7.3 + salt);
    const [level, middle] = [220 * random(0) - 110, 200 * random(1) - 100];
    const [length, width] = [70 + 150 * random(2), thickness * (0.35 + random(3))];
    const edge = (side: number): Spot[] =>
      Array.from({ length: STEPS + 1 }, (_, step) => {
        const x = middle + side * length * (step / STEPS - 0.5);
        const bend = 2.6 * Math.sin(x / 41 + level / 33) + 1.1 * Math.sin(x / 17 - level / 19);
        return { x, y: level + bend + side * width * Math.sin((Math.PI * step) / STEPS) };
      });
    return `${polyline([...edge(1), ...edge(-1)])}Z`;
  };
  return Array.from({ length: count }, (_, index) => sliver(index)).join("");
}

let grain: { bands: string; lines: string; gleams: string } | undefined;

interface GrainProps {
  drawing: Drawing;
  name: string;
  /** One or more outlines, which may overlap. */
  shapes: string[];
  angle: number;
}

export function Grain({ drawing, name, shapes, angle }: GrainProps) {
  const strength = drawing.palette.grain;
  if (strength === 0 || drawing.small) return null;
  grain ??= { bands: fibres(26, 2.2, 1), lines: fibres(150, 0.2, 2), gleams: fibres(40, 0.6, 3) };
  const scale = Math.max(drawing.size.width, drawing.size.height) / 190;
  return (
    <g clip-path={drawing.url(`${name}-edge`)}>
      <clipPath id={drawing.id(`${name}-edge`)}>
        {shapes.map((shape) => (
          <path key={shape} d={shape} />
        ))}
      </clipPath>
      <g transform={`rotate(${angle}) scale(${scale})`}>
        <path d={grain.bands} fill="#6b3a10" fill-opacity={0.05 * strength} />
        <path d={grain.lines} fill="#58290a" fill-opacity={0.1 * strength} />
        <path d={grain.gleams} fill="#fff4dc" fill-opacity={0.09 / strength} />
      </g>
    </g>
  );
}

/** A piece of timber, lit from the top left. */
export function Wood({ timber, ...props }: GrainProps & { timber: Timber }) {
  const { drawing, name, shapes } = props;
  const [x, y] = [drawing.size.width / 2, drawing.size.height / 2];
  return (
    <>
      <linearGradient
        id={drawing.id(name)}
        gradientUnits="userSpaceOnUse"
        x1={-x}
        y1={-y}
        x2={x}
        y2={y}
      >
        <stop offset="0" stop-color={timber[0]} />
        <stop offset="1" stop-color={timber[1]} />
      </linearGradient>
      {shapes.map((shape) => (
        <path key={shape} d={shape} fill={drawing.url(name)} />
      ))}
      <Grain {...props} />
    </>
  );
}

/** The room that a slab needs around its outline, for its thickness and its shadow. */
export const SLAB_MARGIN = 0.16;

interface SlabProps {
  drawing: Drawing;
  shape: string;
  timber: Timber;
  angle: number;
  children?: ComponentChildren;
}

/** The body of a board: a plank with a shadow, a visible edge and a bevel. */
export function Slab({ drawing, shape, timber, angle, children }: SlabProps) {
  return (
    <>
      <g transform="translate(0 .08)" stroke="#000" stroke-opacity=".07">
        <path d={shape} stroke-width=".16" />
        <path d={shape} stroke-width=".08" />
        <path d={shape} fill={timber[1]} stroke="none" />
        <path d={shape} fill-opacity=".38" stroke="none" />
      </g>
      <Wood drawing={drawing} name="slab" shapes={[shape]} timber={timber} angle={angle} />
      <linearGradient id={drawing.id("bevel")} x2=".35" y2="1">
        <stop offset="0" stop-color="#fff" stop-opacity=".5" />
        <stop offset="1" stop-color="#fff" stop-opacity=".1" />
      </linearGradient>
      <path d={shape} fill="none" stroke={drawing.url("bevel")} stroke-width=".035" />
      {children}
    </>
  );
}
