// What a fix must pass to be applied unasked, whether alone or with others.
import { type FileType, splitterOf } from "../document/file-type";
import { doubtOf } from "../game/doubt";
import type { GameHead } from "../game/game";
import { nagsIn } from "../pgn/annotations/notes";
import { readTags } from "../pgn/header";
import { parseGame } from "../pgn/parser";
import { type GameSyntax, isComment, isUnclearTag, type Token } from "../pgn/syntax";
import { type Edit, indexAt } from "../text/span";
import type { Finding, Fix } from "./rule";

/** Such an edit respells or mends one tag, which is right whichever game the tag belongs to. */
function staysInTag({ syntax: { tags } }: GameHead, { start, end }: Edit): boolean {
  const tag = tags[indexAt(tags, start)];
  if (!tag || isUnclearTag(tag)) return false;
  return tag.fault ? start < end && end <= tag.end : tag.start < start && end < tag.end;
}

/** A safe fix becomes a choice if it touches a part of the game that may have been misread. */
function unlessInDoubt(game: GameHead, fix: Fix): Fix {
  if (!fix.isSafe || fix.edits.every((edit) => staysInTag(game, edit))) return fix;
  const { tags, moves } = doubtOf(game);
  const isInDoubt = ({ start, end }: Edit): boolean =>
    (tags !== undefined && start <= tags.end) || (moves !== undefined && end >= moves.start);
  return (tags || moves) && fix.edits.some(isInDoubt) ? { ...fix, isSafe: false } : fix;
}

export function holdBackDoubtfulFixes(game: GameHead, findings: Finding[]): void {
  // Findings may share a fix, which must stay one and be judged once.
  let judged: Map<Fix, Fix> | undefined;
  const judge = (fix: Fix): Fix => {
    const verdict = judged?.get(fix) ?? unlessInDoubt(game, fix);
    (judged ??= new Map()).set(fix, verdict);
    return verdict;
  };
  for (const finding of findings) {
    const { fixes } = finding;
    if (fixes) finding.fixes = () => fixes().map(judge);
  }
}

/** Numbers that a fix may raise and never lower. */
function countsOf({ text, moves, tokens, result, tags, variations }: GameSyntax): number[] {
  const count = (test: (token: Token) => boolean): number => tokens.filter(test).length;
  return [
    moves.length,
    variations.length,
    count(isComment),
    nagsIn(text, tokens).length,
    result ? 1 : 0,
    new Set(tags.map(({ name }) => name)).size,
    -count(({ kind }) => kind === "prose"),
  ];
}

/**
 * Gives a test that a fixed text is still one game, and that no word beside an edit is now read as something less.
 * `parsed` spares parsing the text again.
 */
export function harmlessTo(type: FileType, text: string, parsed?: GameSyntax): (fixed: string) => boolean {
  let before: number[] | undefined;
  const tagsEnd = type === "pgn" ? (readTags(text).at(-1)?.end ?? 0) : 0;
  return (fixed) => {
    if (splitterOf(type)(fixed, 0) < fixed.length) return false;
    if (type !== "pgn") return true;
    // Most fixes touch only the tags, and the moves need not be parsed for those.
    const rest = text.slice(tagsEnd);
    const fixedHead =
      tagsEnd > 0 && /^[\r\n]/.test(rest) && fixed.endsWith(rest) ? fixed.slice(0, -rest.length) : undefined;
    const after = countsOf(parseGame(fixedHead ?? fixed));
    const counts =
      fixedHead === undefined
        ? (before ??= countsOf(parsed?.partsMoves === false ? parsed : parseGame(text)))
        : countsOf(parseGame(text.slice(0, tagsEnd)));
    return counts.every((count, index) => after[index] >= count);
  };
}
