// Writes arrows and circles as %cal and %csl.
import type { Game } from "../game/game";
import { type Shape, shapesOf } from "../pgn/annotations/commands";
import { commandsOn } from "../pgn/annotations/notes";
import { type MoveNode } from "../pgn/syntax";
import { type Edit, replace } from "../text/span";
import { eraseCommands } from "./commands";
import { addComment, appendToComment, braceCommentsOf } from "./comments";

function writeCommand(name: string, shapes: Shape[]): string {
  const cell = (written: string): string => written.padStart(2, "0");
  const operands = shapes.map(({ ink, from, to }) => ink + cell(from) + (name === "cal" ? cell(to) : ""));
  return `[%${name} ${operands.join(",")}]`;
}

/** Adds a shape to the position after `node`. The same shape again erases it, and another ink recolours it. */
export function toggleShape(game: Game, node: MoveNode | undefined, shape: Shape): Edit[] | undefined {
  const { syntax, replay } = game;
  if (!replay || ![shape.from, shape.to].every((cell) => replay.start.geometry.squareNamed(cell)))
    return undefined;
  const name = shape.from === shape.to ? "csl" : "cal";
  const hasSameEnds = ({ from, to }: Shape): boolean => from === shape.from && to === shape.to;
  const commands = commandsOn(syntax, node).filter(
    (found) => found.name === name && shapesOf(found).length > 0,
  );
  const command = commands.find((found) => shapesOf(found).some(hasSameEnds)) ?? commands.at(0);
  if (command) {
    const shapes = shapesOf(command).filter((old) => !hasSameEnds(old));
    if (shapesOf(command).find(hasSameEnds)?.ink !== shape.ink) shapes.push(shape);
    return shapes.length > 0
      ? [replace(command, writeCommand(name, shapes))]
      : eraseCommands(syntax, [command]);
  }

  const written = writeCommand(name, [shape]);
  const [comment] = braceCommentsOf(syntax, node);
  return comment ? [appendToComment(syntax.text, comment, written)] : addComment(game, node, `{${written}}`);
}
