// Makes one line of two with the same position, in a FEN or EPD file.
import type { Refusal } from "../game/readable";
import { parseEpdLine, positionLine } from "../pgn/epd";
import { applyEdits, insert } from "../text/span";
import { excerpt } from "../text/wording";
import type { MergedCopies } from "./merge-copies";

/** Two lines with one position may well differ in these. */
const COUNTERS = ["hmvc", "fmvn"];

interface Line {
  above: string;
  end: number;
  /** The opcode of each, by its whole text. */
  operations: Map<string, string>;
  /** A string lacks its closing quote. */
  isOpen: boolean;
}

function readLine(text: string): Line {
  const line = positionLine(text) ?? { start: 0, end: 0 };
  const { operations } = parseEpdLine(text, line);
  return {
    above: text.slice(0, line.start).trim(),
    end: line.end,
    operations: new Map(
      operations.map(({ opcode, operands }) => [
        [opcode, ...operands].map((word) => word.text).join(" "),
        opcode.text,
      ]),
    ),
    isOpen: operations.some(({ unclosedString }) => unclosedString),
  };
}

/** The kept line of an EPD or FEN file, with the operations that only the other has. `isEpd` is for the kept line's file. */
export function mergePositions(text: string, otherText: string, isEpd: boolean): MergedCopies | Refusal {
  const [kept, other] = [readLine(text), readLine(otherText)];
  if (other.above !== "" && other.above !== kept.above) return { reason: "It has a comment above it." };
  const opcodes = new Set(kept.operations.values());
  const missing = [...other.operations].filter(
    ([written, opcode]) => !kept.operations.has(written) && !COUNTERS.includes(opcode),
  );
  const unchanged = { text, gains: [], differingTags: [], disagreements: [] };
  if (missing.length === 0) return unchanged;
  const clash = missing.find(([, opcode]) => opcodes.has(opcode));
  if (clash) return { reason: `They differ in their ${excerpt(clash[1])} operation.` };
  if (!isEpd || kept.isOpen || other.isOpen) return { reason: "Its operations do not fit on that line." };
  const semicolon = opcodes.size > 0 && text[kept.end - 1] !== ";" ? ";" : "";
  const added = semicolon + missing.map(([written]) => ` ${written};`).join("");
  return { ...unchanged, text: applyEdits(text, [insert(kept.end, added)]), gains: ["operations"] };
}
