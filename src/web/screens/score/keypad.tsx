import type { JSX } from "preact";
import type { BallKind, NextBall } from "../../../index.js";
import type { ScoringController } from "./scoring-controller.js";

const PIN_COUNT_KEYS = [7, 8, 9, 4, 5, 6, 1, 2, 3];

interface MarkKeyProps {
  readonly mark: string;
  readonly name: "Strike" | "Spare" | "Miss" | "Foul" | "All ten";
  readonly enabled: boolean;
  readonly onClick: () => void;
}

export function MarkKey({ mark, name, enabled, onClick }: MarkKeyProps): JSX.Element {
  return (
    <button class={`key ${name === "All ten" ? "strike" : name.toLowerCase()}`} disabled={!enabled} onClick={onClick}>
      <span aria-hidden="true">{mark}</span>
      <small>{name}</small>
    </button>
  );
}

export function canBowlKind(next: NextBall | null | undefined, kind: BallKind): boolean {
  return next?.choices.some((choice) => choice.kind === kind) ?? false;
}

/** The layout is fixed: keys that are not legal for `next` are disabled, not removed. */
export function Keypad({ controller, next }: { controller: ScoringController; next: NextBall }): JSX.Element {
  const canKnockDown = (pins: number): boolean => next.choices.some((choice) => choice.pins === pins);
  // In candlepin and duckpin, a third ball can knock down ten pins without being a strike or a spare.
  const isThirdBallTen = canKnockDown(10) && !canBowlKind(next, "strike") && !canBowlKind(next, "spare");
  return (
    <div class="keypad" role="group" aria-label="Keypad">
      <MarkKey
        mark={isThirdBallTen ? "10" : "X"}
        name={isThirdBallTen ? "All ten" : "Strike"}
        enabled={isThirdBallTen || canBowlKind(next, "strike")}
        onClick={() => controller.enterBall("X")}
      />
      <MarkKey mark="/" name="Spare" enabled={canBowlKind(next, "spare")} onClick={() => controller.enterBall("/")} />
      <MarkKey mark="–" name="Miss" enabled onClick={() => controller.enterBall("-")} />
      <MarkKey mark="F" name="Foul" enabled onClick={() => controller.enterBall("F")} />
      {PIN_COUNT_KEYS.map((pins) => (
        <button key={pins} class="key" disabled={!canKnockDown(pins)} onClick={() => controller.enterBall(pins)}>
          {pins}
        </button>
      ))}
    </div>
  );
}
