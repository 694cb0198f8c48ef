import { numberDue } from "../../analysis/numbering";
import { inLanguage } from "../../chess/languages";
import { BLACK, WHITE } from "../../chess/piece";
import type { Position } from "../../chess/position";
import { moveNumberOf, writeSan } from "../../chess/san";
import { choice, type Fix } from "../../lint/rule";
import type { MoveNode } from "../../pgn/syntax";
import { removeTidily } from "../../text/lines";
import { type Edit, insert, replace, textOf } from "../../text/span";
import { countOf, excerpt } from "../../text/wording";
import type { Scoresheet } from "./scoresheet";
import type { Candidate } from "./search";

const atPly = (ply: number): Pick<Position, "moveNumber" | "turn"> => ({
  moveNumber: ply >> 1,
  turn: ply % 2 === 0 ? WHITE : BLACK,
});

/** Puts right the numbers of the entries from `first` on, the first of which now stands at `ply`. */
function renumbering({ entries, replay: { text } }: Scoresheet, first: number, ply: number): Edit[] {
  const isNumbered = entries.some(({ node }) => node.number);
  return entries.slice(first).flatMap(({ node, claimedPly }, at) => {
    const due = numberDue(atPly(ply + at), false);
    if (!node.number) return due && isNumbered ? insert(node.start, due) : [];
    if (claimedPly === ply + at) return [];
    const gap = text.slice(node.number.end, node.start);
    return /^[\s.]*$/.test(gap)
      ? replace({ start: node.number.start, end: node.start }, due)
      : replace(node.number, moveNumberOf(atPly(ply + at)));
  });
}

/** Comments stay. */
function removal(text: string, nodes: MoveNode[]): Edit[] {
  const spans = nodes
    .flatMap((node) => [...(node.number ? [node.number] : []), node])
    .map(({ start, end }) => ({ start, end }));
  const joined = spans.reduce<typeof spans>((runs, span) => {
    const last = runs.at(-1);
    if (last && /^[\s!?.]*$/.test(text.slice(last.end, span.start))) last.end = span.end;
    else runs.push(span);
    return runs;
  }, []);
  return joined.map((span) =>
    removeTidily(text, {
      ...span,
      end: span.end + (/^[!?]*/.exec(text.slice(span.end, span.end + 3))?.[0].length ?? 0),
    }),
  );
}

function changeOf(
  sheet: Scoresheet,
  { change, index, position }: Candidate,
): { what: string; edits: Edit[] } {
  const { text, language } = sheet.replay;
  const ply = 2 * position.moveNumber + position.turn;
  const nodeAt = (offset: number): MoveNode => sheet.entries[index + offset].node;
  const wordAt = (offset: number): string => textOf(text, nodeAt(offset));
  const cite = (words: string[], offset = 0): string =>
    words.map((word, at) => numberDue(atPly(ply + offset + at), at === 0) + excerpt(word)).join(" ");
  switch (change.kind) {
    case "replace": {
      const san = inLanguage(writeSan(position, change.move), language);
      return { what: `Change ${cite([wordAt(0)])} to ${cite([san])}`, edits: [replace(nodeAt(0), san)] };
    }
    case "swap": {
      const { distance } = change;
      return {
        what: `Swap ${cite([wordAt(0)])} and ${cite([wordAt(distance)], distance)}`,
        edits: [replace(nodeAt(0), wordAt(distance)), replace(nodeAt(distance), wordAt(0))],
      };
    }
    case "insert": {
      const words = change.moves.map((move, at) =>
        inLanguage(writeSan(at === 0 ? position : position.after(change.moves[0]), move), language),
      );
      const node = nodeAt(0);
      // The entry's own number goes, and the new moves and the entry are numbered afresh.
      const head = [...words, ""]
        .map(
          (word, at) =>
            numberDue(atPly(ply + at), at === 0 && (node.ply === 0 || isBlacks(sheet, index))) + word,
        )
        .join(" ");
      const start =
        node.number && /^[\s.]*$/.test(text.slice(node.number.end, node.start))
          ? node.number.start
          : node.start;
      return {
        what: `Insert ${cite(words)}`,
        edits: [
          replace({ start, end: node.start }, head),
          ...renumbering(sheet, index + 1, ply + words.length + 1),
        ],
      };
    }
    default: {
      const offsets = Array.from({ length: change.count }, (_, offset) => offset);
      const why = change.kind === "removeKings" ? ", recorded as the kings were put in the centre" : "";
      return {
        what: `Remove ${cite(offsets.map(wordAt))}${why}`,
        edits: [...removal(text, offsets.map(nodeAt)), ...renumbering(sheet, index + change.count, ply)],
      };
    }
  }
}

function isBlacks({ entries }: Scoresheet, index: number): boolean {
  return (entries[index].claimedPly ?? 0) % 2 === 1;
}

/** A repair is never safe: only the player knows what was played. */
export function describe(sheet: Scoresheet, candidate: Candidate): Fix {
  const { entries, failed } = sheet;
  const { what, edits } = changeOf(sheet, candidate);
  const rest = entries[failed].node.line.depth > 0 ? "variation" : "game";
  const gained = countOf(candidate.reach - failed, "more half-move becomes", "more half-moves become");
  return {
    ...choice(
      `${what} (${candidate.reach === entries.length ? `the rest of the ${rest} becomes` : gained} legal)`,
    ),
    edits,
  };
}
