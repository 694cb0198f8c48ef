import type { PositionRecord } from "../../game/record";
import { commandsIn } from "../../pgn/annotations/commands";
import { bodyOf } from "../../pgn/annotations/comments";
import { nearNotes } from "../../pgn/annotations/notes";
import { placeAt, tokenIndexAt } from "../../pgn/cursor";
import { endOfTags, type GameSyntax, isComment, numberedSpan } from "../../pgn/syntax";
import type { Place, Range } from "../../text/lines";
import { across, type Span, touches } from "../../text/span";
import type { OpenFile } from "../file/open-file";

const whole = (items: readonly Span[]): Span[] => (items.length > 0 ? [across(items)] : []);

function partsOfGame(syntax: GameSyntax, offset: number): Span[] {
  const { text, tokens, tags, variations } = syntax;
  const token = tokens[Math.max(0, tokenIndexAt(syntax, offset))];
  if (!token) return [];
  const { after } = placeAt(syntax, offset);
  const firstOfMoves = tokenIndexAt(syntax, endOfTags(syntax) - 1) + 1;
  return [
    token,
    ...(isComment(token) ? [bodyOf(text, token), ...commandsIn(text, token)] : []),
    ...tags.map((tag) => tag.valueSpan),
    ...(after ? [numberedSpan(after), across([after.number ?? after, after, ...nearNotes(after)])] : []),
    ...variations.flatMap(({ open, close }) =>
      open && close && open.start <= offset && offset <= close.end
        ? [{ start: open.end, end: close.start }, across([open, close])]
        : [],
    ),
    ...whole(tags),
    ...whole(tokens.slice(firstOfMoves)),
    ...whole(tokens),
  ];
}

function partsOfRecord({ fen, operations }: PositionRecord): Span[] {
  if (!fen) return [];
  const words = operations.map(({ opcode, operands }) => [opcode, ...operands]);
  return [
    ...(fen.board?.ranks ?? []),
    ...fen.fields.written,
    fen.span,
    ...words.flat(),
    ...words.map(across),
    across([fen.span, ...words.flat()]),
  ];
}

/** Ever larger ranges around a cursor, each holding the one before. */
export function selectionRanges(file: OpenFile, at: Place): Range[] {
  const { entry, analysis, offset } = file.locate(at);
  const parts = analysis.kind === "game" ? partsOfGame(analysis.syntax, offset) : partsOfRecord(analysis);
  const spans: Span[] = [];
  for (const part of parts
    .filter((span) => touches(span, offset))
    .sort((a, b) => a.end - a.start - (b.end - b.start))) {
    const last = spans.at(-1);
    if (
      !last ||
      (part.start <= last.start && part.end >= last.end && part.end - part.start > last.end - last.start)
    )
      spans.push(part);
  }
  const lines = entry.lines();
  return spans.map((span) => lines.rangeOf(span));
}
