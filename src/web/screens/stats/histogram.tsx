import type { JSX } from "preact";
import type { HistogramBin } from "../../../index.js";

interface Props {
  readonly bins: readonly HistogramBin[];
  /** Returns the link to the games of `bin`. */
  readonly buildBinHref: (bin: HistogramBin) => string;
}

/** A bar for each range of scores, labelled with its lowest score. A bar with games is a link to them. */
export function Histogram({ bins, buildBinHref }: Props): JSX.Element {
  const maxGameCount = Math.max(...bins.map(({ games }) => games));
  return (
    <div class="histogram" style={{ "--bin-count": bins.length }}>
      {bins.map((bin) => {
        const { min, max, games } = bin;
        if (games === 0) {
          return (
            <div key={min} class="histogram-bin" aria-hidden="true">
              <span class="bin-label">{min}</span>
            </div>
          );
        }
        return (
          <a key={min} class="histogram-bin" href={buildBinHref(bin)}>
            <span class="bin-label">
              {min}
              <span class="visually-hidden">{max > min && ` to ${max}`}: </span>
            </span>
            <b>
              {games}
              <span class="visually-hidden">{games === 1 ? " game" : " games"}</span>
            </b>
            <span class="bar" style={{ "--relative-height": games / maxGameCount }} />
          </a>
        );
      })}
    </div>
  );
}
