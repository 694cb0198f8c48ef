import { NO_MOVE } from "../chess/move";
import { hasDescriptiveNames } from "../chess/notation/descriptive";
import { descriptiveNotationOf, pieceLettersOf } from "../chess/notation/dialects";
import { ENGLISH, type Language, LANGUAGES } from "../chess/notation/languages";
import { PAWN } from "../chess/piece";
import type { Position } from "../chess/position";
import type { Line, MoveNode } from "../pgn/syntax";
import { textOf } from "../text/span";
import { playedCount, type Replay, replayMoves } from "./replay";
import type { Reuse } from "./reuse";

/** The moves as read in the likeliest language. */
export interface ChosenReplay extends Replay {
  /** Other languages in which every move is legal too, but means something else. */
  rivals: Replay[];
  /** The language that the settings name, in which a respelled game is read first. */
  setting: Language | undefined;
  /** It is read in that language, but every move is legal in English too, and some mean something else. */
  mayBeEnglish: boolean;
}

const FEWEST_DESCRIPTIVE = 4;

const isWhole = (replay: Replay): boolean => replay.failures.length === 0;
const haveSameMoves = (a: Replay, b: Replay): boolean =>
  a.moves.every((move, index) => move === b.moves[index]);

/** A large game has few distinct words, and each is read once. */
function wordCounts(text: string, nodes: readonly MoveNode[]): Map<string, number> {
  const words = new Map<string, number>();
  for (const node of nodes) {
    const word = textOf(text, node);
    words.set(word, (words.get(word) ?? 0) + 1);
  }
  return words;
}

/** How often each piece letter is written. */
function letterCounts(text: string, nodes: readonly MoveNode[]): [letter: string, count: number][] {
  const letters = new Map<string, number>();
  for (const [word, count] of wordCounts(text, nodes))
    for (const letter of pieceLettersOf(word)) letters.set(letter, (letters.get(letter) ?? 0) + count);
  return [...letters];
}

/** Only a word that was not played as plain SAN can have a letter that English lacks. */
function hasForeignLetter({ text, moves, misspellings, kept }: Replay, nodes: readonly MoveNode[]): boolean {
  const unusual = nodes
    .filter(({ index }) => moves[index] === NO_MOVE)
    .concat([...misspellings, ...kept].map(({ node }) => node));
  return letterCounts(text, unusual).some(([letter]) => !ENGLISH.roles.has(letter));
}

/** In PxP and P@e4 anyone needs the letter. */
const writesPawnLetter = ({ text, misspellings }: Replay): boolean =>
  misspellings.some(
    ({ node, written }) =>
      written.role === PAWN &&
      !written.isDrop &&
      !written.description &&
      pieceLettersOf(textOf(text, node))[0] === text[node.start],
  );

/** Nobody writes e4 and then Pf3 for two moves of pawns. */
const mixesPawnLetters = (replay: Replay, nodes: readonly MoveNode[]): boolean =>
  writesPawnLetter(replay) && nodes.some((node) => /^[a-h](?:x[a-h])?\d\W*$/.test(textOf(replay.text, node)));

/** The descriptive notation that the game is in. One N-B3 among algebraic moves may as well be a mistyped Nb3. */
function descriptiveNotationIn(text: string, nodes: readonly MoveNode[]): Language | undefined {
  const counts = new Map<Language, number>();
  let algebraic = 0;
  for (const [word, count] of wordCounts(text, nodes)) {
    const isAlgebraic = /[a-h]\d/i.test(word) && !/[A-D]\d/.test(word);
    const notation = isAlgebraic ? undefined : descriptiveNotationOf(word);
    if (notation) counts.set(notation, (counts.get(notation) ?? 0) + count);
    else if (isAlgebraic) algebraic += count;
  }
  const [[notation, count] = []] = [...counts].sort((a, b) => b[1] - a[1]);
  const opensSo = notation && descriptiveNotationOf(textOf(text, nodes[0])) === notation;
  return count && (opensSo || count >= Math.min(algebraic, FEWEST_DESCRIPTIVE)) ? notation : undefined;
}

export function readMoves(
  text: string,
  mainLine: Line,
  nodes: readonly MoveNode[],
  start: Position,
  setting?: Language,
  reuse?: Reuse,
): ChosenReplay {
  const replayIn = (language: Language): Replay =>
    replayMoves(text, mainLine, nodes.length, start, language, reuse);
  const plain = readAlgebraicMoves(replayIn, nodes, setting);
  const notation =
    !isWhole(plain) && hasDescriptiveNames(start.geometry) && descriptiveNotationIn(text, nodes);
  if (!notation) return plain;
  const described = replayIn(notation);
  return playedCount(described) >= playedCount(plain)
    ? Object.assign(described, { rivals: [], setting, mayBeEnglish: false })
    : plain;
}

function readAlgebraicMoves(
  replayIn: (language: Language) => Replay,
  nodes: readonly MoveNode[],
  setting?: Language,
): ChosenReplay {
  const choose = (replay: Replay, rivals: Replay[] = [], mayBeEnglish = false): ChosenReplay =>
    Object.assign(replay, { rivals, setting, mayBeEnglish });

  const first = replayIn(setting ?? ENGLISH);
  const { text } = first;
  if (setting === ENGLISH) return choose(first);
  const hasPawnLetter = first.misspellings.some(({ node }) => text[node.start] === "P");
  if (isWhole(first) && setting) {
    const english = hasForeignLetter(first, nodes) ? undefined : replayIn(ENGLISH);
    if (!english || !isWhole(english) || haveSameMoves(english, first)) return choose(first);
    // Germans write c4 too, so Bc4 is a bishop's move wherever it can be.
    return writesPawnLetter(first) ? choose(english) : choose(first, [], true);
  }
  if (isWhole(first) && !hasPawnLetter) return choose(first);
  if (!setting && !isWhole(first) && !hasForeignLetter(first, nodes)) return choose(first);

  const letters = letterCounts(text, nodes);
  const countOf = (isCounted: (letter: string) => boolean): number =>
    letters.reduce((sum, [letter, count]) => sum + (isCounted(letter) ? count : 0), 0);
  const coverage = (language: Language): number => countOf((letter) => language.roles.has(letter));
  if (setting) {
    // A file that is being turned into English holds games of both kinds.
    const english = replayIn(ENGLISH);
    return choose(isWhole(english) || coverage(ENGLISH) > coverage(setting) ? english : first);
  }

  // Only a letter that English lacks can overrule English. P, though, is also the Dutch knight.
  const least = isWhole(first) ? countOf(() => true) : coverage(ENGLISH) + 1;
  const most = Math.max(least, ...LANGUAGES.map(coverage));
  const others = LANGUAGES.filter((language) => language !== ENGLISH && coverage(language) === most).map(
    replayIn,
  );
  const possible = [
    ...(isWhole(first) ? [first] : []),
    ...others.sort((a, b) => Number(isWhole(b)) - Number(isWhole(a)) || playedCount(b) - playedCount(a)),
  ];
  const isNatural = (replay: Replay): boolean => isWhole(replay) && !mixesPawnLetters(replay, nodes);
  const ranked = possible.some(isNatural) ? possible.filter(isNatural) : possible;
  // One stray letter must not move the blame to an earlier move that is good English.
  const best = ranked[0] && playedCount(ranked[0]) >= playedCount(first) ? ranked[0] : first;
  const distinct = ranked.filter(
    (replay, index) =>
      isWhole(replay) && !ranked.slice(0, index).some((other) => haveSameMoves(other, replay)),
  );
  return choose(best, distinct.slice(1));
}
