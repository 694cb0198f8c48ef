// Arrows and circles: from %cal and %csl to the board, and back.
import type { Game } from "../../analysis/game";
import { positionAfter } from "../../analysis/positions";
import type { Geometry } from "../../chess/geometry";
import type { Drawing, Ink } from "../../diagram/diagram";
import { type Mark, readMarks } from "../../pgn/commands";
import { bodyOf, type Command } from "../../pgn/comments";
import { type GameSyntax, isComment, type MoveNode, notesAfter } from "../../pgn/syntax";
import { removeTidily } from "../../text/lines";
import { type Edit, insert, replace, textOf } from "../../text/span";
import { moveAfter } from "./branches";
import { insertAfter, insertAtStart, numberResumed } from "./insertion";
import { commandsOn, commentsOn } from "./notes";

const INKS: Record<string, Ink> = { G: "green", R: "red", Y: "yellow", O: "yellow", B: "blue", C: "blue" };

const marksOf = ({ name, operands }: Command): Mark[] =>
  ((name === "cal" || name === "csl") && readMarks(name, operands)) || [];

export function drawingsOn(syntax: GameSyntax, node: MoveNode | undefined, geometry: Geometry): Drawing[] {
  return commandsOn(syntax, node)
    .flatMap(marksOf)
    .map(({ from, to, ink }) => ({
      from: geometry.squareNamed(from),
      to: geometry.squareNamed(to),
      ink: INKS[ink],
    }))
    .filter(({ from, to }) => from && to);
}

function writeCommand(name: string, marks: Mark[]): string {
  const cell = (written: string): string => written.padStart(2, "0");
  const operands = marks.map(({ ink, from, to }) => ink + cell(from) + (name === "cal" ? cell(to) : ""));
  return `[%${name} ${operands.join(",")}]`;
}

/** A comment that held nothing else goes too. */
function erasing({ text, comments }: GameSyntax, command: Command): Edit {
  const comment = comments.find(({ end }) => end >= command.end);
  const isAlone = comment && textOf(text, bodyOf(text, comment)).trim() === textOf(text, command);
  return removeTidily(text, isAlone ? comment : command);
}

/** Adds a mark to the position after `node`. The same mark again erases it, and another ink recolours it. */
export function toggling(
  { syntax, replay }: Game,
  node: MoveNode | undefined,
  mark: Mark,
  lineEnd: string,
): Edit[] | undefined {
  if (!replay || ![mark.from, mark.to].every((cell) => replay.start.geometry.squareNamed(cell)))
    return undefined;
  const name = mark.from === mark.to ? "csl" : "cal";
  const hasSameEnds = ({ from, to }: Mark): boolean => from === mark.from && to === mark.to;
  const commands = commandsOn(syntax, node).filter(
    (found) => found.name === name && marksOf(found).length > 0,
  );
  const command = commands.find((found) => marksOf(found).some(hasSameEnds)) ?? commands.at(0);
  if (command) {
    const marks = marksOf(command).filter((old) => !hasSameEnds(old));
    if (marksOf(command).find(hasSameEnds)?.ink !== mark.ink) marks.push(mark);
    return [marks.length > 0 ? replace(command, writeCommand(name, marks)) : erasing(syntax, command)];
  }

  const written = writeCommand(name, [mark]);
  const comment = commentsOn(syntax, node).find(({ kind }) => kind === "comment");
  // At the end, since other programs look for an engine's score at the start.
  if (comment) {
    const head = syntax.text.slice(comment.start, comment.end - 1).trimEnd();
    return [insert(comment.start + head.length, head === "{" ? written : ` ${written}`)];
  }
  if (!node) return [insertAtStart(syntax, `{${written}}`, lineEnd)];
  const last = notesAfter(syntax, node).findLast((token) => !isComment(token)) ?? node;
  return [
    insertAfter(syntax, last, `{${written}}`, lineEnd),
    ...numberResumed(moveAfter(syntax, node), positionAfter(replay, node)),
  ];
}
