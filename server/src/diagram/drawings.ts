import type { Geometry } from "../chess/geometry";
import type { Drawing, Ink } from "./diagram";

const INKS: Record<string, Ink> = { G: "green", R: "red", Y: "yellow", O: "yellow", B: "blue", C: "blue" };

/** The shapes of %cal and %csl, less those that are off this board. */
export const drawingsOf = (
  shapes: readonly { from: string; to: string; ink: string }[],
  geometry: Geometry,
): Drawing[] =>
  shapes
    .map(({ from, to, ink }) => ({
      from: geometry.squareNamed(from),
      to: geometry.squareNamed(to),
      ink: INKS[ink],
    }))
    .filter(({ from, to }) => from && to);
