// The input panel: the prompt, the toolbar, and the keypad or pin deck.
import type { JSX } from "preact";
import { formatMultiplier } from "../../../render/index.js";
import { Icon } from "../../components/icon.js";
import { dispatchAction, preferences } from "../../store/store.js";
import { PinDeck } from "./pin-deck.js";
import { Keypad } from "./keypad.js";
import { MoveFrameButton } from "./move-frame-button.js";
import type { FrameDraft, ScoringController } from "./scoring-controller.js";

interface Props {
  readonly controller: ScoringController;
}

function Prompt({ controller }: Props): JSX.Element {
  const target = controller.target.value;
  if (!target) return <>Tap a frame to enter it again.</>;
  const { frame, ball, multiplier } = target.game.next!;
  const frameLabel = { replace: "Redo frame", insert: "New frame", bowl: "Frame" }[
    controller.draft.value?.type ?? "bowl"
  ];
  const isMultiplied = multiplier !== null && multiplier > 1 && !controller.draft.value;
  return (
    <>
      <strong>{controller.scoresheet.match.bowlers[target.bowlerIndex]!.name}</strong>{" "}
      <span>{`${frameLabel} ${frame}, ball ${ball}`}</span>{" "}
      {isMultiplied && <em>{`×${multiplier} ${formatMultiplier(multiplier)}`}</em>}
    </>
  );
}

/** Moves the draft to an adjacent frame. Frames are narrower than the minimum touch target on a phone. */
function FrameStepButtons({
  controller,
  draft: { type, bowlerIndex, frame },
}: Props & { draft: FrameDraft }): JSX.Element {
  const renderStepButton = (label: string, icon: "left" | "right", targetFrame: number): JSX.Element => (
    <button
      class="plain"
      aria-label={label}
      disabled={!controller.scoresheet.match.bowlers[bowlerIndex]!.game.frames[targetFrame - 1]}
      onClick={() => controller.beginDraft(type, bowlerIndex, targetFrame)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <>
      {renderStepButton("Previous frame", "left", frame - 1)}
      {renderStepButton("Next frame", "right", frame + 1)}
    </>
  );
}

function DraftButtons({ controller, draft }: Props & { draft: FrameDraft }): JSX.Element {
  const { type, bowlerIndex, frame } = draft;
  return (
    <>
      <button
        aria-pressed={type === "insert"}
        onClick={() => controller.beginDraft(type === "insert" ? "replace" : "insert", bowlerIndex, frame)}
      >
        Insert
      </button>
      <MoveFrameButton controller={controller} index={bowlerIndex} frame={frame} />
      <button onClick={() => controller.cancelDraft()}>Cancel</button>
    </>
  );
}

function ScoringButtons({ controller }: Props): JSX.Element {
  const { deck } = preferences.value;
  const { isSplitPending } = controller;
  return (
    <>
      <button disabled={!controller.session.value.canRedo} onClick={() => controller.redo()}>
        <Icon name="redo" /> Redo
      </button>
      <button
        aria-pressed={isSplitPending.value}
        disabled={deck}
        onClick={() => (isSplitPending.value = !isSplitPending.value)}
      >
        Split
      </button>
      <button aria-pressed={deck} onClick={() => void dispatchAction({ type: "prefer", preferences: { deck: !deck } })}>
        Pins
      </button>
    </>
  );
}

/** Shows a Done button, which calls `onDone`, when there is no ball to enter. */
export function InputPanel({ controller, onDone }: Props & { onDone: () => void }): JSX.Element {
  const [draft, target] = [controller.draft.value, controller.target.value];
  return (
    <section class={draft ? "input-panel draft" : "input-panel"} aria-label="Enter a ball">
      <div class="input-panel-header">
        <p class="prompt" role="status">
          <Prompt controller={controller} />
        </p>
        {draft && <FrameStepButtons controller={controller} draft={draft} />}
      </div>
      <div class="toolbar">
        <button disabled={!draft && !controller.session.value.canUndo} onClick={() => controller.undo()}>
          <Icon name="undo" /> Undo
        </button>
        {draft ? <DraftButtons controller={controller} draft={draft} /> : <ScoringButtons controller={controller} />}
      </div>
      {!target ? (
        <button class="primary" onClick={onDone}>
          Done
        </button>
      ) : preferences.value.deck ? (
        <PinDeck controller={controller} game={target.game} />
      ) : (
        <Keypad controller={controller} next={target.game.next!} />
      )}
    </section>
  );
}
