// SVG primitives: colours, elements, vertical layout, and escaped, wrapped text.
export const BACKGROUND_COLOR = "#f7f1e3";
export const CARD_COLOR = "#fffdf7";
export const TEXT_COLOR = "#1d2330";
export const MUTED_COLOR = "#6b6a66";
export const ACCENT_COLOR = "#c8321e";

export type Attributes = Readonly<Record<string, string | number>>;

/** An SVG fragment whose origin is its own top left corner. */
export interface Drawing {
  readonly height: number;
  readonly svg: string;
}

export function createElement(name: string, attributes: Attributes, content = ""): string {
  const attributeTexts = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${attributeTexts.join("")}>${content}</${name}>`;
}

export function translateSvg(x: number, y: number, svg: string): string {
  return createElement("g", { transform: `translate(${x} ${y})` }, svg);
}

/** Arranges `drawings` from top to bottom, `gap` apart. */
export function stackDrawings(drawings: readonly Drawing[], gap = 0): Drawing {
  let top = 0;
  const parts = drawings.map(({ height, svg }) => {
    const part = translateSvg(0, top, svg);
    top += height + gap;
    return part;
  });
  return { height: Math.max(0, top - gap), svg: parts.join("") };
}

/** Escapes text for XML or HTML. Characters that XML does not allow become spaces. */
export function escapeMarkup(content: string): string {
  return content
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}

export function drawText(
  content: string | number,
  x: number,
  y: number,
  fontSize: number,
  attributes: Attributes = {},
): string {
  return createElement("text", { x, y, "font-size": fontSize, ...attributes }, escapeMarkup(String(content)));
}

/** Returns an upper estimate of the width in em. The viewer's font is unknown. */
function estimateTextWidth(content: string): number {
  let width = 0;
  for (const character of content) {
    width += /[MWmw@%]|[^\0-\u052f]/u.test(character) ? 1.1 : /\p{Lu}/u.test(character) ? 0.8 : 0.68;
  }
  return width;
}

/** Draws left-aligned text, wrapped at `maxWidth`. A word that is wider than a line breaks between characters. */
export function drawParagraph(
  content: string,
  maxWidth: number,
  fontSize: number,
  attributes: Attributes = {},
): Drawing {
  const segments = content
    .split(/(?<= )/)
    .flatMap((word) => (estimateTextWidth(word) * fontSize > maxWidth ? word.match(/.\p{M}*/gsu)! : word));
  const lines: string[] = [];
  let lineWidth = Infinity;
  for (const segment of segments) {
    const width = estimateTextWidth(segment) * fontSize;
    const fits = lineWidth + width <= maxWidth;
    lines.push(fits ? lines.pop()! + segment : segment);
    lineWidth = fits ? lineWidth + width : width;
  }
  const style = { "text-anchor": "start", ...attributes };
  return stackDrawings(
    lines.map((line) => ({
      height: Math.round(fontSize * 1.25),
      svg: drawText(line.trimEnd(), 0, fontSize, fontSize, style),
    })),
  );
}
