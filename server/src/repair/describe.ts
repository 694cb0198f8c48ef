import { moveNumberOf, writeSan } from "../chess/notation/san";
import { runsOf } from "../edit/commands";
import { atPly, isInterrupted, numberDue } from "../game/numbering";
import type { Fix } from "../lint/rule";
import { nearNotes } from "../pgn/annotations/notes";
import { numberOf } from "../pgn/move-numbers";
import { isGlyph, type MoveNode } from "../pgn/syntax";
import { joined, removeTidily } from "../text/edits";
import { type Edit, insert, replace, type Span, textOf } from "../text/span";
import { countOf, excerpt } from "../text/wording";
import type { Scoresheet } from "./scoresheet";
import type { Candidate } from "./search";

/** The numbers in the variations of a move that has shifted by whole moves. */
export function shiftVariations(text: string, node: Pick<MoveNode, "variations">, shift: number): Edit[] {
  return (node.variations ?? [])
    .flatMap(({ moves }) => moves)
    .flatMap((inner) => {
      const { number } = inner;
      const own = number
        ? [
            replace(
              number,
              textOf(text, number).replace(/\d+/, (digits) => String(Number(digits) + shift)),
            ),
          ]
        : [];
      return [...own, ...shiftVariations(text, inner, shift)];
    });
}

/** Puts right the numbers of the entries from `first` on, the first of which now stands at `ply`. */
function renumber({ entries, tokens, replay: { text } }: Scoresheet, first: number, ply: number): Edit[] {
  const isNumbered = entries.some(({ node }) => node.number);
  return entries.slice(first).flatMap(({ node, claimedPly }, at) => {
    const inner = node.variations?.[0].moves[0]?.number;
    const shift = inner ? atPly(ply + at).moveNumber - numberOf(text, inner) : 0;
    const edits = shift === 0 ? [] : shiftVariations(text, node, shift);
    const due = numberDue(atPly(ply + at), at > 0 && isInterrupted(tokens, node.tokenIndex));
    if (!node.number) return (ply + at) % 2 === 0 && isNumbered ? [insert(node.start, due), ...edits] : edits;
    if (claimedPly === ply + at) return edits;
    const touchesMove = /^[\s.]*$/.test(text.slice(node.number.end, node.start));
    return [
      touchesMove
        ? replace({ start: node.number.start, end: node.start }, due)
        : replace(node.number, moveNumberOf(atPly(ply + at))),
      ...edits,
    ];
  });
}

/** A move with its ! or ? */
function withSuffix(node: MoveNode): Span {
  const [note] = node.notes;
  return { start: node.start, end: note?.kind === "suffix" && note.start === node.end ? note.end : node.end };
}

const ONLY_CLOCKS = /^\{(?:\s*\[%(?:clk|emt)[^\]}]*\])+\s*\}$/;

/** Its glyphs and its clock go with a move. What someone wrote about it stays. */
function removal(text: string, nodes: MoveNode[]): Edit[] {
  const spans = nodes.flatMap((node) => {
    const notes = nearNotes(node).filter((note) => isGlyph(note) || ONLY_CLOCKS.test(textOf(text, note)));
    return [...(node.number ? [node.number] : []), node, ...notes];
  });
  return runsOf(text, spans, /^[\s.]*$/).map((span) => removeTidily(text, span));
}

function changeOf(
  sheet: Scoresheet,
  { change, index, position }: Candidate,
): { what: string; edits: Edit[] } {
  const { text, language } = sheet.replay;
  const { ply } = position;
  const nodeAt = (offset: number): MoveNode => sheet.entries[index + offset].node;
  const wordAt = (offset: number): string => textOf(text, nodeAt(offset));
  const cite = (words: string[], offset = 0): string =>
    words.map((word, at) => numberDue(atPly(ply + offset + at), at === 0) + excerpt(word)).join(" ");
  switch (change.kind) {
    case "replace": {
      const san = writeSan(position, change.move, language);
      return { what: `Change ${cite([wordAt(0)])} to ${cite([san])}`, edits: [replace(nodeAt(0), san)] };
    }
    case "swap": {
      const { distance } = change;
      const [one, other] = [0, distance].map((offset) => withSuffix(nodeAt(offset)));
      return {
        what: `Swap ${cite([wordAt(0)])} and ${cite([wordAt(distance)], distance)}`,
        edits: [replace(one, textOf(text, other)), replace(other, textOf(text, one))],
      };
    }
    case "insert": {
      const words = change.moves.map((move, at) =>
        writeSan(at === 0 ? position : position.after(change.moves[0]), move, language),
      );
      const node = nodeAt(0);
      const { number, start } = node;
      const moves = `${words.map((word, at) => numberDue(atPly(ply + at), at === 0 && isInterrupted(sheet.tokens, sheet.tokens.lastIndexOf(number ?? node, node.tokenIndex))) + word).join(" ")} `;
      const edits = joined([
        insert(number?.start ?? start, moves),
        ...renumber(sheet, index, ply + words.length),
      ]);
      return { what: `Insert ${cite(words)}`, edits };
    }
    default: {
      const offsets = Array.from({ length: change.count }, (_, offset) => offset);
      const why = change.kind === "removeKings" ? ", recorded as the kings were put in the centre" : "";
      return {
        what: `Remove ${cite(offsets.map(wordAt))}${why}`,
        edits: [...removal(text, offsets.map(nodeAt)), ...renumber(sheet, index + change.count, ply)],
      };
    }
  }
}

/** A repair is never safe: only the player knows what was played. */
export function describe(sheet: Scoresheet, candidate: Candidate): Fix {
  const { entries, failed } = sheet;
  const { what, edits } = changeOf(sheet, candidate);
  const rest = entries[failed].node.line.depth > 0 ? "variation" : "game";
  const gained = countOf(candidate.reach - failed, "more half-move becomes", "more half-moves become");
  const effect = candidate.reach === entries.length ? `the rest of the ${rest} becomes` : gained;
  return { title: `${what} (${effect} legal)`, edits, isSafe: false };
}
