/** Computes a bowling average: the fraction is dropped, never rounded. */
export function computeAverage(pinfall: number, games: number): number {
  return Math.floor(pinfall / games);
}
