// Mends a game's whole main line at once.
import { NO_MOVE } from "../chess/move";
import type { FormatSettings } from "../format/format-game";
import { layOutLike } from "../format/lay-out";
import { chessInProse, doubtOf } from "../game/doubt";
import { analyzeGame, type Game } from "../game/game";
import { hasBrokenShape } from "../game/outcome";
import type { Refusal } from "../game/readable";
import { checklistOf } from "../lint/checklist";
import { cached } from "../text/cached";
import { applyEdits } from "../text/span";
import type { Task } from "../text/task";
import { countOf } from "../text/wording";
import type { BeamOptions } from "./sheet/beam";
import { type Likeliest, likeliestGame } from "./sheet/likeliest";
import { Rewriter, type SheetChange } from "./sheet/rewrite";
import { Sheet } from "./sheet/sheet";

/** In half-moves. The longest tournament game has 538. */
const LONGEST_SHEET = 600;
/** With more slips than these and that share of the words, the search would be making a game up. */
const [FREE_SLIPS, MOST_SLIPS] = [2, 0.2];
/** As a cost. Less is a file left out or the like, which says nothing against the sheet. */
const LEAST_SLIP = 3.5;

interface GameRepair {
  text: string;
  changes: SheetChange[];
}

/** Faults that leave it unclear which words are the moves of one game. */
function isUnclear(game: Game): boolean {
  const { syntax, fen } = game;
  return (
    hasBrokenShape(syntax) ||
    (doubtOf(game).moves?.start === 0 && syntax.tags.length > 0) ||
    (fen !== undefined && checklistOf(fen).rows.some(({ problem }) => problem?.spoils)) ||
    chessInProse(syntax).size > 0
  );
}

function readSheet(game: Game): Sheet | Refusal {
  if (!game.replay) return { reason: "Its start position or its variant is not known." };
  if (game.syntax.mainLine.moves.length > LONGEST_SHEET)
    return { reason: `It has over ${countOf(LONGEST_SHEET, "half-move")}.` };
  const sheet = isUnclear(game) ? undefined : Sheet.of(game);
  if (!sheet || sheet.entries.length > LONGEST_SHEET)
    return {
      reason:
        "It has other faults than slips, such as a remark without braces or a bracket left open. Mend those first.",
    };
  const { ply } = game.replay.start;
  const numbers = sheet.entries.flatMap(({ word }) => word.claimedPly ?? []);
  if (!game.fen && numbers[0] > ply + 2 && numbers[1] !== ply + 2)
    return { reason: "It does not start at move 1." };
  if (numbers.some((claimed, at) => claimed === 2 && numbers[at - 1] > 6 && !(numbers[at + 1] > 4)))
    return { reason: "Its move numbers start again at 1, so it may be two games." };
  return sheet;
}

export const sheetOf = cached(readSheet);

/** Whether the main line has a move that cannot be played, a word that cannot be read, or a line that its numbers skip. */
export function needsRepair(game: Game): boolean {
  const { syntax, replay } = game;
  if (replay?.failures.some(({ node }) => node.line === syntax.mainLine)) return true;
  if (
    !replay ||
    (syntax.rareTokens.length === 0 && syntax.loneNumbers.length === 0 && replay.wrongNumbers.length === 0)
  )
    return false;
  const sheet = sheetOf(game);
  return sheet instanceof Sheet && sheet.entries.some(({ word, gap }) => !word.node || gap === 2);
}

const searched = new WeakMap<Sheet, Likeliest | undefined>();

/** Undefined if no game comes near the sheet. */
export function* readingOf(sheet: Sheet, fixed?: BeamOptions["fixed"]): Task<Likeliest | undefined> {
  if (!fixed && searched.has(sheet)) return searched.get(sheet);
  const likeliest = yield* likeliestGame(sheet, fixed);
  const slips =
    likeliest?.steps.filter(({ slip, word }) => slip >= LEAST_SLIP || sheet.entries[word]?.cell.isIllegible)
      .length ?? 0;
  const reading = slips <= FREE_SLIPS + MOST_SLIPS * sheet.entries.length ? likeliest : undefined;
  if (!fixed) searched.set(sheet, reading);
  return reading;
}

/** It pauses now and then. `fixed` is a move that the user has chosen. */
export function* repairGame(
  game: Game,
  settings: FormatSettings,
  lineEnd: string,
  fixed?: BeamOptions["fixed"],
): Task<GameRepair | Refusal> {
  const sheet = sheetOf(game);
  if (!(sheet instanceof Sheet)) return sheet;
  const likeliest = yield* readingOf(sheet, fixed);
  const nothingFits = { reason: "No legal game comes near what is written." };
  if (!likeliest) return nothingFits;
  if (likeliest.isLegal && likeliest.steps.every(({ slip }) => slip === 0))
    return { reason: "Its numbers skip a move, but nothing shows what is missing." };
  const rewriter = new Rewriter(game.syntax, sheet, likeliest, fixed?.word);
  const repaired = analyzeGame(applyEdits(game.syntax.text, rewriter.write()), settings);
  // The new text must read back as the game that was found.
  const moves = likeliest.steps.flatMap(({ move }) => (move === NO_MOVE ? [] : move));
  const played = repaired.syntax.mainLine.moves.map(({ index }) => repaired.replay?.moves[index]);
  if (played.join() !== moves.join()) return nothingFits;
  const count = repaired.replay?.failures.length ?? 0;
  const { changes } = rewriter;
  if (count > 0)
    changes.push({
      at: changes.at(-1)?.at ?? 0,
      words: `${countOf(count, "variation")} cannot be played afterwards`,
      isDoubtful: false,
    });
  return { text: layOutLike(game.syntax, repaired.syntax, settings, lineEnd), changes };
}
