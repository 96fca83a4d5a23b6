// Suppresses the second click of a double tap if the first click changed the control under the pointer, for
// example by closing a dialog. Repeated clicks on an unchanged control, such as a keypad key, are not affected.
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;

interface Tap {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  readonly control: Element | null;
  /** The text of `control` at the time of the tap. */
  readonly text: string | undefined;
}

let previousTap: Tap | undefined;

function findControlAtPoint({ x, y }: Pick<Tap, "x" | "y">): Element | null {
  return document.elementFromPoint(x, y)?.closest("button, a, label, summary, input, select") ?? null;
}

function isAccidentalTap(tap: Tap, previous: Tap): boolean {
  const distance = Math.hypot(tap.x - previous.x, tap.y - previous.y);
  if (tap.time - previous.time >= DOUBLE_TAP_MS || distance >= DOUBLE_TAP_PX) return false;
  const isUnchanged = (control: Element | null): boolean =>
    control === previous.control && control?.textContent === previous.text;
  return !isUnchanged(tap.control) && !isUnchanged(findControlAtPoint(previous));
}

function filterClick(event: MouseEvent): void {
  // `detail` is 0 for a click from the keyboard, a screen reader or a script.
  if (event.detail === 0) return;
  const point = { x: event.clientX, y: event.clientY };
  const control = findControlAtPoint(point);
  const tap = { ...point, time: event.timeStamp, control, text: control?.textContent };
  if (previousTap && isAccidentalTap(tap, previousTap)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    previousTap = tap;
  }
}

export function installDoubleTapFilter(): void {
  addEventListener("click", filterClick, { capture: true });
  // Text input between two clicks shows that they are not a double tap.
  addEventListener("beforeinput", () => (previousTap = undefined));
}
