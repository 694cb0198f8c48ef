// The flags of `search` that are short for terms of a query.
import { allOf, type Query, QueryError } from "../../collection/query/query";
import { materialTerm, playerTerm, tagTerm } from "../../collection/query/terms";
import type { Filter } from "../../operations/filter";
import { legalPosition, positionAfter, positionTerm } from "../../operations/query";
import type { ConfigurationFlags } from "../configurations";
import { UserError } from "../failure";
import { querySettings } from "../where";

export interface QueryFlags extends ConfigurationFlags {
  fen?: string;
  moves?: string;
  material?: string;
  player?: string[];
  tag?: [name: string, text: string][];
  variations?: boolean;
}

function reading<Value>(flag: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof QueryError ? new UserError(`${flag}: ${error.message}`) : error;
  }
}

const having = (field: string, text: string) =>
  ({ field, comparison: ":", text: text.trim() || "*" }) as const;

export function filterOfFlags(flags: QueryFlags, paths: string[]): Filter {
  const { fen, moves, material, player = [], tag = [], variations } = flags;
  const settings = querySettings(paths, flags);
  const start = fen === undefined ? undefined : reading("--fen", () => legalPosition(fen, settings));
  const position =
    moves === undefined ? start : reading("--moves", () => positionAfter(moves, start, settings));
  const terms: Query[] = [
    ...player.map((name) => reading("--player", () => playerTerm(having("player", name)))),
    ...tag.map(([name, text]) => reading("--tag", () => tagTerm(having(name.toLowerCase(), text)))),
    ...(position ? [positionTerm(position)] : []),
    ...(material === undefined ? [] : [reading("--material", () => materialTerm(material))]),
  ];
  return { query: allOf(terms), inVariations: variations };
}
