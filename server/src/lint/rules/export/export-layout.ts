import { hasSyntaxError } from "../../../game/outcome";
import { type GameSyntax, isComment, type Token } from "../../../pgn/syntax";
import { matchesIn } from "../../../text/scan";
import { type Edit, insert, remove, replace, type Span, textOf } from "../../../text/span";
import { choice, type Report, type Rule, safe } from "../../rule";

const FAULTS = {
  tag: 'The export format has each tag on a line of its own, written [Name "value"].',
  afterTags: "The export format has one empty line after the tags.",
  tab: "The export format has no tabs.",
  gap: "The export format parts moves by one space or one line break, and no line starts or ends with a space.",
  afterGame: "The export format has one empty line after a game.",
};
type Fault = keyof typeof FAULTS;
type Note = (fault: Fault, span: Span, due: string) => void;

const breaksLine = (gap: string): boolean => /[\r\n]/.test(gap);

const blanksAfter = (text: string, { end }: Token): Span => ({
  start: end,
  end: end + text.slice(end).search(/[^ \t-\r]|$/),
});

function checkTags({ text, tags, tokens }: GameSyntax, note: Note): void {
  if (tags.length === 0) return;
  const last = tokens.lastIndexOf(tags[tags.length - 1]);
  let next = 0;
  tokens.slice(0, last + 1).forEach((token, index) => {
    if (token !== tags[next]) return;
    const tag = tags[next++];
    const gap = { start: tokens[index - 1]?.end ?? 0, end: tag.start };
    // Empty lines may stand above a game, but not among its tags.
    const above = textOf(text, gap).replace(/[^\r\n]/g, "") || (index === 0 ? "" : "\n");
    note("tag", gap, next === 1 ? above : "\n");
    note("tag", { start: tag.start, end: tag.nameStart }, "[");
    note("tag", { start: tag.nameStart + tag.writtenName.length, end: tag.valueSpan.start }, ' "');
    note("tag", { start: tag.valueSpan.end, end: tag.end }, '"]');
  });
}

/** The standard leaves the layout of variations open, so their lines may be indented. */
function checkMovetext({ text, tags, tokens, result }: GameSyntax, note: Note): void {
  const gapBefore = (index: number): Span => ({ start: tokens[index - 1].end, end: tokens[index].start });
  let first = tags.length > 0 ? tokens.lastIndexOf(tags[tags.length - 1]) + 1 : tokens.length;
  if (tokens[first]?.kind === "line-comment" && !breaksLine(textOf(text, gapBefore(first)))) first++;
  if (first < tokens.length) note("afterTags", gapBefore(first), "\n\n");
  let depth = 0;
  for (let index = first + 1; index < tokens.length && tokens[index - 1] !== result; index++) {
    if (tokens[index - 1].kind === "open") depth++;
    if (tokens[index - 1].kind === "close") depth--;
    const gap = textOf(text, gapBefore(index));
    if (gap === "" || gap === " ") continue;
    const mayIndent = depth > 0 || tokens[index].kind === "open";
    const indent = mayIndent ? (/[\r\n]( *)$/.exec(gap)?.[1] ?? "") : "";
    note(/[\t\v]/.test(gap) ? "tab" : "gap", gapBefore(index), breaksLine(gap) ? `\n${indent}` : " ");
  }
}

function checkTabs({ text, tokens, result }: GameSyntax, note: Note): void {
  const check = (span: Span): void => {
    for (const tab of matchesIn(text, span, /[\t\v]/g)) note("tab", tab, " ");
  };
  tokens.forEach((token, index) => {
    if (isComment(token)) check(token);
    if (result && token.start > result.start) check({ start: tokens[index - 1].end, end: token.start });
  });
}

function checkAfterResult({ text, tokens }: GameSyntax, result: Token, report: Report): void {
  const comment = tokens.find(({ kind, start }) => kind === "comment" && start >= result.end);
  if (!comment) return;
  const { end } = tokens[tokens.indexOf(comment) - 1];
  report({
    at: comment,
    message: "In the export format the result comes last. Other programs give this comment to the next game.",
    fixes: () => [
      choice(
        "Move the comment before the result",
        insert(result.start, `${textOf(text, comment)} `),
        remove({ start: end, end: comment.end }),
      ),
    ],
  });
}

export const exportLayout: Rule = {
  name: "export-layout",
  level: "off",
  finds:
    "White space other than the export format's: two tags on a line, a tab, a doubled space, or no single empty line " +
    "after the tags and after the game. Also a comment after the result. A game gets one finding of each kind.",
  fix: "Safe: mend the white space. A choice: move the comment before the result.",
  example: '[Event "?"] [Site "?"]',
  fixed: '[Event "?"]\n[Site "?"]',
  checkPlay(game, report) {
    const { syntax } = game;
    const { text, tokens, tags, result } = syntax;
    if (tags.length === 0 || tags.some(({ fault }) => fault) || hasSyntaxError(game)) return;
    const faults = new Map<Fault, Edit[]>();
    const note: Note = (fault, span, due) => {
      const written = textOf(text, span);
      const isSame = written === due || written.replace(/\r\n?/g, "\n") === due;
      // A byte order mark or Ctrl-Z stays where it is.
      if (isSame || written.includes("\ufeff") || written.includes("\x1a")) return;
      if (!faults.has(fault)) faults.set(fault, []);
      faults.get(fault)?.push(replace(span, due));
    };
    checkTags(syntax, note);
    checkMovetext(syntax, note);
    checkTabs(syntax, note);
    if (result) note("afterGame", blanksAfter(text, tokens[tokens.length - 1]), "\n\n");
    for (const [fault, edits] of faults) {
      // A missing space has no characters to point at, so the one before it stands in.
      const [{ start, end }] = edits;
      report({
        at: { start: start < end ? start : start - 1, end },
        message: FAULTS[fault],
        fixes: () => [{ ...safe("Write the export format's white space"), edits }],
      });
    }
    if (result) checkAfterResult(syntax, result, report);
  },
};
