// Tables for a spreadsheet.
import { dateIn, FOR_HEADER, resultIn, valuesOfGame } from "../collection/header-tags";
import type { GameHead } from "../game/game";
import { markedResult } from "../game/outcome";
import { isKnown } from "../pgn/header";
import { isUnclearTag } from "../pgn/syntax";
import { printable } from "../text/wording";

/**
 * A spreadsheet runs a cell that starts with = + - or @, even in quotes, but not after an apostrophe.
 * One that splits lines at semicolons starts a cell after each of those too.
 */
export function csvCell(value: string | number | undefined): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = value.replace(/(^|;)(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Without it, Excel does not take the file for UTF-8. */
export const CSV_MARK = "\ufeff";

const POINTS: Partial<Record<string, number>> = { "1": 1, "0": 0, "1/2": 0.5, "1/4": 0.25, "3/4": 0.75 };

// prettier-ignore
const COLUMNS = [
  "Event", "Site", "Date", "Round", "White", "Black", "Result", "WhitePoints", "BlackPoints", "WhiteElo", "BlackElo",
  "WhiteTeam", "BlackTeam", "ECO", "Opening", "TimeControl", "Termination", "Variant", "FEN", "Plies",
];

/** Like a row, it has no line end. */
export const CSV_HEADING = COLUMNS.join(",");

/** What is not known is empty. The points are there since Excel takes 1-0 for a date. */
export function csvRowOf(game: GameHead): string {
  const values = valuesOfGame(game, FOR_HEADER);
  const result = resultIn(values, markedResult(game));
  const [whitePoints, blackPoints] = result.split("-").map((part) => POINTS[part]);
  const cells = new Map<string, string | number | undefined>();
  for (const tag of game.syntax.tags.toReversed())
    if (isKnown(tag.value) && !isUnclearTag(tag)) cells.set(tag.name, printable(tag.value.trim()));
  cells
    .set("Date", printable(dateIn(values).text))
    .set("Result", result)
    .set("Plies", game.plyCount);
  cells.set("WhitePoints", whitePoints).set("BlackPoints", blackPoints);
  return COLUMNS.map((name) => csvCell(cells.get(name))).join(",");
}
