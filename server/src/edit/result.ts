// A game has its result twice: in the marker that ends it, and in a tag.
import type { Game } from "../game/game";
import { markedResult, taggedResult } from "../game/outcome";
import { finalEnding } from "../game/verdict";
import { meaningOfResult, RESULT_MARKER } from "../pgn/results";
import { type GameSyntax, isMovetext, isUnclearTag, tagNamed, type Token } from "../pgn/syntax";
import { startOfLine } from "../text/lines";
import { endOfMatch } from "../text/scan";
import { replaceWord } from "../text/edits";
import { type Edit, remove, textOf } from "../text/span";
import { insertAfter, insertAtStart } from "./insert";
import { setValue } from "./tags";

/** A second marker straight after the first, as typing one beside the old leaves. */
export function spareMarker({ text, tokens, result }: GameSyntax): Token | undefined {
  const next: Token | undefined = result && tokens[tokens.lastIndexOf(result) + 1];
  if (next?.kind !== "prose") return undefined;
  const isMarker = textOf(text, next) === "*" || endOfMatch(RESULT_MARKER, text, next.start) === next.end;
  return isMarker ? next : undefined;
}

/** Each result that the text gives: in its markers, then in its tag. */
export function writtenResults(game: Game): string[] {
  const spare = spareMarker(game.syntax);
  const meanings = [markedResult(game), spare && meaningOfResult(textOf(game.syntax.text, spare))];
  return [...new Set([...meanings, taggedResult(game)].filter((result) => result !== undefined))];
}

function writeMarker(syntax: GameSyntax, result: string): Edit[] {
  const { text, tokens, result: marker } = syntax;
  if (marker) return textOf(text, marker) === result ? [] : [replaceWord(text, marker, result)];
  const last =
    tokens.some(isMovetext) && tokens.findLast((token) => isMovetext(token) || token.kind === "comment");
  return [last ? insertAfter(syntax, last, result) : insertAtStart(syntax, result)];
}

/** Line ends between two markers stay, since the cursor may be on them. */
export function keepOneMarker(syntax: GameSyntax, result: string): Edit[] {
  const { text, result: marker } = syntax;
  const spare = spareMarker(syntax);
  if (!marker || !spare) return writeMarker(syntax, result);
  const lineEnds = text.slice(marker.end, spare.start).replace(/[ \t]/g, "");
  const removal = remove({ start: lineEnds ? startOfLine(text, spare.start) : marker.end, end: spare.end });
  return [...writeMarker(syntax, result).map((edit) => ({ ...edit, text: edit.text.trimEnd() })), removal];
}

/** Leaves one marker, and a tag that agrees with it. */
export function setResult({ syntax }: Game, result: string): Edit[] {
  const tags = syntax.tags.filter(
    (tag) => tag.name === "Result" && !isUnclearTag(tag) && tag.value !== result,
  );
  return [...tags.map((tag) => setValue(tag, result)), ...keepOneMarker(syntax, result)];
}

/**
 * After the main line has changed: a mate gives an open game its result, and takes it away again when it is
 * undone. A PlyCount that was right stays right.
 */
export function followMainLine(before: Game, after: Game): Edit[] {
  const [was, is] = [finalEnding(before)?.result ?? "*", finalEnding(after)?.result ?? "*"];
  const isFollowed = was !== is && writtenResults(after).every((result) => result === "*" || result === was);
  return [
    ...(isFollowed ? setResult(after, is) : []),
    ...recountPlies(after.syntax, before.syntax.mainLine.moves.length, after.syntax.mainLine.moves.length),
  ];
}

/** Changes a PlyCount that was right. */
export function recountPlies(syntax: GameSyntax, oldCount: number, count: number): Edit[] {
  const tag = tagNamed(syntax, "PlyCount");
  const wasRight = tag && !isUnclearTag(tag) && tag.value === String(oldCount);
  return wasRight && count !== oldCount ? [setValue(tag, String(count))] : [];
}
