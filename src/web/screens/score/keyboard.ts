import { useLayoutEffect, useRef } from "preact/hooks";
import type { ScoringController } from "./scoring-controller.js";

const ARROW_KEY_OFFSETS: Readonly<Record<string, readonly [rowOffset: number, columnOffset: number]>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** Focuses the frame that receives the next ball or, if there is none, the primary button. */
function focusActiveFrame(): void {
  document.querySelector<HTMLElement>(".scoresheet .frame.active, .input-panel .primary")?.focus();
}

function moveFocus([rowOffset, columnOffset]: readonly [number, number]): void {
  const rows = [...document.querySelectorAll(".scoresheet .frames")].map((row) => [...row.children] as HTMLElement[]);
  const findFrame = (predicate: (frame: HTMLElement) => boolean): HTMLElement | undefined =>
    rows.flat().find(predicate);
  const source =
    findFrame((frame) => frame === document.activeElement) ?? findFrame((frame) => frame.matches(".active"));
  const rowIndex = rows.findIndex((frames) => frames.includes(source!));
  const destination = source
    ? (rows[rowIndex + rowOffset]?.[rows[rowIndex]!.indexOf(source) + columnOffset] ?? source)
    : rows[0]?.[0];
  destination?.focus();
}

function findKeyHandler(
  controller: ScoringController,
  { key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent,
): (() => void) | undefined {
  const letter = key.toLowerCase();
  if (ctrlKey || metaKey) {
    if (letter === "y" || (letter === "z" && shiftKey)) return () => controller.redo();
    return letter === "z" ? () => controller.undo() : undefined;
  }
  if (altKey) return undefined;
  if (key === "Backspace") return () => controller.undo();
  if (key === "Escape") return () => controller.cancelDraft();
  if (letter === "s") return () => (controller.isSplitPending.value = !controller.isSplitPending.value);
  if (/^\d$/.test(key)) return () => controller.enterBall(Number(key));
  return /^[xfg/-]$/.test(letter) ? () => controller.enterBall(letter) : undefined;
}

function handleKeyDown(controller: ScoringController, event: KeyboardEvent): void {
  if (document.querySelector("dialog[open]")) return;
  // Inside a table, the arrow keys keep their default action (scrolling).
  const arrowsMoveFocus = !(
    event.altKey ||
    event.ctrlKey ||
    event.metaKey ||
    document.activeElement?.closest(".table-card")
  );
  const offset = arrowsMoveFocus ? ARROW_KEY_OFFSETS[event.key] : undefined;
  const handler = findKeyHandler(controller, event);
  if (offset ?? handler) event.preventDefault();
  if (offset) moveFocus(offset);
  // Ignores auto-repeat, which would enter a whole game.
  else if (!event.repeat) handler?.();
}

/** Registers the scoring shortcuts. After each ball, keyboard focus moves to the active frame unless it is on an enabled key. */
export function useScoringShortcuts(controller: ScoringController): void {
  useLayoutEffect(() => {
    const handleEvent = (event: KeyboardEvent): void => handleKeyDown(controller, event);
    addEventListener("keydown", handleEvent);
    return () => removeEventListener("keydown", handleEvent);
  }, [controller]);

  const hasMounted = useRef(false);
  const target = controller.target.value;
  const focused = document.activeElement;
  const hasKeyboardFocus = focused !== document.body && focused?.matches(":focus-visible");
  useLayoutEffect(() => {
    const isKeyFocused = focused?.isConnected && focused.matches(".input-panel :enabled");
    if (hasKeyboardFocus && !isKeyFocused && !document.querySelector("dialog[open]") && hasMounted.current) {
      focusActiveFrame();
    }
    hasMounted.current = true;
  }, [String(target?.game), target?.bowlerIndex, controller.session.value.isLocked]);
}
