// The rows of the index's pages, as the matcher asks about games.
import { readFen } from "../../chess/fen/fen";
import { chess960 } from "../../chess/variants/chess960";
import { standard } from "../../chess/variants/standard";
import { Wanted } from "../../scan/trees";
import { cached, lazy } from "../../text/cached";
import { bitOf } from "../query/facts";
import { type Games, matcherOf, type Predicate } from "../query/matcher";
import type { PositionTerm, Query } from "../query/query";
import type { Part } from "./indexed-file";
import type { Page } from "./page";

const [UNASKED, FAILS, HOLDS] = [0, 1, 2];

/** `holds` by the number of a text, asked once for each. */
export function textTest(page: Page, holds: Predicate<string>): Predicate<number> {
  const verdicts = new Uint8Array(page.textCount);
  return (text) => {
    if (verdicts[text] === UNASKED) verdicts[text] = holds(page.textAt(text)) ? HOLDS : FAILS;
    return verdicts[text] === HOLDS;
  };
}

const wantedFor = cached(({ key, fen, variant }: PositionTerm) => {
  const scanned = [standard, chess960].find(({ name }) => name === variant);
  return new Wanted([(scanned && readFen(scanned, fen).position) ?? key]);
});

/** By entry, from the part's first: 1 if its main line has the position. */
function reaching({ page, from, to }: Part, term: PositionTerm): Uint8Array {
  const reached = new Uint8Array(to - from);
  const { hits } = wantedFor(term).findIn(page.treesOf(from, to), 0);
  for (let row = 0; row < hits.count; row++) if (hits.isMainLine(row)) reached[hits.entryAt(row)] = 1;
  return reached;
}

function gamesOf(part: Part): Games<number> {
  const { page, from } = part;
  // White and Black share their names.
  const testOf = cached((holds: Predicate<string>) => textTest(page, holds));
  return {
    value(field, holds) {
      const [textOf, test] = [page.field(field), testOf(holds)];
      return (entry) => test(textOf(entry));
    },
    plies: (least, most) => (entry) =>
      page.pliesOf(entry) >= Math.max(0, least) && page.pliesOf(entry) <= most,
    is(fact) {
      const bit = bitOf(fact);
      return (entry) => (page.factsOf(entry) & bit) !== 0;
    },
    reaches(term) {
      if (term.kind === "material") return (entry) => page.reachesMaterial(entry, term.material);
      const reached = lazy(() => reaching(part, term));
      return (entry) => reached()[entry - from] === 1;
    },
  };
}

/** Whether an entry of the part is a game that meets the query. */
export function matcherIn(part: Part, query: Query): Predicate<number> {
  const { page } = part;
  const matches = matcherOf(query, gamesOf(part));
  return (entry) => page.isGame(entry) && matches(entry);
}
