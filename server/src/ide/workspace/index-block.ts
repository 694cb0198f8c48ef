import { pageOf } from "../../collection/positions/page-writer";
import { type Configuration, resolveSettings } from "../../config/configuration";
import { type Block, sourcesIn } from "../../document/block";
import type { FileType } from "../../document/file-type";
import type { Settings } from "../../lint/settings";
import { findingCounterFor } from "./finding-count";

export type PageConfiguration = Pick<
  Configuration,
  "variant" | "pieceLetters" | "encoding" | "preset" | "rules"
>;

/** All of a configuration that a file's pages depend on. */
export function pageConfigurationOf(configuration: PageConfiguration): PageConfiguration {
  const { variant, pieceLetters, encoding, preset, rules = {} } = configuration;
  return { variant, pieceLetters, encoding, preset, rules };
}

/** A thread keeps its settings, and with them its linter, until the configuration changes. */
let last: { key: string; settings: Settings } | undefined;

/** A block's page of the index: one buffer of its own, which passes between threads and is cached as it is. */
export function indexBlock(block: Block, type: FileType, configuration: PageConfiguration): Uint8Array {
  const own = pageConfigurationOf(configuration);
  const key = JSON.stringify(own);
  if (last?.key !== key) last = { key, settings: resolveSettings(own) };
  const { settings } = last;
  return pageOf(sourcesIn(block, type), { type, settings, countFindings: findingCounterFor(settings) });
}
