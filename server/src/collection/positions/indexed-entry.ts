import type { Analysis, FileType } from "../../document/file-type";
import type { GameHead } from "../../game/game";
import { markedResult } from "../../game/outcome";
import { PositionList } from "../../game/position-list";
import { listPositions, listRecord, readPositions } from "../../game/positions";
import type { GameSettings } from "../../game/settings";
import { openingAmong } from "../../openings/names";
import { headerOf } from "../header";
import { type ShortHeader, shortHeaderOf } from "../titles";
import { PackedPositions } from "./packed-positions";

/** A game or a position as the index keeps it, without its text. */
export interface IndexedEntry {
  positions: PackedPositions;
  /** Undefined for a position. A game whose tags name no opening has the one of its moves. */
  header: ShortHeader | undefined;
}

const list = new PositionList();

function gameEntry(game: GameHead): IndexedEntry {
  const { text, tags } = game.syntax;
  const header = headerOf(tags, markedResult(game));
  const named = header.opening ? undefined : openingAmong(list);
  if (named) [header.eco, header.opening] = [header.eco || named.eco, named.name];
  return { positions: new PackedPositions(list, text), header: shortHeaderOf(header) };
}

/** `known` is the text's analysis, if there is one already. */
export function indexEntry(
  type: FileType,
  text: string,
  settings: GameSettings,
  known?: Analysis,
): IndexedEntry {
  if (known?.kind === "game") {
    listPositions(known, list);
    return gameEntry(known);
  }
  if (type === "pgn") return gameEntry(readPositions(text, settings, list));
  listRecord(text, type === "epd", settings, list, known);
  return { positions: new PackedPositions(list, text), header: undefined };
}
