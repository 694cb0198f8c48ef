import { headerOf } from "../../collection/header";
import { PackedPositions } from "../../collection/packed-positions";
import type { ShortHeader } from "../../collection/titles";
import type { Analysis, FileType } from "../../document/file-type";
import type { GameHead } from "../../game/game";
import { markedResult } from "../../game/outcome";
import { PositionList } from "../../game/position-list";
import { listPositions, listRecord, readPositions } from "../../game/positions";
import type { GameSettings } from "../../game/settings";
import { openingAmong } from "../../openings/names";

/** A game or a position as the index keeps it, without its text. */
export interface IndexedEntry {
  positions: PackedPositions;
  /** Undefined for a position. A game whose tags name no opening has the one of its moves. */
  header: ShortHeader | undefined;
}

const list = new PositionList();

/** Games share their names. Each is a copy, since a slice would keep its game's whole text alive. */
export class Names {
  private readonly known = new Map<string, string>();

  of(name = ""): string {
    let copy = this.known.get(name);
    if (copy === undefined) this.known.set((copy = [...name].join("")), copy);
    return copy;
  }
}

function gameEntry(game: GameHead, names: Names): IndexedEntry {
  const { text, tags } = game.syntax;
  const header = headerOf(tags, markedResult(game));
  const named = header.opening ? undefined : openingAmong(list);
  return {
    positions: new PackedPositions(list, text),
    header: {
      white: names.of(header.white),
      black: names.of(header.black),
      whiteElo: header.whiteElo,
      blackElo: header.blackElo,
      result: names.of(header.result),
      event: names.of(header.event),
      site: names.of(header.site),
      dateText: names.of(header.dateText),
      eco: names.of(header.eco || named?.eco),
      opening: names.of(header.opening || named?.name),
      variant: names.of(header.variant),
    },
  };
}

/** `known` is the text's analysis, if there is one already. */
export function indexEntry(
  type: FileType,
  text: string,
  settings: GameSettings,
  names: Names,
  known?: Analysis,
): IndexedEntry {
  if (known?.kind === "game") {
    listPositions(known, list);
    return gameEntry(known, names);
  }
  if (type === "pgn") return gameEntry(readPositions(text, settings, list), names);
  listRecord(text, type === "epd", settings, list, known);
  return { positions: new PackedPositions(list, text), header: undefined };
}
