// Takes a game back from plain data. It is written as PGN and read like any other, so no move goes unchecked.
import { readFen, startPosition } from "../chess/fen/fen";
import { keyOf } from "../chess/key";
import { ENGLISH } from "../chess/notation/languages";
import { moveNumberOf } from "../chess/notation/san";
import type { Variant } from "../chess/variant";
import { chess960 } from "../chess/variants/chess960";
import { variantNamed, variantShownBy } from "../chess/variants/registry";
import { standard } from "../chess/variants/standard";
import { analyzeGame } from "../game/game";
import type { Refusal } from "../game/readable";
import { evalCommand, isMateOnBoard } from "../pgn/annotations/commands";
import { parseGame } from "../pgn/parser";
import { meaningOfResult } from "../pgn/results";
import { tagNamed } from "../pgn/syntax";
import { writeTag } from "../pgn/tags/tag-pair";
import type { GameTree } from "../tree/tree";
import { commentWord } from "../tree/write-game";
import type { GameInput, MoveInput, UnreadableGame } from "./plain";
import { shapeErrorOf } from "./plain-shape";
import { readGame } from "./to-plain";

const notesOf = (nags?: number[], comments?: string[]): string[] => [
  ...(nags ?? []).map((nag) => `$${nag}`),
  ...(comments ?? []).map((comment) => `${commentWord(comment).text}\n`),
];

/** `order` gets the moves in the order of the text. */
function writeLine(moves: MoveInput[], words: string[], order: MoveInput[], isVariation = false): void {
  for (const move of moves) {
    order.push(move);
    const word = move.san ?? (move.uci === "0000" ? "--" : move.uci);
    words.push([...notesOf([], move.commentsBefore), word, ...notesOf(move.nags, move.comments)].join(" "));
    // A program may have made a variation the main line, or part of another.
    if (!isVariation || move !== moves[0]) words.push(notesOf([], move.commentsAfterVariation).join(" "));
    for (const line of move.variations ?? []) {
      words.push("(");
      writeLine(line, words, order, true);
      words.push([")", ...notesOf([], line.at(0)?.commentsAfterVariation)].join(" "));
    }
  }
}

/** The tags, and those that it takes to say what only the fields `variant` and `fen` do. */
function tagsOf({ tags: given, variant: name, fen }: GameInput, variant: Variant): Map<string, string> {
  const tags = new Map(Object.entries(given ?? {}).map(([key, value]) => [key, String(value)]));
  if (fen && !tags.has("FEN")) {
    const { position } = readFen(variant, fen);
    const usual = startPosition(variant);
    if (!position || position.ply !== usual.ply || keyOf(position) !== keyOf(usual))
      tags.set("SetUp", "1").set("FEN", fen);
  }
  const implied = variantShownBy(tags.get("FEN") ?? "") === chess960 ? chess960 : standard;
  if (name && variantNamed(name) !== implied && /^[-?]?$/.test(tags.get("Variant")?.trim() ?? ""))
    tags.set("Variant", name);
  return tags;
}

function clockCommand(seconds: number): string {
  const milliseconds = Math.round(1000 * Math.abs(seconds));
  const time = new Date(milliseconds % 3_600_000).toISOString().slice(14, 23);
  return `[%clk ${seconds < 0 ? "-" : ""}${Math.floor(milliseconds / 3_600_000)}:${time.replace(/\.?0{1,3}$/, "")}]`;
}

/** A clock or a score that no comment gives becomes one. */
export function treeOfPlain(value: unknown): GameTree | Refusal {
  const shapeError = shapeErrorOf(value);
  if (shapeError) return { reason: shapeError };
  const game = value as GameInput;
  if (game.isPartial)
    return {
      reason:
        'It is only the part of a game before its error. Write the game that it came from, or remove "isPartial" to give up the rest.',
    };
  const named =
    variantNamed(game.tags?.Variant?.toString() ?? "") ?? variantNamed(game.variant ?? "") ?? standard;
  const variant = named.dialectFor?.(game.fen ?? "") ?? named;
  const tags = tagsOf(game, variant);
  // A FEN tag without counters takes its move number from the text.
  const start = readFen(variant, game.fen ?? tags.get("FEN") ?? variant.startFen).position;
  const words = [...tags].map(([name, text]) => `${writeTag(name, text)}\n`);
  // Without a tag above it, a line of notes could pass for a title.
  if (tags.size === 0) words.push(`${writeTag("Event", "?")}\n`);
  words.push(notesOf(game.nags, game.comments).join(" "));
  if (start && game.moves.length > 0) words.push(moveNumberOf(start));
  const order: MoveInput[] = [];
  writeLine(game.moves, words, order);
  const read = readGame(analyzeGame(`${words.join(" ")} *\n`, { pieceLetters: ENGLISH }));
  if ("reason" in read) return read;
  if (read.sources.size !== order.length) return { reason: "Not each of its moves is one move." };
  for (const [node, { index }] of read.sources) {
    const [{ clock, score }, known] = [order[index], read.readingsOf(node)];
    const commands = [
      ...(score && !known.score && !isMateOnBoard(score) ? [evalCommand(score)] : []),
      ...(typeof clock === "number" && known.clock === undefined ? [clockCommand(clock)] : []),
    ];
    if (commands.length > 0) node.comments = [...node.comments, commands.join(" ")];
  }
  const result = meaningOfResult(game.result ?? tags.get("Result") ?? "") ?? "*";
  return { ...read.tree, tags: tags.size === 0 ? [] : read.tree.tags, heading: game.heading ?? [], result };
}

/** Its text as it was. Without a result, or with a comment left open, it could take the next game for its own. */
export function pgnOfUnreadable({ text }: UnreadableGame): string {
  const body = text.trimEnd();
  const result = meaningOfResult(tagNamed(parseGame(body), "Result")?.value ?? "") ?? "*";
  const ending = ["", `\n${result}`, `}\n${result}`].find((tried) => parseGame(body + tried).result);
  return `${body}${ending ?? ""}\n\n`;
}
