import { type Source, sourceOf } from "../game/source";
import { type FileType, splitterOf } from "./file-type";
import { entriesOf } from "./splitting";

/** Whole entries of a file: valid UTF-8 that is not split yet, or their texts. */
export type Block = Uint8Array | readonly string[];

const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });

export function* sourcesIn(block: Block, type: FileType): Generator<Source> {
  const texts = block instanceof Uint8Array ? entriesOf(splitterOf(type), UTF8.decode(block)) : block;
  for (const text of texts) yield sourceOf(text);
}
