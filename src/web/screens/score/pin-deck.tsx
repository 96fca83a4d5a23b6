// Ball entry by leave: the user selects the standing pins. Spare and Miss then enter two balls at once.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt, PinfallError, type BallInput, type Game } from "../../../index.js";
import { PIN_POSITIONS } from "../../../render/index.js";
import { MarkKey, canBowlKind } from "./keypad.js";
import type { ScoringController } from "./scoring-controller.js";

/** Returns `game` after a ball that leaves `standing`, or `undefined` if that leave is impossible. */
function tryLeave(game: Game, standing: readonly number[]): Game | undefined {
  const result = attempt(() => game.roll({ standing }));
  return result instanceof PinfallError ? undefined : result;
}

export function PinDeck({ controller, game }: { controller: ScoringController; game: Game }): JSX.Element {
  // The selection is keyed by bowler and game, so that it resets after each ball.
  const ballKey = `${controller.target.value?.bowlerIndex} ${String(game)}`;
  const [selection, setSelection] = useState<{ ballKey: string; pins: readonly number[] }>();
  const standingPins = selection?.ballKey === ballKey ? selection.pins : [];
  const enterBall = (ball: BallInput | string): void => {
    setSelection(undefined);
    controller.enterBall(ball);
  };
  const { next } = game;
  const togglePin = (pin: number): void =>
    setSelection({
      ballKey,
      pins: standingPins.includes(pin) ? standingPins.filter((other) => other !== pin) : [...standingPins, pin],
    });

  // In candlepin and duckpin, a third ball can clear the rack without being a strike or a spare.
  const isThirdBall = !canBowlKind(next, "strike") && !canBowlKind(next, "spare");
  const gameAfterLeave = tryLeave(game, standingPins);
  const previewBall = gameAfterLeave?.balls.at(-1);
  const canSpare = canBowlKind((standingPins.length > 0 ? gameAfterLeave : game)?.next, "spare");
  const enterSelectedLeave = (): void => {
    if (standingPins.length > 0) enterBall({ standing: standingPins });
  };
  const enterClearedRack = (): void => {
    enterSelectedLeave();
    enterBall({ standing: [] });
  };
  const enterMiss = (): void => {
    enterSelectedLeave();
    enterBall({ pins: 0, standing: controller.target.value?.game.next?.standing });
  };

  return (
    <div class="pin-deck" role="group" aria-label="Pin deck: tap the pins left standing">
      <div class="pins">
        <p class="pins-caption" aria-hidden="true">
          Pins left standing
        </p>
        {PIN_POSITIONS.map(({ pin, row, across }) => (
          <button
            key={pin}
            class="pin"
            style={{ gridArea: `${row + 1} / ${across + 4} / auto / span 2` }}
            aria-label={`Pin ${pin}`}
            aria-pressed={standingPins.includes(pin)}
            disabled={!(next?.standing?.includes(pin) ?? true)}
            onClick={() => togglePin(pin)}
          >
            {pin}
          </button>
        ))}
      </div>
      {standingPins.length > 0 || isThirdBall ? (
        <button class="key confirm" disabled={!previewBall} onClick={() => enterBall({ standing: standingPins })}>
          <small>Enter</small> <span>{previewBall?.pins}</span>
        </button>
      ) : (
        <MarkKey mark="X" name="Strike" enabled={canBowlKind(next, "strike")} onClick={enterClearedRack} />
      )}
      <MarkKey mark="/" name="Spare" enabled={canSpare} onClick={enterClearedRack} />
      <MarkKey mark="–" name="Miss" enabled={standingPins.length === 0 || canSpare} onClick={enterMiss} />
      <MarkKey mark="F" name="Foul" enabled={standingPins.length === 0} onClick={() => enterBall("F")} />
    </div>
  );
}
