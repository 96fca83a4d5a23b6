import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.js";
import type { ScoringController, ScoringCommand } from "./scoring-controller.js";

interface Props {
  readonly controller: ScoringController;
  /** Index of the bowler in the match. */
  readonly index: number;
  readonly frame: number;
}

/** Offers to swap, move or remove a frame. A move is offered only to a bowler who has fewer frames. */
export function MoveFrameButton({ controller, index, frame }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { match, lines } = controller.scoresheet;
  const [line, bowler] = [lines[index]!, match.bowlers[index]!];
  const others = match.bowlers
    .map(({ name, game }, otherIndex) => ({ name, other: lines[otherIndex]!, frameCount: game.frames.length }))
    .filter(({ other }) => other !== line);
  const renderChoice = (text: string, command: ScoringCommand): JSX.Element => (
    <button
      key={text}
      class={command.type === "remove" ? "danger" : undefined}
      onClick={() => {
        setOpen(false);
        controller.execute(command);
      }}
    >
      {text}
    </button>
  );

  return (
    <>
      <button onClick={() => setOpen(true)}>Move…</button>
      {isOpen && (
        <Dialog title={`${bowler.name}, frame ${frame}`} onClose={() => setOpen(false)}>
          <p class="hint">
            A swap changes only this frame. Moving or removing it shifts the later frames. Each can be undone.
          </p>
          <div class="choices">
            {others.map(({ name, other, frameCount }) => [
              frameCount >= frame && renderChoice(`Swap with ${name}`, { type: "swap", line, frame, other }),
              frameCount < bowler.game.frames.length &&
                renderChoice(`Move to ${name}`, { type: "move", line, frame, other }),
            ])}
            {renderChoice("Remove this frame", { type: "remove", line, frame })}
          </div>
        </Dialog>
      )}
    </>
  );
}
