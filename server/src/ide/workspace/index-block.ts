import { pageOf } from "../../collection/positions/page-writer";
import { type Configuration, resolveSettings } from "../../config/configuration";
import { type Block, sourcesIn } from "../../document/block";
import type { FileType } from "../../document/file-type";

/** A block's page of the index: one buffer of its own, which passes between threads and is cached as it is. */
export const indexBlock = (block: Block, type: FileType, configuration: Configuration): Uint8Array =>
  pageOf(sourcesIn(block, type), type, resolveSettings(configuration));
