import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

/** The button reveals this many times `pageSize` more items. */
const PAGES_PER_CLICK = 3;

interface Props<Item> {
  readonly items: readonly Item[];
  readonly pageSize: number;
  readonly moreLabel: string;
  /** The number of items shown on mount. Defaults to `pageSize`. */
  readonly initialCount?: number | undefined;
  /** Receives the new number of items to show when the user asks for more. */
  readonly onCountChange?: (count: number) => void;
  readonly children: (item: Item, index: number) => ComponentChildren;
}

/** Renders the first `pageSize` items, and a button that reveals more. */
export function PagedList<Item>({
  items,
  pageSize,
  moreLabel,
  initialCount = pageSize,
  onCountChange,
  children,
}: Props<Item>): JSX.Element {
  const [count, setCount] = useState(initialCount);
  const showMore = (): void => {
    const nextCount = count + PAGES_PER_CLICK * pageSize;
    setCount(nextCount);
    onCountChange?.(nextCount);
  };
  return (
    <>
      {items.slice(0, count).map(children)}
      {items.length > count && (
        <button type="button" class="show-more" onClick={showMore}>
          {moreLabel}
        </button>
      )}
    </>
  );
}
