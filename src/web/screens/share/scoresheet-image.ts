import { groupBy, sumBy } from "../../../util/collections.js";
import { toSVG } from "../../../index.js";
import { BACKGROUND_COLOR } from "../../../render/index.js";
import { formatDate } from "../../model/dates.js";
import { createMatch } from "../../model/played.js";
import type { Entry } from "../../model/records.js";
import { joinLabels, formatLocation } from "../../components/format.js";

const MAX_PIXEL_RATIO = 2;
/** Safari on iOS cannot draw on a larger canvas. */
const MAX_CANVAS_PIXELS = 4096 * 4096;

const MAX_IMAGE_GAME_COUNT = 100;

/** An image needs the balls of every game. */
export function canCreateImage(entries: readonly Entry[]): boolean {
  return entries.length <= MAX_IMAGE_GAME_COUNT && entries.every(({ game }) => game.total === null);
}

async function renderGame(entries: readonly Entry[]): Promise<HTMLImageElement> {
  const { outing, game } = entries[0]!;
  const svg = toSVG(createMatch(entries), {
    title: joinLabels([outing.event, `Game ${game.number}`]),
    subtitle: joinLabels([outing.date && formatDate(outing.date), formatLocation(outing)]),
  });
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  return image;
}

/**
 * Draws one scoresheet for each game number in `entries`, top to bottom. The result is a PNG, because messaging
 * apps do not accept SVG.
 */
export async function createScoresheetImage(entries: readonly Entry[]): Promise<File> {
  const images = await Promise.all([...groupBy(entries, ({ game }) => game.number).values()].map(renderGame));
  const width = Math.max(...images.map((image) => image.width));
  const height = sumBy(images, (image) => image.height);
  const scale = Math.min(MAX_PIXEL_RATIO, Math.sqrt(MAX_CANVAS_PIXELS / (width * height)));

  const canvas = Object.assign(document.createElement("canvas"), { width: scale * width, height: scale * height });
  const context = canvas.getContext("2d")!;
  context.scale(scale, scale);
  context.fillStyle = BACKGROUND_COLOR;
  context.fillRect(0, 0, width, height);
  for (const image of images) {
    context.drawImage(image, 0, 0, image.width, image.height);
    context.translate(0, image.height);
  }
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error(`canvas.toBlob returned null for ${canvas.width}x${canvas.height} pixels.`);
  return new File([blob], `pinfall-${entries[0]!.outing.date ?? "game"}.png`, { type: "image/png" });
}
