import type { Rating } from "../../generated/api";
import { describeDate } from "../../locales/dates";
import { messages } from "../../locales/messages";

const [WIDTH, HEIGHT] = [320, 140];
const MARGIN = { left: 36, right: 8, top: 8, bottom: 22 };

/** The rating after each game, against a line for each AI level in reach. */
export function RatingChart({ rating: { first, history, levels } }: { rating: Rating }) {
  const values = [first, ...history.map(({ value }) => value)];
  const air = 110;
  const low = values.reduce((a, b) => Math.min(a, b)) - air;
  const high = values.reduce((a, b) => Math.max(a, b)) + air;
  const [right, bottom] = [WIDTH - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = (index: number) => MARGIN.left + ((right - MARGIN.left) * index) / history.length;
  const y = (value: number) => bottom - ((bottom - MARGIN.top) * (value - low)) / (high - low);
  const last = values.at(-1) ?? first;
  const [from, to] = [history[0]?.date, history.at(-1)?.date];
  const t = messages("profiles");
  return (
    <svg
      class="rating-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t.chart({ first, last: Math.round(last) })}
    >
      {levels.map(
        (value, index) =>
          value >= low &&
          value <= high && (
            <g key={value}>
              <line x1={MARGIN.left} x2={right} y1={y(value)} y2={y(value)} />
              <text y={y(value)} dy=".35em">
                {t.levelLine({ level: index + 1 })}
              </text>
            </g>
          ),
      )}
      <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(" ")} />
      <circle cx={right} cy={y(last)} r="3.5" />
      <text x={MARGIN.left} y={HEIGHT - 4}>
        {from && from !== to && describeDate(from)}
      </text>
      <text x={right} y={HEIGHT - 4} text-anchor="end">
        {to && describeDate(to)}
      </text>
    </svg>
  );
}
