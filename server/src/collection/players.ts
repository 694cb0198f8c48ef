// Which names in an event are one player. The rule `inconsistent-player` and the standings both ask this, so they
// agree. docs/tournaments.md gives the same rules in words.
import { COLORS } from "../chess/piece";
import { groupBy } from "../text/lists";
import { LikeNames } from "./like-names";
import { Likeness, likenessOf } from "./names";
import { agreeIn, Field, type Seat, SeatField, type Summary } from "./summary";

/** A longer chain of like names is not one player. */
const MOST_JOINED = 16;

/** A name as it is written, with its FIDE id or without any. */
export class Spelling {
  /** In the order of the games. */
  readonly seats: Seat[];
  person = new Person([this]);
  /** The earlier spellings that may be this person's, but count as other people. */
  readonly doubts: Spelling[] = [];
  /** The earlier spellings with the same name and another FIDE id. */
  readonly namesakes: Spelling[] = [];

  constructor(readonly first: Seat) {
    this.seats = [first];
  }
}

/** What a person's games show. */
interface History {
  opponents: Set<string>;
  /** Without the rounds that have several opponents, since many programs write round 1 on every game. */
  rounds: Map<number, Seat>;
  ratings: Set<number>;
  teams: Set<number>;
}

const keyOf = (seat: Seat): string => `${seat.get(SeatField.FideId)} ${seat.name}`;
const share = <Item>(one: Set<Item>, other: Set<Item>): boolean =>
  one.size > other.size ? share(other, one) : [...one].some((item) => other.has(item));
const differ = (one: Set<number>, other: Set<number>): boolean =>
  one.size > 0 && other.size > 0 && !share(one, other);

/** The spellings that are surely one player's. */
export class Person {
  private known: History | undefined;

  constructor(readonly spellings: Spelling[]) {}

  get fideId(): number {
    return this.spellings.reduce((id, { first }) => id || first.get(SeatField.FideId), 0);
  }

  get history(): History {
    if (this.known) return this.known;
    const seats = this.spellings.flatMap((spelling) => spelling.seats);
    const valuesOf = (field: SeatField): Set<number> =>
      new Set(seats.map((seat) => seat.get(field)).filter(Boolean));
    const rounds = [...groupBy(seats, ({ game }) => game.get(Field.Round))].filter(
      ([round, ofRound]) =>
        round !== 0 && new Set(ofRound.map(({ opponent }) => opponent.get(SeatField.Initials))).size === 1,
    );
    return (this.known = {
      opponents: new Set(seats.map(({ opponent }) => keyOf(opponent))),
      rounds: new Map(rounds.map(([round, [seat]]) => [round, seat])),
      ratings: valuesOf(SeatField.Rating),
      teams: valuesOf(SeatField.Team),
    });
  }
}

function unite(spellings: Spelling[]): void {
  const person = new Person(spellings);
  for (const spelling of spellings) spelling.person = person;
}

/** Two like spellings, the earlier first. */
interface Pair {
  spellings: [Spelling, Spelling];
  likeness: Likeness;
}

const enum Verdict {
  Two,
  Likely,
  One,
}

const haveOneOpponent = ([one, other]: Seat[]): boolean =>
  one.opponent.isKnown && likenessOf(one.opponent.name, other.opponent.name) <= Likeness.Initial;
const areCopies = ([one, other]: Seat[]): boolean =>
  one.side === other.side && agreeIn(Field.Opening, one.game, other.game);

