import { counterOf, type Fen } from "../../../chess/fen/fen";
import { type FieldName, isCounter, isShapeless } from "../../../chess/fen/fields";
import { rightsOf } from "../../../chess/fen/rights";
import type { Respacing } from "../../../chess/fen/spacing";
import { OPCODES } from "../../../pgn/opcodes";
import { across, insert, remove, replace, textOf } from "../../../text/span";
import { countOf, excerpt, listOf, quote } from "../../../text/wording";
import { controlProblem } from "../../control-characters";
import { choice, type FenRule, type Fix, type Problem, safeIf } from "../../rule";

const WORDS: Record<FieldName, string> = {
  board: "the board",
  turn: "the side to move",
  castling: "the castling rights",
  enPassant: "the en passant square",
  clock: "the halfmove clock",
  moveNumber: "the move number",
};

/** A lone counter other than 0 may be the move number, and so may an odd word after it. */
function isClockClear({ fields: { clock }, source, span }: Fen): boolean {
  if (!clock) return true;
  const next = /^[ \t]*([^\s;"]*)/.exec(source.slice(span.end, span.end + 80))?.[1] ?? "";
  return counterOf(clock) === 0 && (next === "" || OPCODES.has(next));
}

function completion(fen: Fen, missing: FieldName[], turn: string, castling: string): Fix {
  const { fields } = fen;
  const defaults = {
    board: "",
    turn,
    castling,
    enPassant: "-",
    clock: "0",
    moveNumber: String(fen.impliedMoveNumber),
  };
  const additions = new Map<number, string>();
  let end = fen.span.start;
  for (const name of fields.expected) {
    end = fields[name]?.end ?? end;
    // A variant's own field may stand between the usual ones and the counters.
    if (name === "clock" && !fields.clock && fields.extra && !fields.extra.text.startsWith("+"))
      end = Math.max(end, fields.extra.end);
    if (missing.includes(name)) additions.set(end, `${additions.get(end) ?? ""} ${defaults[name]}`);
  }
  const edits = [...additions].map(([at, text]) => insert(at, text));
  const isAppended = edits.length === 1 && edits[0].start === end;
  const notes = [
    ...(turn === "" ? [] : [`${turn === "w" ? "White" : "Black"} to move`]),
    ...(isAppended || castling === "-" ? [] : [`castling ${castling}`]),
  ];
  const title =
    (isAppended ? `Append "${edits[0].text}"` : `Fill in ${listOf(missing.map((name) => WORDS[name]))}`) +
    (notes.length > 0 ? ` (${notes.join(", ")})` : "");
  return { title, edits, isSafe: missing.every(isCounter) && isClockClear(fen) };
}

/** For a missing field: all the rights that the board allows, and none. */
function castlingChoices({ position, fields }: Fen): string[] {
  const possible = position && !fields.castling ? rightsOf(position).filter((right) => right.isPossible) : [];
  return possible.length > 0 ? [possible.map(({ text }) => text).join(""), "-"] : ["-"];
}

function tooFew(fen: Fen, missing: FieldName[]): Problem {
  const { written, expected, clock, moveNumber } = fen.fields;
  const turns = missing.includes("turn") ? ["w", "b"] : [""];
  return {
    at: across(written),
    message: `This FEN has ${countOf(written.length, "field")} instead of ${expected.length}: it lacks ${listOf(missing.map((name) => WORDS[name]))}.`,
    spoils: missing.every(isCounter) ? undefined : "all",
    fixes: () => [
      ...castlingChoices(fen).flatMap((castling) =>
        turns.map((turn) => completion(fen, missing, turn, castling)),
      ),
      ...(clock && !moveNumber && counterOf(clock)
        ? [choice(`Take ${excerpt(clock.text)} as the move number`, insert(clock.start, "0 "))]
        : []),
    ],
  };
}

function shapeless({ source, span, fields }: Fen): Problem {
  const text = textOf(source, span);
  const joined = text.replace(/(?<!\s)\s*\/\s*/g, "/");
  const at = span.end > span.start ? span : { start: span.start - 1, end: span.end + 1 };
  const shape = `A FEN has ${fields.expected.length} fields parted by spaces, and starts with the ranks parted by slashes.`;
  const fixes = joined === text ? [] : [choice("Remove the spaces between the ranks", replace(span, joined))];
  return {
    at,
    message: `${text.trim() === "" ? "This FEN is empty." : `${quote(text)} is not a FEN.`} ${shape}`,
    spoils: "all",
    fixes: () => fixes,
  };
}

function misspaced({ span }: Fen, { text, cause, isClear }: Respacing): Problem {
  return {
    at: span,
    message:
      cause === "web address"
        ? "This FEN is written as in a web address. Its fields are parted by spaces."
        : `Two fields of this FEN run together. With its spaces, it ends ${quote(text.slice(text.indexOf(" ") + 1))}.`,
    spoils: "all",
    fixes: () => [safeIf(isClear, "Part the fields with spaces", replace(span, text))],
  };
}

export const fenFieldCount: FenRule = {
  name: "fen-field-count",
  level: "error",
  passes: "It has all its fields",
  finds:
    "A FEN without its six fields, with fields that run together, with `_` or `%20` for spaces, or with a control character. If only the counters are missing, the position is still used.",
  fix: "Safe for missing spaces, and for missing counters: append ` 0 1`, with the number of the first written move in a FEN tag. Otherwise a choice, as for a lone counter other than 0. Missing castling rights are offered as those that the board allows, or as none.",
  example: "4k3/8/8/8/8/8/4P3/4K3 w - -",
  fixed: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
  checkFen(fen) {
    const { fields } = fen;
    if (fen.controls) return { ...controlProblem(fen.source, fen.controls), spoils: "all" };
    if (fen.respacing) return misspaced(fen, fen.respacing);
    if (isShapeless(fields)) return shapeless(fen);
    const missing = fields.expected.filter((name) => !fields[name]);
    if (missing.length > 0 && fields.surplus.length === 0) return tooFew(fen, missing);
    if (fields.surplus.length === 0) return undefined;
    const at = across(fields.surplus);
    const text = quote(textOf(fen.source, at));
    const lastField = fields.written[fields.written.length - fields.surplus.length - 1];
    if (missing.length > 0) {
      const message = `This is an EPD line: it has operations, ${text}, where a FEN has its two counters.`;
      return { at, message, fixes: () => [choice('Replace the operations with "0 1"', replace(at, "0 1"))] };
    }
    return {
      at,
      message: `A FEN has ${fields.expected.length} fields, and ${text} comes after the last of them.`,
      fixes: () => [choice(`Remove ${text}`, remove({ start: lastField.end, end: at.end }))],
    };
  },
};
