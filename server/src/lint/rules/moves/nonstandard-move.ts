import { pieceLettersOf } from "../../../chess/notation/dialects";
import { ENGLISH } from "../../../chess/notation/languages";
import { PAWN } from "../../../chess/piece";
import { doubtOf } from "../../../game/doubt";
import type { ChosenReplay } from "../../../game/language-choice";
import type { Misspelling, Replay } from "../../../game/replay";
import type { GameSyntax } from "../../../pgn/syntax";
import { replaceWord } from "../../../text/edits";
import { type Edit, insert, textOf } from "../../../text/span";
import { excerpt, listOf } from "../../../text/wording";
import { choice, type Fix, type Report, type Rule, safeIf } from "../../rule";
import { hasFalseCapture, hasFalseCheck, respelling } from "./signs";

const respell = ({ text }: Replay, misspelling: Misspelling): Edit =>
  replaceWord(text, misspelling.node, respelling(misspelling));
const dialectMoves = (replay: Replay): Misspelling[] => replay.misspellings.filter(({ isSan }) => !isSan);

/** Under a set language, English letters that it shares would be read its way again: R is the French king. */
function wouldReadAsEnglish(replay: ChosenReplay): boolean {
  const { setting, language } = replay;
  if (!setting || (setting !== language && !language.isDescriptive)) return true;
  const letters = dialectMoves(replay).flatMap(({ bare }) => pieceLettersOf(bare));
  const roles = letters.map((letter) => setting.roles.get(letter));
  return (
    roles.includes(undefined) || roles.every((role, index) => role === ENGLISH.roles.get(letters[index]))
  );
}

/**
 * A word such as PxP takes its meaning from the position, so after a slip it is still legal but another move.
 * Any sign of a slip is reason enough to keep the words.
 */
const isUnderstood = ({ failures, wrongNumbers, misspellings }: Replay): boolean =>
  failures.length === 0 &&
  wrongNumbers.length === 0 &&
  !misspellings.some((move) => move.isInDoubt || hasFalseCheck(move) || hasFalseCapture(move));

/** Letters change for a whole game at once, since a game in two languages can be read in neither. */
function translations(replay: ChosenReplay, isSound: boolean): Fix[] {
  const fixFor = (reading: Replay): Fix => ({
    ...choice(`Write all moves in standard notation, reading them as ${reading.language.name}`),
    edits: dialectMoves(reading).map((misspelling) => respell(reading, misspelling)),
  });
  const isSafe =
    replay.rivals.length === 0 &&
    !replay.mayBeEnglish &&
    replay.failures.length === 0 &&
    replay.end !== undefined &&
    wouldReadAsEnglish(replay) &&
    (!replay.language.isDescriptive || isSound);
  return [{ ...fixFor(replay), isSafe }, ...replay.rivals.map(fixFor)];
}

const isLowerCasePiece = ({ text }: Replay, { node, written }: Misspelling): boolean =>
  written.role > PAWN && /[a-z]/.test(text[node.start]);

/** bc4 is a bishop's move, or else a capture by the b-pawn that cannot be played. */
function mayBePawnCapture(replay: Replay, misspelling: Misspelling): boolean {
  const { files, fileOf } = replay.start.geometry;
  const file = files.indexOf(replay.text[misspelling.node.start]);
  return (
    isLowerCasePiece(replay, misspelling) &&
    file >= 0 &&
    Math.abs(file - fileOf[misspelling.written.to]) === 1
  );
}

function reportUnspacedMoves({ text, tokens }: GameSyntax, isSafe: boolean, report: Report): void {
  tokens.forEach((move, index) => {
    const next = tokens[index + 1];
    if (move.kind !== "move" || next?.start !== move.end || (next.kind !== "move" && next.kind !== "number"))
      return;
    report({
      at: { start: move.start, end: next.end },
      message: `A space is missing between ${textOf(text, move)} and ${textOf(text, next)}`.replace(
        /\.*$/,
        ".",
      ),
      fixes: () => [safeIf(isSafe, "Add the space", insert(move.end, " "))],
    });
  });
}

export const nonstandardMove: Rule = {
  name: "nonstandard-move",
  level: "warning",
  finds:
    "A move that is not in standard algebraic notation: `0-0`, `e2e4`, `Ng1-f3`, `nf3`, `Pe4`, `a8Q`, `ed5`, `B:f7`, `e.p.`, `5254`, `---`, `e4e5` for two moves, figurines, shorthand such as `QxQ`, [descriptive notation](notations.md), " +
    "or another language's piece letters. It is read as meant. A game is English unless the setting, or a letter that English lacks, says otherwise.",
  fix: "Safe where all languages that fit the whole game agree, otherwise a choice: write standard notation. Shorthand and descriptive notation wait while any move is in doubt.",
  example: "1. e4 e5 2. Sf3 Sc6 3. Lb5 *",
  fixed: "1. e4 e5 2. Nf3 Nc6 3. Bb5 *",
  checkMoveFlaws({ game, replay, isSpoiled }, report) {
    if (game?.syntax.partsMoves) reportUnspacedMoves(game.syntax, replay.failures.length === 0, report);
    const typesLowerCase = replay.misspellings.some(
      (misspelling) => isLowerCasePiece(replay, misspelling) && !mayBePawnCapture(replay, misspelling),
    );
    const isTranslated = replay.language !== ENGLISH || replay.rivals.length > 0;
    const { isDescriptive } = replay.language;
    let sound: boolean | undefined;
    const isSound = (): boolean =>
      (sound ??=
        !isSpoiled && replay.rivals.length === 0 && isUnderstood(replay) && !(game && doubtOf(game).moves));
    let shared: Fix[] | undefined;
    for (const misspelling of replay.misspellings) {
      if (misspelling.isSan) continue;
      const word = textOf(replay.text, misspelling.node);
      const san = respelling(misspelling);
      const languages = [replay, ...replay.rivals].map(({ language }) => language.name);
      const usesLetters = isTranslated && !isDescriptive && pieceLettersOf(word).length > 0;
      const others = replay.mayBeEnglish ? [ENGLISH.name] : languages.slice(1);
      const doubt =
        others.length > 0 ? ` The game also makes sense, with other moves, in ${listOf(others)}.` : "";
      // Dashes may also stand for a move that is not known.
      const hasOtherMeaning =
        (misspelling.written.isNull && replay.failures.length > 0) ||
        (!typesLowerCase && mayBePawnCapture(replay, misspelling));
      const isSafe =
        !isSpoiled &&
        !hasOtherMeaning &&
        (!misspelling.written.description || isSound()) &&
        !misspelling.isInDoubt &&
        !hasFalseCheck(misspelling) &&
        !hasFalseCapture(misspelling);
      report({
        at: misspelling.node,
        message: `${excerpt(word)} is written ${san} in standard notation${usesLetters ? ` (reading the letters as ${languages[0]}).${doubt}` : "."}`,
        fixes: () =>
          usesLetters || isDescriptive
            ? (shared ??= translations(replay, isSound()))
            : [safeIf(isSafe, `Write ${san}`, respell(replay, misspelling))],
      });
    }
  },
};
