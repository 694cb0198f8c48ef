/** FIDE's table of rating differences, for each score from 50% to 100%. */
const DIFFERENCES = [
  0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158, 166, 175, 184,
  193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470,
  501, 538, 589, 677, 800,
];

/** From the opponents' ratings, and the points scored against them. */
export function performanceOf(games: readonly { rating: number; points: number }[]): number | undefined {
  if (games.length === 0) return undefined;
  const average = games.reduce((sum, { rating }) => sum + rating, 0) / games.length;
  const excess = Math.round((100 * games.reduce((sum, { points }) => sum + points, 0)) / games.length) - 50;
  return Math.round(average) + Math.sign(excess) * DIFFERENCES[Math.abs(excess)];
}
