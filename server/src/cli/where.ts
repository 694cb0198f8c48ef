// The flag --where, which every command that reads games has.
import { Option } from "commander";
import { statSync } from "node:fs";
import { join } from "node:path";
import { describeUnknownField, tagFieldsOf } from "../collection/query/fields";
import { allOf, matchesEveryGame, type Query, termsOf } from "../collection/query/query";
import { resolveSettings } from "../config/configuration";
import type { GameSettings } from "../game/settings";
import type { Filter } from "../operations/filter";
import { parseQuery } from "../operations/query";
import { excerptAround } from "../operations/reported";
import { configurationFor, type ConfigurationFlags } from "./configurations";
import { UserError } from "./failure";
import { STANDARD_INPUT } from "./io/input";
import type { Io } from "./io/io";
import { underlined } from "./reports/caret";

export interface WhereFlags extends ConfigurationFlags {
  where?: string[];
}

export const whereOption = (): Option =>
  new Option("--where <query>", 'only the games that match, such as "player:tal date<1970"').argParser(
    (query, earlier: string[] = []) => [...earlier, query],
  );

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // It is reported when its turn comes.
    return false;
  }
}

/** A query is read once, by the configuration of the first path. */
export const querySettings = ([path = "."]: string[], flags: ConfigurationFlags): GameSettings =>
  resolveSettings(configurationFor(isFolder(path) ? join(path, STANDARD_INPUT) : path, flags));

function queryOf(text: string, settings: GameSettings): Query {
  const { query, mistake } = parseQuery(text, { settings });
  if (query) return query;
  const { line, indent, carets } = underlined(excerptAround(text, mistake));
  throw new UserError(`--where: ${mistake.message}`, [`  ${line}`, `  ${indent}${carets}`]);
}

/** `own` is what a command's other flags ask for. Undefined if every game is wanted. */
export function filterOf(paths: string[], flags: WhereFlags, own?: Filter): Filter | undefined {
  const written = (flags.where ?? []).map((text) => queryOf(text, querySettings(paths, flags)));
  const parts = [...written, ...(own ? [own.query] : [])].filter((query) => !matchesEveryGame(query));
  return parts.length === 0 ? undefined : { ...own, query: allOf(parts) };
}

/** `tagNames` are those of all the games that were read. Gives whether there was such a field. */
export async function tellOfUnknownFields(
  { query }: Filter,
  tagNames: Set<string>,
  io: Io,
): Promise<boolean> {
  const known = new Set(Array.from(tagNames, (name) => name.toLowerCase()));
  const unknown = tagFieldsOf(query).filter((field) => !known.has(field));
  for (const field of unknown) await io.tell(`pgn-arbiter: ${describeUnknownField(field, tagNames)}`);
  return unknown.length > 0;
}

/** For a query that no game has met. */
export async function tellOfWholeWords({ query }: Filter, io: Io): Promise<void> {
  if (termsOf(query).some((term) => "test" in term && term.test.kind === "words"))
    await io.tell(
      "pgn-arbiter: No game matches. Each word must be there whole, and files often shorten names: carlsen finds Carlsen,M too, and carl* any word that starts so.",
    );
}
