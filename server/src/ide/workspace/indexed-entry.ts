import { PackedPositions } from "../../collection/packed-positions";
import type { Analysis, FileType } from "../../document/file-type";
import type { GameHead } from "../../game/game";
import { markedResult, taggedResult } from "../../game/outcome";
import { PositionList } from "../../game/position-list";
import { listPositions, listRecord, readPositions } from "../../game/positions";
import type { GameSettings } from "../../game/settings";
import { labelOf, openingAmong } from "../../openings/names";
import { knownValue, shortDateOf } from "../../pgn/header";

/** A game or a position as the index keeps it, without its text. */
export interface IndexedEntry {
  positions: PackedPositions;
  /** `*` for an unfinished game, and empty for a position. */
  result: string;
  white: string;
  black: string;
  event: string;
  date: string;
  opening: string;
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
  const tag = (name: string): string | undefined => knownValue(tags, name);
  const named = openingAmong(list);
  const tagged = [tag("ECO"), tag("Opening")].filter(Boolean).join(" ");
  return {
    positions: new PackedPositions(list, text),
    result: names.of(markedResult(game) ?? taggedResult(game) ?? "*"),
    white: names.of(tag("White")),
    black: names.of(tag("Black")),
    event: names.of(tag("Event")),
    date: names.of(shortDateOf(tags)),
    opening: names.of(
      tag("Opening") || !named ? tagged : labelOf({ ...named, eco: tag("ECO") ?? named.eco }),
    ),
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
  const positions = new PackedPositions(list, text);
  return { positions, result: "", white: "", black: "", event: "", date: "", opening: "" };
}
