import type { ComponentChildren, JSX } from "preact";
import { BowlerLine } from "./bowler-line.js";
import { FrameRuler } from "./frames.js";
import type { ScoringController } from "./scoring-controller.js";

/** Up to this many bowlers, a phone shows each game as two rows of five frames. */
const MAX_TWO_ROW_LINE_COUNT = 2;

interface Props {
  readonly controller: ScoringController;
  /** Rendered below the last line. */
  readonly children: ComponentChildren;
}

/** The editable scoresheet: one line for each bowler. */
export function ScoresheetView({ controller, children }: Props): JSX.Element {
  const { lines, match } = controller.scoresheet;
  const hasTwoRows = lines.length <= MAX_TWO_ROW_LINE_COUNT;
  return (
    <div class={hasTwoRows ? "scoresheet two-rows" : "scoresheet"} style={{ "--line-count": lines.length }}>
      {!hasTwoRows && (
        <FrameRuler game={match.bowlers[0]!.game} activeFrame={controller.target.value?.game.next?.frame} />
      )}
      {lines.map((line, index) => (
        <BowlerLine key={line} controller={controller} index={index} />
      ))}
      {children}
    </div>
  );
}
