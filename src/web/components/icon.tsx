import type { JSX } from "preact";

const PATHS = {
  pin: "M12 2c2 0 2.8 1.5 2.7 3.1-.1 1.4-.9 2.2-.9 3.5 0 2 2.9 3.7 2.9 7.2 0 2.2-1 4.4-1.9 6.2H9.2c-.9-1.8-1.9-4-1.9-6.2 0-3.5 2.9-5.2 2.9-7.2 0-1.3-.8-2.1-.9-3.5C9.2 3.5 10 2 12 2ZM10 8.5h4",
  undo: "M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-3",
  redo: "m16 5 5 5-5 5M21 10H9a5 5 0 0 0 0 10h3",
  people: "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7ZM2 20c0-8 14-8 14 0M19 7v6M16 10h6",
  close: "M5 5l14 14M19 5 5 19",
  up: "m6 15 6-6 6 6",
  left: "m15 6-6 6 6 6",
  right: "m9 6 6 6-6 6",
  edit: "M4 20h4L19 9l-4-4L4 16v4ZM13 7l4 4",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM12 7v5l3.5 2",
  chart: "M4 20v-7M9.3 20V4M14.7 20V9M20 20v-5",
  trophy: "M7 3h10v6a5 5 0 0 1-10 0ZM7 5H3c0 4 1.5 5.5 4.3 6M17 5h4c0 4-1.5 5.5-4.3 6M12 14v6M8 21h8",
  database: "M4 6c0-4 16-4 16 0S4 10 4 6v12c0 4 16 4 16 0V6M4 12c0 4 16 4 16 0",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