/** What the games say of two people whose names are so alike. */
function verdictOn(one: Person, other: Person, likeness: Likeness): Verdict {
  if (one.fideId !== 0 && other.fideId !== 0) return one.fideId === other.fideId ? Verdict.One : Verdict.Two;
  const [mine, theirs] = [one.history, other.history];
  if (other.spellings.some(({ first }) => mine.opponents.has(keyOf(first)))) return Verdict.Two;
  if (likeness === Likeness.SameLetters) return Verdict.One;
  const [fewer, more] = [mine.rounds, theirs.rounds].sort((a, b) => a.size - b.size);
  const together = [...fewer].flatMap(([round, seat]) => {
    const rival = more.get(round);
    return rival ? [[seat, rival]] : [];
  });
  // Two games of a round against one opponent may be a match, or one game twice.
  if (together.some((seats) => likeness > Likeness.Initial || !haveOneOpponent(seats))) return Verdict.Two;
  if (likeness === Likeness.SameWords) return Verdict.One;
  if (
    likeness >= Likeness.Loose ? !share(mine.ratings, theirs.ratings) : differ(mine.ratings, theirs.ratings)
  )
    return Verdict.Two;
  const isInDoubt = differ(mine.teams, theirs.teams) || !together.every(areCopies);
  return likeness === Likeness.Initial && !isInDoubt ? Verdict.One : Verdict.Likely;
}

/** Joins the people that these pairs link, unless that would join two who do not fit: "Berg, A" may link Ann and Anders. */
function join(pairs: Pair[], likeness: Likeness): void {
  const links = new Map<Person, Set<Person>>();
  for (const { spellings } of pairs) {
    const [one, other] = spellings.map(({ person }) => person);
    if (one === other || verdictOn(one, other, likeness) !== Verdict.One) continue;
    links.set(one, (links.get(one) ?? new Set<Person>()).add(other));
    links.set(other, (links.get(other) ?? new Set<Person>()).add(one));
  }
  const fit = (one: Person, other: Person): boolean =>
    links.get(one)?.has(other) ||
    (likeness < Likeness.Initial && verdictOn(one, other, likeness) === Verdict.One);
  for (const start of links.keys()) {
    const linked = new Set([start]);
    for (const person of linked) for (const next of links.get(person) ?? []) linked.add(next);
    const people = [...linked];
    if (
      people.length <= MOST_JOINED &&
      people.every((one, at) => people.slice(0, at).every((other) => fit(one, other)))
    )
      unite(people.flatMap(({ spellings }) => spellings));
    for (const person of people) links.delete(person);
  }
}

/** The players of one event. */
export class Roster {
  private readonly byKey = new Map<string, Spelling>();

  constructor(games: readonly Summary[]) {
    const pairs = this.readSpellings(games);
    const byId = groupBy(this.spellings, ({ first }) => first.get(SeatField.FideId));
    for (const [id, spellings] of byId) if (id !== 0) unite(spellings);
    // The surest first, so that an initial is judged against all of a player's games.
    for (const likeness of [Likeness.SameLetters, Likeness.SameWords, Likeness.Initial])
      join(
        pairs.filter((pair) => pair.likeness === likeness),
        likeness,
      );
    for (const {
      spellings: [earlier, later],
      likeness,
    } of pairs) {
      const [one, other] = [earlier.person, later.person];
      if (one === other) continue;
      if (verdictOn(one, other, likeness) !== Verdict.Two) later.doubts.push(earlier);
      else if (earlier.first.name === later.first.name && one.fideId !== other.fideId)
        later.namesakes.push(earlier);
    }
  }

  /** In the order of their first games. */
  get spellings(): Spelling[] {
    return [...this.byKey.values()];
  }

  /** Undefined for nobody. */
  spellingOf(seat: Seat): Spelling | undefined {
    return this.byKey.get(keyOf(seat));
  }

  private readSpellings(games: readonly Summary[]): Pair[] {
    const [names, pairs] = [new LikeNames(), [] as Pair[]];
    for (const seat of games.flatMap((game) =>
      COLORS.filter((side) => game.knows(side)).map((side) => game.seat(side)),
    )) {
      if (this.spellingOf(seat)?.seats.push(seat)) continue;
      const spelling = new Spelling(seat);
      this.byKey.set(keyOf(seat), spelling);
      for (const { seat: first, likeness } of names.add(seat)?.reverse() ?? [])
        pairs.push({ spellings: [this.spellingOf(first) ?? spelling, spelling], likeness });
    }
    return pairs;
  }
}
