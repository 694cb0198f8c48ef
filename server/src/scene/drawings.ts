import { Geometry } from "../chess/geometry";
import { Drawing, Ink } from "../diagram/diagram";
import { shapesOf } from "../pgn/annotations/commands";
import { commandsOn } from "../pgn/annotations/notes";
import { GameSyntax, MoveNode } from "../pgn/syntax";

const INKS: Record<string, Ink> = { G: "green", R: "red", Y: "yellow", O: "yellow", B: "blue", C: "blue" };

/** The arrows and circles of a move, from %cal and %csl. */
export function drawingsOn(syntax: GameSyntax, node: MoveNode | undefined, geometry: Geometry): Drawing[] {
  return commandsOn(syntax, node)
    .flatMap(shapesOf)
    .map(({ from, to, ink }) => ({
      from: geometry.squareNamed(from),
      to: geometry.squareNamed(to),
      ink: INKS[ink],
    }))
    .filter(({ from, to }) => from && to);
}
