// A scatter plot of scores with a line for the running average. The SVG is stretched, so its labels are HTML.
import type { JSX } from "preact";
import type { TrendPoint } from "../../../index.js";
import { formatDate } from "../../model/dates.js";

const VIEW_BOX_WIDTH = 1000;
const GRID_STEP = 50;
const MAX_GRID_INTERVALS = 7;
/** With more games than this, the dots are smaller. */
const DENSE_GAME_COUNT = 200;

/** Returns the scores at which to draw grid lines, in descending order. They enclose every score. */
function computeGridLines(scores: readonly number[]): number[] {
  const minScore = scores.reduce((a, b) => Math.min(a, b));
  const maxScore = scores.reduce((a, b) => Math.max(a, b));
  const step = GRID_STEP * Math.ceil((maxScore - minScore + 1) / (GRID_STEP * MAX_GRID_INTERVALS));
  const firstIndex = Math.floor(minScore / step);
  const lastIndex = Math.max(Math.ceil(maxScore / step), firstIndex + 1);
  return Array.from({ length: lastIndex - firstIndex + 1 }, (_, index) => (lastIndex - index) * step);
}

/** `points` has one element for each game, and must not be empty. */
export function TrendChart({ points }: { points: readonly TrendPoint[] }): JSX.Element {
  const gridLines = computeGridLines(points.map(({ average }) => average));
  const topScore = gridLines[0]!;
  const computeX = (index: number): number => Math.round((VIEW_BOX_WIDTH * (index + 0.5)) / points.length);

  // Downsampling: of the games that share an x coordinate, only the latest is drawn.
  const pointsByX = new Map(points.map((point, index) => [computeX(index), point]));
  const dots = Array.from(pointsByX, ([x, { average: score }]) => `M${x} ${topScore - score}h0`);
  const averageLine = Array.from(pointsByX, ([x, { averageSoFar }]) => `${x},${topScore - averageSoFar}`);
  const [first, last] = [points[0]!, points.at(-1)!];

  return (
    <figure class={points.length > DENSE_GAME_COUNT ? "chart dense" : "chart"}>
      <div class="y-axis" aria-hidden="true">
        {gridLines.map((score) => (
          <span key={score}>{score}</span>
        ))}
      </div>
      <svg
        viewBox={`0 0 ${VIEW_BOX_WIDTH} ${topScore - gridLines.at(-1)!}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`Scores, from ${first.average} in the first game to ${last.average} in the latest`}
      >
        <path class="grid" d={gridLines.map((score) => `M0 ${topScore - score}H${VIEW_BOX_WIDTH}`).join("")} />
        <path class="dots" d={dots.join("")} />
        <polyline class="average" points={averageLine.join(" ")} />
      </svg>
      <figcaption>
        <span>{formatDate(first.date)}</span>
        <span>{formatDate(last.date)}</span>
      </figcaption>
    </figure>
  );
}
