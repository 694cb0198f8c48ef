// Makes the lists of the Games view, and keeps them until they are released.
import { readFen } from "../../chess/fen/fen";
import { variantNamed } from "../../chess/variants/registry";
import { standard } from "../../chess/variants/standard";
import { allOf, anyOf, type Query } from "../../collection/query/query";
import { type Configuration, resolveSettings } from "../../config/configuration";
import { positionTerm } from "../../operations/query";
import type { GameList, GameListParams, GameSelection, GamesSummary } from "../../protocol";
import type { Task } from "../../text/task";
import { readTyped, unknownFieldsOf } from "../workspace/typed-query";
import { KeptList, type SelectedGames } from "./game-list";
import type { GameFile } from "./listed-file";
import { type Matches, matchesOf } from "./matches";
import { Ordering } from "./ordering";
import { summaryOf } from "./summary";

const NO_GAME = anyOf([]);

function queryAt({ fen, variant }: NonNullable<GameListParams["position"]>): Query {
  const rules = variant ? variantNamed(variant) : standard;
  const position = rules && readFen(rules, fen).position;
  return position ? positionTerm(position) : NO_GAME;
}

const areSame = <Item>(
  one: readonly Item[],
  other: readonly Item[],
  isSame: (a: Item, b: Item) => boolean,
): boolean => one.length === other.length && one.every((item, at) => isSame(item, other[at]));

const haveSameParts = (one: readonly GameFile[], other: readonly GameFile[]): boolean =>
  areSame(one, other, (a, b) => areSame(a.parts, b.parts, Object.is));

interface Search {
  key: string;
  matches: Matches;
  summary: GamesSummary;
}

interface ListOptions {
  /** It says how to read `fen:` and `moves:`. */
  configuration: Configuration;
  mostOpenings: number;
}

export class GameLists {
  private readonly lists = new Map<number, KeptList>();
  /** So that an id from before a restart of the server names no list. */
  private lastId = Date.now();
  private ordering = new Ordering();
  /** A new order of the same games needs no new search. */
  private lastSearch: Search | undefined;

  get(id: number): KeptList | undefined {
    return this.lists.get(id);
  }

  release(id: number): void {
    this.lists.delete(id);
    if (this.lists.size === 0) [this.ordering, this.lastSearch] = [new Ordering(), undefined];
  }

  /** `files` must be as they are when it takes its first step. The list is kept only if the task is finished. */
  *make(
    files: readonly GameFile[],
    { query: text, sort, position, follow = [], find }: GameListParams,
    { configuration, mostOpenings }: ListOptions,
  ): Task<Omit<GameList, "isComplete">> {
    const wanted = find && gameAt(files, find);
    const earlier = follow.map(({ list, rows }) => ({ list: this.get(list), rows }));
    const { query = NO_GAME, mistake } = readTyped(text, resolveSettings(configuration));
    const asked = position ? allOf([query, queryAt(position)]) : query;
    const { matches, summary } = yield* this.search(files, asked, mostOpenings);
    const list = new KeptList(matches, yield* this.ordering.orderOf(matches, sort), sort);
    const followed = [];
    for (const { list: old, rows } of earlier)
      followed.push(old ? yield* list.rowsOf(yield* old.selected(rows)) : []);
    const found = wanted && (yield* list.rowsOf(wanted)).at(0)?.start;
    const unknownFields = unknownFieldsOf(
      query,
      files.flatMap(({ parts }) => parts),
    );
    const [id, { count, total }] = [++this.lastId, matches];
    this.lists.set(id, list);
    return { id, count, total, fileCount: files.length, mistake, unknownFields, summary, followed, found };
  }

  /** Undefined if the list is not kept. */
  *selected({ list, rows }: GameSelection): Task<SelectedGames | undefined> {
    const kept = this.get(list);
    return kept && (yield* kept.selected(rows));
  }

  private *search(files: readonly GameFile[], query: Query, mostOpenings: number): Task<Search> {
    const [key, last] = [JSON.stringify([query, mostOpenings]), this.lastSearch];
    if (last?.key === key && haveSameParts(last.matches.files, files))
      return { ...last, matches: { ...last.matches, files } };
    const matches = yield* matchesOf(files, query);
    return (this.lastSearch = { key, matches, summary: yield* summaryOf(matches, query, mostOpenings) });
  }
}

/** The game at a place of one of the open files. */
function gameAt(
  files: readonly GameFile[],
  place: NonNullable<GameListParams["find"]>,
): SelectedGames | undefined {
  const file = files.find(({ uri }) => uri === place.textDocument.uri);
  const entry = file?.open?.file.document.entryAt(place.position);
  return file && entry && { files: [file], fileOf: Uint32Array.of(0), indexes: Uint32Array.of(entry.index) };
}
