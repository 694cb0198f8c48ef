import type { Game } from "../analysis/game";
import { numbererOf } from "../analysis/numbering";
import type { MoveNode, Token } from "../pgn/syntax";
import { textOf } from "../text/span";
import { LineWriter } from "./line-writer";

export const FORMAT_STYLES = ["export", "indented"] as const;
export type FormatStyle = (typeof FORMAT_STYLES)[number];

/** A token with the parentheses, number and suffix that stay on its line. */
interface Unit {
  kind: Token["kind"];
  text: string;
  opens: number;
  closes: number;
  isOnOwnLine: boolean;
}

/** The number that each move is due, unless the written ones are evidence of a slip and must stay. */
function numbererFor({
  syntax,
  replay,
}: Game): ((node: MoveNode, isInterrupted: boolean) => string) | undefined {
  if (!replay || replay.failures.length > 0 || replay.wrongNumbers.length > 0) return undefined;
  // A number with no move after it may be a year or a remark.
  if (
    syntax.tokens.filter(({ kind }) => kind === "number").length >
    syntax.moves.filter((node) => node.number).length
  )
    return undefined;
  return numbererOf(syntax, replay.start);
}

function unitsOf(game: Game, tokens: Token[]): Unit[] {
  const { text, moves } = game.syntax;
  const numberFor = numbererFor(game);
  const units: Unit[] = [];
  let opens = 0;
  let nextMove = 0;
  let isInterrupted = true;
  tokens.forEach((token, index) => {
    const { kind } = token;
    const last = units.at(-1);
    const before = opens === 0 && last?.closes === 0 ? last.kind : undefined;
    let written = textOf(text, token);
    if (kind === "open") opens++;
    else if (
      kind === "close" &&
      opens === 0 &&
      last &&
      last.kind !== "line-comment" &&
      last.kind !== "escape"
    )
      last.closes++;
    else if (numberFor && (kind === "number" || kind === "dots")) return;
    else if (last && ((kind === "suffix" && before === "move") || (kind === "dots" && before === "number")))
      last.text += written;
    else if (last && kind === "move" && before === "number")
      Object.assign(last, { kind, text: `${last.text} ${written.replace(/\s+/g, " ")}` });
    else {
      if (kind === "move")
        written = (numberFor?.(moves[nextMove], isInterrupted) ?? "") + written.replace(/\s+/g, " ");
      // A command that was broken across lines is joined again.
      if (kind === "comment")
        written = written.replace(/\[%\w[^[\]]{0,200}\]/g, (command) =>
          command.replace(/\s*[\r\n]\s*/g, " "),
        );
      const isOnOwnLine =
        kind === "escape" ||
        (kind === "line-comment" && /[\r\n]/.test(text.slice(tokens[index - 1]?.end, token.start)));
      units.push({
        kind,
        text: kind === "close" ? "" : written,
        opens,
        closes: kind === "close" ? 1 : 0,
        isOnOwnLine,
      });
      opens = 0;
    }
    if (kind === "move") nextMove++;
    if (kind !== "suffix" && kind !== "nag" && kind !== "symbol") isInterrupted = kind !== "move";
  });
  return units;
}

export function layOutMovetext(game: Game, tokens: Token[], style: FormatStyle): string[] {
  const writer = new LineWriter();
  const isIndented = style === "indented";
  let depth = 0;
  for (const { kind, text, opens, closes, isOnOwnLine } of unitsOf(game, tokens)) {
    depth += opens;
    if (isIndented && opens > 0) writer.endLine();
    if (isIndented) writer.indent = "  ".repeat(Math.min(depth, 20));
    const whole = "(".repeat(opens) + text + ")".repeat(closes);
    if (kind === "escape" || kind === "line-comment") {
      if (opens > 0) writer.word("(".repeat(opens));
      if (isOnOwnLine) writer.endLine();
      writer.append((writer.isAtLineStart ? (kind === "escape" ? "" : writer.indent) : " ") + text);
      writer.endLine();
    } else if (kind === "comment") writer.comment(whole, !isIndented);
    else writer.word(whole);
    depth -= closes;
    if (isIndented && closes > 0) writer.endLine();
  }
  return writer.finish();
}
