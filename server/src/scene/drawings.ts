import type { Geometry } from "../chess/geometry";
import type { Drawing } from "../diagram/diagram";
import { drawingsOf } from "../diagram/drawings";
import { shapesOf } from "../pgn/annotations/commands";
import { commandsOn } from "../pgn/annotations/notes";
import type { GameSyntax, MoveNode } from "../pgn/syntax";

/** The arrows and circles of a move, from %cal and %csl. */
export const drawingsOn = (syntax: GameSyntax, node: MoveNode | undefined, geometry: Geometry): Drawing[] =>
  drawingsOf(commandsOn(syntax, node).flatMap(shapesOf), geometry);
