import type { JSX } from "preact";
import { PIN_POSITIONS, type LeaveDiagram } from "../../render/index.js";

/** Draws a leave: missed pins are filled, converted pins hollow. It is hidden from screen readers, so name the pins in adjacent text. */
export function PinDiagram({ standing, missed }: LeaveDiagram): JSX.Element {
  return (
    <svg class="pin-diagram" viewBox="-22 -7 44 40" aria-hidden="true">
      {PIN_POSITIONS.map(({ pin, row, across }) => {
        const state = missed.includes(pin) ? "missed" : standing.includes(pin) ? "picked" : "down";
        return <circle key={pin} class={state} cx={across * 5.4} cy={row * 9} r={state === "down" ? 2 : 3.8} />;
      })}
    </svg>
  );
}
