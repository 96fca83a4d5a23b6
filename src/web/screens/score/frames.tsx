// The ball boxes and running totals of one game.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../../index.js";
import { computeFrameLayouts, type BallBox, type FrameLayout } from "../../../render/index.js";
import { PinDiagram } from "../../components/pin-diagram.js";
import { preferences } from "../../store/store.js";

const MARK_LABELS: Readonly<Record<string, string>> = { X: "strike", "/": "spare", "-": "miss", F: "foul" };

interface Props {
  readonly game: Game;
  /** Number of the frame that receives the next ball. */
  readonly activeFrame?: number | undefined;
  /** While `activeFrame` is being re-entered: the game up to and including the new balls. */
  readonly draftGame?: Game | undefined;
  readonly onSelect?: ((frame: number) => void) | undefined;
}

interface FrameCellProps extends Pick<Props, "onSelect"> {
  readonly layout: FrameLayout;
  readonly total: number | null;
  readonly isActive: boolean;
  /** Roving tab index: one frame per game is a tab stop, and the arrow keys reach the others. */
  readonly isTabStop: boolean;
}

function formatFrameLabel({ frame, boxes }: FrameLayout, total: number | null): string {
  const formatBox = ({ mark, style }: BallBox): string =>
    style === "split" ? `${mark} split` : (MARK_LABELS[mark] ?? mark);
  const balls = boxes.filter((box) => box !== null).map(formatBox);
  return `Frame ${frame}: ${balls.join(", ") || "empty"}${total === null ? "" : `; total ${total}`}`;
}

function renderFrameCell({ layout, total, isActive, isTabStop, onSelect }: FrameCellProps): JSX.Element {
  const { frame, boxes, leaves } = layout;
  const content = (
    <>
      <span class="frame-number">{frame}</span>
      <span class="boxes">
        {boxes.map((box, index) => (
          <span key={index} class={box?.style}>
            {box && <b>{box.mark === "-" ? "–" : box.mark}</b>}
          </span>
        ))}
      </span>
      <span class="running-total">{total}</span>
      {leaves.length > 0 && (
        <span class="frame-leaves">
          {leaves.map((leave, index) => (
            <PinDiagram key={index} {...leave} />
          ))}
        </span>
      )}
    </>
  );
  const attributes = { class: isActive ? "frame active" : "frame", "aria-label": formatFrameLabel(layout, total) };
  // A keyboard click (`detail` 0) on the active frame is ignored, so that Enter does not start a draft.
  const handleClick = ({ detail }: MouseEvent): void => void ((detail > 0 || !isActive) && onSelect!(frame));
  return onSelect ? (
    <button {...attributes} tabIndex={isTabStop ? 0 : -1} onClick={handleClick}>
      {content}
    </button>
  ) : (
    <span {...attributes} role="img">
      {content}
    </span>
  );
}

/** Memoized by value, because a ball changes at most three frames. */
function FrameCell(props: FrameCellProps): JSX.Element {
  return useMemo(() => renderFrameCell(props), [JSON.stringify(props), props.onSelect]);
}

function getColumnsClass(layouts: readonly FrameLayout[]): string {
  return layouts[0]!.boxes.length > 2 ? "three-ball" : "two-ball";
}

/** One row of frame numbers for all lines. Narrow screens show it instead of the numbers inside each frame. */
export function FrameRuler({ game, activeFrame }: Pick<Props, "game" | "activeFrame">): JSX.Element {
  const layouts = useMemo(() => computeFrameLayouts(game), [game.rules, game.frameCount]);
  return (
    <div class={`frame-ruler ${getColumnsClass(layouts)}`} aria-hidden="true">
      {layouts.map(({ frame }) => (
        <span key={frame} class={frame === activeFrame ? "active" : undefined}>
          {frame}
        </span>
      ))}
    </div>
  );
}

export function Frames({ game, activeFrame, draftGame, onSelect }: Props): JSX.Element {
  const { totals } = preferences.value;
  return useMemo(() => {
    const layouts = computeFrameLayouts(game);
    if (draftGame && activeFrame) layouts[activeFrame - 1] = computeFrameLayouts(draftGame)[activeFrame - 1]!;
    return (
      <div class={`frames ${getColumnsClass(layouts)}`}>
        {layouts.map((layout) => (
          <FrameCell
            key={layout.frame}
            layout={layout}
            total={totals === "frame" ? layout.runningTotal : layout.currentTotal}
            isActive={layout.frame === activeFrame}
            isTabStop={layout.frame === (activeFrame ?? 1)}
            onSelect={onSelect}
          />
        ))}
      </div>
    );
  }, [game, activeFrame, draftGame, onSelect, totals]);
}
