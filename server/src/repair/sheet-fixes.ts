// The fixes of one word that need the search of the whole sheet: for a word that is no move, and for a doubt.
import { NO_MOVE } from "../chess/move";
import { moveNumberOf, writeSan } from "../chess/notation/san";
import type { Game } from "../game/game";
import { choice, type Fix } from "../lint/rule";
import { commandsNamed } from "../pgn/annotations/commands";
import { DOUBT } from "../pgn/annotations/markers";
import { differenceOf } from "../text/edits";
import { replace, type Span } from "../text/span";
import type { Task } from "../text/task";
import { countOf, excerpt } from "../text/wording";
import { Cell } from "./sheet/cell";
import { Sheet } from "./sheet/sheet";
import { readingOf, repairGame, sheetOf } from "./whole-game";

const MOST_FIXES = 5;
/** As a share of the best one's likelihood. */
const TIED = 0.5;

export const tieNote = (others: number): string =>
  others > 0 ? `about as likely as ${countOf(others, "other")}` : "";

/** For the first word that is no move, if it starts within `range`. Undefined if there is none. */
export function* readingsOfWord(game: Game, range: Span): Task<Fix[] | undefined> {
  const sheet = sheetOf(game);
  if (!(sheet instanceof Sheet)) return undefined;
  const index = sheet.entries.findIndex(
    ({ word }) => !word.node && word.start < range.end && word.end > range.start,
  );
  if (index < 0) return undefined;
  const likeliest = yield* readingOf(sheet);
  const position = sheet.replay.start.clone();
  for (const step of likeliest?.steps ?? []) {
    if (step.move === NO_MOVE) continue;
    if (step.word !== index) {
      position.play(step.move);
      continue;
    }
    const { word } = sheet.entries[index];
    const rivals = (likeliest?.rivals.get(step) ?? []).filter(({ move }) => move !== NO_MOVE);
    const all = [{ move: step.move, odds: 1 }, ...rivals].slice(0, MOST_FIXES);
    const tiedCount = all.filter(({ odds }) => odds >= TIED).length;
    return all.map(({ move, odds }) => {
      const [number, san] = [moveNumberOf(position), writeSan(position, move, sheet.replay.language)];
      const note = odds >= TIED && tiedCount > 1 ? ` (${tieNote(tiedCount - 1)})` : "";
      return choice(`Change ${number} ${excerpt(word.text)} to ${number} ${san}${note}`, replace(word, san));
    });
  }
  return undefined;
}

/** For the move marked `[%doubt]` that starts at an offset. Taking a rival may undo or call for another change. */
export function* rivalFixes(game: Game, start: number): Task<Fix[]> {
  const sheet = sheetOf(game);
  if (!(sheet instanceof Sheet)) return [];
  const { text } = game.syntax;
  const { language, start: position } = sheet.replay;
  const index = sheet.entries.findIndex(({ word }) => word.start === start);
  const { word } = sheet.entries[index] ?? {};
  const doubt = commandsNamed(text, word?.notes ?? [], DOUBT).at(0);
  const fixes: Fix[] = [];
  for (const rival of doubt?.operands.split(/\s+/).filter(Boolean).slice(0, MOST_FIXES) ?? []) {
    const fixed = { word: index, cell: new Cell(rival, position, sheet.habits) };
    const repair = yield* repairGame(
      game,
      { variant: position.variant, pieceLetters: language },
      "\n",
      fixed,
    );
    if ("reason" in repair) continue;
    const others = repair.changes.filter(({ word }) => word !== index).map(({ words }) => words);
    const title = `Change ${excerpt(word.text)} to ${excerpt(rival)}${others.length > 0 ? ` (then ${others.join("; ")})` : ""}`;
    fixes.push(choice(title, differenceOf(text, repair.text)));
  }
  return fixes;
}
