import { followsMove, numbererFor } from "../game/export-format";
import type { Game } from "../game/game";
import { isInterrupted } from "../game/numbering";
import { NAG_OF_SIGN } from "../pgn/annotations/glyphs";
import type { Token } from "../pgn/syntax";
import { textOf } from "../text/span";
import { LineWriter } from "./line-writer";

export const FORMAT_STYLES = ["export", "indented"] as const;
export type FormatStyle = (typeof FORMAT_STYLES)[number];

interface MovetextLayout {
  style: FormatStyle;
  /** Follows the export format to the letter, where the usual layout is easier to read. */
  isStrict: boolean;
  writesNags: boolean;
}

/** A token with the parentheses, number and suffix that stay on its line. */
interface Unit {
  kind: Token["kind"];
  text: string;
  opens: number;
  closes: number;
  isOnOwnLine: boolean;
}

export const withoutTabs = (text: string): string => text.replace(/[\t\v]/g, " ");

function unitsOf(game: Game, tokens: Token[], { isStrict, writesNags }: MovetextLayout): Unit[] {
  const { text, moves } = game.syntax;
  // Without its dots, the ? that stands for an unknown move in 1. d4 ... ? would judge d4.
  const needsDots =
    isStrict && tokens.some(({ kind }, index) => kind === "suffix" && tokens[index - 1]?.kind === "dots");
  const numberFor = needsDots ? undefined : numbererFor(game);
  const units: Unit[] = [];
  let opens = 0;
  let nextMove = 0;
  tokens.forEach((token, index) => {
    const isSuffixToReplace = writesNags && token.kind === "suffix" && followsMove(tokens, index);
    const nag = isSuffixToReplace ? NAG_OF_SIGN.get(textOf(text, token)) : undefined;
    const kind = nag === undefined ? token.kind : "nag";
    const last = units.at(-1);
    const before = opens === 0 && last?.closes === 0 ? last.kind : undefined;
    let written = nag === undefined ? textOf(text, token) : `$${nag}`;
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
        written =
          (numberFor?.(moves[nextMove], isInterrupted(tokens, index, isStrict)) ?? "") +
          written.replace(/\s+/g, " ");
      // A command that was broken across lines is joined again.
      if (kind === "comment")
        written = written.replace(/\[%\w[^[\]]{0,200}\]/g, (command) =>
          command.replace(/[ \t]*[\r\n][\t-\r ]*/g, " "),
        );
      if (isStrict && kind !== "escape") written = withoutTabs(written).replace(/(?<! ) +(?=[\r\n]|$)/g, "");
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
  });
  return units;
}

export function layOutMovetext(game: Game, tokens: Token[], layout: MovetextLayout): string[] {
  const writer = new LineWriter();
  const isIndented = layout.style === "indented";
  let depth = 0;
  for (const { kind, text, opens, closes, isOnOwnLine } of unitsOf(game, tokens, layout)) {
    depth += opens;
    if (isIndented && opens > 0) writer.endLine();
    if (isIndented) writer.indent = "  ".repeat(Math.min(depth, 20));
    const whole = "(".repeat(opens) + text + ")".repeat(closes);
    if (kind === "escape" || kind === "line-comment") {
      if (opens > 0) writer.word("(".repeat(opens));
      if (isOnOwnLine || (layout.isStrict && !writer.fits(text))) writer.endLine();
      writer.append((writer.isAtLineStart ? (kind === "escape" ? "" : writer.indent) : " ") + text);
      writer.endLine();
    } else if (kind === "comment") writer.comment(whole, !isIndented);
    else if (layout.isStrict && !isIndented && kind === "move") {
      // The standard fills a line with as many tokens as fit, so a number may end it.
      for (const word of whole.split(/(?<=^\(*\d+\.+) (?=\S+$)/)) writer.word(word);
    } else writer.word(whole);
    depth -= closes;
    if (isIndented && closes > 0) writer.endLine();
  }
  return writer.finish();
}
