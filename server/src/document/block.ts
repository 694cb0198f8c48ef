import { gamesIn } from "../game/game-bytes";
import { type Source, sourceOf } from "../game/source";
import { decode } from "../text/utf8";
import { type FileType, splitterOf } from "./file-type";
import { entriesOf } from "./splitting";

/** Whole entries of a file: valid UTF-8 that is not split yet, or their texts. */
export type Block = Uint8Array | readonly string[];

export function sourcesIn(block: Block, type: FileType): Iterable<Source> {
  if (!(block instanceof Uint8Array)) return block.map(sourceOf);
  return type === "pgn" ? gamesIn(block) : entriesOf(splitterOf(type), decode(block)).map(sourceOf);
}
