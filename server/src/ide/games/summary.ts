// The results of the games that match, and those of the player whom a query is about.
import { type Color, COLORS, WHITE } from "../../chess/piece";
import { DRAW, WINS } from "../../chess/variant";
import { Likeness, likenessOf } from "../../collection/names";
import { familyOf } from "../../collection/opening-families";
import type { Page } from "../../collection/positions/page";
import { textTest } from "../../collection/positions/page-query";
import { type Predicate, predicateOf } from "../../collection/query/matcher";
import type { Query } from "../../collection/query/query";
import { shownField } from "../../collection/titles";
import type { ColorSummary, GamesSummary, PlayerSummary, Tally } from "../../protocol";
import { cached } from "../../text/cached";
import { sumOf } from "../../text/lists";
import type { Task } from "../../text/task";
import type { Matches, Run } from "./matches";

const SIDES = ["white", "black"];
/** More are several people. */
const MOST_SPELLINGS = 16;

const emptyTally = (): Tally => ({ games: 0, wins: 0, draws: 0, losses: 0 });

/** By the numbers of the opening's and the code's texts. They are kept, since every list asks for them. */
const familiesIn = cached<Page, [], Map<number, string>>(() => new Map());

/** One side's results, by the family of the opening. The empty name is for the games that have none. */
class Results {
  private readonly tallies = new Map<string, Tally>();

  constructor(private readonly side: Color) {}

  counterFor(page: Page): (entry: number) => void {
    const { tallies, side } = this;
    const [openingOf, codeOf, families] = [page.field("opening"), page.field("eco"), familiesIn(page)];
    const { textCount } = page;
    const byPair = new Map<number, Tally>();
    const tallyOf = (entry: number, pair: number): Tally => {
      const family =
        families.get(pair) ?? familyOf(page.textAt(openingOf(entry)), page.textAt(codeOf(entry)));
      const tally = tallies.get(family) ?? emptyTally();
      families.set(pair, family);
      tallies.set(family, tally);
      byPair.set(pair, tally);
      return tally;
    };
    return (entry) => {
      const [pair, result] = [openingOf(entry) * textCount + codeOf(entry), page.resultOf(entry)];
      const tally = byPair.get(pair) ?? tallyOf(entry, pair);
      tally.games++;
      if (result === WINS[side]) tally.wins++;
      else if (result === WINS[1 - side]) tally.losses++;
      else if (result === DRAW) tally.draws++;
    };
  }

  summary(mostOpenings: number): ColorSummary {
    const all = Array.from(this.tallies, ([name, tally]) => ({ name: shownField(name), ...tally }));
    const [games, wins, draws, losses] = (["games", "wins", "draws", "losses"] as const).map((key) =>
      sumOf(all.map((tally) => tally[key])),
    );
    const named = all.filter(({ name }) => name !== "");
    named.sort((a, b) => b.games - a.games || (a.name < b.name ? -1 : 1));
    return { games, wins, draws, losses, openings: named.slice(0, mostOpenings) };
  }
}

/** What the query asks of players' names, in the order in which it was written. */
function nameTestsOf(query: Query): Predicate<string>[] {
  if ("parts" in query) return query.parts.flatMap(nameTestsOf);
  if (!("test" in query) || (query.kind === "value" && !SIDES.includes(query.field))) return [];
  return query.test.kind === "words" || query.test.kind === "whole" ? [predicateOf(query.test)] : [];
}

/** One player's results. "Berg, A" is Ann Berg too, but not once Anders Berg has come up. */
class Career {
  private readonly spellings: string[];
  private readonly sides = COLORS.map((side) => new Results(side));

  constructor(
    name: string,
    private readonly isAskedFor: Predicate<string>,
  ) {
    this.spellings = [name];
  }

  /** False if the player is not in every game of the run. */
  add({ part: { page }, start, end }: Run, entries: Uint32Array): boolean {
    const isPlayer = textTest(page, (name) => this.takes(name));
    const names = SIDES.map((side) => page.field(side));
    const counters = this.sides.map((results) => results.counterFor(page));
    for (const entry of entries.subarray(start, end)) {
      const side = names.findIndex((nameOf) => isPlayer(nameOf(entry)));
      if (side < 0) return false;
      counters[side](entry);
    }
    return true;
  }

  summary(mostOpenings: number): PlayerSummary {
    const [white, black] = this.sides.map((results) => results.summary(mostOpenings));
    const name = this.spellings.reduce((longest, next) => (next.length > longest.length ? next : longest));
    return { name: shownField(name), white, black };
  }

  private takes(name: string): boolean {
    const { spellings } = this;
    if (spellings.includes(name)) return true;
    const isSame =
      spellings.length < MOST_SPELLINGS &&
      this.isAskedFor(name) &&
      spellings.every((known) => likenessOf(known, name) <= Likeness.Initial);
    if (isSame) spellings.push(name);
    return isSame;
  }
}

/** The first that the query names of those who play in every game. */
function* careerIn({ runs, entries }: Matches, query: Query): Task<Career | undefined> {
  const names = SIDES.flatMap((side) => runs.at(0)?.part.page.valueAt(entries[0], side) ?? []);
  for (const test of new Set(nameTestsOf(query))) {
    for (const name of names.filter(test)) {
      const career = new Career(name, test);
      let done = 0;
      for (; done < runs.length && career.add(runs[done], entries); done++) yield;
      if (done === runs.length) return career;
    }
  }
  return undefined;
}

export function* summaryOf(matches: Matches, query: Query, mostOpenings: number): Task<GamesSummary> {
  const results = new Results(WHITE);
  for (const { part, start, end } of matches.runs)
    yield matches.entries.subarray(start, end).forEach(results.counterFor(part.page));
  const career = yield* careerIn(matches, query);
  return { results: results.summary(mostOpenings), player: career?.summary(mostOpenings) };
}
