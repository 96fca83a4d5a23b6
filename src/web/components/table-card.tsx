import type { ComponentChildren, JSX } from "preact";

interface Props {
  readonly label: string;
  readonly headings: readonly string[];
  /** The `<tr>` elements of the body. */
  readonly children: ComponentChildren;
}

/** A table in a focusable container that scrolls horizontally. */
export function TableCard({ label, headings, children }: Props): JSX.Element {
  return (
    <div class="table-card" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((heading, index) => (
              <th key={index} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
