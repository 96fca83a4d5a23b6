import type { ComponentChildren, JSX } from "preact";
import { buildHref } from "../route.js";
import { PinDiagram } from "./pin-diagram.js";

const SEVEN_TEN_SPLIT = [7, 10];

/** The placeholder of a screen that has no games to show. */
export function EmptyState({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="empty-state">
      <PinDiagram standing={SEVEN_TEN_SPLIT} missed={SEVEN_TEN_SPLIT} />
      <h2>{title}</h2>
      <p>
        {children} <a href={buildHref("")}>Bowl a game</a>, or <a href={buildHref("data")}>import your club's file</a>.
      </p>
    </div>
  );
}
